import type { ENCOUNTERS } from '../../../src-shared/contract/journey.ts';
import { JOURNEY_LIMITS, type EncounterTable } from '../../../src-shared/journey.ts';
import { LIMITS } from '../../../src-shared/limits.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import { readCreatures } from '../../rules/journey/pasted-creatures.ts';
import type { Db } from '../../store/database.ts';
import { readEncounterTables, writeEncounterTables } from '../../store/encounter-tables.ts';
import { readJourney, writeJourney } from '../../store/journey.ts';
import type { Handlers } from '../handlers.ts';
import { newRowId } from '../ids.ts';

function find(tables: EncounterTable[], id: string): EncounterTable {
  const table = tables.find((table) => table.id === id);
  if (!table) throw new Refusal('not-found', 'That encounter table is no longer there.');
  return table;
}

/** Returns the table's name. */
function editTable(db: Db, id: string, edit: (table: EncounterTable) => Partial<EncounterTable>): string {
  const tables = readEncounterTables(db);
  const table = find(tables, id);
  const { name = table.name, creatures = table.creatures } = edit(table);
  if (creatures.length > LIMITS.tableRows)
    throw new Refusal('bad-input', `A table holds at most ${LIMITS.tableRows} creatures.`);
  writeEncounterTables(db, tables.with(tables.indexOf(table), { id, name, creatures }));
  return name;
}

export const encounters: Handlers<typeof ENCOUNTERS> = {
  'encounters/add'(db, { name }) {
    const tables = readEncounterTables(db);
    if (tables.length >= JOURNEY_LIMITS.encounterTables)
      throw new Refusal(
        'bad-input',
        `A campaign holds at most ${JOURNEY_LIMITS.encounterTables} encounter tables.`,
      );
    writeEncounterTables(db, [...tables, { id: newRowId(), name, creatures: [] }]);
    return `adding ${name}`;
  },

  'encounters/rename': (db, { id, name }) => `renaming ${editTable(db, id, () => ({ name }))}`,

  'encounters/creature'(db, { id, index, changes }) {
    const name = editTable(db, id, ({ creatures }) => {
      if (index > creatures.length)
        throw new Refusal('not-found', 'That creature is no longer in the table.');
      const creature = { name: 'New creature', animal: false, weight: 1, ...creatures[index], ...changes };
      return { creatures: creatures.toSpliced(index, 1, ...(changes ? [creature] : [])) };
    });
    return `editing ${name}`;
  },

  'encounters/paste'(db, { id, text, replace }) {
    const pasted = readCreatures(text);
    return `pasting into ${editTable(db, id, ({ creatures }) => ({ creatures: [...(replace ? [] : creatures), ...pasted] }))}`;
  },

  'encounters/remove'(db, { id }) {
    const tables = readEncounterTables(db);
    const { name } = find(tables, id);
    writeEncounterTables(
      db,
      tables.filter((table) => table.id !== id),
    );
    if (readJourney(db, 'terrain') === id) writeJourney(db, { terrain: null });
    return `removing ${name}`;
  },

  'encounters/terrain'(db, { id }) {
    if (id !== null) find(readEncounterTables(db), id);
    writeJourney(db, { terrain: id });
    return 'encounter table';
  },
};
