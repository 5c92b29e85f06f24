import type { Rule } from '../../../src-shared/rulebook.ts';

/** What the shared pieces of a night refer to, under every system. */
export const CAMP_RULES: Rule[] = [
  {
    id: 'hit-points',
    title: 'Hit points',
    text: 'Healing stops at the maximum. Where hit points are unknown, Emberwatch reports the healing due and leaves it to the player.',
    ours: true,
  },
  {
    id: 'battle',
    title: 'Fights, and nights cut short',
    text: 'Play a fight at the table. Damage typed meanwhile belongs to that battle and comes before any healing. A member at 0 hit points recovers, stays down or is dead, as you say. You can add encounters, and end the night at any hour, with or without recovery.',
    ours: true,
  },
  {
    id: 'overruling',
    title: 'Overruling',
    text: 'You can replace any die, outcome or final figure. The change is marked on screen and on paper, and no other die is rolled again.',
    ours: true,
  },
];
