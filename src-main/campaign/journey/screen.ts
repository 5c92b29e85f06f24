import { JOURNEY_LIMITS, type Almanac, type JourneyScreen } from '../../../src-shared/journey.ts';
import type { Member } from '../../../src-shared/member.ts';
import { dateOf, timeOfYear } from '../../rules/journey/calendar.ts';
import { daylightOf } from '../../rules/journey/climates.ts';
import { INN_RULES } from '../../rules/journey/lodging.ts';
import { daysOf, gaugesOf, isStaple } from '../../rules/journey/provisions.ts';
import type { Db } from '../../store/database.ts';
import { readEncounterTables } from '../../store/encounter-tables.ts';
import { readJourney } from '../../store/journey.ts';
import { readSettings } from '../../store/settings.ts';
import { FORECAST_DAYS, outlookOn, outlooks, readWorld, today } from './forecast.ts';
import { isOwnSupply, readLarder } from './supplies.ts';
import { currentTrip } from './travel.ts';

export function drawJourney(db: Db, inCamp: readonly Member[]): JourneyScreen {
  const [world, day, larder] = [readWorld(db), today(db), readLarder(db, inCamp)];
  return {
    today: outlookOn(db, day, world),
    forecast: outlooks(db, world, day + 1, day + FORECAST_DAYS),
    ...daylightOf(world.climate.id, timeOfYear(world.calendar, day)),
    months: world.calendar.months,
    date: dateOf(world.calendar, day),
    climate: world.climate,
    recovery: readJourney(db, 'recovery'),
    innRule: INN_RULES[readSettings(db).system]?.text ?? null,
    provisions: larder.provisions,
    supplies: larder.supplies.map((supply) => ({
      ...supply,
      staple: isStaple(supply.id),
      own: isOwnSupply(supply.id),
      days: daysOf(supply, larder),
    })),
    gauges: gaugesOf(larder),
    place: readJourney(db, 'halt').place,
    trip: currentTrip(db),
  };
}

export function readAlmanac(db: Db): Almanac {
  const [world, day] = [readWorld(db), today(db)];
  return {
    later: outlooks(db, world, day + FORECAST_DAYS + 1, day + JOURNEY_LIMITS.daysAhead).filter(
      (it) => it.byHand,
    ),
    encounterTables: readEncounterTables(db),
    terrain: readJourney(db, 'terrain'),
  };
}
