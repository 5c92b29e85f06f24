import type { TrialTerms } from '../../src-shared/contract/workshop.ts';
import { trekSchema } from '../../src-shared/trek.ts';
import { validate } from '../../src-shared/validate.ts';
import { FORTNIGHT, type Fortnight } from '../../src-shared/workshop.ts';
import { isSame } from '../rules/day/changes.ts';
import type { RuleFile } from '../rules/files/rule-file.ts';
import type { Outset } from '../rules/planner/fortnight.ts';
import { inBatches } from '../workers/batches.ts';
import { pool } from '../workers/pool.ts';
import { rulesTried, trekFor } from '../workshop/trial/setting.ts';
import { fortnightOf, type Run } from '../workshop/trial/trends.ts';
import { readWorld, weatherOn } from './journey/forecast.ts';
import { today } from './today.ts';
import type { Workspace } from './workspace.ts';

/** Two weeks under a draft, simulated in the pool a little at a time, for as long as a window keeps asking. */

/** How many more runs each answer waits for. The first are few, so that there are figures to show at once. */
const MORE = { first: 8, later: 24 };

class Simulation {
  readonly outset: Outset;
  readonly #stop = new AbortController();
  readonly #runs: Run[] = [];
  readonly #batches: AsyncGenerator<Run[], void>;

  constructor(outset: Outset) {
    this.outset = outset;
    this.#batches = inBatches(pool, 'fortnights', outset, FORTNIGHT.runs, this.#stop.signal);
  }

  get isDropped(): boolean {
    return this.#stop.signal.aborted;
  }

  drop = () => this.#stop.abort();

  /** Null once it is dropped, as it is by a fault. */
  async advance(): Promise<Fortnight | null> {
    const runs = this.#runs;
    const wanted = runs.length + (runs.length === 0 ? MORE.first : MORE.later);
    try {
      while (runs.length < wanted) {
        const { value } = await this.#batches.next();
        if (!value) break;
        runs.push(...value);
      }
    } catch (error) {
      this.drop();
      throw error;
    }
    return this.isDropped ? null : fortnightOf(runs);
  }
}

const latest = new WeakMap<Workspace, Simulation>();

export function dropFortnight(workspace: Workspace) {
  latest.get(workspace)?.drop();
  latest.delete(workspace);
}

/** With no stock counted, nobody goes short, and what moves a track is the rules alone. */
export function simulateFortnight(
  workspace: Workspace,
  file: RuleFile,
  terms: TrialTerms,
  rollsWeather: boolean,
) {
  const [played, world] = [today(workspace.db), readWorld(workspace.db)];
  const trek = trekFor(played, rulesTried(played, file, true), { ...terms, seed: '', dice: {} });
  const outset = {
    trek: validate(trekSchema, { ...trek, stock: {} }),
    skies: rollsWeather ? { world, today: weatherOn(workspace.db, world, played.day.dawn.date) } : null,
  };
  const last = latest.get(workspace);
  if (last?.isDropped || !isSame(last?.outset, outset)) dropFortnight(workspace);
  const simulation = latest.get(workspace) ?? new Simulation(outset);
  latest.set(workspace, simulation);
  return simulation.advance();
}
