import { expect, test } from 'vitest';
import { boonsAndBanes } from '../../../src-main/rules/boons-and-banes/index.ts';
import { sum } from '../../../src-main/rules/engine/dice.ts';
import { casesOf } from '../../support/cases.ts';
import { resolve } from '../../support/nights.ts';

const nights = casesOf('boons-and-banes').map(({ line, night }) => ({ line, ...resolve(night) }));

test('each member’s lines add up to their boons, banes and change of hit points', () => {
  for (const { line, members, ledger, summary } of nights) {
    for (const [index, { id, boons = 0, banes = 0, hp }] of members.entries()) {
      const total = (of) =>
        sum(ledger.filter(({ who, unit }) => unit === of && who.includes(id)).map(({ amount }) => amount));
      const change = hp - summary.members[index].hpBefore;
      expect(['boon', 'bane', 'HP'].map(total), `case ${line}, ${id}`).toEqual([boons, banes, change]);
    }
  }
});

test('every line falls on someone and cites a rule that the GM can read', () => {
  const rules = boonsAndBanes.rules.map(({ id }) => id);
  const lines = nights.flatMap(({ ledger }) => ledger);
  expect(lines.filter(({ who, rule }) => who.length === 0 || !rules.includes(rule))).toEqual([]);
});
