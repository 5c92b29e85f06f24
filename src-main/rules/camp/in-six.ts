import { die } from '../engine/dice.ts';
import type { Ask } from '../engine/step.ts';

/** An old-school chance: it comes to pass if a d6 shows `chance` or less. */
export const inSix = (
  key: string,
  label: string,
  rule: string,
  chance: number,
  [happens, doesNot]: [string, string],
): Ask<'pass' | 'fail'> => ({
  key,
  label,
  rule,
  hint: `${chance}-in-6`,
  dice: die(key, 6),
  read: (face) => (face <= chance ? 'pass' : 'fail'),
  outcomes: [
    { value: 'pass', label: happens },
    { value: 'fail', label: doesNot },
  ],
});
