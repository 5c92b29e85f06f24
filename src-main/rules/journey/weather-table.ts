import type { ClimateId, DayWeather, WeatherTable } from '../../../src-shared/journey.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import type { Season } from '../../../src-shared/vocabulary.ts';
import { isWet } from '../../../src-shared/weather-text.ts';
import { appFace, sum } from '../engine/dice.ts';
import { NORMALS } from './climates.ts';

/** A GM's own dice table for a season. It has no memory: each day is a roll of its own. */

export const diceOf = ({ count, sides }: WeatherTable) => `${count}d${sides}`;

export function readTable(table: WeatherTable, day: number, total: number): DayWeather {
  const { count, sides, rows } = table;
  if (total < count || total > count * sides)
    throw new Refusal('bad-input', `${diceOf(table)} comes to ${count} to ${count * sides}, not ${total}.`);
  const { upTo, ...conditions } = rows
    .toSorted((a, b) => a.upTo - b.upTo)
    .reduce((found, row) => (found.upTo >= total ? found : row));
  return { ...conditions, day, fall: 'steady', foul: isWet(conditions.sky), byHand: false, flags: {} };
}

export function rollTable(table: WeatherTable, seed: string, day: number): DayWeather {
  const dice = { key: `weather/${day}`, count: table.count, sides: table.sides };
  return readTable(
    table,
    day,
    sum(Array.from({ length: table.count }, (_, die) => appFace(seed, dice, die, 0))),
  );
}

/** Something for the GM to edit, at the climate's temperatures for the season. */
export function startingTable(climate: ClimateId, season: Season): WeatherTable {
  const row = (upTo: number, sky: DayWeather['sky'], wind: DayWeather['wind'], warmth: number) => {
    const mean = NORMALS[climate].mean[season] + warmth;
    const [high, low] = [mean + 4, mean - 4];
    return { upTo, name: '', sky: sky === 'rain' && low <= 0 ? ('snow' as const) : sky, wind, high, low };
  };
  const rows = [
    row(2, 'rain', 'gale', -4),
    row(5, 'rain', 'breeze', -2),
    row(6, 'fog', 'calm', -1),
    row(8, 'cloud', 'breeze', 0),
    row(11, 'clear', 'breeze', 1),
    row(12, 'clear', 'calm', 5),
  ];
  return { count: 2, sides: 6, rows };
}
