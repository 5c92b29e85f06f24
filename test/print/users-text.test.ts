import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { sampleCampaign } from '../support/campaign.ts';

const NAME = '=<b>Ash|*1*</b>';
const NOTE = '@import <script>\n# - 1. not a list';

async function playedWithOddText() {
  const gm = await sampleCampaign();
  await gm.do('party/edit', { id: gm.member('Ash').id, sheet: { name: NAME } });
  await gm.do('journal/note', { rest: null, text: NOTE });
  await gm.meet('<i>Wolves');
  await gm.playNight();
  return gm;
}

async function exported(gm, as) {
  const { base64 } = await gm.do('journal/export', { as, from: 41, to: 41 });
  return Buffer.from(base64, 'base64').toString();
}

test('a page shows names and notes as text', async () => {
  const gm = await playedWithOddText();
  for (const what of [{ kind: 'trek', from: 41, to: 41 }, { kind: 'camp-sheet' }]) {
    const page = await gm.do('paper/preview', { what });
    expect(page).toContain('=&lt;b&gt;Ash|*1*&lt;/b&gt;');
    expect(page).not.toMatch(/<b>Ash|<script>|<i>Wolves/);
  }
});

test('Markdown keeps its table whole, and makes no markup of them', async () => {
  const markdown = await exported(await playedWithOddText(), 'markdown');
  const rows = markdown.split('\n').filter((line) => line.startsWith('|'));
  expect(new Set(rows.map((row) => row.split(/(?<!\\)\|/).length)).size).toBe(1);
  expect(markdown).not.toMatch(/(?<!\\)</);
  expect(markdown).toContain('\n\\# - 1. not a list');
});

test('a spreadsheet finds no formula in them', async () => {
  const csv = await exported(await playedWithOddText(), 'csv');
  const [first] = Papa.parse(csv, { header: true }).data;
  expect(first).toMatchObject({ Member: `'${NAME}`, Notes: `'${NOTE}`, 'HP before': '9' });
});
