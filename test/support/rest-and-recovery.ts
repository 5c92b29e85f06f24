import { resolve } from './nights.ts';
import { nightsLike } from './tonight.ts';

/** Badly hurt, with a cap of 25 that nothing reaches. */
export const camper = (id, sheet = {}) => ({ id, hp: 10, maxHp: 100, gear: ['bedroll'], ...sheet });

const nightOf = nightsLike({ system: 'rest-and-recovery', plan: { safety: 'peaceful' } });

/** Ash and Bryn with the four necessities and no more. `ash` and `bryn` change their sheets. */
export const plainNight = ({ ash = {}, bryn = {}, ...changes } = {}) =>
  nightOf({ party: [camper('ash', ash), camper('bryn', bryn)], ...changes });

export const camp = (changes) => resolve(plainNight(changes));

/** What Ash earns before rounding, so that halves show. */
export const earned = (changes) =>
  camp(changes)
    .ledger.filter(({ who, unit, why }) => who.includes('ash') && unit === 'HP' && why !== 'Rounded down')
    .reduce((sum, { amount }) => sum + amount, 0);
