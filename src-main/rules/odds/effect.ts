import type { MemberOdds, Odds } from '../../../src-shared/odds.ts';
import { percent } from '../../../src-shared/text.ts';
import { sum } from '../engine/dice.ts';
import { WORTH, worthOf } from './score.ts';

/** One of the things that a change does, and what that adds to the score. */
interface Effect {
  text: string;
  gain: number;
}

const mean = (numbers: number[]) => sum(numbers) / numbers.length;

function shift(before: number, after: number, label: string, gain: number): Effect[] {
  if (percent(before) === percent(after)) return [];
  return [{ text: `${percent(before)} → ${percent(after)} ${label}`, gain }];
}

/** A change in each outcome's chance, averaged over the members whom it touches. */
function outcomeEffects(before: Odds, after: Odds): Effect[] {
  const listed = [...before.members, ...after.members].flatMap(({ outcomes }) => outcomes);
  return [...new Map(listed.map((outcome) => [outcome.id, outcome])).values()].flatMap((outcome) => {
    const chanceFor = (member?: MemberOdds) =>
      member?.outcomes.find(({ id }) => id === outcome.id)?.chance ?? 0;
    const changes = before.members.map((member, index) => ({
      was: chanceFor(member),
      is: chanceFor(after.members[index]),
    }));
    const touched = changes.filter(({ was, is }) => Math.abs(is - was) >= 0.005);
    if (touched.length === 0) return [];
    const [was, is] = [mean(touched.map(({ was }) => was)), mean(touched.map(({ is }) => is))];
    const all = before.members.filter(({ outcomes }) => outcomes.length > 0).length;
    const label = touched.length < all ? `${outcome.label} for ${touched.length}` : outcome.label;
    return shift(was, is, label, touched.length * worthOf({ ...outcome, chance: is - was }));
  });
}

function dangerEffects(before: Odds, after: Odds): Effect[] {
  return (['encounter', 'surprise'] as const).flatMap((danger) => {
    const [was, is] = [before[danger] ?? 0, after[danger] ?? 0];
    return shift(was, is, danger, before.members.length * WORTH[danger] * (was - is));
  });
}

/** The chief good that a change does, in a few words. Null if it does none that would show. */
export function effectOf(before: Odds, after: Odds): string | null {
  const healing = ({ members }: Odds) => sum(members.map(({ meanHealing }) => meanHealing));
  const healed = healing(after) - healing(before);
  const effects = [
    ...outcomeEffects(before, after),
    ...dangerEffects(before, after),
    ...(healed >= 0.05 ? [{ text: `+${healed.toFixed(1)} HP healed`, gain: healed }] : []),
  ];
  const [chief] = effects.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain);
  return chief?.text ?? null;
}
