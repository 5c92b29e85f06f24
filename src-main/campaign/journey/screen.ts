import {
  JOURNEY_LIMITS,
  type JourneyDetails,
  type JourneyScreen,
  type RecoveryFigure,
  type RoadScreen,
} from '../../../src-shared/journey.ts';
import { usualRecovery } from '../../rules/camp/stays.ts';
import { positionOf, progressAt, routeOf } from '../../rules/day/ground.ts';
import { daysToGo } from '../../rules/day/march.ts';
import type { PlayedDay } from '../../rules/day/played-day.ts';
import { dateOf, timeOfYear, weekdayOf } from '../../rules/journey/calendar.ts';
import { daylightOf } from '../../rules/journey/climates.ts';
import { moonsOn } from '../../rules/journey/moon.ts';
import { daysOf, gaugesOf, isOwnSupply, isStaple } from '../../rules/journey/provisions.ts';
import type { Db } from '../../store/database.ts';
import { readEncounterTables } from '../../store/encounter-tables.ts';
import { readTrip } from '../../store/journey.ts';
import { readDate } from '../../store/open-days.ts';
import { today } from '../today.ts';
import { FORECAST_DAYS, outlookOn, outlooks, readWorld } from './forecast.ts';

function recoveryFigures({ choices: { recovery }, stats }: PlayedDay): RecoveryFigure[] {
  const labels: Record<string, string> = { hp: 'Hit points', hitDice: 'Hit Dice' };
  return Object.entries(usualRecovery(stats)).map(([key, usually]) => ({
    key,
    label: labels[key] ?? `${stats.find((stat) => stat.key === key)?.label} off`,
    value: recovery[key] ?? usually,
  }));
}

function drawRoad({ choices, rules, march, night }: PlayedDay): RoadScreen | null {
  if (!rules.travel) return null;
  const { miles, astray } = march?.position ?? positionOf(choices);
  return {
    legs: routeOf(choices),
    atDawn: positionOf(choices).miles,
    progress: progressAt(choices, miles),
    believed: astray > 0 ? progressAt(choices, miles + astray).miles : null,
    daysToGo: daysToGo(rules.travel, choices, night, miles),
    mismatches: rules.travel.mismatches,
  };
}

export function drawJourney(db: Db, played: PlayedDay): JourneyScreen {
  const {
    day: { dawn },
    choices,
    rules,
    current,
    rest,
  } = played;
  const [world, day] = [readWorld(db), dawn.date];
  const { week, era = '' } = world.calendar;
  const supplyState = { supplies: current.stock, provisions: choices.provisions, camp: rest.camp };
  return {
    today: outlookOn(db, day),
    forecast: outlooks(db, day + 1, day + FORECAST_DAYS),
    ...daylightOf(world.climate.id, timeOfYear(world.calendar, day)),
    months: world.calendar.months,
    date: dateOf(world.calendar, day),
    era,
    week: week ? { names: week.names, restarts: week.restarts, today: weekdayOf(world.calendar, day) } : null,
    moons: moonsOn(world.calendar, day),
    climate: world.climate,
    recovery: recoveryFigures(played),
    innRule: rules.inn?.text ?? null,
    provisions: supplyState.provisions,
    supplies: supplyState.supplies.map((supply) => ({
      ...supply,
      staple: isStaple(supply.id),
      own: isOwnSupply(supply.id) && !rules.supplies?.some(({ id }) => id === supply.id),
      days: daysOf(supply, supplyState),
    })),
    rations: { food: 1, water: 1, ...choices.rations },
    gauges: gaugesOf(supplyState),
    road: drawRoad(played),
    place: choices.place ?? '',
    trip: readTrip(db) ?? null,
  };
}

export function readJourneyDetails(db: Db): JourneyDetails {
  const [day, encounterTables] = [readDate(db), readEncounterTables(db)];
  return {
    later: outlooks(db, day + FORECAST_DAYS + 1, day + JOURNEY_LIMITS.daysAhead).filter((it) => it.byHand),
    encounterTables,
    terrain: encounterTables.find(({ id }) => id === today(db).choices.encounterTable)?.id ?? null,
  };
}
