import { Refusal } from '../../../src-shared/refusal.ts';
import { encounterName } from '../../../src-shared/headlines.ts';
import type { Report } from '../../../src-shared/report.ts';
import { clockAt, counted, listed } from '../../../src-shared/text.ts';
import { partySetback, weatherSetback } from '../../rules/journey/setbacks.ts';
import type { Db } from '../../store/database.ts';
import { readTrip, writeTrip } from '../../store/journey.ts';
import { extendLastStep } from '../../store/last-step.ts';
import { readParty } from '../../store/party.ts';
import { readSupplies } from '../../store/supplies.ts';
import { lastStepChanged, undoably } from '../../store/undo.ts';
import { breakCamp } from '../break-camp.ts';
import { playTonight } from '../draft.ts';
import { rollTheRest } from '../tonight.ts';
import { outlookOn, today } from './forecast.ts';
import { SHORTAGE_KEY } from './supply-rows.ts';

interface Orders {
  trip: string;
  nights: number;
  mindParty: boolean;
  mindWeather: boolean;
}

/** The trip that the last undo step belongs to. */
export const currentTrip = (db: Db) => (lastStepChanged(db, 'trip') ? (readTrip(db) ?? null) : null);

/** What the supplies are short of, if the night is waiting on that. */
function shortageIn({ sections }: Report): string {
  const { rows = [] } =
    sections.find(({ rows }) =>
      rows.some(
        (row) => row.kind === 'fields' && row.fields.some((it) => it.key === SHORTAGE_KEY && it.pending),
      ),
    ) ?? {};
  return rows.flatMap((row) => (row.kind === 'warning' ? row.text : [])).join(' ');
}

/** Plays one night, or leaves it on the screen for the GM. `stopped` says why travel can go no further. */
function travelOneNight(db: Db, orders: Orders): { slept: boolean; stopped: string } {
  const atDusk = playTonight(db);
  const { summary } = atDusk.report;
  if (atDusk.camp.party.length === 0) throw new Refusal('not-ready', 'Nobody is in camp.');
  if (summary.rest.days !== 1)
    throw new Refusal(
      'not-ready',
      `The next rest is “${summary.rest.title}”. Finish it, or make it a night.`,
    );
  if (shortageIn(atDusk.report)) return { slept: false, stopped: shortageIn(atDusk.report) };

  const played = rollTheRest(db);
  const { report } = played;
  // An encounter that was already on the screen has had the GM's attention.
  const come = report.summary.encounters.filter(
    ({ number }) => !played.resolution || !summary.encounters.some((seen) => seen.number === number),
  );
  if (come.length > 0)
    return {
      slept: false,
      stopped: `${listed(come.map((it) => `${encounterName(it)} at ${clockAt(it.hour)}`))}.`,
    };
  if (!played.resolution)
    return { slept: false, stopped: shortageIn(report) || 'The night needs your decision.' };

  const [party, supplies] = [readParty(db), readSupplies(db)];
  breakCamp(db, played);
  const lasts = (amount: number | null | undefined, perDay: number) => (amount ?? Infinity) >= perDay;
  const runOut = readSupplies(db).filter(
    ({ amount, perDay }, index) => !lasts(amount, perDay) && lasts(supplies[index]?.amount, perDay),
  );
  const setbacks = [
    ...runOut.map(({ name }) => `${name} will not last another day.`),
    orders.mindParty && partySetback(party, readParty(db)),
    orders.mindWeather && weatherSetback(summary.weather, outlookOn(db, today(db)).rules),
  ];
  return { slept: true, stopped: setbacks.filter(Boolean).join(' ') };
}

export function travel(db: Db, orders: Orders) {
  const last = currentTrip(db);
  const goesOn = last?.id === orders.trip;
  const trip = { id: orders.trip, nights: goesOn ? last.nights : 0, stopped: '' };

  (goesOn ? extendLastStep : undoably)(db, () => {
    for (let night = 0; night < orders.nights && !trip.stopped; night++) {
      const { slept, stopped } = travelOneNight(db, orders);
      trip.nights += Number(slept);
      trip.stopped = stopped;
    }
    writeTrip(db, trip);
    return trip.nights > 0 ? `travelling ${counted(trip.nights, 'night')}` : 'setting out';
  });
}
