import type { Scalar } from '../../src-shared/field.ts';
import type { Night, Profile } from '../../src-shared/night.ts';
import { onlyRow, put, readRecord, remove, type Db } from './database.ts';

export interface Settings {
  name: string;
  system: string;
  /** False where the players keep their own hit points. */
  tracksHp: boolean;
}

export function readSettings(db: Db): Settings {
  const row = onlyRow<{ name: string; system: string; tracks_hp: number }>(db, 'SELECT * FROM campaign');
  return { name: row.name, system: row.system, tracksHp: row.tracks_hp === 1 };
}

export function writeSettings(db: Db, { name, system, tracksHp }: Settings) {
  put(db, 'campaign', { id: 1, name, system, tracks_hp: Number(tracksHp) });
}

/** Null goes back to the system's own. */
function writeEntry(db: Db, table: string, system: string, key: string, value: unknown) {
  if (value === null) remove(db, table, { system, key });
  else put(db, table, { system, key, value: JSON.stringify(value) });
}

export const readRulings = (db: Db, system: string): Night['rulings'] =>
  readRecord(db, 'SELECT key, value FROM rulings WHERE system = ?', system);

export const writeRuling = (db: Db, system: string, key: string, value: Scalar | null) =>
  writeEntry(db, 'rulings', system, key, value);

export const readProfile = (db: Db, system: string): Profile =>
  readRecord(db, 'SELECT key, value FROM house_rules WHERE system = ?', system);

export const writeTable = (db: Db, system: string, table: string, rows: Profile[string] | null) =>
  writeEntry(db, 'house_rules', system, table, rows);
