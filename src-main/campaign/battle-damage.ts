import { LIMITS } from '../../src-shared/limits.ts';
import type { Night } from '../../src-shared/night.ts';
import type { Encounter } from '../../src-shared/summary.ts';
import { campPlanSchema, encountersIn } from '../rules/camp/plan.ts';
import { clamp } from '../rules/engine/dice.ts';

/**
 * A member's stored hit points are always the ones on their sheet now, so that damage is never lost or
 * counted twice, whatever happens to the night. A night file wants those at dusk, with each battle's damage.
 */

function fightsIn(night: Night, encounters: Encounter[]) {
  const numbers = encounters.filter(({ fight }) => fight).map(({ number }) => number);
  if (numbers.length === 0) return null;
  const plan = campPlanSchema.parse(night.plan);
  const { encounter, moreEncounters } = plan;
  return {
    latestFirst: numbers.toSorted((a, b) => b - a).flatMap((number) => encountersIn(plan).get(number) ?? []),
    /** Shares its encounters with the list, and so shows any edit to them. */
    plan: { ...night.plan, encounter, moreEncounters },
  };
}

/** The night with its battles' damage added back to the party, or null if there is none. */
export function rewindToDusk(night: Night, encounters: Encounter[]): Night | null {
  const fights = fightsIn(night, encounters);
  if (!fights?.latestFirst.some(({ damage }) => Object.keys(damage).length > 0)) return null;

  const party = night.party.map((member) => {
    let { hp } = member;
    for (const { damage } of fights.latestFirst) {
      // The maximum may have been lowered since.
      const lost =
        hp === null ? 0 : clamp(damage[member.id] ?? 0, -hp, (member.maxHp ?? LIMITS.hitPoints) - hp);
      if (lost !== 0) damage[member.id] = lost;
      else delete damage[member.id];
      if (hp !== null) hp += lost;
    }
    return { ...member, hp };
  });
  return { ...night, party, plan: fights.plan };
}

/** The plan with a loss of hit points put down to the latest fight, or null if there is no fight. */
export function chargeToBattle(
  night: Night,
  encounters: Encounter[],
  id: string,
  lost: number,
): Night['plan'] | null {
  const fights = fightsIn(night, encounters);
  const fight = fights?.latestFirst[0];
  if (!fights || !fight) return null;
  fight.damage[id] = clamp((fight.damage[id] ?? 0) + lost, -LIMITS.hitPoints, LIMITS.hitPoints);
  if (lost > 0) fight.battle = true;
  return fights.plan;
}

/** The plan with a member killed in tonight's fight, or null if there is no fight. */
export function killInBattle(night: Night, encounters: Encounter[], id: string): Night['plan'] | null {
  if (!encounters.some(({ fight }) => fight) || !night.party.some((member) => member.id === id)) return null;
  return { ...night.plan, fallen: { ...campPlanSchema.parse(night.plan).fallen, [id]: 'dead' } };
}
