import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../../../src-shared/refusal.ts';
import { counted } from '../../../src-shared/text.ts';
import { pinnedOver } from '../../rules/day/assemble.ts';
import { hasDice, isUntouched, withChoices, type Day } from '../../rules/day/day.ts';
import { nameOf } from '../../rules/day/groups/groups.ts';
import { inStep } from '../../rules/day/groups/in-step.ts';
import { newsAtDawn, newsIn } from '../../rules/day/news.ts';
import type { PlayedDay } from '../../rules/day/played-day.ts';
import { shortageText } from '../../rules/day/rows/supplies.ts';
import { weatherSetback } from '../../rules/journey/setbacks.ts';
import type { Db } from '../../store/database.ts';
import { readTrip, writeTrip } from '../../store/journey.ts';
import { extendLastStep } from '../../store/last-step.ts';
import { undoably } from '../../store/undo.ts';
import { closeDay, closingOf, type Closing } from '../break-camp.ts';
import { playAhead, playIn, saveDay, surroundingsOf, today } from '../today.ts';
import type { Workspace } from '../workspace.ts';

/** Many nights in a row. A day that nobody sees is played once, and its dice go straight to the journal. */

/** No night is begun that would keep a save in the making for longer than this. */
const SPELL_MS = 25;

interface Orders {
  trip: string;
  nights: number;
  mindParty: boolean;
  mindWeather: boolean;
}

/** A day as it stood, and as the app has rolled it. `seen` is its play before that, if the GM has had a hand in it. */
interface Tried {
  day: Day;
  seen: PlayedDay | undefined;
  rolled: PlayedDay;
  /** How the rolled day ends, if that was worked out in an earlier turn. */
  closing?: Closing;
}

/** The day that is left on the screen, and why travel went no further if there were nights to go. */
interface Halt {
  day: Day;
  why: string;
}

function tryDay(db: Db, day: Day, seen = isUntouched(day) ? undefined : playIn(db)(day)): Tried {
  const roll = (day: Day) => playIn(db)(day, { rolls: 'untouched' });
  const known = seen ?? roll(day);
  const { march, night } = known;
  if (!hasDice(day) && !night.resting && march?.rules.restIsDue(march.played.camp))
    return { day, seen, rolled: roll(withChoices(day, { resting: true })) };
  return { day, seen, rolled: seen ? roll(day) : known };
}

const shortOf = ({ shortages }: PlayedDay) => shortages.map(shortageText).join(' ');

/** Why this is no day that travel can roll. */
function objectionTo({ current, rest: { span } }: PlayedDay): string {
  if (!current.atDusk.some(({ status }) => status === 'present')) return 'Nobody is in camp.';
  return span.kind === 'night' ? '' : `The next rest is “${span.title}”. Finish it, or make it a night.`;
}

/** Null if the day can go into the journal as it was rolled. */
function haltIn(db: Db, { day, seen, rolled }: Tried): Halt | null {
  const objection = objectionTo(rolled);
  if (objection) return { day, why: objection };
  // A shortage that no die can mend is left to the GM before any is rolled.
  const unrolled = rolled.shortages.length > 0 && (seen ?? playIn(db)(day));
  if (unrolled && unrolled.rest.report.pendingDecisions > 0 && shortOf(unrolled))
    return { day, why: shortOf(unrolled) };
  const news = newsIn(rolled, seen);
  if (news) return { day: withChoices(rolled.day, { fight: undefined }), why: news };
  if (rolled.rest.resolution) return null;
  const open = rolled.march?.result === null ? 'day' : 'night';
  return { day: rolled.day, why: shortOf(rolled) || `The ${open} needs your decision.` };
}

/** Why travel can go no further after a night that went its course. */
function setbacks(db: Db, slept: PlayedDay, next: Day, { mindParty, mindWeather }: Orders): string {
  const { weather } = pinnedOver(next, surroundingsOf(db, next));
  return [...newsAtDawn(slept, next, mindParty), mindWeather && weatherSetback(slept.night.weather, weather)]
    .filter(Boolean)
    .join(' ');
}

/** Ends the day if it needs nobody. Gives the day to go on with, or with a `why` the one to leave on the screen. */
function passNight(db: Db, tried: Tried, orders: Orders): Halt & { slept: boolean } {
  const halt = haltIn(db, tried);
  if (halt) return { ...halt, slept: false };
  const next = closeDay(db, tried.closing ?? closingOf(db, tried.rolled));
  const day = next.others ? inStep(next, surroundingsOf(db, next)) : next;
  if (day.halt && day.dawn.date === tried.day.dawn.date)
    return { day, why: `${nameOf(day)} needs you.`, slept: false };
  return { day, why: setbacks(db, tried.rolled, day, orders), slept: true };
}

/** Passes nights until its time is up, and saves them. Those of one trip are one undo step. Returns the nights still to go. */
function travelAWhile(db: Db, first: Tried, orders: Orders, aNightMs: number): number {
  const [last, until] = [readTrip(db), performance.now() + SPELL_MS - aNightMs];
  const goesOn = last?.id === orders.trip;
  let left = orders.nights;
  (goesOn ? extendLastStep : undoably)(db, () => {
    let end = passNight(db, first, orders);
    while (end.slept && --left > 0 && !end.why && performance.now() < until)
      end = passNight(db, tryDay(db, end.day), orders);
    saveDay(db, end.day);
    const nights = (goesOn ? last.nights : 0) + orders.nights - left;
    writeTrip(db, { id: orders.trip, nights, stopped: end.why });
    if (end.why) left = 0;
    return nights > 0 ? `travelling ${counted(nights, 'night')}` : 'setting out';
  });
  return left;
}

function lookedAhead(db: Db, tried: Tried): Tried {
  if (haltIn(db, tried)) return tried;
  const closing = closingOf(db, tried.rolled);
  // A split party's next day is put in step first, and so is not the one that is saved.
  if (!closing.next.others) playAhead(db, closing.next);
  return { ...tried, closing };
}

/** Rolling a day, playing the next, saving and counting the odds each get a turn of their own, so that other requests are answered between. */
export async function travel(workspace: Workspace, orders: Orders) {
  const { campaign, db } = workspace;
  const pause = async () => {
    const { screen } = campaign;
    await setImmediate();
    if (workspace.campaign.screen !== screen)
      throw new Refusal('stale', 'The campaign was changed in another window, so travel has stopped.');
  };
  const seen = today(db);
  if (objectionTo(seen)) throw new Refusal('not-ready', objectionTo(seen));
  let [tried, nights] = [tryDay(db, seen.day, seen), orders.nights];
  for (;;) {
    await pause();
    const began = performance.now();
    tried = lookedAhead(db, tried);
    const aNightMs = performance.now() - began;
    await pause();
    workspace.change(() => (nights = travelAWhile(db, tried, { ...orders, nights }, aNightMs)));
    if (nights === 0) return setImmediate();
    await pause();
    tried = tryDay(db, today(db).day);
  }
}
