import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { appFace } from '../../../src-main/rules/engine/dice.ts';
import { camp, camper, KITCHEN, quietNight, watch } from '../../support/boons-and-banes.ts';
import { onScreen, resolve } from '../../support/nights.ts';

const BUSY = {
  system: 'boons-and-banes',
  weather: { sky: 'rain' },
  party: [camper('ash', { gear: KITCHEN, traits: ['caster'] }), camper('bryn'), camper('corin')],
  watches: [watch(0, 4, 'ash'), watch(4, 8, 'bryn')],
  plan: { terrain: 'shadowed', pointsOfInterest: 1, jobs: { ash: 'cook', bryn: 'fire', corin: 'scout' } },
};

test('a night lists every die that can already be rolled, and has no result yet', () => {
  const { pending, resolution, report } = onScreen(BUSY);
  expect(pending).toEqual(['site', 'cook/ash', 'wood/bryn']);
  expect(report).toMatchObject({ pendingRolls: 3, pendingDecisions: 0, summary: { done: false } });
  expect(resolution).toBeNull();
});

describe('the app’s dice', () => {
  const facesFor = (key, rerolls = 0, count = 20) =>
    Array.from({ length: count }, (_, index) => appFace('test', { key, sides: 6 }, index, rerolls));

  test('follow the seed', () => {
    expect(resolve(BUSY).dice).toEqual(resolve(BUSY).dice);
    expect(resolve({ ...BUSY, seed: 'another' }).dice).not.toEqual(resolve(BUSY).dice);
  });

  test('differ from key to key, and on a reroll', () => {
    expect(facesFor('boons/🐴')).not.toEqual(facesFor('boons/🐺'));
    expect(facesFor('site', 1)).not.toEqual(facesFor('site'));
  });

  test('are fair', () => {
    const counts = Object.values(Object.groupBy(facesFor('site', 0, 6000), (face) => face));
    expect(counts.map(({ length }) => Math.round(length / 200))).toEqual([5, 5, 5, 5, 5, 5]);
  });

  test('are in the result, which replays the night under any seed', () => {
    const { dice, members, ledger } = resolve(BUSY);
    expect(resolve({ ...BUSY, seed: 'another', dice })).toMatchObject({ members, ledger });
  });
});

describe('overruling', () => {
  test('disturbs no other die', async () => {
    const overrides = fc.record(
      {
        site: fc.constantFrom('mire', 'overhang', 'bower', 'dell'),
        'cook/ash': fc.constantFrom('pass', 'fail', 'fumble'),
        encounter: fc.constantFrom('pass', 'fail'),
        'fire/hours': fc.nat(9),
        'boon-count/bryn': fc.nat(6),
      },
      { requiredKeys: [] },
    );
    const sameDice = fc.property(fc.string(), overrides, (seed, overrides) => {
      const [before, after] = [{}, overrides].map((overrides) => resolve({ ...BUSY, seed, overrides }).dice);
      for (const key of Object.keys(before).filter((key) => key in after)) {
        const shared = Math.min(before[key].length, after[key].length);
        expect(after[key].slice(0, shared), key).toEqual(before[key].slice(0, shared));
      }
    });
    await fc.assert(sameDice, { seed: 1, numRuns: 50 });
  });

  test('an outcome keeps the die in view, and is marked on screen and in the log', () => {
    const screen = onScreen({ ...BUSY, dice: { 'cook/ash': [1] }, overrides: { 'cook/ash': 'pass' } });
    expect(screen.roll('cook/ash')).toMatchObject({ total: 1, called: 'pass', overruled: true });
    expect(screen.report.summary.log).toContainEqual({
      label: 'ash cooks',
      text: '+1 boon (rolled 1, needs 11+; Wisdom 10; overruled by the GM)',
    });
  });

  test.each([
    ['hp/ash', 25, { hp: 25, healed: 15 }],
    ['hp/ash', 99, { hp: 40 }],
    ['weary/ash', true, { weary: true }],
    ['bane-count/ash', 2, { banes: 2, weary: true }],
  ])('the figure %s to %s changes that member alone, and is marked', (key, value, result) => {
    const { of, summary, ledger } = camp({ overrides: { [key]: value } });
    expect(of.ash).toMatchObject(result);
    expect(of.bryn).toEqual(camp().of.bryn);
    expect(summary.members.map(({ dawn }) => dawn.overruled)).toEqual([true, false]);
    expect(ledger.filter(({ rule }) => rule === 'overruling')).toMatchObject([{ who: ['ash'] }]);
  });

  test('nothing that is in the night is a warning', () => {
    expect(camp({ overrides: { light: 'pass' } }).warnings).toEqual([
      'The override "light" applies to nothing.',
    ]);
  });
});

describe('unknown hit points', () => {
  const waking = (sheet) =>
    camp({
      party: [{ id: 'ash', gear: ['bedroll'], ...sheet }],
      plan: { pointsOfInterest: 1 },
      dice: { 'boons/ash': [5] },
    });

  test('stay unknown, and the healing due is reported', () => {
    const { of, ledger } = waking({});
    expect(of.ash).toMatchObject({ hp: null, healed: 5 });
    expect(ledger.at(-1).why).toMatch(/^Hit points are unknown/);
  });

  test('with no maximum, nothing caps the healing', () => {
    const { of, ledger } = waking({ hp: 3 });
    expect(of.ash.hp).toBe(8);
    expect(ledger.at(-1).why).toMatch(/^The maximum is unknown/);
  });

  test('a maximum alone means unhurt', () =>
    expect(waking({ maxHp: 7 }).of.ash).toMatchObject({ hp: 7, healed: 0 }));
});

test('spare faces and unused keys are ignored', () => {
  expect(onScreen(quietNight({ dice: { site: [3, 3, 99], light: [50] } })).resolution.result.site).toBe(6);
});

test('a night with nobody in camp still resolves', () => expect(camp({ party: [] }).members).toEqual([]));
