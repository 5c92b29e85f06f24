import { LIMITS } from '../../src-shared/limits.ts';
import { columnsOf, onlyRow, put, remove, sql, type Cells, type Db } from './database.ts';
import { renewFingerprint, startFingerprints } from './fingerprints.ts';

/** Triggers record every row before and after, grouped into steps, so that no feature can forget undo. */

const UNRECORDED = 0;

export function watchForChanges(db: Db) {
  db.exec('CREATE TEMP TABLE open_step (id INTEGER NOT NULL)');
  const tables = sql<{ name: string }>(
    db,
    `SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT GLOB 'undo_*' AND name NOT GLOB 'sqlite_*'`,
  ).all();

  startFingerprints(
    db,
    tables.map(({ name }) => name),
  );

  for (const { name } of tables) {
    const { all, blobs } = columnsOf(db, name);
    // JSON cannot hold bytes.
    const cell = (row: string, column: string) =>
      blobs.includes(column) ? `hex(${row}.${column})` : `${row}.${column}`;
    const cells = (row: string) =>
      `json_object(${all.map((column) => `'${column}', ${cell(row, column)}`).join()})`;
    const events = {
      INSERT: ['NULL', cells('new')],
      UPDATE: [cells('old'), cells('new')],
      DELETE: [cells('old'), 'NULL'],
    };
    for (const [event, [before, after]] of Object.entries(events)) {
      db.exec(`
        CREATE TEMP TRIGGER undo_${name}_${event} AFTER ${event} ON main.${name} BEGIN
          SELECT RAISE(ABORT, 'A write outside any undo step') WHERE NOT EXISTS (SELECT 1 FROM open_step);
          INSERT INTO undo_changes (step, table_name, before, after)
            SELECT id, '${name}', ${before}, ${after} FROM open_step
            WHERE id <> ${UNRECORDED} AND ${before} IS NOT ${after};
          ${renewFingerprint(name)};
        END`);
    }
  }
}

function inStep<T>(db: Db, id: number, work: () => T): T {
  return db.transaction(() => {
    sql(db, 'INSERT INTO open_step VALUES (?)').run(id);
    const result = work();
    sql(db, 'DELETE FROM open_step').run();
    return result;
  })();
}

/** For writes that are no action of the GM's, such as a new campaign's first rows. */
export const withoutUndo = <T>(db: Db, work: () => T): T => inStep(db, UNRECORDED, work);

/** Runs `work` as one transaction and one undo step, named by what it returns. */
export function undoably(db: Db, work: () => string) {
  const { id } = onlyRow<{ id: number }>(db, 'SELECT coalesce(max(id), 0) + 1 AS id FROM undo_steps');
  inStep(db, id, () => {
    const label = work();
    if (!sql(db, 'SELECT 1 FROM undo_changes WHERE step = ?').get(id)) return;
    sql(db, 'DELETE FROM undo_steps WHERE undone').run();
    sql(db, 'INSERT INTO undo_steps (id, label) VALUES (?, ?)').run(id, label);
    sql(
      db,
      'DELETE FROM undo_steps WHERE id <= (SELECT id FROM undo_steps ORDER BY id DESC LIMIT 1 OFFSET ?)',
    ).run(LIMITS.undoSteps);
  });
}

export const forgetHistory = (db: Db) => sql(db, 'DELETE FROM undo_steps').run();

type Direction = 'undo' | 'redo';

const NEXT_STEP = {
  undo: 'SELECT id, label FROM undo_steps WHERE NOT undone ORDER BY id DESC LIMIT 1',
  redo: 'SELECT id, label FROM undo_steps WHERE undone ORDER BY id LIMIT 1',
};

export const nextStep = (db: Db, direction: Direction) =>
  sql<{ id: number; label: string }>(db, NEXT_STEP[direction]).get();

function rowFrom(db: Db, table: string, json: string): Cells {
  const row = JSON.parse(json) as Cells;
  for (const column of columnsOf(db, table).blobs) row[column] = Buffer.from(row[column] as string, 'hex');
  return row;
}

/** Undoes or redoes one step, if there is one. */
export function undoOrRedo(db: Db, direction: Direction) {
  const step = nextStep(db, direction);
  if (!step) return;
  const changes = sql<{ table_name: string; before: string | null; after: string | null }>(
    db,
    'SELECT table_name, before, after FROM undo_changes WHERE step = ? ORDER BY id',
  ).all(step.id);

  withoutUndo(db, () => {
    for (const { table_name: table, before, after } of direction === 'undo' ? changes.reverse() : changes) {
      const [from, to] = direction === 'undo' ? [after, before] : [before, after];
      if (to !== null) put(db, table, rowFrom(db, table, to));
      else if (from !== null) {
        const row = JSON.parse(from) as Cells;
        remove(
          db,
          table,
          Object.fromEntries(columnsOf(db, table).key.map((column) => [column, row[column] ?? null])),
        );
      }
    }
    sql(db, 'UPDATE undo_steps SET undone = ? WHERE id = ?').run(Number(direction === 'undo'), step.id);
  });
}
