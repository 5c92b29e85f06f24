import type { EncounterTable, TableDice, TableRow } from '../../src-shared/encounter-table.ts';
import { replaceAll, sql, type Db } from './database.ts';
import { whileUnchanged } from './fingerprints.ts';

export const readEncounterTables = whileUnchanged(['encounter_tables'], (db): EncounterTable[] =>
  sql<{ id: string; name: string; dice: string; entries: string; by_day: string | null }>(
    db,
    'SELECT id, name, dice, entries, by_day FROM encounter_tables ORDER BY position',
  )
    .all()
    .map(({ id, name, dice, entries, by_day: byDay }) => ({
      id,
      name,
      dice: JSON.parse(dice) as TableDice,
      rows: JSON.parse(entries) as TableRow[],
      ...(byDay !== null && { byDay }),
    })),
);

export function writeEncounterTables(db: Db, tables: readonly EncounterTable[]) {
  const stored = tables.map(({ id, name, dice, rows, byDay }, position) => ({
    id,
    position,
    name,
    dice: JSON.stringify(dice),
    entries: JSON.stringify(rows),
    by_day: byDay ?? null,
  }));
  replaceAll(db, 'encounter_tables', stored);
}
