/** Edits to plain data, kept apart from it so that they can be made again on something newer. */

/** Without a value, it removes what is there. */
export interface Change {
  path: string[];
  value?: unknown;
  /** The path ends in an item of a list, which is put on it or taken off. */
  listed?: boolean;
}

type Fields = Record<string, unknown>;

export const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The very same object if they change nothing, so that what was worked out from it still holds. */
export function withFields<T extends object>(whole: T, fields: object): T {
  for (const key in fields)
    if ((fields as Fields)[key] !== (whole as Fields)[key]) return { ...whole, ...fields };
  return whole;
}

/** What turns one value into another. Lists, and records past `depth`, change as a whole. */
export function changesBetween(
  before: unknown,
  after: unknown,
  depth: number,
  path: string[] = [],
): Change[] {
  if (depth > 0 && isRecord(before) && isRecord(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      changesBetween(before[key], after[key], depth - 1, [...path, key]),
    );
  }
  return isSame(before, after) ? [] : [after === undefined ? { path } : { path, value: after }];
}

export const valueAt = (whole: unknown, path: readonly string[]): unknown =>
  path.reduce((value, key) => (isRecord(value) ? value[key] : undefined), whole);

function withValue(whole: unknown, [key, ...deeper]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (value === undefined && !isRecord(whole)) return whole;
  const fields = isRecord(whole) ? { ...whole } : {};
  fields[key] = withValue(fields[key], deeper, value);
  if (fields[key] === undefined) delete fields[key];
  return fields;
}

function made(whole: unknown, { path, value, listed }: Change): unknown {
  if (listed === undefined) return withValue(whole, path, value);
  const [where, item] = [path.slice(0, -1), path.at(-1)];
  const others = ((valueAt(whole, where) ?? []) as string[]).filter((it) => it !== item);
  return withValue(whole, where, listed ? [...others, item] : others);
}

export const changed = <T>(whole: T, changes: readonly Change[]) => changes.reduce(made, whole) as T;

/** Adds a change, less the earlier ones that it replaces. */
export const withChange = (changes: readonly Change[], change: Change): Change[] => [
  ...changes.filter(({ path }) => !change.path.every((key, place) => path[place] === key)),
  change,
];
