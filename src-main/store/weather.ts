import type { DayWeather } from '../../src-shared/journey.ts';
import { put, sql, type Db } from './database.ts';

type Row = Omit<DayWeather, 'foul' | 'byHand' | 'flags'> & { foul: number; by_hand: number; flags: string };

const fromRow = ({ foul, by_hand: byHand, flags, ...row }: Row): DayWeather => ({
  ...row,
  foul: foul === 1,
  byHand: byHand === 1,
  flags: JSON.parse(flags) as DayWeather['flags'],
});

/** The days from one to another that have weather, in order. */
export const readDays = (db: Db, from: number, to: number): DayWeather[] =>
  sql<Row>(db, 'SELECT * FROM weather WHERE day BETWEEN ? AND ? ORDER BY day').all(from, to).map(fromRow);

/** The last day up to this one that has weather. */
export function latestDay(db: Db, day: number): DayWeather | undefined {
  const row = sql<Row>(db, 'SELECT * FROM weather WHERE day <= ? ORDER BY day DESC LIMIT 1').get(day);
  return row && fromRow(row);
}

export function writeDay(db: Db, { foul, byHand, flags, ...day }: DayWeather) {
  put(db, 'weather', { ...day, foul: Number(foul), by_hand: Number(byHand), flags: JSON.stringify(flags) });
}

/** Forgets what was rolled from a day on, and keeps what the GM set. */
export const forgetRolled = (db: Db, from: number) =>
  sql(db, 'DELETE FROM weather WHERE day >= ? AND NOT by_hand').run(from);

export const forgetWeather = (db: Db) => sql(db, 'DELETE FROM weather').run();
