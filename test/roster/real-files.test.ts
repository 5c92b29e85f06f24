import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { read } from './reading.ts';

// These are other people's files, so they are kept beside the project and not in it.
const FOLDER = join(import.meta.dirname, '../../../shared/rosters');
const EXPECTED = join(FOLDER, 'expected.json');

if (existsSync(EXPECTED)) {
  test.for(Object.entries(JSON.parse(readFileSync(EXPECTED, 'utf8'))))('%s', async ([file, expected]) => {
    const { members, warnings } = await read(readFileSync(join(FOLDER, file)), basename(file));
    const byName = (sheets) => sheets.toSorted((one, other) => one.name.localeCompare(other.name));
    expect(byName(members.map(({ sheet }) => sheet))).toMatchObject(byName(expected));
    expect(warnings).toEqual([]);
  });
} else {
  test('real exports give their expected values', ({ skip }) => {
    console.warn('Skipping the real roster files: ../shared/rosters is absent.');
    skip();
  });
}
