import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '../../src-main/rules/systems.ts';
import { sampleCampaign, sitDown } from '../support/campaign.ts';

const fieldOf = (gm, key) => gm.rows.flatMap(({ fields = [] }) => fields).find((field) => field.key === key);
const inTonight = (gm, name) => gm.summary.members.find((member) => member.name === name);
const wound = (gm, name, by) => gm.do('party/wound', { id: gm.member(name).id, by });

async function fight() {
  const gm = await sampleCampaign();
  await gm.meet('Wolves');
  await gm.do('tonight/choose', { key: 'encounter/battle', value: 'yes' });
  return gm;
}

describe('damage typed during a fight', () => {
  test('shows on the sheet at once, and is taken once', async () => {
    const gm = await fight();
    await wound(gm, 'Ash', -3);
    await wound(gm, 'Ash', -1);
    expect(gm.member('Ash').hp).toBe(5);
    await gm.rollTheNight();
    const { hpBefore, dawn } = inTonight(gm, 'Ash');
    await gm.playNight();
    expect([hpBefore, gm.member('Ash').hp]).toEqual([9, 5 + dawn.healed]);
  });

  test('stays on the sheet if the night starts over', async () => {
    const gm = await fight();
    await wound(gm, 'Ash', -4);
    await gm.do('tonight/restart');
    expect([gm.member('Ash').hp, inTonight(gm, 'Ash').hpBefore]).toEqual([5, 5]);
  });

  test('can be taken back by typing it as healing', async () => {
    const gm = await fight();
    await wound(gm, 'Ash', -4);
    await wound(gm, 'Ash', 4);
    expect([gm.member('Ash').hp, inTonight(gm, 'Ash').hpBefore]).toEqual([9, 9]);
  });
});

describe('breaking camp', () => {
  test('is refused while a roll is open', async () => {
    const gm = await sampleCampaign();
    await expect(gm.do('tonight/break', { id: gm.campaign.tonight.id })).rejects.toThrow('not over');
  });

  test('carries jobs, watches, armour and terrain over, and resets the rest', async () => {
    const gm = await sampleCampaign();
    const standing = () => ({
      jobs: gm.summary.members.map(({ job }) => job),
      armour: gm.campaign.tonight.report.fields[gm.member('Bryn').id].bedding,
      watches: gm.campaign.tonight.watches,
      terrain: fieldOf(gm, 'terrain').value,
    });
    await gm.do('tonight/choose', { key: 'dark', value: true });
    await gm.do('party/unfed', { id: gm.member('Gil').id, unfed: true });
    await gm.do('tonight/overrule', { key: `cook/${gm.member('Edda').id}`, value: 'fail' });
    const before = standing();
    await gm.playNight();

    expect(standing()).toEqual(before);
    expect(gm.summary.day).toBe(42);
    expect([fieldOf(gm, 'dark').value, fieldOf(gm, 'pointsOfInterest').value]).toEqual([false, 0]);
    expect(gm.campaign.tonight.unfed).toEqual([]);
    expect(gm.rows.filter((row) => row.kind === 'roll' && !row.pending)).toEqual([]);
  });

  test('is undone whole after a restart', async () => {
    const gm = await sampleCampaign();
    await gm.rollTheNight();
    const before = gm.dump();
    await gm.playNight();
    gm.desk.shut();
    const later = sitDown(gm.folder);
    await later.do('undo');
    expect(later.dump()).toEqual(before);
  });
});

test('the fire is expected before any die is rolled', async () => {
  expect((await sampleCampaign()).summary.fire).toMatchObject({ hours: null });
});

test('a member who goes away leaves tonight’s job and watch, and stays in past nights', async () => {
  const gm = await sampleCampaign();
  await gm.playNight();
  const { id } = gm.member('Ash');
  await gm.do('party/status', { id, status: 'away' });
  expect(gm.campaign.tonight.watches.flatMap(({ members }) => members)).not.toContain(id);
  expect(gm.campaign.lastRest.summary.members[0]).toMatchObject({ name: 'Ash', job: 'Scout' });

  await gm.do('party/status', { id, status: 'present' });
  expect(inTonight(gm, 'Ash').job).toBe('');
});

test('a campaign plays a night of each system in turn, and each night keeps its own', async () => {
  const gm = await sampleCampaign();
  const printed = (rest) => gm.do('paper/preview', { what: { kind: 'night', rest, forPlayers: false } });
  const nights = [];
  for (const { id, name } of SYSTEMS) {
    await gm.do('rules/system', { system: id });
    await gm.playNight();
    nights.push({ name, rest: gm.campaign.lastRest.id, page: await printed(gm.campaign.lastRest.id) });
  }
  await gm.do('rules/system', { system: 'boons-and-banes' });
  await gm.do('rules/ruling', { key: 'checks', value: 'roll-under' });

  expect(inTonight(gm, 'Edda').job).toBe('Cook');
  for (const { name, rest, page } of nights) {
    expect(page).toContain(name);
    expect(await printed(rest)).toBe(page);
  }
});
