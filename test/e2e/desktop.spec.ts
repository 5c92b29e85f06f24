import { join } from 'node:path';
import { COMMANDS } from '../../src-shared/commands.ts';
import { expect, test } from './support/fixtures.ts';

const itemsOf = (menu) => menu.flatMap((item) => [item, ...itemsOf(item.submenu ?? [])]);
const menuItem = (gm, label) => itemsOf(gm.seen.menu).find((item) => item.label === label);

test('the native menus hold every command, and run them in the page', async ({ gm }) => {
  for (const { label } of Object.values(COMMANDS))
    expect(menuItem(gm, label)).toMatchObject({ enabled: true });
  menuItem(gm, 'About Emberwatch').click();
  await expect(gm.dialog).toContainText('Rise Up Comus');
});

test('a double-clicked or recent campaign opens in the one window, which remembers its place', async ({
  gm,
  launch,
  folder,
}) => {
  await gm.press('The Salt Road');
  await gm.newCampaign('Second');
  await expect(gm.page).toHaveTitle('Second · Emberwatch');

  gm.app.emit(
    'second-instance',
    {},
    ['emberwatch', 'The Salt Road (sample).emberwatch'],
    join(folder, 'campaigns'),
  );
  await expect(gm.page).toHaveTitle('The Salt Road · Emberwatch');
  menuItem(gm, 'Second').click();
  await expect(gm.page).toHaveTitle('Second · Emberwatch');
  expect(gm.seen.windows).toHaveLength(1);

  await gm.quit();
  expect((await launch()).seen.windows[0].options).toMatchObject({ x: 40, y: 30 });
});
