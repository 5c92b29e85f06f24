import { LIMITS } from '../../../src-shared/limits.ts';
import type { Member } from '../../../src-shared/member.ts';
import type { SupplyMove } from '../../../src-shared/summary.ts';
import { signed } from '../../../src-shared/text.ts';
import { plain, swing } from '../engine/marks.ts';
import { step, type Gm, type Step } from '../engine/step.ts';

/** A die that a member means to roll. */
export interface HitDie {
  why: string;
  /** Does not come out of the member's Hit Dice. */
  free: boolean;
  /** Paid only if the die is rolled. */
  cost: SupplyMove[];
}

export interface Spending {
  member: Member;
  rule: string;
  /** Added to each die. */
  constitution: number;
  /** The least that one die heals. */
  least: number;
  /** How long the list of dice can be. */
  most: number;
  /** The member's hit points, and the dice in the order that they are spent. */
  start: Step<{ hp: number | null; dice: HitDie[] }>;
}

interface Purse {
  dice: HitDie[];
  /** Hit points still missing, where that is known. */
  missing: number | null;
  due: number;
  rolled: number;
  left: number;
}

function spendOne(gm: Gm, { member, rule, constitution, least }: Spending, purse: Purse): Purse {
  const { missing, rolled, left } = purse;
  if (missing === 0) return { ...purse, dice: [] };
  const affordable = purse.dice.filter(({ free }) => free || left > 0);
  if (affordable.length < purse.dice.length) gm.line({ who: member, why: 'No Hit Dice left', rule });
  const [next, ...dice] = affordable;
  if (!next) return { ...purse, dice };

  const key = `heal/${member.id}/${rolled + 1}`;
  const formula = `d${member.hitDie}${constitution === 0 ? '' : signed(constitution)}`;
  const amount = gm.roll({
    ...{ key, label: `${member.name}: ${next.why}`, hint: formula, rule },
    dice: [{ key: `heal/${member.id}`, count: 1, sides: member.hitDie, after: rolled }],
    read: (face) => Math.min(Math.max(least, face + constitution), missing ?? Infinity),
  });
  const full = amount === missing;
  gm.verdict(key, swing(amount, 'HP'), full ? 'Back at full hit points' : '');
  gm.line({
    who: member,
    why: `${next.why} (${formula}${full ? ', to full' : ''})`,
    rule,
    amount,
    unit: 'HP',
  });
  for (const move of next.cost) gm.supply(move);
  return {
    dice,
    missing: missing === null ? null : missing - amount,
    due: purse.due + amount,
    rolled: rolled + 1,
    left: next.free ? left : left - 1,
  };
}

/** Rolls the dice one at a time, a step for each, and stops at full hit points. */
export function spendHitDice(spending: Spending): Step<{ due: number; left: number }> {
  const { member, rule, most, start } = spending;
  let purse = step([start], (_, { hp, dice }): Purse => {
    const missing = hp === null || member.maxHp === null ? null : member.maxHp - hp;
    return { dice, missing, due: 0, rolled: 0, left: member.hitDiceLeft };
  });
  for (let die = 0; die < Math.min(most, LIMITS.dice); die++) {
    purse = step([purse], (gm, purse) => spendOne(gm, spending, purse));
  }
  return step([purse], (gm, { due, left }) => {
    const amount = left - member.hitDiceLeft;
    const effect = plain(`${signed(amount)} HD`);
    if (amount < 0) gm.line({ who: member, why: 'Spent', rule, amount, unit: 'HD', effect });
    return { due, left };
  });
}
