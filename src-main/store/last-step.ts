import { sql, type Db } from './database.ts';
import { nextStep, undoably } from './undo.ts';

/** Like `undoably`, but the work becomes part of the last undo step, and renames it. */
export function extendLastStep(db: Db, work: () => string) {
  const last = nextStep(db, 'undo');
  undoably(db, work);
  const added = nextStep(db, 'undo');
  if (!last || !added || added.id === last.id) return;
  sql(db, 'UPDATE undo_changes SET step = ? WHERE step = ?').run(last.id, added.id);
  sql(db, 'UPDATE undo_steps SET label = ? WHERE id = ?').run(added.label, last.id);
  sql(db, 'DELETE FROM undo_steps WHERE id = ?').run(added.id);
}

export const lastStepAddedTo = (db: Db, table: string) =>
  sql(db, 'SELECT 1 FROM undo_changes WHERE step = ? AND table_name = ? AND before IS NULL').get(
    nextStep(db, 'undo')?.id ?? null,
    table,
  ) !== undefined;
