import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { die, sum } from '../../../src-main/rules/engine/dice.ts';
import { step } from '../../../src-main/rules/engine/step.ts';
import { Budget } from '../../../src-main/rules/odds/budget.ts';
import { Count } from '../../../src-main/rules/odds/count.ts';
import { totalsOf } from '../../../src-main/rules/odds/totals.ts';

/** Every way that so many dice can fall. */
const throwsOf = (count, sides) =>
  Array.from({ length: sides ** count }, (_, way) =>
    Array.from({ length: count }, (_, place) => 1 + (Math.floor(way / sides ** place) % sides)),
  );

function expectChances(actual, results) {
  const expected = Map.groupBy(results, (result) => result);
  expect(actual.map(({ value }) => value).sort()).toEqual([...expected.keys()].sort());
  for (const { value, chance } of actual)
    expect(chance).toBeCloseTo(expected.get(value).length / results.length, 12);
}

test('any web of steps is counted as trying every throw would count it', async () => {
  const recipe = fc.record({
    needs: fc.array(fc.nat(99), { maxLength: 3 }),
    rolls: fc.boolean(),
    modulus: fc.integer({ min: 2, max: 5 }),
  });
  const sameChances = fc.property(
    fc.array(recipe, { minLength: 4, maxLength: 12, size: 'max' }),
    (recipes) => {
      const steps = [];
      let dice = 0;
      for (const { needs, rolls, modulus } of recipes) {
        const key = (rolls || steps.length === 0) && dice < 4 ? String(dice++) : null;
        const earlier = steps.length === 0 ? [] : needs.map((need) => steps[need % steps.length]);
        steps.push(
          step(earlier, (gm, ...values) => {
            const total = sum(values.map((value, place) => value * (place + 1)));
            // Some inputs call for no roll, as a quiet night calls for no hour.
            const face =
              key !== null && total !== 1 ? gm.roll({ key, dice: die(key, 4), read: (face) => face }) : 0;
            return (total + face) % modulus;
          }),
        );
      }
      const worlds = throwsOf(dice, 4).map((faces) => {
        const gm = { roll: ({ key }) => faces[key] };
        const values = new Map();
        for (const step of steps)
          values.set(
            step,
            step.run(
              gm,
              step.needs.map((need) => values.get(need)),
            ),
          );
        return values;
      });
      const questions = steps.toReversed();
      const count = new Count(
        { dice: {}, overrides: {} },
        new Budget(),
        questions.slice(3, 4),
        questions.slice(0, 3),
      );
      for (const question of questions) {
        expectChances(
          count.chancesOf(question),
          worlds.map((values) => values.get(question)),
        );
      }
    },
  );
  await fc.assert(sameChances, { seed: 1, numRuns: 300 });
});

test('a pool’s totals match every throw of its missing dice', async () => {
  const group = fc.record({
    count: fc.integer({ min: 2, max: 3 }),
    keep: fc.constantFrom(undefined, 1, 2, -1),
    sign: fc.constantFrom(1, -1),
    faces: fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 2 }),
  });
  const totalsFor = ({ count, keep = count, sign, faces }) =>
    throwsOf(count - faces.length, 3).map((rest) => {
      const rising = [...faces, ...rest].sort();
      return sign * sum(keep > 0 ? rising.slice(-keep) : rising.slice(0, -keep));
    });
  const sameTotals = fc.property(group, group, (a, b) => {
    const groups = Object.entries({ a, b });
    const rolls = Object.fromEntries(
      groups.filter(([, { faces }]) => faces.length > 0).map(([key, { faces }]) => [key, { faces, by: [] }]),
    );
    const dice = groups.map(([key, group]) => ({ key, sides: 3, ...group }));
    const { least, chances } = totalsOf(rolls, { key: 'pool', dice }, new Budget());
    expectChances(
      chances.map((chance, index) => ({ value: least + index, chance })),
      totalsFor(a).flatMap((first) => totalsFor(b).map((second) => first + second)),
    );
  });
  await fc.assert(sameTotals, { seed: 1, numRuns: 100 });
});
