import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';

/** Hands the window a drop or a paste, as the system would. */
const hand = (gm, how, { text = '', files = {} }) =>
  gm.page.evaluate(
    ([how, text, files]) => {
      const data = new DataTransfer();
      if (text) data.setData('text/plain', text);
      for (const [name, content] of Object.entries(files)) data.items.add(new File([content], name));
      const [Event, slot] = how === 'drop' ? [DragEvent, 'dataTransfer'] : [ClipboardEvent, 'clipboardData'];
      document.activeElement.dispatchEvent(new Event(how, { [slot]: data, bubbles: true, cancelable: true }));
    },
    [how, text, files],
  );

const inPreview = (gm, name) =>
  gm.dialog.getByRole('list', { name: 'Preview' }).getByRole('listitem').filter({ hasText: name });

test('several files are dropped at once, a bad one is explained, and the import is one undo step', async ({
  gm,
}) => {
  const fixture = (name) => readFileSync(`test/fixtures/rosters/${name}`, 'utf8');
  const files = {
    'party.csv': fixture('party.csv'),
    'beyond.json': fixture('dnd-beyond.json'),
    'sheet.pdf': '%PDF-1.7\n\0',
  };
  await hand(gm, 'drop', { files });
  await expect(gm.dialog.getByRole('alert')).toContainText(/sheet\.pdf: .*CSV/);
  await inPreview(gm, 'Pip').getByRole('checkbox').uncheck();
  await gm.press('Import 4 members');
  await expect(gm.dialog).toContainText('Say who Dagna Flint is');
  await gm.press('Someone new');
  await expect(inPreview(gm, 'Dagna Flint')).toContainText('New');
  await gm.press('Import 4 members');

  const members = gm.panel('Party').getByRole('rowheader');
  await expect(members).toHaveCount(13);
  await gm.press('Undo importing');
  await expect(members).toHaveCount(9);
});

test('pasted cells update a member field by field, keep the state of play, and remember the columns', async ({
  gm,
}) => {
  const cells = 'Name\tTier\tHP\tMax HP\nAsh\t4\t18\t18\nBryn\t3\t6\t19\n';
  await hand(gm, 'paste', { text: cells });
  await gm.dialog.getByText(/^Columns/).click();
  await gm.dialog.getByRole('combobox', { name: /^Tier/ }).selectOption('Level');
  await expect(inPreview(gm, 'Bryn')).toContainText('The same');
  await expect(inPreview(gm, 'Ash').getByRole('checkbox', { name: /^Level: 3 → 4/ })).toBeChecked();
  await expect(inPreview(gm, 'Ash').getByRole('checkbox', { name: /9 → 18/ })).not.toBeChecked();
  await gm.press('Import 1 member');
  await expect(gm.field('Ash’s hit points')).toHaveValue('9/18');

  await hand(gm, 'paste', { text: 'Name\tTier\nBryn\t5\n' });
  await expect(inPreview(gm, 'Bryn')).toContainText('Level: 3 → 5');
});

test('forty pasted names scroll inside the panel, where nine need no scrolling', async ({ gm }) => {
  const overflow = (locator) => locator.evaluate((it) => it.scrollHeight - it.clientHeight);
  const members = gm.panel('Party').locator('.members');
  expect(await overflow(members)).toBe(0);

  await hand(gm, 'paste', {
    text: Array.from(
      { length: 31 },
      (_, index) => `Porter ${'ABCDEFGH'[index % 8]}${'wxyz'[index >> 3]}`,
    ).join('\n'),
  });
  await gm.press('Import 31 members');
  expect(await overflow(members)).toBeGreaterThan(0);
  expect(await overflow(gm.page.locator('html'))).toBe(0);
  await expect(gm.panel('Weather')).toBeInViewport({ ratio: 1 });
  await expect(gm.button('Import')).toBeInViewport();
});
