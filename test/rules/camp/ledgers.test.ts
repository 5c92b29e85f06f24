import { describe, expect, test } from 'vitest';
import { sum } from '../../../src-main/rules/engine/dice.ts';
import { systemFor } from '../../../src-main/rules/systems.ts';
import { casesOf } from '../../support/cases.ts';
import { onScreen, resolve } from '../../support/nights.ts';

/** What the lines of each unit must add up to, from a member's sheet at dusk and their result. */
const CHANGES = {
  HP: (before, after) => after.hp - before.hp,
  HD: (before, after) => (after.hitDiceLeft ?? 0) - (before.hitDiceLeft ?? 0),
  exhaustion: (before, after) => (after.exhaustion ?? 0) - (before.exhaustion ?? 0),
  score: (_, after) => after.score ?? 0,
};

describe.each(['camping-score', 'campfire-rest', 'rest-and-recovery'])('%s', (system) => {
  const nights = casesOf(system).map(({ line, night }) => ({ line, party: night.party, ...resolve(night) }));
  const { rules, firstPlan } = systemFor(system);

  test.each(Object.entries(CHANGES))('each member’s lines of %s add up to their result', (unit, change) => {
    for (const { line, party, of, ledger } of nights) {
      for (const member of party) {
        const lines = ledger.filter((it) => it.unit === unit && it.who.includes(member.id));
        const total = sum(lines.map(({ amount }) => amount));
        expect(total, `case ${line}, ${member.id}`).toBe(change(member, of[member.id]));
      }
    }
  });

  test('every line cites a rule that the GM can read', () => {
    const cited = new Set(nights.flatMap(({ ledger }) => ledger.map(({ rule }) => rule)));
    expect(rules.map(({ id }) => id)).toEqual(expect.arrayContaining([...cited]));
  });

  test('no line falls on nobody', () => {
    const plan = system === 'campfire-rest' ? { interrupted: true } : {};
    const { ledger } = resolve({ system, party: [{ id: 'mule', kind: 'animal' }], plan });
    expect(ledger.map(({ who }) => who)).toEqual([['mule']]);
  });

  test('a campaign’s first night needs no decision, and warns of nothing', () => {
    const { report } = onScreen({ system, party: [{ id: 'ash' }, { id: 'bryn' }], plan: firstPlan });
    expect(report).toMatchObject({ pendingDecisions: 0, summary: { warnings: [] } });
  });
});
