import { LIMITS } from '../../../src-shared/limits.ts';
import type { Roster } from '../../../src-shared/roster.ts';
import { namesAncestry, namesClass, readCalling } from '../calling.ts';
import { checkLimit, limitOf } from '../limits.ts';
import type { Muster } from '../muster.ts';
import { unknownFormat } from '../unknown-format.ts';
import { quoted } from '../words.ts';
import { linesOf } from './markdown.ts';
import { plain } from './markup.ts';

const BULLET = /^\s*(?:[-*+•–]|\d+[.)])\s+(?:\[[ x]\]\s+)?/i;
const MOST_WORDS = 8;

/** Tells a name from a sentence, a number or a line of code. */
export const looksLikeName = (text: string) =>
  text.length <= LIMITS.nameLength &&
  /\p{L}/u.test(text) &&
  !/[={}<>\\]/.test(text) &&
  text.split(' ').length <= (/\p{Ll}{3}[.!?]$/u.test(text) ? 3 : MOST_WORDS);

/** "Ash (elf ranger 3)" and "Ash - elf ranger" say more than a name; "Fiorn (the Jester)" does not. */
export function personIn(text: string) {
  const [, name, rest = ''] =
    /^(.+?)(?: \(| [-–—] |[,:] )(.+)$/.exec(text.slice(0, 2 * LIMITS.nameLength)) ?? [];
  if (!name || !(namesClass(rest) || namesAncestry(rest))) return { name: text };
  return { name, ...readCalling(rest.includes('(') ? rest : rest.replace(/\)$/, ''), 'description') };
}

/** A name to a line, or one line of names with commas between. */
export function readNameList(text: string, muster: Muster): Roster {
  const lines: { place: string; text: string }[] = [];
  for (const [line, number] of linesOf(text)) {
    checkLimit('rows', number);
    const words = plain(line.slice(0, limitOf('cellLength')).replace(BULLET, '')).replace(
      /^"([^"]*)"$/,
      '$1',
    );
    // Headings, comments and rules.
    if (!/^(#|\/\/|[-=_]*$)|:$/.test(words)) lines.push({ place: `line ${number}`, text: words });
  }
  const [only] = lines.length === 1 ? lines : [];
  const entries =
    only && /[,;]/.test(only.text) && personIn(only.text).name === only.text
      ? only.text.split(/[,;] ?(?:and )?| and /, LIMITS.members + 1).map((name) => ({ ...only, text: name }))
      : lines;

  const people = entries
    .map(({ place, text: line }) => ({ place, sheet: personIn(line.replace(/[,;]$/, '').trim()) }))
    .filter(({ sheet }) => sheet.name);
  const names = people.filter(({ sheet }) => looksLikeName(sheet.name));
  if (names.length * 2 <= people.length)
    throw unknownFormat('is text, but neither a table nor a list of names');
  for (const { place, sheet } of people) {
    if (looksLikeName(sheet.name)) muster.add(place, { sheet });
    else muster.warn(place, `${quoted(sheet.name)} does not look like a name, and was left out`);
  }
  return muster.roster('List of names');
}
