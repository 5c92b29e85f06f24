import type { Recovery } from '../../../src-shared/journey.ts';
import { LIMITS } from '../../../src-shared/limits.ts';
import type { Member } from '../../../src-shared/member.ts';
import type { Line, Mark, MemberSummary } from '../../../src-shared/summary.ts';
import { exhaustionMark } from '../camp/dawn.ts';
import { good, swing } from '../engine/marks.ts';
import type { Outcome, Plan } from '../engine/system.ts';

/** Days under a roof. */

const INDOORS = { trackFirewood: false, trackEncounters: false };

/** The rest systems whose texts rate an inn, and what each then plays the night with. */
export const INN_RULES: Partial<Record<string, { text: string; plan: Plan }>> = {
  'camping-score': {
    text: 'Camping Score rates an inn itself: lodgings in town, a safe location and a structure, with nobody on watch.',
    plan: {
      ...INDOORS,
      environment: 'settlement',
      dc: undefined,
      location: 'safe',
      structure: true,
      conditions: [],
    },
  },
  'rest-and-recovery': {
    text: 'Rest and Recovery rates an inn as moderate safety. Emberwatch adds a bed and a fresh meal from its tables.',
    plan: { ...INDOORS, safety: 'moderate', comfort: 'sheltered', food: 'meal', cook: undefined, own: {} },
  },
};

export const USUAL_RECOVERY: Recovery = { hp: 2, hitDice: 0, exhaustion: 1 };

export const timesOver = ({ hp, hitDice, exhaustion }: Recovery, days: number): Recovery => ({
  hp: Math.min(hp * days, LIMITS.hitPoints),
  hitDice: hitDice * days,
  exhaustion: exhaustion * days,
});

export const FULL_RECOVERY: Recovery = { hp: Infinity, hitDice: Infinity, exhaustion: Infinity };

export interface Convalescence extends Pick<Outcome, 'changes'> {
  lines: Line[];
  dawn: MemberSummary['dawn'];
}

/** Emberwatch's own recovery. Null gives none. Any other also ends weariness and the want of sleep. */
export function convalesce(member: Member, recovery: Recovery | null, why: string): Convalescence {
  const { id, hp, maxHp, level, hitDiceLeft, exhaustion } = member;
  if (!recovery || !member.heals)
    return { changes: {}, lines: [], dawn: { hp, healed: 0, marks: [], overruled: false } };

  const due = Math.min(recovery.hp, hp === null || maxHp === null ? Infinity : maxHp - hp);
  const healed = due === Infinity ? 0 : Math.min(due, LIMITS.hitPoints - (hp ?? 0));
  const dice = Math.max(0, Math.min(recovery.hitDice, level - hitDiceLeft));
  const eased = Math.min(recovery.exhaustion, exhaustion);

  const line = (amount: number, unit: string, effect: Mark): Line[] => [
    { who: [id], shared: false, why, amount, unit, effect, rule: 'hit-points' },
  ];
  const lines = [
    ...(due === Infinity ? line(0, '', good('all HP')) : []),
    ...(healed > 0 ? line(healed, 'HP', swing(healed, 'HP')) : []),
    ...(dice > 0 ? line(dice, 'HD', swing(dice, 'HD')) : []),
    ...(eased > 0 ? line(-eased, 'exhaustion', exhaustionMark(-eased)) : []),
    ...(member.weary ? line(0, '', good('no longer weary')) : []),
  ];
  const after = hp === null ? null : hp + healed;
  const marks = lines.filter(({ unit }) => unit !== 'HP').map(({ effect }) => effect);
  return {
    changes: {
      hp: after,
      hitDiceLeft: hitDiceLeft + dice,
      exhaustion: exhaustion - eased,
      weary: false,
      daysAwake: 0,
    },
    lines,
    dawn: { hp: after, healed, marks, overruled: false },
  };
}
