/** Prints how quickly the built screen starts and answers, in browser mode. */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/find-browser.js';
import { serve } from '../support/serve.ts';
import { installStopwatch } from './repaint.ts';
import { clockTime, ms, print, rank, spread } from './report.ts';

const [LAUNCHES, INPUTS, ASSETS] = [7, 150, 'out/renderer/assets'];
/** Half of the inputs come while advice is being worked out. */
const PAUSES_MS = [30, 190];

const folder = mkdtempSync(join(tmpdir(), 'emberwatch-'));
const browser = await chromium.launch({ executablePath: findBrowser() });

/** Runs in the page. Resolves after the first paint that follows `shown`. */
const untilPainted = `(shown) => new Promise((resolve) => {
  const look = () => shown() ? setTimeout(resolve) : requestAnimationFrame(look);
  requestAnimationFrame(look);
})`;

async function launch() {
  const page = await browser.newPage({ viewport: { width: 1366, height: 720 } });
  // Chromium is still busy opening the tab, which is no work of the app's.
  await page.waitForTimeout(1000);
  let server;
  const time = await clockTime(async () => {
    server = await serve(folder, '--sample');
    await page.goto(server.address, { waitUntil: 'commit' });
    await page.evaluate(`(${untilPainted})(() => document.querySelector('input.die'))`);
  });
  return { page, time, quit: () => page.close().then(() => server.stop()) };
}

/** Runs in the page: changes a piece of gear or a die, and waits for the screen that brings its odds. */
function input(turn) {
  const nth = (selector) => [...document.querySelectorAll(selector)].at(turn % 3);
  return window.timeOf(() => {
    if (turn % 2 === 0) return nth('tbody button[aria-label$="tent"]').click();
    const die = nth('input.die[aria-label$="wood"]');
    die.value = String(1 + (Number(die.value) % 6));
    die.dispatchEvent(new Event('input', { bubbles: true }));
  });
}

/** The same round trip with nothing in it: an empty page, and a server that only answers. */
async function bareInputs() {
  const server = createServer((request, response) =>
    request
      .resume()
      .on('end', () => response.setHeader('Content-Type', 'text/html').end('<p data-waiting="0">')),
  ).listen(0, '127.0.0.1');
  const page = await browser.newPage({ viewport: { width: 1366, height: 720 } });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const times = await timed(page, (turn) =>
    window.timeOf(async () => {
      const line = document.querySelector('p');
      line.dataset.waiting = '1';
      line.textContent = turn + (await (await fetch('call', { method: 'POST', body: '{}' })).text());
      line.dataset.waiting = '0';
    }),
  );
  await page.close();
  server.close();
  return times;
}

async function timed(page, input) {
  await page.evaluate(installStopwatch);
  const times = [];
  for (let turn = 0; turn < INPUTS; turn++) {
    await page.waitForTimeout(PAUSES_MS[(turn >> 1) % 2]);
    times.push(await page.evaluate(input, turn));
  }
  return times;
}

const launches = [];
for (let count = 0; count < LAUNCHES; count++) {
  const { time, quit } = await launch();
  launches.push(time);
  await quit();
}

const { page, quit } = await launch();
const inputs = await timed(page, input);
await quit();
const bare = await bareInputs();
await browser.close();
rmSync(folder, { recursive: true });

const scripts = readdirSync(ASSETS).filter((name) => name.endsWith('.js'));
const atLaunch = scripts.filter((name) => readFileSync(join(ASSETS, '../index.html'), 'utf8').includes(name));
const kB = (names) =>
  `${(names.reduce((sum, name) => sum + gzipSync(readFileSync(join(ASSETS, name))).length, 0) / 1000).toFixed(0)} kB`;
print('Input to repainted screen, 9 members', spread(inputs.map(({ all }) => all)), 'p95 under 25 ms');
print('  in the main process', spread(inputs.map(({ main }) => main)));
print('  in the browser', spread(inputs.map(({ all, main }) => all - main)));
print('  an empty page and an idle server', spread(bare.map(({ all }) => all)));
print('Launch to usable screen', `${ms(rank(launches, 0.5))}, most ${ms(rank(launches, 1))}`, 'under 1 s');
print(
  'Renderer JavaScript, gzipped',
  `${kB(atLaunch)} at launch, ${kB(scripts)} in all`,
  'under 200 kB at launch',
);
