import { _electron } from '@playwright/test';
import { findElectron } from '../../scripts/find-electron.js';
import { expect, test } from './support/fixtures.ts';
import { gmAt } from './support/gm.ts';

const executablePath = findElectron();
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
const lacking = !executablePath ? 'its binary is not installed' : !hasDisplay && 'there is no display';

test(`real Electron plays a night${lacking ? ` (skipped: ${lacking})` : ''}`, async ({ folder }) => {
  // The release workflow sets this, so that it cannot pass by skipping.
  test.skip(Boolean(lacking) && !process.env.EMBERWATCH_NEEDS_ELECTRON);

  const env = { ...process.env, EMBERWATCH_DATA: folder };
  const app = await _electron.launch({ executablePath, args: ['.'], env });
  try {
    const gm = gmAt(await app.firstWindow());
    await gm.press('Try the sample');
    await gm.rollTheNight();
    await gm.press('Break camp');
    await gm.press('Read or print');
    await expect(gm.page.frameLocator('iframe').getByRole('heading', { level: 1 })).toHaveText(
      'Night, day 41',
    );
    expect(await gm.page.evaluate(() => typeof require)).toBe('undefined');
  } finally {
    await app.close();
  }
});
