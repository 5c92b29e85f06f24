/** Prints how quickly a route is planned, on screen and on the command line. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { NODE_FLAGS } from '../../bin/modern-node.js';
import { findBrowser } from '../../scripts/find-browser.js';
import sample from '../../resources/sample-campaign.json' with { type: 'json' };
import { gmAt } from '../e2e/support/gm.ts';
import { serve } from '../support/serve.ts';
import { installStopwatch } from './repaint.ts';
import { clockTime, ms, print, spread } from './report.ts';

/** With days lost and rested, these take 14 days on average. */
const LEGS = [
  { terrain: 'plains', road: true, miles: 189 },
  { terrain: 'forest', miles: 48 },
];
const INPUTS = 40;
const folder = mkdtempSync(join(tmpdir(), 'emberwatch-'));
const seconds = (time) => `${(time / 1000).toFixed(1)} s`;

async function onTheCommandLine(runs) {
  const { system, party, plan, watches } = sample;
  const trek = { system, party, travel: 'classic', seed: 'bench', route: LEGS, everyDay: { plan, watches } };
  writeFileSync(join(folder, 'trek.json'), JSON.stringify(trek));
  const memory = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const command = ['bin/emberwatch.js', 'trek', join(folder, 'trek.json'), '--json', '--runs', String(runs)];
  let ran;
  const time = await clockTime(
    () =>
      (ran = spawnSync(process.execPath, [...NODE_FLAGS, '--import', memory, ...command], {
        encoding: 'utf8',
      })),
  );
  if (ran.status !== 0) throw new Error(ran.stderr);
  const days = Object.entries(JSON.parse(ran.stdout).arrival).reduce(
    (sum, [day, share]) => sum + day * share,
    0,
  );
  return { time, days, megabytes: Math.round(Number(ran.stderr.trim().split('\n').at(-1)) / 1024) };
}

/** Runs in the page: does something, and gives the times at which the answer first matches each pattern. */
async function timesUntil([selector, patterns]) {
  const start = performance.now();
  document.querySelector(selector).requestSubmit();
  const times = [];
  for (const pattern of patterns) {
    const shown = () =>
      new RegExp(pattern).test(document.querySelector('[aria-label="The answer"]').textContent);
    while (!shown()) await new Promise((next) => setTimeout(next, 20));
    times.push(performance.now() - start);
  }
  return times;
}

/** These two run in the page. The first starts the simulation afresh, and the second only changes how it is read. */
const editLeg = () => window.timeOf(() => document.querySelector('[aria-label="Water on leg 2"]').click());
const changeSafety = () =>
  window.timeOf(() => {
    const select = document.querySelector('select[aria-label="Enough for"]');
    select.selectedIndex = Number(!select.selectedIndex);
    select.dispatchEvent(new Event('change', { bubbles: true }));
  });

async function onScreen() {
  const [server, browser] = [await serve(folder), await chromium.launch({ executablePath: findBrowser() })];
  const gm = gmAt(await browser.newPage({ viewport: { width: 1366, height: 720 } }));
  gm.page.setDefaultTimeout(120_000);
  await gm.page.goto(server.address);
  await gm.press('Try the sample');
  await gm.press(/^Route$/);
  await gm.page.getByText('From 1,000 simulated').waitFor();
  await gm.press('New route');
  await gm
    .field('Type legs')
    .fill(LEGS.map((it) => `${it.miles} mi ${it.terrain}${it.road ? ' road' : ''}`).join());
  const [first, all] = await gm.page.evaluate(timesUntil, ['main form', ['From \\d', 'From 1,000']]);

  await gm.page.evaluate(installStopwatch);
  const timed = async (input) => {
    await gm.page.waitForTimeout(400);
    return (await gm.page.evaluate(input)).all;
  };
  const inputs = { edits: [], running: [], atRest: [] };
  for (let turn = 0; turn < INPUTS; turn++) {
    inputs.edits.push(await timed(editLeg));
    inputs.running.push(await timed(changeSafety));
  }
  await gm.page.getByText('From 1,000 simulated').waitFor();
  await gm.page.getByText('Trying changes').waitFor({ state: 'hidden' });
  for (let turn = 0; turn < INPUTS; turn++) inputs.atRest.push(await timed(changeSafety));
  await browser.close();
  await server.stop();
  return { first, all, inputs };
}

const [thousand, more] = [await onTheCommandLine(1000), await onTheCommandLine(10_000)];
const { first, all, inputs } = await onScreen();
rmSync(folder, { recursive: true });

const treks = `1,000 treks of ${thousand.days.toFixed(1)} days`;
print(`${treks}, on screen`, seconds(all), '5 s');
print('First figures', ms(first), '500 ms');
print('Input to repaint while it runs', spread(inputs.running), 'as at rest');
print('  the same input at rest', spread(inputs.atRest));
print('  editing a leg, which starts it afresh', spread(inputs.edits));
print(`${treks}, command line`, `${seconds(thousand.time)}, ${thousand.megabytes} MB`, '5 s');
print(
  'Ten times the treks',
  `${(more.time / thousand.time).toFixed(1)} times, ${more.megabytes} MB`,
  '11 times, same memory',
);
