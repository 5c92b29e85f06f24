import { NIGHT_HOURS } from '../../../src-shared/vocabulary.ts';
import { isUnhurt } from '../camp/dawn.ts';
import { FIREWOOD } from '../camp/tracker-rules.ts';
import { FLAG } from '../engine/choices.ts';
import { plain } from '../engine/marks.ts';
import type { System } from '../engine/system.ts';
import { MENTIONS, planSchema, type Plan } from './plan.ts';
import { carriesHalf } from './recovery.ts';
import { CAP_AT_LEAST_ONE, CARE_IGNORES_CAP, CARRY_HALVES, RULES } from './rules.ts';
import { script } from './script.ts';
import { COMFORT, FOOD, HEALING, MUSIC, numberFor, NUMBERS, PRICES, SAFETY } from './tables.ts';

export const restAndRecovery: System<Plan> = {
  id: 'rest-and-recovery',
  name: 'Rest and Recovery',
  blurb: 'Second edition. One hit point a night, and more for safety, food, music, comfort and care.',
  source: {
    title: 'Rest & Recovery',
    author: 'World of Morus',
    url: 'https://worldofmor.us/homebrew/rest.php',
  },
  rules: RULES,
  rulings: [CARRY_HALVES, CAP_AT_LEAST_ONE, CARE_IGNORES_CAP],
  tables: [SAFETY, FOOD, MUSIC, COMFORT, HEALING, NUMBERS, PRICES, FIREWOOD],
  sheet: ['proficiencies'],
  stateFields: [{ key: 'halfPoint', label: 'Carries half a hit point', control: FLAG }],
  plan: planSchema,
  firstPlan: { fillIn: true },
  mentions: MENTIONS,
  // A proficiency is already the member's own number.
  checks: () => [],
  states: (member, camp) => (carriesHalf(camp, member) ? [plain('½ HP carried')] : []),
  // Short sleep costs the unhurt nothing, unless the night brings a fight.
  watchCost(member, hours, camp) {
    if (!member.heals || NIGHT_HOURS - hours >= numberFor(camp, 'sleep')) return 0;
    return isUnhurt(member, member.hp) ? 1 : 3;
  },
  script,
};
