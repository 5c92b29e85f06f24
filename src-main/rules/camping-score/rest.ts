import { LIMITS } from '../../../src-shared/limits.ts';
import type { Member } from '../../../src-shared/member.ts';
import type { Mark } from '../../../src-shared/summary.ts';
import { numeral } from '../../../src-shared/text.ts';
import { abilityModifier } from '../camp/ability-modifier.ts';
import {
  EXHAUSTED,
  finalCount,
  isUnhurt,
  mend,
  outcomeOf,
  prospectOf,
  recovers,
  refill,
  regainHitDice,
  tire,
} from '../camp/dawn.ts';
import { spendHitDice, type HitDie } from '../camp/hit-dice.ts';
import type { Wounds } from '../camp/wounds.ts';
import { action, between, choice, FLAG } from '../engine/choices.ts';
import { bad, good, plain } from '../engine/marks.ts';
import { part, step, type Gm, type Step } from '../engine/step.ts';
import { editionOf, type Tonight } from './plan.ts';
import { bandOf, OUTCOMES, type Result } from './tables.ts';

const LONG_REST = { why: 'Long rest', rule: 'rests' };
const HIT_DIE: HitDie = { why: 'Hit Die', free: false, cost: [] };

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

function offerHitDice(gm: Gm, { plan }: Tonight, { id, name, hitDiceLeft, hitDie, hp, maxHp }: Member) {
  const most = Math.min(hitDiceLeft, LIMITS.dice);
  const value = Math.min(plan.hitDice[id] ?? 0, most);
  const set = (dice: number) => (plan.hitDice[id] = dice);
  const buttons = [
    action(`hitDice/${id}/another`, 'One more', () => set(value + 1)),
    ...(hp === null || maxHp === null ? [] : [action(`hitDice/${id}/all`, 'Until full', () => set(most))]),
  ];
  const dice = choice(`hitDice/${id}`, `Hit Dice that ${name} spends`, between(0, most), { value, set });
  gm.offer(`Spend, of ${hitDiceLeft}d${hitDie}`, [dice, ...(value < most ? buttons : [])]);
}

/** The healing due and the Hit Dice left, after a rest of either length. */
function takeRest(camp: Tonight, member: Member, rest: Step<Result['rest'] | null>, hp: Step<number | null>) {
  const edition = editionOf(camp);
  const wanted = Math.min(camp.plan.hitDice[member.id] ?? 0, member.hitDiceLeft);
  const start = step([rest, hp], (gm, rest, hp) => {
    if (rest !== 'short' || isUnhurt(member, hp)) return { hp, dice: [] };
    if (member.hitDiceLeft > 0) offerHitDice(gm, camp, member);
    else gm.line({ who: member, why: 'No Hit Dice left', rule: 'rests' });
    return { hp, dice: Array<HitDie>(wanted).fill(HIT_DIE) };
  });
  const constitution = abilityModifier(member.abilities.con);
  const short = spendHitDice({
    member,
    rule: 'rests',
    constitution,
    least: edition.leastHealed,
    most: wanted,
    start,
  });

  return step([rest, hp, short], (gm, rest, hp, short) => {
    if (rest !== 'long') return short;
    if (hp === 0)
      gm.warn(`${member.name} is at 0 hit points, and fifth edition asks for 1 before a long rest.`);
    const diceBack = Math.max(1, Math.floor((member.level * edition.diceBack) / 100));
    return { due: refill(gm, member, LONG_REST, hp), left: regainHitDice(gm, member, LONG_REST, diceBack) };
  });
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
  const rest = takeRest(
    camp,
    member,
    part(result, (row) => row?.rest ?? null),
    part(wounds, ({ hp }) => hp),
  );
  const mended = mend(
    member,
    wounds,
    part(rest, ({ due }) => due),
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
    [score, result, spirits, marks, mended, part(rest, ({ left }) => left)],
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
  return { outcome, prospect: prospectOf(mended, marks) };
}
