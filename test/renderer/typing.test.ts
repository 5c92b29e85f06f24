import { expect, test } from 'vitest';
import { readHitPoints } from '../../src-renderer/party/hit-points.ts';
import { isWholeFace, readTyping } from '../../src-renderer/tonight/typing.ts';

test.each([
  ['4', 6, { kind: 'face', face: 4 }],
  [' ', 6, { kind: 'face', face: null }],
  ['0', 10, { kind: 'face', face: 10 }],
  ['00', 100, { kind: 'face', face: 100 }],
  ['=11', 6, { kind: 'total', total: 11 }],
  ['+0', 6, { kind: 'net', total: 0 }],
  ['− 2', 6, { kind: 'net', total: -2 }],
  ['1.5', 6, null],
])('"%s" typed on a d%i', (text, sides, typed) => {
  expect(readTyping(text, sides)).toEqual(typed);
});

test('a die moves on by itself only when no further digit could follow', () => {
  const wholeOn = (sides) => ['1', '2', '3', '01', '12'].filter((text) => isWholeFace(text, sides));
  expect(wholeOn(6)).toEqual(['1', '2', '3', '01', '12']);
  expect(wholeOn(12)).toEqual(['2', '3', '01', '12']);
  expect(wholeOn(20)).toEqual(['3', '01', '12']);
});

test.each([
  ['-4', { by: -4 }],
  ['+3', { by: 3 }],
  ['0', { sheet: { hp: 0 } }],
  [' 9 / 14 ', { sheet: { hp: 9, maxHp: 14 } }],
  ['-4/14', null],
  ['9/', null],
  ['nine', null],
])('"%s" typed on hit points', (text, typed) => {
  expect(readHitPoints(text)).toEqual(typed);
});
