import type { Control } from '../../../src-shared/field.ts';
import type { Table } from '../../../src-shared/rulebook.ts';
import type { Camp } from '../engine/camp.ts';

/** A table of a system's loose numbers, with a reader that knows their ids. */
export function numbersTable<Id extends string>(
  heading: Pick<Table, 'id' | 'title' | 'rule'>,
  control: Control,
  numbers: Record<Id, [name: string, value: number]>,
) {
  const table: Table<{ id: string; name: string; value: number }> = {
    ...heading,
    columns: [{ key: 'value', label: 'Value', control }],
    rows: Object.entries<[string, number]>(numbers).map(([id, [name, value]]) => ({ id, name, value })),
  };
  return [table, (camp: Camp, id: Id) => camp.row(table, id).value] as const;
}
