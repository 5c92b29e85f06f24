import { expect, test } from 'vitest';
import { camper } from '../../support/camping-score.ts';
import { resolve } from '../../support/nights.ts';
import { ledgerOf, tallyOf, watch } from '../../support/tonight.ts';

/** The source's worked example: a hidden cabin in gnoll country, after a hard day. */
const night = resolve({
  system: 'camping-score',
  party: ['ash', 'bryn', 'corin', 'dagna'].map((id) => camper(id)),
  watches: [watch(0, 2, 'ash'), watch(2, 4, 'bryn'), watch(4, 6, 'corin'), watch(6, 8, 'dagna')],
  plan: {
    dc: 20,
    setup: ['ash', 'bryn'],
    help: { corin: 'ash' },
    structure: true,
    conditions: ['proper-camp', 'hidden'],
    events: { dagna: ['defeated'] },
  },
  dice: { 'setup/ash': [6, 20], 'setup/bryn': [11] },
});

test('the worked example scores −1, −1, −1 and −3, and all are short rests', () => {
  expect(night.members.map(({ score }) => score)).toEqual([-1, -1, -1, -3]);
  expect(night.members.map(({ rest }) => rest)).toEqual(['short', 'short', 'short', 'short']);
  expect(night.warnings).toEqual([]);
});

test('its ledger has each row of the example', () => {
  expect(ledgerOf(night, 'dagna')).toEqual([
    'Passable camp (1 of 2 passed): +0',
    'Dangerous location: −3',
    'Permanent structure: +1',
    'Proper camp: +1',
    'Hidden: +1',
    'On watch: −1',
    'Defeated: −2',
    'Score −3: short rest',
  ]);
});

test('each member is told how far off a long rest is', () => {
  expect(tallyOf(night, 'ash')).toEqual(['−1', '1 to long rest']);
  expect(tallyOf(night, 'dagna')).toEqual(['−3', '3 to long rest']);
});
