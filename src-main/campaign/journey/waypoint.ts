import type { Night } from '../../../src-shared/night.ts';
import type { Waypoint } from '../../../src-shared/summary.ts';
import { dayText } from '../../../src-shared/weather-text.ts';
import { campPlanSchema } from '../../rules/camp/plan.ts';
import type { Played } from '../../rules/engine/play.ts';
import { reckon, type Reckoning } from '../../rules/journey/provisions.ts';
import type { Db } from '../../store/database.ts';
import { readJourney } from '../../store/journey.ts';
import { readSupplies, writeAmount } from '../../store/supplies.ts';
import { offerCreatures } from './creature-rows.ts';
import { outlookOn, readWorld, today } from './forecast.ts';
import { offerSite } from './sites.ts';
import { readLarder } from './supplies.ts';
import { offerSupplies } from './supply-rows.ts';

/** Sets a night in the journey: the rest systems know nothing of dates, stock, tables or places. */

const FIREWOOD = 'firewood';
const MOST_CARRIED = campPlanSchema.shape.carriedWood.unwrap().maxValue ?? Infinity;

export function waypointOf(db: Db, { stock, moves }: Reckoning): Waypoint {
  const world = readWorld(db);
  const outlook = outlookOn(db, today(db), world);
  const { place } = readJourney(db, 'halt');
  return { date: outlook.date, sky: dayText(outlook, world.climate.unit), place, stock, moves };
}

/** Once firewood is counted, the stock is the wood that the plan carries. */
export function withStockedWood(db: Db, plan: Night['plan']): Night['plan'] {
  const wood = readSupplies(db).find(({ id }) => id === FIREWOOD)?.amount ?? null;
  const counted = wood !== null && readJourney(db, 'provisions').tracked;
  return counted ? { ...plan, carriedWood: Math.min(wood, MOST_CARRIED) } : plan;
}

function bindWoodToStock(db: Db, { scribe }: Played) {
  const carried = scribe.choices.get('carriedWood');
  if (!carried) return;
  scribe.choices.set(carried.key, {
    ...carried,
    set(hours) {
      carried.set(hours);
      writeAmount(db, FIREWOOD, Number(hours));
    },
  });
}

/** Adds the waypoint to the summary, and the journey's own questions to the report. */
export function setInJourney(db: Db, played: Played): Played {
  const { camp, report } = played;
  const { rest, supplies } = report.summary;
  const [halt, larder] = [readJourney(db, 'halt'), readLarder(db, camp.party)];
  const days = rest.days > 1 && !halt.ownBoard ? 0 : rest.days;
  const reckoning = reckon(larder, { days, unfed: camp.night.unfed, moves: supplies });

  report.summary.waypoint = waypointOf(db, reckoning);
  if (larder.provisions.tracked) bindWoodToStock(db, played);
  offerSite(db, played, halt.place);
  offerCreatures(db, played);
  offerSupplies(db, played, reckoning, halt);
  return played;
}
