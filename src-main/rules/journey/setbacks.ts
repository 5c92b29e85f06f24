import type { PartyMember } from '../../../src-shared/member.ts';
import type { Weather } from '../../../src-shared/night.ts';
import { listed, named } from '../../../src-shared/text.ts';
import { WEATHER_FLAGS } from '../../../src-shared/vocabulary.ts';
import { isWet } from '../../../src-shared/weather-text.ts';

/** The changes for the worse that bring travel to a halt. Each gives a sentence, or nothing. */

const AILMENTS: Record<string, (before: PartyMember, after: PartyMember) => boolean> = {
  died: (before, after) => after.status === 'dead' && before.status !== 'dead',
  'lost hit points': (before, after) => (after.hp ?? 0) < (before.hp ?? 0),
  'gained exhaustion': (before, after) => after.exhaustion > before.exhaustion,
  'woke weary': (before, after) => after.weary && !before.weary,
};

export function partySetback(before: PartyMember[], after: PartyMember[]): string {
  const sentences = Object.entries(AILMENTS).flatMap(([what, befell]) => {
    const who = after.filter((now) => before.some((then) => then.id === now.id && befell(then, now)));
    return who.length > 0 ? `${named(who)} ${what}.` : [];
  });
  return sentences.join(' ');
}

export function weatherSetback(before: Weather, after: Weather): string {
  const turns = [
    ...(isWet(after.sky) && !isWet(before.sky) ? [after.sky === 'snow' ? 'snowy' : 'wet'] : []),
    ...WEATHER_FLAGS.filter((flag) => after[flag] && !before[flag]),
  ];
  return turns.length > 0 ? `The weather turned ${listed(turns)}.` : '';
}
