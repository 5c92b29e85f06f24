import { LIMITS } from '../../../src-shared/limits.ts';
import type { Member } from '../../../src-shared/member.ts';
import { bindEntry, buttons, choice } from '../engine/choices.ts';
import { clamp } from '../engine/dice.ts';
import { bad } from '../engine/marks.ts';
import { step, type Step } from '../engine/step.ts';
import { encountersIn, type CampPlan } from './plan.ts';

export interface Wounds {
  /** After the night's battles and before any healing. */
  hp: number | null;
  fate: CampPlan['fallen'][string];
}

const FATES = buttons({ recovers: 'Recovers', down: 'Stays down', dead: 'Dead' });

/** Takes the damage of each encounter that came to battle. */
export function hpAfterBattles(
  plan: CampPlan,
  member: Member,
  battles: Map<number, Step<boolean>>,
): Step<number | null> {
  const blows = [...encountersIn(plan)].flatMap(([number, { name, damage }]) => {
    const [fought, amount] = [battles.get(number), damage[member.id]];
    return fought && amount ? [{ name, amount, fought }] : [];
  });

  return step(
    blows.map(({ fought }) => fought),
    (gm, ...fought) => {
      let { hp } = member;
      for (const { name, amount } of blows.filter((_, index) => fought[index])) {
        const lost = hp === null ? amount : hp - clamp(hp - amount, 0, member.maxHp ?? LIMITS.hitPoints);
        const why = `${amount > 0 ? 'Wounded' : 'Healed'} in the fight${name && ` with ${name}`}`;
        gm.line({ who: member, why, amount: -lost, unit: 'HP', rule: 'battle' });
        if (hp !== null) hp -= lost;
      }
      return hp;
    },
  );
}

/** Asks after a member at 0 hit points or said to be dead. What needs only `hpLeft` does not wait for the answer. */
export function woundsOf(plan: CampPlan, member: Member, hpLeft: Step<number | null>): Step<Wounds> {
  return step([hpLeft], (gm, hp): Wounds => {
    if (hp !== 0 && plan.fallen[member.id] !== 'dead') return { hp, fate: 'recovers' };

    const binding = bindEntry(plan.fallen, member.id);
    const fate = gm.decide(
      choice(`fallen/${member.id}`, hp === 0 ? `${member.name}, at 0 HP` : member.name, FATES, binding),
      'recovers',
      'anyone at 0 hit points recovers',
    );
    if (fate === 'down')
      gm.line({ who: member, why: 'Stays down', effect: bad('no recovery'), rule: 'battle' });
    if (fate === 'dead')
      gm.line({ who: member, why: 'Fell in the night', effect: bad('dead'), rule: 'battle' });
    return { hp, fate };
  });
}
