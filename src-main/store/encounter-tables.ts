import type { Creature, EncounterTable } from '../../src-shared/journey.ts';
import { replaceAll, sql, type Db } from './database.ts';

export const readEncounterTables = (db: Db): EncounterTable[] =>
  sql<{ id: string; name: string; creatures: string }>(
    db,
    'SELECT id, name, creatures FROM encounter_tables ORDER BY position',
  )
    .all()
    .map((table) => ({ ...table, creatures: JSON.parse(table.creatures) as Creature[] }));

export function writeEncounterTables(db: Db, tables: readonly EncounterTable[]) {
  const rows = tables.map((table, position) => ({
    ...table,
    position,
    creatures: JSON.stringify(table.creatures),
  }));
  replaceAll(db, 'encounter_tables', rows);
}
