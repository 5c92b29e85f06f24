import type { Night } from '../../src-shared/night.ts';
import type { Summary } from '../../src-shared/summary.ts';
import type { Circumstances, Day } from '../rules/day/day.ts';
import { sound } from './checksums.ts';
import { onlyRow, put, remove, sql, type Db } from './database.ts';
import { checksumOf, pack, piecesOf, unpack } from './formats/packing.ts';
import { addEntry } from './journal.ts';
import { whileUnchanged } from './fingerprints.ts';

/** A finished day. It keeps its summary, so that a corrected rule never rewrites history. */
export interface FinishedDay {
  /** The night file that it exports as. */
  night: Night;
  summary: Summary;
  /** What it takes to reopen it. Of the nights from format 1, only the latest has this. */
  entered?: { day: Day; circumstances: Partial<Circumstances> };
}

export interface StoredRest extends FinishedDay {
  id: number;
  dayId: string;
}

type RestRow = { id: number; day_id: string; record: string; checksum: number };

const restFrom = (row: RestRow | undefined): StoredRest | undefined =>
  row && { ...(unpack(Buffer.from(sound(row).record, 'hex')) as FinishedDay), id: row.id, dayId: row.day_id };

export const lastRestId = (db: Db) =>
  onlyRow<{ id: number | null }>(db, 'SELECT max(id) AS id FROM rests').id;

/** Returns its id. */
export function addRest(db: Db, dayId: string, finished: FinishedDay): number {
  const id = (lastRestId(db) ?? 0) + 1;
  const record = pack(finished);
  put(db, 'rests', {
    id,
    day_id: dayId,
    checksum: checksumOf({ id, day_id: dayId, record: record.toString('hex') }),
  });
  for (const [place, bytes] of piecesOf(record).entries()) put(db, 'rest_pieces', { rest: id, place, bytes });
  addEntry(db, id, finished.summary);
  return id;
}

export function removeRest(db: Db, id: number) {
  remove(db, 'journal', { rest: id });
  remove(db, 'rest_pieces', { rest: id });
  remove(db, 'rests', { id });
}

export const countRests = (db: Db) =>
  onlyRow<{ count: number }>(db, 'SELECT count(*) AS count FROM rests').count;

export const readRest = (db: Db, id: number) =>
  restFrom(sql<RestRow>(db, 'SELECT * FROM whole_rests WHERE id = ?').get(id));

export const readLastRest = whileUnchanged(['rests', 'rest_pieces'], (db) =>
  restFrom(sql<RestRow>(db, 'SELECT * FROM whole_rests ORDER BY id DESC LIMIT 1').get()),
);
