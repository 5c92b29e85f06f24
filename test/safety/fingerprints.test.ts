import { expect, test } from 'vitest';
import { today } from '../../src-main/campaign/today.ts';
import { whileUnchanged } from '../../src-main/store/fingerprints.ts';
import { readSettings, writeSettings } from '../../src-main/store/settings.ts';
import { undoably } from '../../src-main/store/undo.ts';
import { sampleCampaign } from '../support/campaign.ts';

function renamed(db, name) {
  writeSettings(db, { ...readSettings(db), name });
  return 'renaming';
}

test('a table is read again after a change and after an undo, and not for another table’s change', async () => {
  const gm = await sampleCampaign();
  const { db } = gm.workspace;
  const reads = [];
  const read = whileUnchanged(['campaign'], (db) => reads.push(readSettings(db).name));
  const { name } = gm.campaign;

  read(db);
  await gm.do('tonight/roll');
  read(db);
  gm.workspace.change((db) => undoably(db, () => renamed(db, 'Ashfall')));
  read(db);
  await gm.do('undo');
  read(db);
  expect(reads).toEqual([name, 'Ashfall', name]);
});

test('what was read during a change is forgotten when that change is refused', async () => {
  const gm = await sampleCampaign();
  const { db } = gm.workspace;
  const { name } = gm.campaign;
  const refused = () => {
    renamed(db, 'Ashfall');
    throw new Error(`Refused for ${today(db).around.campaign}`);
  };
  expect(() => gm.workspace.change((db) => undoably(db, refused))).toThrow('Refused for Ashfall');
  expect(today(db).around.campaign).toBe(name);
});
