import { JOURNEY_LIMITS, type DayWeather, type Outlook } from '../../../src-shared/journey.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import { dateText, timeOfYear } from '../../rules/journey/calendar.ts';
import { moonlightOn } from '../../rules/journey/moon.ts';
import { diceOf } from '../../rules/journey/weather-table.ts';
import { forTheRules, rollDay, type World } from '../../rules/journey/weather.ts';
import type { Db } from '../../store/database.ts';
import { readJourney } from '../../store/journey.ts';
import { readDate, waitingDays } from '../../store/open-days.ts';
import { whileUnchanged } from '../../store/fingerprints.ts';
import { forgetRolled, latestDay, readDays, writeDay } from '../../store/weather.ts';

export const FORECAST_DAYS = 5;

export const readWorld = whileUnchanged(['journey'], (db): World => ({
  seed: readJourney(db, 'seed'),
  calendar: readJourney(db, 'calendar'),
  climate: readJourney(db, 'climate'),
}));

/** What is stored for a day, or else what the last stored day leads to. */
export function weatherOn(db: Db, world: World, day: number): DayWeather {
  let weather = latestDay(db, day) ?? rollDay(world, day);
  while (weather.day < day) weather = rollDay(world, weather.day + 1, weather);
  return weather;
}

/** Rolls and stores whichever days of the forecast have no weather yet. */
export function extendForecast(db: Db, first = readDate(db)) {
  const world = readWorld(db);
  for (let day = first; day <= first + FORECAST_DAYS; day++)
    if (latestDay(db, day)?.day !== day) writeDay(db, weatherOn(db, world, day));
}

/** Stores one day's weather, and has the days after carry on from it. */
export function carryOnFrom(db: Db, weather: DayWeather) {
  // Days that wait for a reopened one have been played in their weather.
  if (waitingDays(db) === 0) forgetRolled(db, weather.day + 1);
  writeDay(db, weather);
  extendForecast(db);
}

/** For a new climate or season. Today stays as it is if the GM set it, or if `keepToday`. */
export function rerollForecast(db: Db, keepToday: boolean) {
  const [world, day] = [readWorld(db), readDate(db)];
  const current = weatherOn(db, world, day);
  carryOnFrom(db, keepToday || current.byHand || !world.climate.rolled ? current : rollDay(world, day));
}

export function checkAhead(db: Db, day: number) {
  const ahead = day - readDate(db);
  if (ahead < 0) throw new Refusal('bad-input', `Day ${day} is over. Its weather is in the journal.`);
  if (ahead > JOURNEY_LIMITS.daysAhead)
    throw new Refusal('bad-input', `Weather can be set at most ${JOURNEY_LIMITS.daysAhead} days ahead.`);
}

function outlookOf({ calendar, climate }: World, weather: DayWeather): Outlook {
  const { season } = timeOfYear(calendar, weather.day);
  const table = climate.tables[season];
  return {
    ...weather,
    season,
    date: dateText(calendar, weather.day),
    moon: moonlightOn(calendar, weather.day, weather.sky),
    rules: forTheRules(weather, climate),
    dice: table ? diceOf(table) : '',
  };
}

/** Every screen shows the same few days. */
const outlooksKnown = whileUnchanged(['journey', 'weather'], () => new Map<number, Outlook>());

export function outlookOn(db: Db, day: number): Outlook {
  const [known, world] = [outlooksKnown(db), readWorld(db)];
  const outlook = known.get(day) ?? outlookOf(world, weatherOn(db, world, day));
  known.set(day, outlook);
  return outlook;
}

/** Of the days from one to another that have weather. */
export const outlooks = (db: Db, from: number, to: number) =>
  readDays(db, from, to).map(({ day }) => outlookOn(db, day));
