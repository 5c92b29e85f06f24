import { expect, test } from 'vitest';
import { HARDSHIPS, LODGINGS, NUMBERS, RESOURCES } from '../../../src-main/rules/campfire-rest/tables.ts';
import { camp, spending } from '../../support/campfire-rest.ts';
import { houseRules } from '../../support/tonight.ts';

test('a new resource can need a fire and gear, and use a supply of its own', () => {
  const tea = { id: 'tea', name: 'Tea', dice: 0, diceAtFire: 3, gear: 'cookpot', supply: 'tea' };
  const brew = (gear, campfire) =>
    camp({ profile: houseRules(RESOURCES, {}, tea), ash: { gear }, plan: { campfire, ...spending('tea') } });
  expect(brew(['cookpot'], true)).toMatchObject({
    of: { ash: { hp: 17, hitDiceLeft: 2 } },
    summary: { supplies: [{ supply: 'tea', amount: -1 }] },
  });
  expect([brew([], true), brew(['cookpot'], false)].map(({ of }) => of.ash.hp)).toEqual([10, 10]);
});

test('a song can do without an instrument', () => {
  const profile = houseRules(RESOURCES, { song: { gear: null } });
  expect(camp({ profile, plan: { campfire: true, ...spending('song') } }).of.ash.hp).toBe(11);
});

test('hardships can be added, and made harsher', () => {
  const profile = houseRules(HARDSHIPS, { water: { exhaustion: 2 } }, { id: 'march', name: 'Forced march' });
  expect(camp({ profile, plan: { hardships: { ash: ['water', 'march'] } } }).of.ash.exhaustion).toBe(3);
});

test('a lodging can have standing numbers, which the GM can still change for a week', () => {
  const profile = houseRules(LODGINGS, {}, { id: 'palace', name: 'Palatial', temporaryHp: 10 });
  const week = (terms) => camp({ profile, plan: { fullRest: true, lodging: 'palace', terms } }).of.ash;
  expect([week({}).temporaryHp, week({ temporaryHp: 4 }).temporaryHp]).toEqual([10, 4]);
});

test.each([
  ['relief', 2, { plan: { campfire: true } }, { exhaustion: 1 }],
  ['slots', 2, {}, { slotsLost: 6, penalty: 3 }],
  ['penalty', 0, {}, { slotsLost: 3, penalty: 0 }],
  ['awake', 2, { plan: { sleepless: ['ash'] }, dice: { 'awake/ash': [7] } }, { exhaustion: 3 }],
])('the number for %s can be %i', (id, value, changes, after) => {
  const profile = houseRules(NUMBERS, { [id]: { value } });
  expect(camp({ profile, ash: { exhaustion: 3 }, ...changes }).of.ash).toMatchObject(after);
});

test('a Full Rest can be shorter', () => {
  const profile = houseRules(NUMBERS, { week: { value: 3 } });
  expect(camp({ profile, plan: { fullRest: true } }).summary.rest.days).toBe(3);
});
