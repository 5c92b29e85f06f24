import { arrivalText, barsOf, meanOf, simulatedText, usuallyText } from '../../src-shared/planner-text.ts';
import { USUAL_ASSUMPTIONS } from '../../src-shared/planner.ts';
import { lengthOf } from '../../src-shared/route.ts';
import { percent } from '../../src-shared/text.ts';
import type { Trek } from '../../src-shared/trek.ts';
import { refuseAt } from '../../src-shared/validate.ts';
import { newSeed } from '../campaign/ids.ts';
import { summaryAsLines } from '../print/plain-text.ts';
import { Tally } from '../rules/planner/tally.ts';
import { COUNTS } from '../rules/planner/walk.ts';
import { readTrek, resolveTrek } from '../rules/trek.ts';
import { inBatches } from '../workers/batches.ts';
import { Pool } from '../workers/pool.ts';
import { whileHopeful } from '../workers/treks.ts';
import { forEachIn, type FileOptions } from './night-files.ts';
import { progressBar, say, sayJson } from './terminal.ts';

export interface TrekOptions extends FileOptions {
  runs?: number;
  threads?: number;
}

async function tallyOf(trek: Trek, runs: number, pool: Pool): Promise<Tally> {
  if (!trek.route || trek.days) throw refuseAt([], '--runs needs a "route", and no "days"');
  if (trek.miles >= lengthOf(trek.route)) throw refuseAt(['route'], 'has no way left to go');
  if ('seed' in trek.everyDay)
    throw refuseAt(['everyDay', 'seed'], 'would give every run the same dice. Put it beside "route"');
  // A day in full finds any fault in the file, which each day's is the same as.
  resolveTrek(trek, 1);
  const [tally, bar] = [new Tally(), progressBar(runs)];
  try {
    for await (const treks of whileHopeful(inBatches(pool, 'fileTreks', trek, runs))) {
      for (const trek of treks) tally.add(trek);
      bar.show(tally.runs);
    }
  } finally {
    bar.clear();
  }
  return tally;
}

function asJson({ system, seed }: Trek, tally: Tally) {
  const { runs, days, unfinished } = tally.arrival;
  return {
    system,
    seed,
    runs,
    arrival: Object.fromEntries(days.map(({ day, share }) => [day, share])),
    unfinished: Object.fromEntries(unfinished.map(({ label, chance }) => [label, chance.value])),
    means: Object.fromEntries(COUNTS.map((count) => [count, tally.costOf(count).mean])),
  };
}

const BAR_WIDTH = 40;

function asLines({ arrival, costs }: Tally): string[] {
  const { safety } = USUAL_ASSUMPTIONS;
  const bars = barsOf(arrival, safety).map(
    ({ label, share, size }) =>
      `${`Day ${label}`.padEnd(12)}${percent(share).padStart(4)} ${'█'.repeat(Math.round(size * BAR_WIDTH))}`,
  );
  return [
    arrivalText(arrival, safety),
    ...arrival.unfinished.map(({ label, chance }) => `${label} (${percent(chance.value)})`),
    simulatedText(arrival),
    ...(bars.length > 0
      ? [
          '',
          ...bars,
          '',
          ...costs.map((it) => `${it.label}: usually ${usuallyText(it)} (mean ${meanOf(it.mean)})`),
        ]
      : []),
  ];
}

export function trek(files: string[], options: TrekOptions) {
  const { json, runs, threads } = options;
  const pool = new Pool(threads);
  if (runs !== undefined) pool.warmUp();
  return forEachIn(files, options, readTrek, async (read) => {
    const trek = { ...read, seed: read.seed ?? newSeed() };
    if (runs !== undefined) {
      const tally = await tallyOf(trek, runs, pool);
      return json ? sayJson(asJson(trek, tally)) : say(asLines(tally));
    }
    const { summaries, result } = resolveTrek(trek);
    return json ? sayJson(result) : say(summaries.flatMap(summaryAsLines));
  });
}
