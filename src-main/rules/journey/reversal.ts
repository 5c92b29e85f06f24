import type { Scalar } from '../../../src-shared/field.ts';
import type { PartyMember } from '../../../src-shared/member.ts';

/** What a rest changed on a member's sheet, kept so that it can be taken back after later edits. */
export interface Change {
  id: string;
  field: string;
  /** A field of the member's `state`, and not of the sheet itself. */
  inState: boolean;
  /** Absent where there was no such field. */
  before?: unknown;
  after?: unknown;
}

type Fields = Record<string, unknown>;
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function changesTo(
  { state, ...sheet }: PartyMember,
  { state: stateAfter, ...sheetAfter }: PartyMember,
): Change[] {
  const compare = (before: Fields, after: Fields, inState: boolean) =>
    Object.keys({ ...before, ...after })
      .filter((field) => !same(before[field], after[field]))
      .map((field) => ({ id: sheet.id, field, inState, before: before[field], after: after[field] }));
  return [...compare(sheet, sheetAfter, false), ...compare(state, stateAfter, true)];
}

/** A count gives back what the rest added. Anything else goes back only if nobody has edited it since. */
function reversed(now: unknown, { before, after }: Change): unknown {
  if (same(now, after)) return before;
  const from = before ?? 0;
  const areCounts = typeof now === 'number' && typeof from === 'number' && typeof after === 'number';
  return areCounts ? Math.max(0, now - (after - from)) : now;
}

export function reverse(member: PartyMember, changes: readonly Change[]): PartyMember {
  const [sheet, state]: [Fields, Fields] = [{ ...member }, { ...member.state }];
  for (const change of changes.filter(({ id }) => id === member.id)) {
    const fields = change.inState ? state : sheet;
    fields[change.field] = reversed(fields[change.field], change);
    if (fields[change.field] === undefined) delete fields[change.field];
  }
  const restored = { ...member, ...sheet, state: state as Record<string, Scalar> };
  return {
    ...restored,
    hp: restored.hp === null ? null : Math.min(restored.hp, restored.maxHp ?? restored.hp),
  };
}
