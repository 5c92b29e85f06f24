import { resolve } from './nights.ts';
import { nightsLike } from './tonight.ts';

export const camper = (sheet = {}) => ({ id: 'ash', level: 5, hp: 10, maxHp: 40, ...sheet });

const nightOf = nightsLike({
  system: 'campfire-rest',
  party: [camper()],
  dice: { 'heal/ash': [1, 2, 4, 8, 3] },
});

/** Ash alone, hurt, with five Hit Dice that will show 1, 2, 4, 8 and 3. `ash` changes the sheet. */
export const loneNight = ({ ash = {}, ...changes } = {}) => nightOf({ party: [camper(ash)], ...changes });

export const camp = (changes) => resolve(loneNight(changes));

export const spending = (...resources) => ({ spend: { ash: resources } });
