import { checkLimit } from '../limits.ts';
import type { Grid } from './layout.ts';
import { plain } from './markup.ts';

/** A line without the marks of a quotation or an Obsidian callout. */
export const unquoted = (line: string) => line.replace(/^[\s>]+/, '').trimEnd();

const isRule = (line: string) => line.includes('|') && line.includes('-') && !/[^\s|:-]/.test(line);

function cellsOf(line: string): string[] {
  // The bar in [[target|alias]] is often left unescaped.
  const escaped = line.replace(/\[\[[^[\]]*\]\]/g, (link) => link.replace(/\\?\|/g, '\\|'));
  const cells = escaped.replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/, 2000);
  return cells.map((cell) => cell.replaceAll('\\|', '|').trim());
}

/** Each line that has something on it, with its number. */
export function* linesOf(text: string): Generator<[line: string, number: number]> {
  let [number, from] = [1, 0];
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    number += index - from;
    from = index + line.length;
    yield [line, number];
  }
}

export interface MarkdownGrid extends Grid {
  line: number;
}

/** The tables of a document, each with its header as its first row. Outer bars are optional. */
export function markdownGrids(text: string): MarkdownGrid[] {
  const grids: MarkdownGrid[] = [];
  if (!text.includes('|')) return grids;
  let [title, previous, last, rows, afterGap] = ['', '', 0, 0, false];
  let open: MarkdownGrid | undefined;
  for (const [written, number] of linesOf(text)) {
    const line = unquoted(written);
    if (!line) continue;
    // Rows with outer bars go on past a blank line, until a rule shows that a new table has begun.
    if (!line.includes('|') || (number > last + 1 && !line.startsWith('|'))) open = undefined;
    if (open && isRule(line) && open.rows.length > 1 && afterGap) {
      open.rows.pop();
      open = undefined;
    }
    if (open) open.rows.push({ place: `line ${number}`, cells: cellsOf(line) });
    else if (isRule(line) && previous.includes('|')) {
      open = { title, line: last, prefix: '', rows: [{ place: `line ${last}`, cells: cellsOf(previous) }] };
      grids.push(open);
    } else if (/^#+ /.test(line)) title = plain(line.slice(0, 200).replace(/^#+/, ''));
    if (open) checkLimit('rows', ++rows);
    [previous, last, afterGap] = [line, number, number > last + 1];
  }
  return grids;
}
