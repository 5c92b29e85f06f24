import { expect, test } from 'vitest';
import { isInterchangeable, remembering } from '../../../src-main/rules/engine/plain-data.ts';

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

test('a value is interchangeable with its copy, and with none that differs, even by an undefined field or by order', () => {
  for (const [place, a] of VALUES.entries())
    expect(structuredClone(VALUES).flatMap((b, at) => (isInterchangeable(a, b) ? at : []))).toEqual([place]);
});

test('recent work is not done again for an equal input, and older work is forgotten', () => {
  const done = [];
  const doubled = remembering(({ figure }) => done.push(figure) && 2 * figure);
  const figures = [1, 2, 1, 2, 3, 4, 5, 1];
  expect(figures.map((figure) => doubled({ figure }))).toEqual(figures.map((it) => 2 * it));
  expect(done).toEqual([1, 2, 3, 4, 5, 1]);
});
