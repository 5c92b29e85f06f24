import { sightingsOf } from '../../src-shared/headlines.ts';
import { tableInUse } from '../../src-shared/table-links.ts';
import { dayText } from '../../src-shared/weather-text.ts';
import { isSame } from '../rules/day/changes.ts';
import {
  choicesOf,
  withChoices,
  type Choices,
  type Circumstances,
  type Day,
  type Surroundings,
} from '../rules/day/day.ts';
import type { Play } from '../rules/day/groups/groups.ts';
import { inStep } from '../rules/day/groups/in-step.ts';
import { playDay } from '../rules/day/play-day.ts';
import type { PlayedDay } from '../rules/day/played-day.ts';
import type { PlayOptions } from '../rules/engine/recording-gm.ts';
import { timeOfYear } from '../rules/journey/calendar.ts';
import { hourOfDusk } from '../rules/journey/climates.ts';
import { skyFacts } from '../rules/journey/sky-facts.ts';
import type { Db } from '../store/database.ts';
import { readEncounterTables } from '../store/encounter-tables.ts';
import { isRevealed, readReveals, writeReveal } from '../store/journal.ts';
import { forgetTrip } from '../store/journey.ts';
import { dayFrom, partsOf, readParts, waitingDays, writeParts, type Parts } from '../store/open-days.ts';
import { placeNamed } from '../store/places.ts';
import { readRuleTexts } from '../store/rule-files.ts';
import { readSettings } from '../store/settings.ts';
import { fingerprintOf } from '../store/fingerprints.ts';
import { outlookOn, readWorld } from './journey/forecast.ts';

/** Loads the day on screen, plays it, and saves it. Every change to a day goes through here. */

/** `rules` are the day's, where the campaign does not yet hold them all. */
export function surroundingsOf(
  db: Db,
  day: Day,
  rules = readRuleTexts(db, choicesOf(day).ruleFiles),
): Surroundings {
  const { name, tracksHp } = readSettings(db);
  const { encounterTable, place, route = [] } = choicesOf(day);
  const world = readWorld(db);
  const outlook = outlookOn(db, day.dawn.date);
  const tables = readEncounterTables(db);
  const table = tables.find(({ id }) => id === encounterTable);
  return {
    campaign: name,
    rules,
    tracksHp,
    season: outlook.season,
    ...skyFacts(outlook, world.climate),
    date: outlook.date,
    sky: dayText(outlook, world.climate.unit),
    table: table ? tableInUse(table, tables) : null,
    dusk: hourOfDusk(world.climate.id, timeOfYear(world.calendar, day.dawn.date)),
    legTables: Object.fromEntries(
      tables
        .filter(({ id }) => route.some((leg) => leg.table === id))
        .map((it) => [it.id, tableInUse(it, tables)]),
    ),
    tables: tables.map(({ id, name }) => ({ id, name })),
    place: (place && placeNamed(db, place)) || null,
  };
}

/** For a day that is not the one on screen. */
export const playIn =
  (db: Db): Play =>
  (day, options) =>
    playDay(day, surroundingsOf(db, day), options);

/** The last play of each campaign, with all that it was played from. So undo and a rollback cannot leave it stale. */
const lastPlay = new WeakMap<
  Db,
  { fingerprint: string; parts: Parts; surroundings: Surroundings; played: PlayedDay }
>();

const sameParts = (a: Parts, b: Parts) =>
  a.size === b.size && [...a].every(([name, value]) => b.get(name) === value);

/** The day on screen. It is played again only if something that it depends on has changed. */
export function today(db: Db): PlayedDay {
  const [fingerprint, last] = [fingerprintOf(db), lastPlay.get(db)];
  if (last?.fingerprint === fingerprint) return last.played;
  const parts = readParts(db);
  const known = last && sameParts(parts, last.parts) ? last : undefined;
  const day = known?.played.day ?? dayFrom(parts);
  const surroundings = surroundingsOf(db, day);
  const played =
    known && isSame(surroundings, known.surroundings) ? known.played : playDay(day, surroundings);
  lastPlay.set(db, { fingerprint, parts, surroundings, played });
  return played;
}

/** An encounter that has changed or gone is secret again. */
export function hideChangedEncounters(db: Db) {
  const { day, rest } = today(db);
  for (const reveal of readReveals(db, day.id)) {
    if (!sightingsOf(rest.report.summary).some((it) => isRevealed([reveal], it)))
      writeReveal(db, day.id, reveal, false);
  }
}

const playedAhead = new WeakMap<Day, { surroundings: Surroundings; played: PlayedDay }>();

function playInStep(day: Day, surroundings: Surroundings, options?: PlayOptions): PlayedDay {
  const known = options ? undefined : playedAhead.get(day);
  if (known && isSame(known.surroundings, surroundings)) return known.played;
  return playDay(inStep(day, surroundings), surroundings, options);
}

/** Plays a day that is about to be saved, so that saving it takes less time. */
export function playAhead(db: Db, day: Day) {
  const surroundings = surroundingsOf(db, day);
  playedAhead.set(day, { surroundings, played: playInStep(day, surroundings) });
}

/** Plays a day and makes it the one on screen. */
export function saveDay(db: Db, day: Day, options?: PlayOptions): PlayedDay {
  const surroundings = surroundingsOf(db, day);
  const played = playInStep(day, surroundings, options);
  const [stored, parts] = [readParts(db), partsOf(played.day)];
  if (!sameParts(stored, parts)) {
    writeParts(db, waitingDays(db), parts, stored);
    forgetTrip(db);
  }
  lastPlay.set(db, { fingerprint: fingerprintOf(db), parts, surroundings, played });
  return played;
}

/** Enters something in the day on screen. Returns the day as it was before, for naming the step. */
export function enter(db: Db, input: (played: PlayedDay) => Day): PlayedDay {
  const before = today(db);
  saveDay(db, input(before));
  return before;
}

/** On a reopened day, the GM's word on these takes the place of how they were when it was played. */
export function unpin(db: Db, ...keys: (keyof Circumstances)[]) {
  const { day } = today(db);
  const unpinned = (it: Day): Day => ({
    ...it,
    pinned: Object.fromEntries(
      Object.entries(it.pinned).filter(([key]) => !keys.includes(key as keyof Circumstances)),
    ),
    ...(it.others && { others: it.others.map(unpinned) }),
  });
  if (!isSame(unpinned(day), day)) saveDay(db, unpinned(day));
}

export const chooseFor = (db: Db, choices: Partial<Choices>) =>
  enter(db, ({ day }) => withChoices(day, choices));
