// Opens the Electron window, or says why not and serves the same screen in browser mode.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { NODE_FLAGS } from '../bin/modern-node.js';
import { findElectron } from './find-electron.js';

const DOWNLOAD_MS = 5 * 60_000;
const START_UP_MS = 5000;

const { DISPLAY, WAYLAND_DISPLAY } = process.env;
const hasDisplay = process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY);
const extraArguments = process.argv.slice(2);

async function run(command, args) {
  const child = spawn(command, args, { stdio: 'inherit' });
  let stopped = false;
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (stopped = child.kill(signal)));
  const [code] = await once(child, 'exit').catch(() => [1]);
  return stopped ? 0 : (code ?? 1);
}

/** Returns why there is no window, or nothing once the GM has closed it. */
async function openWindow() {
  if (!hasDisplay) return 'There is no display';
  if (!findElectron())
    spawnSync(process.execPath, ['node_modules/electron/install.js'], {
      stdio: 'ignore',
      timeout: DOWNLOAD_MS,
    });
  const electron = findElectron();
  if (!electron) return 'Electron’s binary could not be downloaded';

  const began = Date.now();
  process.exitCode = await run(electron, ['.', ...extraArguments]);
  return process.exitCode !== 0 && Date.now() - began < START_UP_MS ? 'Electron would not start' : undefined;
}

const obstacle = await openWindow();
if (obstacle) {
  console.log(`${obstacle}, so Emberwatch runs in browser mode.`);
  const serve = ['bin/emberwatch.js', 'serve', ...(hasDisplay ? [] : ['--no-open']), ...extraArguments];
  process.exitCode = await run(process.execPath, [...NODE_FLAGS, ...serve]);
}
