import type { MemberOdds, Odds, OutcomeOdds } from '../../../src-shared/odds.ts';
import { sum } from '../engine/dice.ts';

/** What things are worth to one member, in hit points. The weights are ours, and no rule of any system. */
export const WORTH = { outcome: 4, encounter: 1, surprise: 2 } as const;

export const SCORE_MEANING =
  `Each member’s mean healing, plus ${WORTH.outcome} for a good outcome, less ${WORTH.outcome} for a bad one, ` +
  `${WORTH.encounter} for an encounter and ${WORTH.surprise} for surprise, each by its chance.`;

const SIGNS = { boon: 1, bane: -1, plain: 0 };

export const worthOf = ({ tone, chance }: OutcomeOdds) => SIGNS[tone] * WORTH.outcome * chance;

const memberScore = ({ meanHealing, outcomes }: MemberOdds) => meanHealing + sum(outcomes.map(worthOf));

/** How good a night is for the party, as one number. */
export function scoreOf({ members, encounter, surprise }: Odds): number {
  const danger = WORTH.encounter * (encounter ?? 0) + WORTH.surprise * (surprise ?? 0);
  return sum(members.map((member) => memberScore(member) - danger));
}
