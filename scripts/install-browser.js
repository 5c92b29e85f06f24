// The end-to-end tests need a real browser.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

if (!findBrowser()) {
  const rootOnDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = rootOnDebian
    ? 'apt-get update -qq; apt-get install -y -qq --no-install-recommends chromium'
    : 'playwright install chromium';
  console.error(`No Chrome or Chromium found. Running: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

if (!findBrowser()) {
  console.error('The tests need Chrome or Chromium. Install one, or set CHROME_PATH to it.');
  process.exit(1);
}
