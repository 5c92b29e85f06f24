import type { Supply } from '../../src-shared/journey.ts';
import { replaceAll, sql, type Db } from './database.ts';

export const readSupplies = (db: Db): Supply[] =>
  sql<Supply>(db, 'SELECT id, name, amount, per_day AS perDay FROM supplies ORDER BY position').all();

export function writeSupplies(db: Db, supplies: readonly Supply[]) {
  const rows = supplies.map(({ perDay, ...supply }, position) => ({ ...supply, position, per_day: perDay }));
  replaceAll(db, 'supplies', rows);
}

export const writeAmount = (db: Db, id: string, amount: number | null) =>
  sql(db, 'UPDATE supplies SET amount = ? WHERE id = ?').run(amount, id);
