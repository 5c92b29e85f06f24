import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { thinned } from '../../src-main/store/thinning.ts';
import { sampleCampaign, sitDown, tempFolder } from '../support/campaign.ts';
import { scribbleOver } from './damage.ts';

const backupsOf = async (gm) => (await gm.do('backups/list')).backups;
const occasionsOf = async (gm) => (await backupsOf(gm)).map(({ occasion }) => occasion);

/** The sample as it first opens, with the backup of that opening made. */
async function backedUpSample() {
  const gm = sitDown();
  await gm.do('campaign/sample');
  const [backup] = await backupsOf(gm);
  return { gm, backup };
}

describe('a backup is made', () => {
  test('on opening, unless nothing has changed since the last', async () => {
    const { gm } = await backedUpSample();
    const reopen = () => gm.do('campaign/close').then(() => gm.do('campaign/sample'));
    await reopen();
    expect(await occasionsOf(gm)).toEqual(['opening']);
    await gm.playNight();
    await reopen();
    expect(await occasionsOf(gm)).toEqual(['opening', 'opening']);
  });

  test('after five rests', async () => {
    const { gm } = await backedUpSample();
    for (let night = 1; night <= 4; night++) await gm.playNight();
    expect(await occasionsOf(gm)).toEqual(['opening']);
    await gm.playNight();
    const [newest] = await backupsOf(gm);
    expect(newest.occasion).toBe('nights');
    expect(await gm.do('backups/preview', { id: newest.id })).toMatchObject({ rests: 5 });
  });

  test('after any rest, once ten minutes have passed', async () => {
    const { gm } = await backedUpSample();
    vi.setSystemTime(Date.now() + 10 * 60_000);
    onTestFinished(() => void vi.useRealTimers());
    await gm.playNight();
    expect(await occasionsOf(gm)).toEqual(['nights', 'opening']);
  });

  test('or else the list says why not, and play goes on', async () => {
    const gm = sitDown();
    writeFileSync(join(gm.folder, 'backups'), 'A file where the folder should be');
    await gm.do('campaign/sample');
    await gm.playNight();
    expect(await gm.do('backups/list')).toMatchObject({
      backups: [],
      trouble: expect.stringContaining('The last backup failed'),
    });
  });
});

describe('thinning', () => {
  const [HOUR, now] = [3_600_000, Date.parse('2030-06-15T18:00:00Z')];
  const made = (hoursAgo, occasion = 'nights') => ({
    id: `${hoursAgo}`,
    time: now - hoursAgo * HOUR,
    occasion,
  });
  const kept = (backups) => backups.filter((backup) => !thinned(backups, now).includes(backup));
  const newestTen = Array.from({ length: 10 }, (_, hours) => made(hours));

  test('keeps the newest ten, then one a day, one a month and one a year', () => {
    const older = [10, 24, 25, 24 * 50, 24 * 51, 24 * 80, 24 * 400, 24 * 450, 24 * 800].map((ago) =>
      made(ago),
    );
    expect(kept([...newestTen, ...older]).map(({ id }) => Number(id))).toEqual([
      ...newestTen.keys(),
      ...[24, 24 * 50, 24 * 80, 24 * 400, 24 * 800],
    ]);
  });

  test('keeps for a year each one made before an upgrade or a restore', () => {
    const waysBack = [made(11, 'restore'), made(12, 'upgrade'), made(24 * 360, 'restore')];
    expect(kept([...newestTen, ...waysBack])).toEqual([...newestTen, ...waysBack]);
  });

  test('clears the folder of old and unfinished backups, and of nothing else', async () => {
    const { gm } = await backedUpSample();
    const { folder } = await gm.do('backups/list');
    const old = Array.from({ length: 12 }, (_, day) => `2001-01-${day + 10}T12-00-00.000Z nights.emberwatch`);
    for (const name of [...old, `${old[0]}.part`, 'mine.txt']) writeFileSync(join(folder, name), '');
    await gm.desk.campaign.shelf.add(gm.desk.db, 'nights');
    expect(readdirSync(folder).filter((name) => /^(2001|mine)/.test(name))).toEqual([
      ...old.slice(4),
      'mine.txt',
    ]);
  });
});

describe('restoring', () => {
  test('shows what a backup holds, and changes nothing by looking', async () => {
    const { gm, backup } = await backedUpSample();
    await gm.playNight();
    const present = gm.dump();
    const preview = await gm.do('backups/preview', { id: backup.id });
    expect(preview).toMatchObject({ name: gm.campaign.name, system: 'Boons and Banes', day: 41, rests: 0 });
    expect(preview.party).toContainEqual({ name: 'Ash', hitPoints: '9/14' });
    expect(gm.dump()).toEqual(present);
  });

  test('brings the backup back, starts a new history, and keeps the present to return to', async () => {
    const { gm, backup } = await backedUpSample();
    const past = gm.dump();
    await gm.playNight();
    const present = gm.dump();

    await gm.do('backups/restore', { id: backup.id });
    expect(gm.dump()).toEqual(past);
    const wayBack = (await backupsOf(gm)).find(({ occasion }) => occasion === 'restore');
    await gm.do('backups/restore', { id: wayBack.id });
    expect(gm.dump()).toEqual(present);
    expect(gm.campaign).toMatchObject({ undo: null, redo: null });
  });

  test('mends a campaign whose damage shows only once it is open', async () => {
    const { gm, backup } = await backedUpSample();
    const [past, { path }, { shelf }] = [gm.dump(), gm.campaign, gm.desk.campaign];
    await gm.do('campaign/close');
    scribbleOver(path, 'notes');
    // As when the disk itself decays, and the file's dates stay the same.
    shelf.noteClosing();
    await gm.do('campaign/open', { path });

    const reply = await gm.send('journal/note', { rest: null, text: 'Wolves' });
    expect(reply).toMatchObject({ code: 'not-saved', message: expect.stringContaining('Backups') });
    await gm.do('backups/restore', { id: backup.id });
    expect(gm.dump()).toEqual(past);
  });

  test('refuses a damaged backup, or a name that is not on the list', async () => {
    const { gm, backup } = await backedUpSample();
    await gm.playNight();
    const present = gm.dump();
    scribbleOver(gm.desk.campaign.shelf.pathOf(backup.id), 'members');

    for (const name of ['backups/preview', 'backups/restore']) {
      await expect(gm.do(name, { id: backup.id })).rejects.toThrow(/That backup cannot be used: .* damaged/);
      expect(await gm.send(name, { id: '../../preferences.json' })).toMatchObject({ code: 'not-found' });
    }
    expect(gm.dump()).toEqual(present);
    expect(readdirSync(dirname(gm.campaign.path)).filter((name) => name.includes('.new'))).toEqual([]);
  });

  test('does not go ahead if the present cannot be kept', async () => {
    const { gm, backup } = await backedUpSample();
    await gm.playNight();
    const present = gm.dump();
    vi.spyOn(gm.desk.campaign.shelf, 'addAtOnce').mockImplementation(() => {
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    });
    await expect(gm.do('backups/restore', { id: backup.id })).rejects.toThrow('the disk is full');
    expect(gm.dump()).toEqual(present);
  });
});

describe('one whole file', () => {
  async function dumpOnAnotherLaptop(bytes) {
    const [path, other] = [join(tempFolder(), 'carried.emberwatch'), sitDown()];
    writeFileSync(path, bytes);
    await other.do('campaign/open', { path });
    return other.dump();
  }

  test('is what “Save a copy” gives, with the very last input', async () => {
    const gm = await sampleCampaign();
    await gm.playNight();
    const { name, base64 } = await gm.do('campaign/save-copy');
    expect(name).toBe(`${gm.campaign.name} copy.emberwatch`);
    expect(await dumpOnAnotherLaptop(Buffer.from(base64, 'base64'))).toEqual(gm.dump());
  });

  test('is all that a closed campaign is', async () => {
    const gm = await sampleCampaign();
    await gm.playNight();
    const [present, { path }] = [gm.dump(), gm.campaign];
    await gm.do('campaign/close');
    expect(readdirSync(dirname(path))).toHaveLength(1);
    expect(await dumpOnAnotherLaptop(readFileSync(path))).toEqual(present);
  });

  test('is what a sync finds of an open campaign, after a pause', async () => {
    const { gm } = await backedUpSample();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    await gm.playNight();
    vi.runAllTimers();
    expect(await dumpOnAnotherLaptop(readFileSync(gm.campaign.path))).toEqual(gm.dump());
  });
});
