import { exhaustionChip } from '../camp/dawn.ts';
import { FIREWOOD } from '../camp/tracker-rules.ts';
import { FLAG } from '../engine/choices.ts';
import { good } from '../engine/marks.ts';
import type { System } from '../engine/system.ts';
import { MENTIONS, planSchema, type Plan } from './plan.ts';
import { EDITION, RULES } from './rules.ts';
import { valueOf } from './score.ts';
import { script } from './script.ts';
import {
  CONDITIONS,
  EDITIONS,
  ENVIRONMENTS,
  EVENTS,
  LOCATIONS,
  OUTCOMES,
  SETUP_RESULTS,
  WEATHER,
} from './tables.ts';

export const campingScore: System<Plan> = {
  id: 'camping-score',
  name: 'Camping Score',
  blurb: 'Fifth edition. Add up the camp’s merits and faults to see who earns a long rest.',
  source: {
    title: 'Making Camp',
    author: 'phixium, after u/Dreadful_Aardvark',
    url: 'https://www.gmbinder.com/share/-MmKzM9-KS2KZLQBcGsZ',
  },
  rules: RULES,
  rulings: [EDITION],
  tables: [ENVIRONMENTS, SETUP_RESULTS, LOCATIONS, WEATHER, CONDITIONS, EVENTS, OUTCOMES, EDITIONS, FIREWOOD],
  sheet: ['survival', 'hitDie', 'hitDiceLeft', 'exhaustion'],
  stateFields: [{ key: 'inspiration', label: 'Has inspiration', control: FLAG }],
  plan: planSchema,
  firstPlan: { fillIn: true },
  mentions: MENTIONS,
  checks: () => [{ id: 'setup', name: 'Set up camp' }],
  states: (member) => [
    ...exhaustionChip(member),
    ...(member.state.inspiration === true ? [good('inspiration')] : []),
  ],
  // A watch is better borne by a hireling, who may also count as a guard. The score takes no more for a long
  // one, but no table would keep one member up all night to spare the rest.
  watchCost(member, hours, camp) {
    if (hours === 0 || !member.heals) return 0;
    const penalty = -valueOf(camp.rows(EVENTS).filter(({ trigger }) => trigger === 'watch'));
    return Math.max(0, penalty) * (member.kind === 'adventurer' ? 2 : 1) + 3 * Math.max(0, hours - 2);
  },
  script,
};
