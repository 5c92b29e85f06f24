import { sql, type Db } from './database.ts';

/**
 * Each table has a fingerprint, which undo's triggers renew with every change to a row. It is random, and is rolled
 * back with the change, so the same fingerprint always means the same rows.
 */

export function startFingerprints(db: Db, tables: string[]) {
  db.exec('CREATE TEMP TABLE fingerprints (name TEXT PRIMARY KEY, fingerprint INTEGER NOT NULL)');
  for (const name of tables) sql(db, 'INSERT INTO fingerprints VALUES (?, random())').run(name);
}

/** A statement for a trigger. */
export const renewFingerprint = (table: string) =>
  `UPDATE fingerprints SET fingerprint = random() WHERE name = '${table}'`;

/** Of these tables, or with none named of the whole campaign. */
export function fingerprintOf(db: Db, ...tables: string[]): string {
  const only = tables.length > 0 ? `WHERE name IN ('${tables.join("', '")}')` : '';
  return sql<string>(db, `SELECT group_concat(fingerprint) FROM fingerprints ${only}`).pluck().get() ?? '';
}

/** Reads again only when these tables have changed. What it gives is shared, and so must not be changed. */
export function whileUnchanged<T>(tables: string[], read: (db: Db) => T): (db: Db) => T {
  const known = new WeakMap<Db, { fingerprint: string; value: T }>();
  return (db) => {
    const [fingerprint, last] = [fingerprintOf(db, ...tables), known.get(db)];
    if (last?.fingerprint === fingerprint) return last.value;
    const value = read(db);
    known.set(db, { fingerprint, value });
    return value;
  };
}
