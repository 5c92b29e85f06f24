import { expect, test } from 'vitest';
import { readTrek } from '../../src-main/rules/trek.ts';
import { shippedText } from '../../src-main/bundle/shipped-rules.ts';
import { Pool } from '../../src-main/workers/pool.ts';

const start = readTrek({
  system: 'boons-and-banes',
  travel: 'classic',
  rules: [shippedText('classic-travel')],
  seed: 'pool',
  party: [{ id: 'ash' }],
  route: [{ terrain: 'forest', miles: 30 }],
});
const batch = { start, from: 0, to: 3 };

test('threads that give way go on afterwards, to the same figures', async () => {
  const pool = new Pool(1);
  const undisturbed = await pool.run('fileTreks', batch);
  const order = [];
  pool.giveWay();
  const treks = pool.run('fileTreks', batch).finally(() => order.push('answered'));
  pool.giveWay();
  await pool.resumed.then(() => order.push('resumed'));
  expect(await treks).toEqual(undisturbed);
  expect(order).toEqual(['resumed', 'answered']);
});

test('work that is dropped while it gives way comes to nothing', async () => {
  const [pool, dropping] = [new Pool(1), new AbortController()];
  pool.giveWay();
  const treks = pool.run('fileTreks', batch, dropping.signal);
  dropping.abort();
  expect(await treks).toBeNull();
});
