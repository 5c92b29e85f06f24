import { stripVTControlCharacters } from 'node:util';

/** Text from another program, on one line and with its accents composed. */
export const tidy = (text: string) =>
  stripVTControlCharacters(text)
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .trim()
    .normalize('NFC');

/** Two spellings of a name are one name when this is equal. */
export const nameKey = (name: string) => tidy(name).normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'");

/** A heading or keyword without its case, spaces and punctuation. */
export const wordKey = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

export const quoted = (text: string) => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;

/** Turns `{ dead: 'dead deceased' }` into a look-up from each word to its meaning. */
export function synonyms<T extends string>(groups: Partial<Record<T, string>>): Map<string, T> {
  const entries = Object.entries(groups) as [T, string][];
  return new Map(entries.flatMap(([meaning, words]) => words.split(/\s+/).map((word) => [word, meaning])));
}

export const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);
