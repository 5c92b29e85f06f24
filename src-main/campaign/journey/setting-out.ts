import type { WeatherChanges } from '../../../src-shared/contract/journey.ts';
import type { Calendar, Supply } from '../../../src-shared/journey.ts';
import { plainCalendar } from '../../rules/journey/calendar.ts';
import { USUAL_CLIMATE } from '../../rules/journey/climates.ts';
import { USUAL_TABLES } from '../../rules/journey/creatures.ts';
import { USUAL_RECOVERY } from '../../rules/journey/lodging.ts';
import { USUAL_SUPPLIES } from '../../rules/journey/provisions.ts';
import { fairDay, overridden } from '../../rules/journey/weather.ts';
import type { Db } from '../../store/database.ts';
import { writeEncounterTables } from '../../store/encounter-tables.ts';
import { NEW_HALT, writeJourney } from '../../store/journey.ts';
import { writePlace, type StoredPlace } from '../../store/places.ts';
import { writeSupplies } from '../../store/supplies.ts';
import { newSeed } from '../ids.ts';
import { carryOnFrom, readWorld, today } from './forecast.ts';

/** How a campaign's journey stands on its first day, where that is not as usual. */
export interface Outset {
  seed?: string;
  calendar?: Calendar;
  weather?: WeatherChanges;
  stock?: Record<string, number>;
  ownSupplies?: Supply[];
  terrain?: string;
  places?: StoredPlace[];
}

const EARLY_SUMMER = 30;

/** Left to itself, a campaign opens on a fair summer's day, with nothing counted that could run short. */
export function setOut(db: Db, outset: Outset) {
  const day = today(db);
  writeJourney(db, {
    seed: outset.seed ?? newSeed(),
    calendar: outset.calendar ?? plainCalendar(day, 'summer', EARLY_SUMMER),
    climate: USUAL_CLIMATE,
    provisions: { tracked: true, foraging: false, waterAtHand: false, grazing: false },
    recovery: USUAL_RECOVERY,
    terrain: outset.terrain ?? null,
    halt: NEW_HALT,
  });
  const usual = Object.entries(USUAL_SUPPLIES).map(([id, name]) => ({
    id,
    name,
    amount: outset.stock?.[id] ?? null,
    perDay: 0,
  }));
  writeSupplies(db, [...usual, ...(outset.ownSupplies ?? [])]);
  writeEncounterTables(db, USUAL_TABLES);
  for (const place of outset.places ?? []) writePlace(db, place);
  carryOnFrom(db, { ...overridden(fairDay(readWorld(db), day), outset.weather ?? {}), byHand: false });
}
