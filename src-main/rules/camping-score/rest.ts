import type { Member } from '../../../src-shared/member.ts';
import type { Mark } from '../../../src-shared/summary.ts';
import { numeral } from '../../../src-shared/text.ts';
import {
  EXHAUSTED,
  finalCount,
  mend,
  outcomeOf,
  prospectOf,
  recovers,
  refill,
  regainHitDice,
  tire,
} from '../camp/dawn.ts';
import type { Wounds } from '../camp/wounds.ts';
import { FLAG } from '../engine/choices.ts';
import { bad, good, plain } from '../engine/marks.ts';
import { part, step, type Gm, type Step } from '../engine/step.ts';
import { editionOf, type Tonight } from './plan.ts';
import { shortRest } from './short-rest.ts';
import { bandOf, OUTCOMES, type Result } from './tables.ts';

const LONG_REST = { why: 'Long rest', rule: 'rests' };

const RESTS = { long: good('long rest'), short: plain('short rest') };
const INSPIRATION = good('inspiration');

/** What the odds always list for a member. */
export const LISTED = [
  { id: 'longRest', mark: RESTS.long },
  { id: 'shortRest', mark: RESTS.short },
  { id: 'inspiration', mark: INSPIRATION },
  { id: 'exhaustion', mark: EXHAUSTED },
];

interface Sleeper {
  member: Member;
  /** Null for one who does not heal by resting. */
  score: Step<number | null>;
  hungry: Step<boolean>;
  wounds: Step<Wounds>;
}

export function restMark({ rest, exhaustion }: Result): Mark {
  return exhaustion > 0 ? bad(RESTS[rest].text) : RESTS[rest];
}

/** The healing due and the Hit Dice left, after a rest of either length. */
function takeRest(camp: Tonight, member: Member, rest: Step<Result['rest'] | null>, hp: Step<number | null>) {
  const isShort = part(rest, (rest) => rest === 'short');
  const { wantsDice, spent } = shortRest(camp, member, isShort, hp);
  const rested = step([rest, hp, spent], (gm, rest, hp, spent) => {
    if (rest !== 'long') return spent;
    if (hp === 0)
      gm.warn(`${member.name} is at 0 hit points, and fifth edition asks for 1 before a long rest.`);
    const diceBack = Math.max(1, Math.floor((member.level * editionOf(camp).diceBack) / 100));
    return { due: refill(gm, member, LONG_REST, hp), left: regainHitDice(gm, member, LONG_REST, diceBack) };
  });
  return { wantsDice, rested };
}

function exhaust(gm: Gm, camp: Tonight, member: Member, result: Result | null, hungry: boolean): number {
  const { relief, warnFrom } = editionOf(camp);
  let level = member.exhaustion;
  if (result?.rest === 'long' && level > 0) {
    if (hungry) gm.line({ who: member, why: 'Hungry', rule: 'rests', effect: bad('exhaustion stays') });
    else level += tire(gm, member, LONG_REST, -Math.min(relief, level));
  }
  level += tire(gm, member, { why: 'A wretched night', rule: 'outcomes' }, result?.exhaustion ?? 0);
  level = finalCount(gm, member, 'exhaustion', level);
  const worst = Math.max(level, member.exhaustion);
  if (worst >= warnFrom) {
    const stands = level < worst ? 'came in with' : 'has';
    gm.warn(
      `${member.name} ${stands} exhaustion ${worst}. Apply its effects at the table: level 6 is death.`,
    );
  }
  return level;
}

export function wake(camp: Tonight, { member, score, hungry, wounds }: Sleeper) {
  const result = step([score, recovers(camp.plan, member, wounds)], (gm, score, recovers) => {
    if (score === null || !recovers) return null;
    const { row } = bandOf(camp.rows(OUTCOMES), score);
    const effect = row.inspiration ? good(`${row.rest} rest, inspiration`) : restMark(row);
    gm.line({ who: member, why: `Score ${numeral(score)}`, rule: 'outcomes', effect });
    return row;
  });
  const { wantsDice, rested } = takeRest(
    camp,
    member,
    part(result, (row) => row?.rest ?? null),
    part(wounds, ({ hp }) => hp),
  );
  const mended = mend(
    member,
    wounds,
    part(rested, ({ due }) => due),
  );

  const spirits = step([result, hungry], (gm, result, hungry) => {
    if (!member.heals) return { exhaustion: member.exhaustion, inspiration: false };
    const figure = { key: `inspiration/${member.id}`, label: 'Gains inspiration', control: FLAG, member };
    const exhaustion = exhaust(gm, camp, member, result, hungry);
    return { exhaustion, inspiration: gm.figure(figure, result?.inspiration ?? false) };
  });
  const marks = step([result, spirits], (_, result, { exhaustion, inspiration }) => [
    ...(result ? [RESTS[result.rest]] : []),
    ...(inspiration ? [INSPIRATION] : []),
    ...(exhaustion > member.exhaustion ? [EXHAUSTED] : []),
  ]);

  const outcome = step(
    [score, result, spirits, marks, mended, part(rested, ({ left }) => left)],
    (gm, score, result, { exhaustion, inspiration }, marks, mended, left) => {
      if (score === null) return outcomeOf(mended, { changes: {}, marks, result: { rest: 'none' } });
      const hitDiceLeft = finalCount(gm, member, 'hitDiceLeft', left);
      return outcomeOf(mended, {
        changes: { hitDiceLeft, exhaustion, ...(inspiration && { state: { ...member.state, inspiration } }) },
        marks,
        result: { score, rest: result?.rest ?? 'none', inspiration, hitDiceLeft, exhaustion },
      });
    },
  );
  return { wantsDice, outcome, prospect: prospectOf(mended, marks) };
}
