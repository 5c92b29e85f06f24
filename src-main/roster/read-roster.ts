import { Refusal, within } from '../../src-shared/refusal.ts';
import type { ColumnChoices, Roster } from '../../src-shared/roster.ts';
import { checkLimit, limitOf } from './limits.ts';
import { Muster } from './muster.ts';
import { readFightClub } from './programs/fight-club.ts';
import { readJson } from './programs/json.ts';
import { delimitedGrid, findSeparator, spacedGrid } from './tables/delimited.ts';
import { markdownGrids } from './tables/markdown.ts';
import { looksLikeName, readNameList } from './tables/name-list.ts';
import { propertiesIn, splitFrontMatter } from './notes/front-matter.ts';
import { parseNote } from './notes/parse-note.ts';
import { peopleIn, readNote, readSections, statisticsIn } from './notes/read-note.ts';
import { listsPeople, readTables, tablesIn } from './tables/read-tables.ts';
import { workbookGrids } from './tables/workbook.ts';
import { decodeText } from './text.ts';
import { unknownFormat } from './unknown-format.ts';

/** Formats that people try and that we do not read, by how they begin. */
const UNREAD: [RegExp, string][] = [
  [/^%PDF-/, 'is a PDF'],
  [/^ÐÏ.à¡±/s, 'is an old or password-protected Office file; save it as XLSX or CSV'],
  [/^\{\\rtf/, 'is rich text; save it as plain text'],
  [/^<(!doctype html|html)/i, 'is a web page; copy its table and paste that'],
];

/**
 * Reads the members in a file, whose format is recognised by content. `columns` are the GM's own assignments.
 * What is doubtful becomes a warning; a file that gives nothing at all is refused.
 */
export async function readRoster(
  { name, bytes }: { name: string; bytes: Uint8Array },
  columns: ColumnChoices = {},
): Promise<Roster> {
  const muster = new Muster(name);
  try {
    checkLimit('bytes', bytes.length);
    const isZip = [0x50, 0x4b, 3, 4].every((byte, index) => bytes[index] === byte);
    if (isZip) return readTables('XLSX workbook', tablesIn(await workbookGrids(bytes), columns), muster);
    return readText(decodeText(bytes), columns, muster);
  } catch (error) {
    return within(name, () => {
      throw error;
    });
  }
}

function readText(written: string, choices: ColumnChoices, muster: Muster): Roster {
  const lines = written.split(/\r\n?|\n/, limitOf('lines') + 1);
  checkLimit('lines', lines.length);
  const text = unfenced(lines.join('\n'));
  const start = text.trimStart();
  if (!start) throw new Refusal('bad-file', 'is empty');
  const opening = start.slice(0, 2000);
  const unread = UNREAD.find(([sign]) => sign.test(opening));
  if (unread) throw unknownFormat(unread[1]);
  const controls = opening.match(/[^\P{Cc}\t\n]/gu)?.length ?? 0;
  if (controls > 2 + opening.length / 50) throw unknownFormat('is not text or a workbook');

  // A list of names can begin with a [[link]], and a Markdown page with a tag.
  if (/^(\/\/.*\n\s*)?(\{\s*["'}/\w]|\[[[\s]*[{"\]]|\[{3}|[[{]\s*$)/.test(opening))
    return readJson(start, muster);
  if (/^<(\?xml|(pc|character|characters|campaign|data|compendium)[\s/>])/.test(opening)) {
    return readFightClub(start, muster);
  }
  const roster = readMarkdown(text, choices, muster);
  if (roster) return roster;
  return opening.startsWith('<') && start.trimEnd().endsWith('>')
    ? readFightClub(start, muster)
    : readPlainText(text, choices, muster);
}

/** Text copied from a chat or a README keeps its code fence. */
function unfenced(text: string): string {
  const [opening] = /^\s*```\w* *\n/.exec(text) ?? [];
  const trimmed = text.trimEnd();
  return opening && trimmed.endsWith('\n```') ? `\n${trimmed.slice(opening.length, -3)}` : text;
}

/** A page is a roster, with a table of people or a section for each, or else a note about one of them. */
function readMarkdown(text: string, choices: ColumnChoices, muster: Muster): Roster | undefined {
  const page = splitFrontMatter(text);
  const body = page?.body ?? text;
  const grids = markdownGrids(body);
  const isMarkdown =
    page ||
    grids.length > 0 ||
    /\.md$/i.test(muster.fileName) ||
    /^#+ .*\n+(- )?\*\*/m.test(text.slice(0, 2000));
  if (!isMarkdown) return undefined;

  const tables = tablesIn(grids, choices);
  const note = parseNote(propertiesIn(page?.yaml ?? '', muster), body, grids);
  const inProperties = statisticsIn(note.properties);
  // A character's own note may have a table of companions; a party's note may give the party's level.
  const isRoster = inProperties < 2 && tables.some((table) => listsPeople(table) && table.rows.length > 0);
  if (!isRoster) {
    const people = inProperties < 2 ? peopleIn(note) : [];
    if (people.length > 1) return readSections(people, muster);
    const inBody = statisticsIn(note.sections.flatMap(({ entries }) => entries));
    if (inProperties > 0 || inBody > 1) return readNote(note, muster);
  }
  if (tables.length > 0) return readTables('Markdown table', tables, muster);
  if (page && note.properties.length > 0) return readNote(note, muster);
  return page && readNameList(body, muster);
}

function readPlainText(text: string, choices: ColumnChoices, muster: Muster): Roster {
  // Excel's own way to name the separator.
  const [line = '', declared] = /^"?sep=([,;|\t])"?[ ,;\t]*(?=\n)/i.exec(text) ?? [];
  const body = text.slice(line.length);
  const separator = declared ?? findSeparator(body, choices);
  if (!separator) {
    const spaced = spacedGrid(body, choices, muster);
    if (!spaced) return readNameList(body, muster);
    return readTables('Cells lined up with spaces', tablesIn([spaced], choices), muster);
  }

  const tables = tablesIn([delimitedGrid(body, separator, muster)], choices);
  // Prose has commas too.
  const isTable = tables.some(
    ({ header, columns }) =>
      header || columns.some(({ field, sample }) => field === 'name' && looksLikeName(sample)),
  );
  if (!isTable) throw unknownFormat('is text, but neither a table nor a list of names');
  return readTables(separator === '\t' ? 'Tab-separated cells' : 'CSV', tables, muster);
}
