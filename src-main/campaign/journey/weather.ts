import type { WEATHER } from '../../../src-shared/contract/journey.ts';
import type { Climate, WeatherTable } from '../../../src-shared/journey.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import { timeOfYear } from '../../rules/journey/calendar.ts';
import { checkTable, readTable, startingTable, tableFor } from '../../rules/journey/weather-table.ts';
import { overridden, rollDay } from '../../rules/journey/weather.ts';
import type { Db } from '../../store/database.ts';
import { readJourney, writeJourney } from '../../store/journey.ts';
import { hasBegun, readDate } from '../../store/open-days.ts';
import type { Handlers } from '../handlers.ts';
import { newSeed } from '../ids.ts';
import { unpin } from '../today.ts';
import {
  carryOnFrom,
  checkAhead,
  FORECAST_DAYS,
  outlooks,
  readWorld,
  rerollForecast,
  weatherOn,
} from './forecast.ts';

/** A season given as undefined goes back to the climate. */
function setTables(db: Db, tables: Climate['tables']) {
  for (const table of Object.values<WeatherTable | undefined>(tables)) if (table) checkTable(table);
  const climate = readJourney(db, 'climate');
  writeJourney(db, { climate: { ...climate, tables: { ...climate.tables, ...tables } } });

  const changed = outlooks(db, readDate(db), readDate(db) + FORECAST_DAYS).map(
    ({ season }) => season in tables,
  );
  if (changed.includes(true)) rerollForecast(db, hasBegun(db) || !changed[0]);
}

export const weather: Handlers<typeof WEATHER> = {
  'weather/climate'(db, changes) {
    const was = readJourney(db, 'climate');
    const { id = was.id, rolled = was.rolled, unit = was.unit } = changes;
    const thresholds = { ...was.thresholds, ...changes.thresholds };
    writeJourney(db, { climate: { ...was, id, rolled, unit, thresholds } });
    if (id !== was.id || rolled !== was.rolled) rerollForecast(db, hasBegun(db));
    return changes.thresholds ? 'weather thresholds' : changes.unit ? `showing °${unit}` : 'climate';
  },

  'weather/table'(db, { season, table: given }) {
    const table = given === undefined ? startingTable(readJourney(db, 'climate').id, season) : given;
    setTables(db, { [season]: table ?? undefined });
    return `the ${season} weather table`;
  },

  async 'weather/read'({ db }, { file }) {
    const { unit } = readJourney(db, 'climate');
    // The reader's libraries would otherwise slow every launch.
    const { readWeatherTables } = await import('../../calendars/weather-tables.ts');
    return readWeatherTables(Buffer.from(file.base64, 'base64'), unit);
  },

  'weather/paste'(db, { tables }) {
    const climate = readJourney(db, 'climate');
    const bySeason: Climate['tables'] = {};
    for (const table of tables)
      for (const season of table.seasons) {
        if (bySeason[season]) throw new Refusal('bad-input', `Only one table can be for ${season}.`);
        bySeason[season] = tableFor(table, climate, season);
      }
    setTables(db, bySeason);
    return 'pasting a weather table';
  },

  'weather/set'(db, { day, changes }) {
    checkAhead(db, day);
    carryOnFrom(db, overridden(weatherOn(db, readWorld(db), day), changes));
    if (day === readDate(db)) unpin(db, 'weather', 'temperature', 'hot', 'sky');
    return `day ${day}’s weather`;
  },

  'weather/roll'(db, { day, total }) {
    checkAhead(db, day);
    const world = readWorld(db);
    const { season } = timeOfYear(world.calendar, day);
    const table = world.climate.tables[season];
    if (total === undefined) {
      const afresh = { ...world, seed: newSeed(), climate: { ...world.climate, rolled: true } };
      carryOnFrom(db, rollDay(afresh, day, weatherOn(db, world, day - 1)));
    } else if (table) carryOnFrom(db, { ...readTable(table, day, total), byHand: true });
    else throw new Refusal('not-found', `There is no weather table for ${season}.`);
    return `rolling day ${day}’s weather`;
  },
};
