/** An Obsidian note about one character: front matter first, then whatever the body labels. */
import { parse } from 'yaml';
import type { ColumnField, Roster } from '../../../src-shared/roster.ts';
import { ABILITIES } from '../../../src-shared/vocabulary.ts';
import { checkLimit } from '../limits.ts';
import { isRecord, type Muster } from '../muster.ts';
import { damaged } from '../unknown-format.ts';
import { headingKey, usualField } from './headings.ts';
import type { Grid } from './layout.ts';
import { linesOf, unquoted } from './markdown.ts';
import { isBlank, isNumeric, plain } from './markup.ts';
import { readRow, type Entry } from './read-row.ts';

export interface Note {
  properties: Entry[];
  body: Entry[];
  firstHeading: string | undefined;
}

const STATISTICS: ColumnField[] = ['ancestry', 'class', 'level', 'hp', 'maxHp', ...ABILITIES];
const IN_BODY: ColumnField[] = [...STATISTICS, 'hitDie', 'exhaustion', 'survival', 'rations', 'gear'];
// A vault has its own uses for such keys as "type" and "state".
const IN_PROPERTIES: ColumnField[] = [...IN_BODY, 'name', 'status', 'hitDiceLeft', 'traits'];
const LONGEST_LINE = 1000;

function entry(heading: string, cell: string, among: ColumnField[]): Entry[] {
  const key = headingKey(heading);
  const field = usualField(key);
  return field && among.includes(field) ? [{ field, heading: plain(heading), key, cell }] : [];
}

/** Splits off the front matter, leaving its lines empty so that the body's keep their numbers. */
export function splitFrontMatter(text: string): { yaml: string; body: string } | undefined {
  const opening = /^\s*--- *\n/.exec(text)?.[0];
  const length = opening ? text.slice(opening.length).search(/^(---|\.\.\.) *$/m) : -1;
  if (!opening || length < 0) return undefined;
  checkLimit('frontMatter', opening.length + length);
  const yaml = text.slice(0, opening.length + length);
  return { yaml, body: yaml.replace(/[^\n]/g, '') + text.slice(yaml.length + 3) };
}

function properties(yaml: string): Entry[] {
  try {
    // Read as text throughout, so that "+2" keeps its sign.
    const parsed: unknown = parse(yaml, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
    return Object.entries(isRecord(parsed) ? parsed : {}).flatMap(([key, value]) => property(key, value));
  } catch (error) {
    throw damaged('has front matter that is not valid YAML', error);
  }
}

function property(key: string, value: unknown): Entry[] {
  // "hp: {current, max}" and "abilities: {str, dex}".
  if (isRecord(value)) {
    const holdsScores = /^(stats|abilities|abilityscores|scores|attributes|skills)$/.test(headingKey(key));
    return Object.entries(value).flatMap(([inner, each]) =>
      entry(holdsScores ? inner : `${key} ${inner}`, asText(each, ''), IN_PROPERTIES),
    );
  }
  // The stat block plugins' order.
  if (headingKey(key) === 'stats' && Array.isArray(value) && value.length === ABILITIES.length) {
    return ABILITIES.flatMap((ability, index) => entry(ability, asText(value[index], ''), IN_PROPERTIES));
  }
  return entry(key, asText(value, usualField(headingKey(key)) === 'gear' ? '; ' : '/'), IN_PROPERTIES);
}

/** An unquoted [[link]] arrives as a list within a list. */
function asText(value: unknown, between: string): string {
  const text = (each: unknown) => (typeof each === 'string' ? each : '');
  const link = (each: unknown) => (Array.isArray(each) ? `[[${text(each.flat(2)[0])}]]` : text(each));
  return Array.isArray(value) ? value.map(link).join(between) : text(value);
}

/** Values under their headings in a table of one row, and values beside their labels in any other. */
function tableEntries({ rows: [header, ...rows] }: Grid): Entry[] {
  const headings = header?.cells ?? [];
  const under = (cells: string[]) =>
    headings.flatMap((heading, at) => entry(heading, cells[at] ?? '', IN_BODY));
  const [first] = rows;
  const across = under(first?.cells ?? []);
  if (first && (rows.length === 1 || across.filter(isScore).length > 2) && across.length > 0) return across;

  const scoreAt = headings.findIndex((heading) => headingKey(heading) === 'score');
  return [headings, ...rows.map(({ cells }) => cells)].flatMap((cells, index) => {
    const [label = '', value = ''] = cells;
    if (index === 0 && !isNumeric(value)) return [];
    // A list of skills may put the bonus first.
    if (isNumeric(label)) return entry(value, label, ['survival']);
    const number = cells.slice(1).find((cell) => isNumeric(plain(cell)));
    return entry(label, (headingKey(label) === 'survival' ? number : cells[scoreAt]) ?? value, IN_BODY);
  });
}

const isScore = ({ field }: Entry) => ABILITIES.some((ability) => ability === field);

export function parseNote(yaml: string, body: string, grids: Grid[]): Note {
  const note: Note = { properties: properties(yaml), body: [], firstHeading: undefined };
  // The depth of the heading that opened a list of equipment.
  let gearDepth = Infinity;
  for (const [written] of linesOf(body)) {
    const line = unquoted(written.slice(0, LONGEST_LINE));
    const [, marks, heading = ''] = /^(#+) (.*)/.exec(line) ?? [];
    if (marks) {
      note.firstHeading ??= plain(heading);
      if (marks.length <= gearDepth)
        gearDepth = /equipment|inventory|\bgear\b/i.test(heading) ? marks.length : Infinity;
    } else if (gearDepth < Infinity && /^[-*+|] ?\S|^\[\[/.test(line)) {
      const item = line.replace(/^[-*+|] ?(\[[ x]\] )?/, '');
      note.body.push(...entry('Gear', plain(item).replaceAll('|', ' ').replace(/ +/g, ' ').trim(), IN_BODY));
    } else if (line.includes(':') && !line.startsWith('|')) {
      // "**Class:** Druid | **Level:** 3", and Dataview's "Level:: 3".
      for (const part of plain(line).split(/ [|·•] /)) {
        const [, label, value = ''] = /^(?:- |[[(])?([^:]{1,30})::? (.+?)\]?$/.exec(part) ?? [];
        if (label) note.body.push(...entry(label, value, IN_BODY));
      }
    }
    checkLimit('rows', note.body.length);
  }
  note.body = [...note.body, ...grids.flatMap(tableEntries)];
  return note;
}

/** How many of a character's statistics these entries give. */
export const statisticsIn = (entries: Entry[]) =>
  new Set(
    entries
      .filter(({ field, cell }) => STATISTICS.includes(field) && !isBlank(cell))
      .map(({ field }) => field),
  ).size;

/** The note's name is the character's. Pasted text has none, so there the first heading has to do. */
export function readNote({ properties, body, firstHeading }: Note, muster: Muster): Roster {
  // The first readable value wins: look-alike tables of modifiers and saves come later.
  const isReadable = (candidate: Entry) => {
    let readable = true;
    readRow([candidate], () => (readable = false));
    return readable;
  };
  const entries = [...Map.groupBy([...properties, ...body], ({ field }) => field)].flatMap(([field, all]) => {
    if (field === 'gear') return all;
    const given = all.filter(({ cell }) => !isBlank(plain(cell)));
    const first = given.find((each) => properties.includes(each) || isReadable(each));
    return first ?? given[0] ?? all.slice(0, 1);
  });
  const found = readRow(entries, (cause) => muster.warn('', cause));
  const title = /([^/\\]+)\.(md|markdown|txt)$/i.exec(muster.fileName.slice(-300))?.[1];
  found.sheet.name ??= plain(title ?? firstHeading ?? '');
  if (!found.sheet.name) muster.warn('', 'has no name; add a "name" property, or import the note as a file');
  muster.add('', found);
  return muster.roster('Obsidian note');
}
