import type { Night, Shift } from '../../src-shared/night.ts';
import { onlyRow, put, readRecord, replaceAll, sql, type Db } from './database.ts';

/** The draft of the coming rest, saved at every input. */

export interface Evening {
  /** Seeds the app's rolls, and tells this rest from every other. */
  seed: string;
  day: number;
}

export const readEvening = (db: Db) => onlyRow<Evening>(db, 'SELECT seed, day FROM tonight');

export const writeEvening = (db: Db, { seed, day }: Evening) => put(db, 'tonight', { id: 1, seed, day });

/** Whether any die has been rolled or any outcome called. */
export const hasBegun = (db: Db) =>
  sql(db, 'SELECT 1 FROM rolls UNION ALL SELECT 1 FROM overrides').get() !== undefined;

export const readPlan = (db: Db, system: string): Night['plan'] | undefined =>
  readRecord<Night['plan']>(db, 'SELECT system AS key, plan AS value FROM plans WHERE system = ?', system)[
    system
  ];

export function writePlan(db: Db, system: string, plan: Night['plan']) {
  put(db, 'plans', { system, plan: JSON.stringify(plan) });
}

export function readWatches(db: Db): Shift[] {
  const watchers = sql<{ shift: number; member: string }>(
    db,
    'SELECT * FROM watchers ORDER BY position',
  ).all();
  return sql<{ id: number; from_hour: number; to_hour: number }>(db, 'SELECT * FROM shifts ORDER BY id')
    .all()
    .map(({ id, from_hour: from, to_hour: to }) => ({
      from,
      to,
      members: watchers.filter(({ shift }) => shift === id).map(({ member }) => member),
    }));
}

export function writeWatches(db: Db, watches: readonly Shift[]) {
  const shifts = watches.map(({ from, to }, id) => ({ id, from_hour: from, to_hour: to }));
  const watchers = watches.flatMap(({ members }, shift) =>
    members.map((member, position) => ({ shift, member, position })),
  );
  replaceAll(db, 'shifts', shifts);
  replaceAll(db, 'watchers', watchers);
}

export const readUnfed = (db: Db): string[] =>
  sql<{ member: string }>(db, 'SELECT member FROM unfed ORDER BY member')
    .all()
    .map(({ member }) => member);

export function writeUnfed(db: Db, ids: readonly string[]) {
  const rows = ids.map((member) => ({ member }));
  replaceAll(db, 'unfed', rows);
}

const asRows = (record: Record<string, unknown>) =>
  Object.entries(record).map(([key, value]) => ({ key, value: JSON.stringify(value) }));

export const readDice = (db: Db): Night['dice'] => readRecord(db, 'SELECT * FROM rolls ORDER BY key');
export const writeDice = (db: Db, dice: Night['dice']) => replaceAll(db, 'rolls', asRows(dice));

export const readOverrides = (db: Db): Night['overrides'] =>
  readRecord(db, 'SELECT * FROM overrides ORDER BY key');
export const writeOverrides = (db: Db, overrides: Night['overrides']) =>
  replaceAll(db, 'overrides', asRows(overrides));
