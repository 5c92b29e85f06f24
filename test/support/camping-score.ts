import { resolve } from './nights.ts';
import { nightsLike } from './tonight.ts';

/** Hurt, so that no event applies by itself. */
export const camper = (id, sheet = {}) => ({ id, level: 5, hp: 10, maxHp: 40, ...sheet });

/** Ash passes the set-up and Bryn fails it, under a dome: both score 0. */
export const evenNight = nightsLike({
  system: 'camping-score',
  party: [camper('ash'), camper('bryn')],
  plan: { setup: ['ash', 'bryn'], location: 'dome' },
  dice: { 'setup/ash': [20, 20], 'setup/bryn': [1, 1] },
});

export const camp = (changes) => resolve(evenNight(changes));

/** A night with these changes to Ash's sheet, on which the GM has set Ash's score. */
export const scoring = (score, sheet = {}, changes = {}) =>
  evenNight({ party: [camper('ash', sheet), camper('bryn')], overrides: { 'score/ash': score }, ...changes });
