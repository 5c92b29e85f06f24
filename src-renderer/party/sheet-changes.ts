import type { Sheet } from '../../src-shared/member.ts';

/** What a blank means, for the fields that can be unknown. Any other blank leaves the field as it was. */
const BLANKS: Sheet = { hp: null, maxHp: null, survival: null, exhaustion: 0, daysAwake: 0 };

/** Only what the GM changed, so that saving a sheet cannot undo what another window did meanwhile. */
export function sheetChanges(before: Sheet, after: Sheet): Sheet {
  const fields = Object.keys(after) as (keyof Sheet)[];
  const changed = fields
    .map((field) => [field, after[field] ?? BLANKS[field]] as const)
    .filter(
      ([field, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(before[field]),
    );
  return Object.fromEntries(changed);
}
