import { expect, test } from 'vitest';
import { isIntactCopy } from '../../src-main/store/integrity.ts';
import { lastRestId, readRest } from '../../src-main/store/rests.ts';
import { sampleCampaign } from '../support/campaign.ts';
import { closedCampaign } from './backup-helpers.ts';
import { withSqlite } from './damage.ts';

test.each([
  ['changed', 'UPDATE rest_pieces SET bytes = zeroblob(length(bytes)) WHERE place = 1'],
  ['lost', 'DELETE FROM rest_pieces WHERE place = (SELECT max(place) FROM rest_pieces)'],
  ['out of order', 'UPDATE rest_pieces SET place = 99 WHERE place = 1'],
  ['lost with all the others', 'DELETE FROM rest_pieces'],
])('a piece of a finished day that is %s counts as damage', async (_, damage) => {
  const { path } = await closedCampaign();
  expect(isIntactCopy(path)).toBe(true);
  withSqlite(path, (db) => db.exec(damage));
  expect(isIntactCopy(path)).toBe(false);
  expect(() => withSqlite(path, (db) => readRest(db, lastRestId(db)))).toThrow('does not match its checksum');
});

test('half a character in a note is no damage', async () => {
  const gm = await sampleCampaign();
  await gm.do('journal/note', { rest: null, text: 'Wolves \ud83d' });
  expect((await gm.do('journal/notes', { rest: null })).note).toBe('Wolves \ufffd');
});
