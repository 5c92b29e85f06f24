import type { Member } from '../../../src-shared/member.ts';
import { heal } from '../camp/healing.ts';
import type { Wounds } from '../camp/wounds.ts';
import { FLAG } from '../engine/choices.ts';
import { die } from '../engine/dice.ts';
import { bad, good } from '../engine/marks.ts';
import { known, part, step, type Step } from '../engine/step.ts';
import type { Outcome, Prospect } from '../engine/system.ts';
import { isWeary, type Tonight } from './plan.ts';
import type { Recovery } from './recovery.ts';
import { numberFor } from './tables.ts';

const [WEARY, NO_SPELLS, DOWN, DEAD] = [bad('weary'), bad('no spells'), bad('down'), bad('dead')];

/** A night that is ended after this many hours has not been broken. */
const FULL_SLEEP = 8;

export const isCaster = ({ traits }: Member) => traits.includes('caster');

/** What the odds always list for a member, named as in the result. */
export const risksFor = (member: Member) => [
  { id: 'weary', mark: WEARY },
  ...(isCaster(member) ? [{ id: 'spellsFailed', mark: NO_SPELLS }] : []),
];

/** Whether a caster fails to prepare spells. */
export function loseSpells(
  camp: Tonight,
  member: Member,
  disturbed: Step<boolean>,
  wounds: Step<Wounds>,
): Step<boolean> {
  if (!isCaster(member)) return known(false);
  const key = `spells/${member.id}`;
  const label = `${member.name}’s spells`;
  const sleptShort =
    camp.hoursOnWatch(member) > 0 || camp.hoursInCamp < Math.min(FULL_SLEEP, camp.night.hours);
  const wakes = part(wounds, ({ fate }) => fate === 'recovers');

  return step([disturbed, wakes], (gm, disturbed, wakes) => {
    if (!wakes) return false;
    if (!sleptShort && !disturbed) {
      gm.note(label, '', good('prepared'));
      return false;
    }
    const chance = numberFor(camp, 'spells');
    const result = gm.roll({
      key,
      label,
      hint: `lost ${chance}-in-6`,
      rule: 'spells',
      dice: die(key, 6),
      read: (face) => (face <= chance ? 'fail' : 'pass'),
      outcomes: [
        { value: 'pass', label: 'Prepared' },
        { value: 'fail', label: 'Not prepared' },
      ],
    });
    const effect = result === 'fail' ? NO_SPELLS : good('prepared');
    gm.verdict(key, effect);
    gm.line({ who: member, why: 'Spells after broken sleep', rule: 'spells', effect });
    return result === 'fail';
  });
}

export function wake(
  camp: Tonight,
  member: Member,
  { pool, net }: Recovery,
  wounds: Step<Wounds>,
  spellsFailed: Step<boolean>,
): { prospect: Step<Prospect>; outcome: Step<Outcome> } {
  const wearyFigure = { key: `weary/${member.id}`, label: 'Weary', control: FLAG, member };
  const body = step([wounds, net, camp.extras.recovery(member, net)], (gm, { hp, fate }, net, due) => {
    if (fate === 'dead') return { hp, healed: 0, weary: false, fate };
    const healing = heal(gm, member, hp, Math.max(0, due ?? 0));
    const weary = gm.figure(
      wearyFigure,
      net === null ? isWeary(gm.tonight(camp).member(member.id)) : net < 0,
    );
    return { hp: healing.hp, healed: healing.healed, weary, fate };
  });

  const prospect = step([body, spellsFailed], (_, { healed, weary, fate }, spellsFailed): Prospect => {
    const marks = [
      fate === 'dead' && DEAD,
      fate === 'down' && DOWN,
      weary && WEARY,
      spellsFailed && NO_SPELLS,
    ];
    return { healed, marks: marks.filter((mark) => mark !== false) };
  });
  const outcome = step(
    [prospect, body, pool, spellsFailed],
    (_, prospect, { hp, weary, fate }, pool, spellsFailed): Outcome => ({
      ...prospect,
      changes: { hp, weary },
      dead: fate === 'dead',
      result: { weary, ...pool, ...(isCaster(member) && { spellsFailed }) },
    }),
  );
  return { prospect, outcome };
}
