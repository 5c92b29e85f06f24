import { Refusal } from '../../src-shared/refusal.ts';
import { blankEntries, type Day } from '../rules/day/day.ts';
import { endDay } from '../rules/day/groups/end-day.ts';
import { replacing } from '../rules/day/groups/groups.ts';
import { nextDays, waitingFor } from '../rules/day/groups/next-days.ts';
import { checkOver, circumstancesOf, reopened } from '../rules/day/next-day.ts';
import type { PlayedDay } from '../rules/day/played-day.ts';
import { campsiteOf } from '../rules/day/rows/place.ts';
import type { Db } from '../store/database.ts';
import { forgetTrip } from '../store/journey.ts';
import { entriesFrom, partsOf, readParts, waitingDays, writeParts } from '../store/open-days.ts';
import { addVisit, removeVisit, writePlace } from '../store/places.ts';
import { addRest, lastRestId, readLastRest, readRest, removeRest, type FinishedDay } from '../store/rests.ts';
import { newRowId, newSeed } from './ids.ts';
import { extendForecast } from './journey/forecast.ts';
import { playIn, saveDay, surroundingsOf, today } from './today.ts';

/** Ends the day on screen, or opens the last one again. */

function noteVisit(db: Db, played: PlayedDay, rest: number) {
  const { place: name, stay } = played.choices;
  if (!name) return;
  const place = played.around.place ?? { id: newRowId(), name, note: '' };
  writePlace(db, place);
  addVisit(
    db,
    {
      id: place.id,
      day: played.day.dawn.date,
      ...(stay ? { site: null, siteName: '' } : campsiteOf(played)),
    },
    rest,
  );
}

/** `day` is all that it takes to reopen it. */
function record(db: Db, played: PlayedDay, day: Day) {
  const { night, rest } = played;
  const circumstances = circumstancesOf(played);
  // A table can be long, and a night on which nothing came has no use for it.
  // The rules' text is kept once for the campaign.
  const file = {
    ...night,
    rules: [],
    encounterTable: 'table' in circumstances ? night.encounterTable : undefined,
  };
  noteVisit(
    db,
    played,
    addRest(db, day.id, { night: file, summary: rest.report.summary, entered: { day, circumstances } }),
  );
}

/** How a day ends, with nothing written yet. */
export interface Closing {
  /** What goes in the journal for each group, with the day that would reopen it. */
  records: { played: PlayedDay; day: Day }[];
  /** The day to go on with: the next, or this one with a `halt` if a group off screen needs the GM. */
  next: Day;
  halts: boolean;
}

export function closingOf(db: Db, played: PlayedDay): Closing {
  checkOver(played);
  const ending = endDay(played, playIn(db));
  if (ending.day.halt) return { records: [], next: ending.day, halts: true };
  const records = ending.ended
    .filter(({ night }) => night.party.length > 0)
    .map((played) => {
      const { others, halt, ...own } = played.day;
      return { played, day: own.id === ending.day.id ? ending.day : own };
    });
  const waiting = waitingDays(db) > 0 ? entriesFrom(readParts(db, 1)) : null;
  return { records, next: nextDays(ending, waiting, () => blankEntries(newSeed(), newSeed())), halts: false };
}

/** Writes a day in the journal, and returns the one to save in its place. */
export function closeDay(db: Db, { records, next, halts }: Closing): Day {
  if (halts) return next;
  for (const { played, day } of records) record(db, played, day);
  const depth = waitingDays(db);
  if (depth > 0) writeParts(db, depth, new Map(), readParts(db));
  extendForecast(db, next.dawn.date);
  return next;
}

export const breakCamp = (db: Db, played = today(db)) => saveDay(db, closeDay(db, closingOf(db, played)));

/** Takes the latest rest out of the journal, with those that the other groups took beside it. */
function takeOut(db: Db, id: number, { day, circumstances }: NonNullable<FinishedDay['entered']>): Day {
  removeVisit(db, id);
  removeRest(db, id);
  const open = reopened(day, circumstances, surroundingsOf(db, day));
  while (open.others) {
    const last = readLastRest(db);
    if (!last?.entered || !open.others.some((it) => it.id === last.dayId)) break;
    open.others = replacing(open.others, takeOut(db, last.id, last.entered));
  }
  return open;
}

/** Nothing is taken back: the earlier day has its own dawn and entries, and today's wait for it to end again. */
export function reopen(db: Db, id: number): Day {
  const rest = readRest(db, id);
  if (!rest) throw new Refusal('not-found', 'That night is no longer in the journal.');
  if (lastRestId(db) !== id) throw new Refusal('bad-input', 'Only the latest night can be reopened.');
  if (!rest.entered)
    throw new Refusal('bad-input', 'That night is from before the upgrade, and can only be read.');
  const later = today(db).day;
  const open = takeOut(db, id, rest.entered);

  const depth = waitingDays(db);
  writeParts(db, depth, partsOf(waitingFor(open, later)), readParts(db));
  writeParts(db, depth + 1, partsOf(open));
  forgetTrip(db);
  extendForecast(db);
  return open;
}
