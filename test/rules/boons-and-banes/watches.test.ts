import { expect, test } from 'vitest';
import { boonsAndBanes } from '../../../src-main/rules/boons-and-banes/index.ts';
import { CONDITIONS, NUMBERS } from '../../../src-main/rules/boons-and-banes/tables.ts';
import { Camp } from '../../../src-main/rules/engine/camp.ts';
import { readNight } from '../../../src-main/rules/resolve.ts';
import { camper, quietNight } from '../../support/boons-and-banes.ts';

function costOf(hours, sheet, profile) {
  const camp = new Camp(boonsAndBanes, readNight(quietNight({ party: [camper('ash', sheet)], profile })));
  return boonsAndBanes.watchCost(camp.member('ash'), hours, camp);
}
const changed = ({ id, rows }, row, cells) => ({
  [id]: rows.map((it) => (it.id === row ? { ...it, ...cells } : it)),
});

test('short sleep costs more than a caster’s watch, and a single watch costs others nothing', () => {
  expect([costOf(4, {}), costOf(2, { traits: ['caster'] }), costOf(2, {})]).toEqual([3, 1, 0]);
});

test('a double watch costs nothing to one who rolls no pool', () => {
  expect(costOf(4, { heals: false })).toBe(0);
});

test('a watch costs nothing where house rules take its harm away', () => {
  expect(costOf(4, {}, changed(CONDITIONS, 'short-sleep', { banes: 0 }))).toBe(0);
  expect(costOf(2, { traits: ['caster'] }, changed(NUMBERS, 'spells', { value: 0 }))).toBe(0);
});
