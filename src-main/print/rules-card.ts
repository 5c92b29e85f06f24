import { isDeepStrictEqual } from 'node:util';
import { html } from 'hono/html';
import type { Night } from '../../src-shared/night.ts';
import type { Rulebook, Table, TableRow } from '../../src-shared/rulebook.ts';
import { valueText } from '../../src-shared/text.ts';
import { rowsOf } from '../rules/engine/house-rules.ts';
import type { Markup } from './page.ts';

const HOUSE_RULE = '◆';

/** Only the cells that do something: a card has no room for blanks, noes and descriptions. */
function rowText({ columns, rows }: Table, row: TableRow): Markup {
  const original = rows.find(({ id }) => id === row.id);
  const usual = (key: string) =>
    rows.filter((other) => other[key] === row[key]).length > Math.max(1, rows.length / 2);
  const cells = columns.flatMap(({ key, label, control }) => {
    const value = row[key] ?? null;
    const text = valueText(control, value);
    const changed = original !== undefined && !isDeepStrictEqual(value, original[key]);
    if (
      control.kind === 'text' ||
      (!changed && (!value || !text || (control.kind === 'number' && value === 1 && usual(key))))
    )
      return [];
    return columns.length === 1
      ? text
      : value === true
        ? label.toLowerCase()
        : `${label.toLowerCase()} ${text}`;
  });
  const mark = isDeepStrictEqual(row, original) ? '' : `${HOUSE_RULE} `;
  return html`<i>${mark}${row.name}</i>${cells.length > 0 && `: ${cells.join(', ')}`}. `;
}

/** The campaign's system on one page, as the GM has it. */
export function rulesCard(
  campaign: string,
  { system, rulings, profile }: { system: Rulebook } & Pick<Night, 'rulings' | 'profile'>,
): Markup {
  const tables = (rule: string) =>
    system.tables
      .filter((table) => table.rule === rule)
      .map(
        (table) =>
          html`<p><b>${table.title}.</b> ${rowsOf(table, profile).map((row) => rowText(table, row))}</p>`,
      );
  const settled = system.rulings.map(({ key, label, control, usually }) => {
    const value = rulings[key] ?? usually;
    return html`<i>${value !== usually && `${HOUSE_RULE} `}${label}</i>: ${valueText(control, value)}. `;
  });
  return html`<article class="card">
    <header>
      <h1>${system.name}</h1>
      <p>
        ${campaign} · after ${system.source.title} by ${system.source.author} · ${HOUSE_RULE} marks a house
        rule
      </p>
    </header>
    <div>
      ${system.rules.map(
        ({ id, title, text }) =>
          html`<h2>${title}</h2>
            <p>${text}</p>
            ${tables(id)}`,
      )}
      <h2>Rulings</h2>
      <p>${settled}</p>
    </div>
  </article>`;
}
