import type { Calendar, Climate, Provisions, Recovery, Trip } from '../../src-shared/journey.ts';
import type { Night } from '../../src-shared/night.ts';
import type { Change } from '../rules/journey/reversal.ts';
import { onlyRow, put, remove, sql, type Db } from './database.ts';
import type { StoredPlace } from './places.ts';

/** What the GM has said of today, beyond the rest system's plan. It lapses when the day ends. */
export interface Halt {
  place: string;
  /** Everyone eats, however short the supplies. */
  makeDo: boolean;
  /** A rest of several days is fed from the party's stock, and not by its lodging. */
  ownBoard: boolean;
}

export const NEW_HALT: Halt = { place: '', makeDo: false, ownBoard: false };

export interface Journey {
  /** Seeds the weather. */
  seed: string;
  calendar: Calendar;
  climate: Climate;
  provisions: Provisions;
  recovery: Recovery;
  /** The encounter table in use. */
  terrain: string | null;
  halt: Halt;
}

export function readJourney<Key extends keyof Journey>(db: Db, key: Key): Journey[Key] {
  const { value } = onlyRow<{ value: string }>(db, `SELECT value FROM journey WHERE key = '${key}'`);
  return JSON.parse(value) as Journey[Key];
}

export function writeJourney(db: Db, parts: Partial<Journey>) {
  for (const [key, value] of Object.entries(parts)) put(db, 'journey', { key, value: JSON.stringify(value) });
}

export const readTrip = (db: Db) => sql<Trip>(db, 'SELECT trip AS id, nights, stopped FROM trip').get();

export const writeTrip = (db: Db, { id, nights, stopped }: Trip) =>
  put(db, 'trip', { id: 1, trip: id, nights, stopped });

/** What it takes to reopen a rest, beyond its night file and its summary. */
export interface Aftermath {
  changes: Change[];
  halt: Halt;
  /** The place that the rest was noted under, and how it stood before. */
  place: { id: string; before: StoredPlace | null } | null;
  /** What was on the screen, where the rest was played from something else. */
  draft?: Pick<Night, 'plan' | 'dice' | 'overrides' | 'watches' | 'unfed'>;
}

export const writeAftermath = (db: Db, seed: string, aftermath: Aftermath) =>
  put(db, 'aftermaths', { seed, value: JSON.stringify(aftermath) });

/** Reads it and removes it. */
export function takeAftermath(db: Db, seed: string): Aftermath | undefined {
  const row = sql<{ value: string }>(db, 'SELECT value FROM aftermaths WHERE seed = ?').get(seed);
  remove(db, 'aftermaths', { seed });
  return row && (JSON.parse(row.value) as Aftermath);
}
