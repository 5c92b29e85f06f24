import type { Pool } from './pool.ts';
import type { InputOf, OutputOf } from './tasks.ts';

type RunsTask = 'campaignTreks' | 'fileTreks' | 'fortnights';

/** The first batches are small, so that there are figures to show at once. */
const BATCH = { first: 2, most: 20 };

/**
 * Plays runs in the pool's threads, and gives them in the order of their seeds, however many threads there are.
 * It works only a few batches ahead of its reader, so one who stops reading stops it.
 */
export async function* inBatches<Name extends RunsTask>(
  pool: Pool,
  name: Name,
  start: InputOf<Name>['start'],
  runs: number,
  signal?: AbortSignal,
): AsyncGenerator<OutputOf<Name>, void> {
  const ordered: Promise<OutputOf<Name> | null>[] = [];
  for (let from = 0; ;) {
    while (ordered.length < 3 * pool.size && from < runs) {
      const size = Math.min(BATCH.most, Math.max(BATCH.first, from >> 2));
      const batch = { start, from, to: (from = Math.min(runs, from + size)) };
      const order = pool.run(name, batch as InputOf<Name>, signal);
      // Its fault is thrown when its turn comes, if that ever does.
      order.catch(() => {});
      ordered.push(order);
    }
    const played = await ordered.shift();
    if (!played) return;
    yield played;
  }
}
