import { expect, test } from 'vitest';
import { isSame, remembering } from '../../../src-main/rules/engine/plain-data.ts';

const VALUES = [
  null,
  0,
  '0',
  false,
  '',
  [],
  {},
  [[]],
  [0],
  [0, 0],
  { 0: 0 },
  { a: undefined },
  { a: null },
  { a: 1, b: 2 },
  { b: 2, a: 1 },
  { a: 1, c: undefined, b: 2 },
  { a: { b: [1] } },
  { a: { b: [2] } },
];

test('two values are the same just when their JSON is', () => {
  for (const a of VALUES)
    for (const b of structuredClone(VALUES))
      expect(isSame(a, b), JSON.stringify([a, b])).toBe(JSON.stringify(a) === JSON.stringify(b));
});

test('recent work is not done again for an equal input, and older work is forgotten', () => {
  const done = [];
  const doubled = remembering(({ figure }) => done.push(figure) && 2 * figure);
  const figures = [1, 2, 1, 2, 3, 4, 5, 1];
  expect(figures.map((figure) => doubled({ figure }))).toEqual(figures.map((it) => 2 * it));
  expect(done).toEqual([1, 2, 3, 4, 5, 1]);
});
