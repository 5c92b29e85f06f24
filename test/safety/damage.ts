import { readFileSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';

/** Works on a closed campaign as another program would. */
export function withSqlite(path, work) {
  const db = new Database(path);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** Overwrites the first page of one table. */
export function scribbleOver(path, table) {
  const [page, size] = withSqlite(path, (db) => [
    db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table),
    db.pragma('page_size', { simple: true }),
  ]);
  writeFileSync(path, readFileSync(path).fill('wolves', (page - 1) * size, page * size));
}
