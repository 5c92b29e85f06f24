import { readFileSync } from 'node:fs';

export const casesFile = (name) => `test/fixtures/cases/${name}.jsonl`;

/** The `{night, expected}` lines of a fixture, with their line numbers. */
export const casesOf = (name) =>
  readFileSync(casesFile(name), 'utf8')
    .trim()
    .split('\n')
    .map((text, index) => ({ line: index + 1, ...JSON.parse(text) }));
