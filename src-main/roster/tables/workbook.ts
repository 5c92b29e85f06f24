import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { checkLimit } from '../limits.ts';
import { damaged, unknownFormat } from '../unknown-format.ts';
import { quoted } from '../words.ts';
import type { Grid } from './layout.ts';

// Deflate can swell a thousandfold, so a step this small keeps each one to a few megabytes.
const STEP = 4096;

export async function workbookGrids(bytes: Uint8Array): Promise<Grid[]> {
  try {
    // The reader gets the parts that were measured, and not the archive, which may lie about its sizes.
    const sheets = await readXlsxFile(zipSync(measured(unzipped(bytes)), { level: 0 }).buffer);
    return sheets.map(({ sheet, data }) => {
      const prefix = sheets.length > 1 ? `sheet ${quoted(sheet)}, ` : '';
      const rows = data.flatMap((cells, index) =>
        cells.some((cell) => cell !== null)
          ? [{ place: `${prefix}row ${index + 1}`, cells: cells.map(asText) }]
          : [],
      );
      return { title: sheet, prefix, rows };
    });
  } catch (error) {
    throw damaged('cannot be read as an XLSX workbook', error);
  }
}

function asText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? '#VALUE!';
  return typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean'
    ? String(cell)
    : '';
}

function unzipped(bytes: Uint8Array): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>();
  let [count, size] = [0, 0];
  const archive = new Unzip((part) => {
    checkLimit('workbookParts', ++count);
    const chunks: Uint8Array[] = [];
    if (/\.(xml|rels)$/.test(part.name)) parts.set(part.name, chunks);
    part.ondata = (error, chunk) => {
      if (error) throw error;
      checkLimit('unzippedBytes', (size += chunk.length));
      chunks.push(chunk);
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  }
  if ([...parts.keys()].some((name) => name.startsWith('xl/'))) return parts;
  throw unknownFormat('is a zip archive or an office document, but not an XLSX workbook');
}

/** The reader fills every gap up to a sheet's farthest cell, so that one cell could cost gigabytes. */
function measured(parts: Map<string, Uint8Array[]>): Record<string, Uint8Array> {
  const checked: Record<string, Uint8Array> = {};
  let [area, cells] = [0, 0];
  for (const [name, chunks] of parts) {
    const xml = strFromU8(Buffer.concat(chunks));
    let [lastRow, rows, columns] = [0, 0, 0];
    const tags = xml.includes('sheetData') ? xml.matchAll(/<(?:\w+:)?(row|c)(\s[^<>]*)?>/g) : [];
    for (const [tag, element, attributes = ''] of tags) {
      const [, letters = '', digits = '0'] = /(?:^|\s)r\s*=\s*["']([A-Z]*)([^"']*)/.exec(attributes) ?? [];
      const row = Number.isNaN(Number(digits)) ? Infinity : Number(digits);
      lastRow = Math.max(lastRow, row);
      if (element === 'c' && !letters)
        throw new Error('its cells have no addresses; save it again from a spreadsheet');
      if (!letters || tag.endsWith('/>')) continue;
      checkLimit('cells', ++cells);
      rows = Math.max(rows, row);
      columns = Math.max(columns, columnNumber(letters));
    }
    checkLimit('workbookArea', (area += lastRow + rows * columns));
    // The reader would turn an error such as #REF! into a blank, which has a meaning of its own.
    checked[name] = strToU8(xml.replaceAll(' t="e"', ' t="str"'));
  }
  return checked;
}

const columnNumber = (letters: string) =>
  [...letters.slice(0, 9)].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
