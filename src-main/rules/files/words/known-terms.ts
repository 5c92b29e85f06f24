import { withArticle } from '../../../../src-shared/text.ts';
import { ABILITIES, ABILITY_NAMES, GEAR, TRAITS } from '../../../../src-shared/vocabulary.ts';

/**
 * How the names that Emberwatch knows are said. The party's yes or no has its opposite after a bar.
 * A member's begins with “is”, “has” or “was”, so that it can be said of them, of anyone or of nobody.
 */
export const SAID: Record<string, Record<string, string>> = {
  'The weather': {
    sky: 'the sky',
    season: 'the season',
    cold: 'it is cold|it is not cold',
    wet: 'it is wet|it is dry',
    windy: 'it is windy|it is not windy',
    hot: 'it is hot|it is not hot',
    extreme: 'the weather is extreme|the weather is not extreme',
    low: 'the low in °C',
    high: 'the high in °C',
  },
  'The night': {
    'fire.lit': 'the fire is lit|the fire is not lit',
    'fire.lasts': 'the fire lasts the night|the fire dies',
    'fire.hours': 'the fire, in hours,',
    met: 'something was met|nothing was met',
    fought: 'there was a fight|there was no fight',
    fights: 'the number of fights',
    inn: 'the party is at an inn|the party is not at an inn',
    'night.hours': 'the night’s length',
    'night.unwatched': 'the time with no watch',
    'party.size': 'the party’s size',
    turn: 'the turn',
    hour: 'the hour',
    check: 'the kind of roll',
  },
  'The day': {
    day: 'the day’s number',
    terrain: 'the terrain',
    resting: 'it is a day of rest|it is not a day of rest',
    late: 'the party camps after dark|the party camps by daylight',
    sights: 'the number of sights',
    road: 'the party is on a road|the party is off the road',
    forced: 'the march is forced|the march is not forced',
    guide: 'the party has a guide|the party has no guide',
    pace: 'the pace',
    'march.hours': 'the march, in hours,',
    'leg.miles': 'this leg, in miles,',
    miles: 'the way so far, in miles,',
    lost: 'the party is lost|the party is not lost',
    daytime: 'it is by day|it is by night',
  },
  'A member': {
    slept: 'their sleep, in hours,',
    watched: 'their watch, in hours,',
    awake: 'is on watch',
    hurt: 'is hurt',
    wounded: 'was wounded today',
    fell: 'was at 0 hit points today',
    unfed: 'is short of food',
    thirsty: 'is short of water',
    food: 'their share of food',
    water: 'their share of water',
    'food.need': 'the food that other rules ask',
    'water.need': 'the water that other rules ask',
    navigator: 'is navigating',
    forager: 'is foraging',
    name: 'their name',
    kind: 'their kind',
    level: 'their level',
    hp: 'their HP',
    maxHp: 'their maximum HP',
    duskHp: 'their HP at dusk',
    hitDie: 'the size of their Hit Die',
    hitDiceLeft: 'their number of Hit Dice',
    ...Object.fromEntries([
      ...GEAR.map((item) => [item, `has ${withArticle(item)}`]),
      ...TRAITS.map((trait) => [trait, `is ${withArticle(trait)}`]),
      ...ABILITIES.flatMap((it) => [
        [it, `their ${ABILITY_NAMES[it]}`],
        [`${it}.mod`, `their ${ABILITY_NAMES[it]} modifier`],
      ]),
    ] as [string, string][]),
  },
};

const PLURALS: Record<string, string> = { is: 'are', has: 'have', was: 'were' };

/** How a yes or no reads when it holds, and when it does not. */
export function bothWays(said: string): [holds: string, fails: string] {
  const [holds = '', fails] = said.split('|');
  if (fails) return [holds, fails];
  const [verb = '', ...words] = holds.split(' ');
  const [they, what] = [`they ${PLURALS[verb]}`, words.join(' ')];
  return [
    `${they} ${what}`,
    `${they} ${verb === 'has' ? `no ${what.replace(/^(an?|the) /, '')}` : `not ${what}`}`,
  ];
}

export const FUNCTIONS_SAID: Record<string, string> = {
  if: 'if(test, then, otherwise)',
  min: 'the least of some figures',
  max: 'the greatest of some figures',
  floor: 'rounded down',
  ceil: 'rounded up',
  round: 'rounded',
  abs: 'without its sign',
  count: 'how many members',
  any: 'whether any member',
  all: 'whether every member',
  who: 'which members',
  sum: 'the members’ total',
  best: 'the members’ highest',
  worst: 'the members’ lowest',
};
