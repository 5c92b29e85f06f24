import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLIMATES } from '../../src-shared/journey.ts';
import { figuresOf, simulate, YEAR } from '../support/climate.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => `seed ${seed}`);

function expectTemperate(days, seed) {
  const { summer, winter, wet, wetAfterWet, wetAfterDry } = figuresOf(days);
  expect(
    days.filter(({ sky, low }) => sky === 'snow' && low > 2),
    seed,
  ).toEqual([]);
  expect(summer - winter, seed).toBeGreaterThanOrEqual(10);
  expect(wet, seed).toBeGreaterThanOrEqual(0.2);
  expect(wet, seed).toBeLessThanOrEqual(0.5);
  expect(wetAfterWet / wetAfterDry, seed).toBeGreaterThanOrEqual(1.5);
}

test('each of 200 temperate years has its seasons, its share of wet days, and spells', () => {
  for (const seed of seeds(200)) expectTemperate(simulate('temperate', seed, 1), seed);
});

/** The least and the most of each figure. */
const CHARACTER = {
  temperate: { summer: [16, 20], winter: [0, 5], wet: [0.3, 0.42], snow: [0.04, 0.12] },
  cold: { summer: [5, 11], winter: [-17, -10], snow: [0.18, 0.32] },
  arid: { summer: [27, 33], winter: [11, 17], wet: [0.01, 0.08], snow: [0, 0.005], fog: [0, 0] },
  tropical: { summer: [26, 30], winter: [24, 28], wet: [0.35, 0.5], snow: [0, 0] },
  coastal: { summer: [13, 18], winter: [5, 10], wet: [0.37, 0.5], fog: [0.08, 0.16], windy: [0.25, 0.45] },
  mountain: { summer: [6, 11], winter: [-8, -2], snow: [0.18, 0.35], windy: [0.27, 0.45] },
};

test.each(CLIMATES)('ten years of %s weather keep its character, whatever the seed', (id) => {
  for (const seed of seeds(5)) {
    const days = simulate(id, seed, 10);
    const figures = figuresOf(days);
    for (const [name, [least, most]] of Object.entries(CHARACTER[id])) {
      expect(figures[name], name).toBeGreaterThanOrEqual(least);
      expect(figures[name], name).toBeLessThanOrEqual(most);
    }
    expect(figures.wetAfterWet / figures.wetAfterDry).toBeGreaterThan(1.5);
    const absurd = ({ sky, high, low }) =>
      low >= high || (sky === 'snow' && low > 0) || (sky === 'rain' && low <= 0);
    expect(days.filter(absurd)).toEqual([]);
  }
});

function weather(...flags) {
  const command = ['out/main/cli.js', 'weather', ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  return { status, stderr, lines: stdout.split('\n').filter(Boolean) };
}

test('emberwatch weather prints a day of JSON on each line, and a seed gives the same days', () => {
  const stretch = (days, seed) =>
    weather('--climate', 'temperate', '--days', `${days}`, '--seed', seed, '--json').lines;
  const lines = stretch(3 * YEAR, '7');
  const days = lines.map((line) => JSON.parse(line));
  expect(days.map(({ day }) => day)).toEqual(Array.from({ length: 3 * YEAR }, (_, index) => index + 1));
  expectTemperate(days, '7');
  expect(stretch(20, '7')).toEqual(lines.slice(0, 20));
  expect(stretch(20, '8')).not.toEqual(lines.slice(0, 20));
});

test('emberwatch weather prints words for the GM, in either unit', () => {
  const { lines } = weather(
    '--climate',
    'cold',
    '--days',
    '3',
    '--seed',
    'x',
    '--season',
    'winter',
    '--fahrenheit',
  );
  expect(lines).toEqual(
    [1, 2, 3].map((day) =>
      expect.stringMatching(`^Day ${day}  winter  .+ high −?\\d+ °F, low −?\\d+ °F \\(cold`),
    ),
  );
});

test.each([
  [['--climate', 'lunar'], 'temperate, cold, arid, tropical, coastal, mountain'],
  [['--days', 'many'], 'a whole number from 0 to 100000'],
])('emberwatch weather %j names the cause', (flags, cause) =>
  expect(weather(...flags)).toEqual({ status: 1, lines: [], stderr: expect.stringContaining(cause) }),
);
