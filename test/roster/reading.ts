import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { readRoster } from '../../src-main/roster/read-roster.ts';

export const fixture = (name) => readFileSync(new URL(`../fixtures/rosters/${name}`, import.meta.url));

/** Reads text, bytes, or an object as JSON. */
export function read(content, name = 'party', columns = {}) {
  const isJson = typeof content === 'object' && !(content instanceof Uint8Array);
  return readRoster({ name, bytes: Buffer.from(isJson ? JSON.stringify(content) : content) }, columns);
}

export const sheets = async (...source) => (await read(...source)).members.map(({ sheet }) => sheet);
export const names = async (...source) => (await sheets(...source)).map(({ name }) => name);

export async function onlyMember(...source) {
  const { members } = await read(...source);
  if (members.length !== 1) throw new Error(`Expected one member, and found ${members.length}`);
  return members[0];
}

export const onlySheet = async (...source) => (await onlyMember(...source)).sheet;

export const scores = (str, dex, con, int, wis, cha) => ({ str, dex, con, int, wis, cha });

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(value, reference) {
  if (value === '') return '';
  if (typeof value === 'number') return `<c r="${reference}"><v>${value}</v></c>`;
  if (value.startsWith('#')) return `<c r="${reference}" t="e"><v>${value}</v></c>`;
  return `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function rowXml(cells, index) {
  const xml = cells.map((value, at) => cellXml(value, `${String.fromCharCode(65 + at)}${index + 1}`));
  return `<row r="${index + 1}">${xml.join('')}</row>`;
}

/** An XLSX file. Each sheet is given as its rows, or as their XML. */
export function workbook(byTitle) {
  const titles = Object.keys(byTitle);
  const each = (write) => titles.map((title, index) => write(index + 1, title)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets>${each(
      (id, title) => `<sheet name="${title}" sheetId="${id}" r:id="s${id}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (id) => `<Relationship Id="s${id}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
    )}</Relationships>`,
  };
  for (const [index, rows] of Object.values(byTitle).entries()) {
    const xml = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
    parts[`xl/worksheets/sheet${index + 1}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  }
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return zipSync(Object.fromEntries(files), { level: 1 });
}
