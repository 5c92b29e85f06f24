import type { Roster } from '../../../src-shared/roster.ts';
import type { Muster } from '../muster.ts';
import { isBlank, plain } from '../tables/markup.ts';
import { personIn } from '../tables/name-list.ts';
import { readRow, type Entry } from '../tables/read-row.ts';
import { STATISTICS } from './labels.ts';
import type { Note, Section } from './parse-note.ts';

const MOST_TRIED = 20;
// One character's note may give its class twice, under headings such as these.
const SECTION_TITLE =
  /\b(overview|summary|details|basics?|info(rmation)?|stat(istic)?s|sheet|class(es)?|build|features|profile)\b|^level\b/i;

/** How many of a character's statistics these entries give. */
export const statisticsIn = (entries: Entry[]) =>
  new Set(
    entries
      .filter(({ field, cell }) => STATISTICS.includes(field) && !isBlank(cell))
      .map(({ field }) => field),
  ).size;

/** A page about the whole party gives each member a heading, with a class and more below it. */
export function peopleIn({ sections }: Note): Section[] {
  const givesClass = ({ entries }: Section) => entries.some(({ field }) => field === 'class');
  const people: Section[] = [];
  let open: Section | undefined;
  for (const section of sections) {
    if (open && section.depth > open.depth) for (const entry of section.entries) open.entries.push(entry);
    else if (section.heading && givesClass(section) && statisticsIn(section.entries) > 1) {
      open = { ...section, entries: [...section.entries] };
      people.push(open);
    } else open = undefined;
  }
  return people.filter(({ heading }) => !SECTION_TITLE.test(heading));
}

export function readSections(people: Section[], muster: Muster): Roster {
  for (const { heading, line, entries } of people) {
    const place = `line ${line}`;
    const found = readRow(firstOfEach([], entries), (cause) => muster.warn(place, cause));
    muster.add(place, { ...found, sheet: { ...personIn(heading.replace(/^\d+[.)] /, '')), ...found.sheet } });
  }
  return muster.roster('Markdown sections');
}

/** The note's name is the character's. Pasted text has none, so there a label or the first heading has to do. */
export function readNote({ properties, sections }: Note, muster: Muster): Roster {
  const title = /([^/\\]+)\.(md|markdown|txt)$/i.exec(muster.fileName.slice(-300))?.[1];
  // A name further down may be a familiar's.
  const body = sections.flatMap(({ entries }) => entries).filter(({ field }) => !title || field !== 'name');
  const found = readRow(firstOfEach(properties, body), (cause) => muster.warn('', cause));
  found.sheet.name ??= plain(title ?? sections[1]?.heading ?? '');
  if (!found.sheet.name) muster.warn('', 'has no name; add a "name" property, or import the note as a file');
  muster.add('', found);
  return muster.roster('Obsidian note');
}

/** A property wins, and then the first readable value: look-alike tables of modifiers and saves come later. */
function firstOfEach(properties: Entry[], body: Entry[]): Entry[] {
  const stated = new Set(properties);
  return [...Map.groupBy([...properties, ...body], ({ field }) => field)].flatMap(([field, all]) => {
    if (field === 'gear') return all;
    const given = all.filter(({ cell }) => !isBlank(plain(cell))).slice(0, MOST_TRIED);
    return given.find((each) => stated.has(each) || isReadable(each)) ?? given[0] ?? all.slice(0, 1);
  });
}

function isReadable(entry: Entry): boolean {
  let readable = true;
  readRow([entry], () => (readable = false));
  return readable;
}
