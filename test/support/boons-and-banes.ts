import { resolve } from './nights.ts';

export const KITCHEN = ['bedroll', 'cookpot', 'seasonings'];

/** Hurt, and with just enough gear to earn no bane on a dry night. */
export const camper = (id, sheet = {}) => ({
  id,
  hp: 10,
  maxHp: 40,
  gear: ['bedroll', 'tinderbox'],
  ...sheet,
});

export const watch = (from, to, ...members) => ({ from, to, members });

/** Ash and Bryn on a dry summer night, at a site with no effect, where nothing comes. */
export const quietNight = ({ dice = {}, ...changes } = {}) => ({
  system: 'boons-and-banes',
  seed: 'test',
  party: [camper('ash'), camper('bryn')],
  ...changes,
  dice: { site: [3, 3, 1], encounter: [6], ...dice },
});

/** Plays the quiet night, with some changes, to its end. */
export const camp = (changes) => resolve(quietNight(changes));

/** What to add to a night for the GM to call its site. */
export const at = (site) => ({ overrides: { site } });

/** Dice that bring an encounter at this hour. */
export const comesAt = (hour) => ({ encounter: [1], 'encounter/hour': [hour] });
