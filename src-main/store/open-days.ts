import type { Day, DayEvent, State, Waiting } from '../rules/day/day.ts';
import { putSummed, sound } from './checksums.ts';
import { onlyRow, remove, sql, type Db } from './database.ts';

/**
 * The day on screen, and any later ones that wait for it. They are a stack, with the day on screen on top.
 * Each is kept in small parts, so that an input writes, and undo remembers, only what it changed.
 */

type PartRow = { depth: number; part: string; value: string; checksum: number };

/** Each part's JSON, by a name such as "dawn" or "die/cook/edda". */
export type Parts = Map<string, string>;

export function partsOf({ dawn, events, dice, overrides, ...whole }: Waiting & { dawn?: State }): Parts {
  const each = (kind: string, record: object) =>
    Object.entries(record).map(([key, value]): [string, unknown] => [`${kind}/${key}`, value]);
  const { date, ...state } = dawn ?? {};
  const parts = [
    ...Object.entries({ ...whole, ...(dawn && { date, dawn: state }) }),
    ...each('event', events),
    ...each('die', dice),
    ...each('override', overrides),
  ];
  return new Map(parts.map(([name, value]) => [name, JSON.stringify(value)]));
}

const WHILE_SPLIT = ['group', 'others', 'halt', 'before'] satisfies (keyof Waiting)[];

export function entriesFrom(parts: Parts): Waiting {
  const one = <T>(name: string) => JSON.parse(parts.get(name) ?? '') as T;
  const each = <T>(kind: string) =>
    Object.fromEntries(
      [...parts.keys()]
        .filter((name) => name.startsWith(`${kind}/`))
        .map((name) => [name.slice(kind.length + 1), one<T>(name)]),
    );
  return {
    id: one('id'),
    seed: one('seed'),
    choices: one('choices'),
    pinned: one('pinned'),
    // Keys that are whole numbers come out in their order.
    events: Object.values(each<DayEvent>('event')),
    dice: each('die'),
    overrides: each('override'),
    ...Object.fromEntries(WHILE_SPLIT.filter((name) => parts.has(name)).map((name) => [name, one(name)])),
  };
}

export function dayFrom(parts: Parts): Day {
  const state = JSON.parse(parts.get('dawn') ?? '') as Omit<State, 'date'>;
  return {
    ...(entriesFrom(parts) as Omit<Day, 'dawn'>),
    dawn: { date: Number(parts.get('date')), ...state },
  };
}

const TOP = '(SELECT max(depth) FROM day_parts)';

/** How many days wait behind the one on screen. */
export const waitingDays = (db: Db) =>
  onlyRow<{ depth: number | null }>(db, `SELECT ${TOP} AS depth`).depth ?? 0;

/** Of the day on screen, or of one that waits so far behind it. */
export function readParts(db: Db, behind = 0): Parts {
  const rows = sql<PartRow>(db, `SELECT * FROM day_parts WHERE depth = ${TOP} - ?`).all(behind);
  return new Map(rows.map(sound).map(({ part, value }) => [part, value]));
}

/** Makes these the parts of the day at a depth, touching none that stays the same. */
export function writeParts(db: Db, depth: number, parts: Parts, stored: Parts = new Map()) {
  for (const part of stored.keys()) if (!parts.has(part)) remove(db, 'day_parts', { depth, part });
  for (const [part, value] of parts)
    if (stored.get(part) !== value) putSummed(db, 'day_parts', { depth, part, value });
}

export const readDate = (db: Db) =>
  Number(sound(onlyRow<PartRow>(db, `SELECT * FROM day_parts WHERE depth = ${TOP} AND part = 'date'`)).value);

/** Whether any die has been rolled or any outcome called. */
export const hasBegun = (db: Db) =>
  sql(
    db,
    `SELECT 1 FROM day_parts WHERE depth = ${TOP} AND (part GLOB 'die/*' OR part GLOB 'override/*')`,
  ).get() !== undefined;
