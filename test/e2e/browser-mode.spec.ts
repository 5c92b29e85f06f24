import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';
import { gmAt } from './support/gm.ts';

test('browser mode plays a night, and a second tab follows', async ({ browserMode, page, context }) => {
  const { address } = await browserMode('--sample');
  const [gm, other] = [gmAt(page), gmAt(await context.newPage())];
  await page.goto(address);
  await other.page.goto(address);

  await gm.rollTheNight();
  await gm.press('Break camp');
  await expect(other.panel('Tonight')).toContainText('day 41, is in the journal');

  await gm.press('Read or print');
  const [download] = await Promise.all([page.waitForEvent('download'), gm.press('Save night file')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    system: 'boons-and-banes',
    day: 41,
  });
});

test('a change that cannot reach the server is not shown as saved', async ({ browserMode, page }) => {
  const server = await browserMode('--sample');
  const gm = gmAt(page);
  await page.goto(server.address);
  await gm.enter('Ash’s hit points', '-2');
  await server.stop('SIGKILL');

  await gm.enter('Ash’s hit points', '-3');
  await expect(page.getByRole('banner')).toContainText('Not connected');
  await expect(gm.field('Ash’s hit points')).toHaveValue('7/14');

  await page.goto((await browserMode()).address);
  await expect(gm.field('Ash’s hit points')).toHaveValue('7/14');
});
