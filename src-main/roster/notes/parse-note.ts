/** Collects whatever a Markdown page labels: in its front matter, its lines and its tables. */
import { checkLimit } from '../limits.ts';
import { headingKey, otherMeaning, usualField } from '../tables/headings.ts';
import type { Grid } from '../tables/layout.ts';
import { linesOf, unquoted, type MarkdownGrid } from '../tables/markdown.ts';
import { isNumeric, plain } from '../tables/markup.ts';
import { isScore, type Entry } from '../tables/read-row.ts';
import { scoresInOrder } from './front-matter.ts';
import { IN_LINES, labelled } from './labels.ts';

export interface Section {
  /** Empty, at depth 0, for what comes before the first heading. */
  heading: string;
  depth: number;
  line: number;
  entries: Entry[];
}

export interface Note {
  properties: Entry[];
  sections: Section[];
}

const LONGEST_LINE = 1000;
// Bold words are a label when they have a colon, or a number after them.
const BOLD_LABEL = /\*\*(\w[^*:]{0,30})(?::+\*\*|\*\*:+|\*\*(?= [+-]?\d))(?= )/g;

export function parseNote(properties: Entry[], body: string, grids: MarkdownGrid[]): Note {
  let section: Section = { heading: '', depth: 0, line: 1, entries: [] };
  const sections = [section];
  const tables = new Map(grids.map((grid) => [grid.line, grid]));
  // The depth of the heading that opened a list of equipment.
  let gearDepth = Infinity;
  let count = 0;
  for (const [written, number] of linesOf(body)) {
    checkLimit('noteLines', ++count);
    const line = unquoted(written.slice(0, LONGEST_LINE));
    const [, marks, heading = ''] = /^(#+) (.*)/.exec(line) ?? [];
    if (marks) {
      section = { heading: plain(heading), depth: marks.length, line: number, entries: [] };
      sections.push(section);
      if (section.depth <= gearDepth)
        gearDepth = /equipment|inventory|\bgear\b/i.test(heading) ? section.depth : Infinity;
    } else {
      const [table, listsGear] = [tables.get(number), gearDepth < Infinity];
      if (table) section.entries.push(...(listsGear ? gearInTable(table) : tableEntries(table)));
      else if (!line.startsWith('|')) section.entries.push(...lineEntries(line, listsGear));
    }
  }
  return { properties, sections };
}

/** "**Class:** Druid **Level:** 3", "Class: Druid | Level: 3", "**STR** 10", and Dataview's "Level:: 3". */
function lineEntries(line: string, listsGear: boolean): Entry[] {
  if (listsGear && /^[-*+] |^\[\[/.test(line))
    return labelled('Gear', line.replace(/^[-*+] +(\[[ x]\] )?/, ''));
  if (!/[:*]/.test(line)) return [];
  const [, scores] = /^stats: *\[(.*)\]$/.exec(line) ?? [];
  if (scores) return scoresInOrder(scores.split(','));

  return plain(line.replace(BOLD_LABEL, ' | $1:'))
    .split(/(?:^|[ ,;])[|·•] |[,;] (?=[\w ]{1,20}:)/)
    .flatMap((part) => {
      const [, label, value = ''] = /^(?:- |[[(])?([^:]{1,30})::? (.+?)[\],; |·•]*$/.exec(part) ?? [];
      return label ? labelled(label, value, IN_LINES) : [];
    });
}

/** Only an item's name counts, never the remarks beside it. */
function gearInTable({ rows: [header, ...rows] }: Grid): Entry[] {
  const keys = header?.cells.map(headingKey) ?? [];
  const counts = keys.findIndex((key) => otherMeaning(key) === 'quantity');
  const named = keys.findIndex((key) => otherMeaning(key) === 'item' || usualField(key) === 'name');
  return rows.flatMap(({ cells }) => {
    const name = plain(cells[named] ?? cells.find((cell) => !isNumeric(cell)) ?? '');
    const count = parseInt(cells[counts] ?? '');
    return labelled('Gear', count >= 0 ? `${count}x ${name.replaceAll(',', '')}` : name);
  });
}

/** Values under their headings in a table of one row, and values beside their labels in any other. */
function tableEntries({ rows: [header, ...rows] }: Grid): Entry[] {
  const headings = header?.cells ?? [];
  const [first] = rows;
  const across = headings.flatMap((heading, at) => labelled(heading, first?.cells[at] ?? ''));
  if (first && (rows.length === 1 || across.filter(isScore).length > 2) && across.length > 0) return across;

  const scoreAt = headings.findIndex((heading) => headingKey(heading) === 'score');
  return [headings, ...rows.map(({ cells }) => cells)].flatMap((cells, index) => {
    const [label = '', value = ''] = cells;
    if (index === 0 && !isNumeric(value)) return [];
    // A list of skills may put the bonus first.
    if (isNumeric(label)) return labelled(value, label, ['survival']);
    const number = cells.slice(1).find((cell) => isNumeric(plain(cell)));
    return labelled(label, (headingKey(label) === 'survival' ? number : cells[scoreAt]) ?? value);
  });
}
