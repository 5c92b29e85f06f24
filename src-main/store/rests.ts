import type { Night } from '../../src-shared/night.ts';
import type { Summary } from '../../src-shared/summary.ts';
import { onlyRow, remove, sql, type Db } from './database.ts';
import { addEntry } from './journal.ts';

export interface StoredRest {
  id: number;
  summary: Summary;
}

export function addRest(db: Db, night: Night, summary: Summary) {
  const { lastInsertRowid } = sql(
    db,
    'INSERT INTO rests (seed, day, kind, system, night, summary) VALUES (?, ?, ?, ?, ?, ?)',
  ).run(
    night.seed,
    night.day,
    summary.rest.kind,
    night.system,
    JSON.stringify(night),
    JSON.stringify(summary),
  );
  addEntry(db, Number(lastInsertRowid), summary);
}

export function removeRest(db: Db, id: number) {
  remove(db, 'journal', { rest: id });
  remove(db, 'rests', { id });
}

export const countRests = (db: Db) =>
  onlyRow<{ count: number }>(db, 'SELECT count(*) AS count FROM rests').count;

/** The newest rests before an id, newest first. */
export const restsBefore = (db: Db, id: number | null, count: number): StoredRest[] =>
  sql<{ id: number; summary: string }>(
    db,
    'SELECT id, summary FROM rests WHERE id < ? ORDER BY id DESC LIMIT ?',
  )
    .all(id ?? Number.MAX_SAFE_INTEGER, count)
    .map(({ id, summary }) => ({ id, summary: JSON.parse(summary) as Summary }));

export function readRest(db: Db, id: number): { night: Night; summary: Summary } | undefined {
  const row = sql<{ night: string; summary: string }>(
    db,
    'SELECT night, summary FROM rests WHERE id = ?',
  ).get(id);
  return row && { night: JSON.parse(row.night) as Night, summary: JSON.parse(row.summary) as Summary };
}
