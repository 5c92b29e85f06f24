import { setImmediate } from 'node:timers/promises';
import type { ODDS } from '../../src-shared/contract/odds.ts';
import { adviceFor } from '../rules/odds/advice.ts';
import { suggestJobs } from '../rules/odds/suggest-jobs.ts';
import type { Desk } from './desk.ts';
import { tonightIn } from './draft.ts';
import type { Handlers } from './handlers.ts';
import { makeChoice, setWatches } from './tonight.ts';

/** Works a little at a time, so that an input never waits, and gives up when the answer is out of date. */
async function inIdleMoments<T>(desk: Desk, work: Generator<void, T>): Promise<T | null> {
  const { revision } = desk;
  while (desk.revision === revision) {
    const { done, value } = work.next();
    if (done) return value;
    await setImmediate();
  }
  return null;
}

export const odds: Handlers<typeof ODDS> = {
  'odds/advice': (desk) => inIdleMoments(desk, adviceFor(...tonightIn(desk.db))),
  'odds/jobs': (desk) => inIdleMoments(desk, suggestJobs(...tonightIn(desk.db), desk.preferences.pinned)),

  'odds/apply'(db, { label, edits }) {
    for (const { key, value } of edits.choices) makeChoice(db, key, value);
    if (edits.watches) setWatches(db, edits.watches);
    return `“${label}”`;
  },
};
