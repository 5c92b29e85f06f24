import { JOURNEY_LIMITS } from '../../../src-shared/journey.ts';
import { hasTravellers, legsOf, type PlanFigures, type SavedRoute } from '../../../src-shared/planner.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import { lengthOf, type Leg } from '../../../src-shared/route.ts';
import { tableInUse } from '../../../src-shared/table-links.ts';
import { isSame } from '../../rules/day/changes.ts';
import { withChoices, type Choices, type Day } from '../../rules/day/day.ts';
import { enterSettingOut, hasMarched } from '../../rules/day/enter/route.ts';
import { legOf, positionOf, routeOf } from '../../rules/day/ground.ts';
import type { PlayedDay, ResolvedDay } from '../../rules/day/played-day.ts';
import { resolveDay } from '../../rules/day/resolve-day.ts';
import { nightOnly } from '../../rules/engine/march.ts';
import { play } from '../../rules/engine/play.ts';
import { departureOf, stateOf, type Departure } from '../../rules/planner/campaign-trek.ts';
import { changesToTry } from '../../rules/planner/changes-to-try.ts';
import { holdingsOf } from '../../rules/planner/needs.ts';
import { partyRisks, prospectsOf } from '../../rules/planner/prospects.ts';
import { shoppingFor } from '../../rules/planner/shopping.ts';
import type { Db } from '../../store/database.ts';
import { readEncounterTables } from '../../store/encounter-tables.ts';
import { readAssumptions, readRoutes } from '../../store/routes.ts';
import { fingerprintOf } from '../../store/fingerprints.ts';
import { readDays } from '../../store/weather.ts';
import { readWorld } from '../journey/forecast.ts';
import { today } from '../today.ts';
import { Planning } from './planning.ts';

/** Starts the simulation of a route, finds it again while its input is the same, and reads its figures. */

export function savedRoute(db: Db, id: string): SavedRoute {
  const route = readRoutes(db).find((it) => it.id === id);
  if (!route) throw new Refusal('not-found', 'That route is no longer kept.');
  return route;
}

/** Which plan: of a saved route or of the party's own, and whether from where the players think that they are. */
export interface Asked {
  route: string | null;
  believed?: boolean;
}

/** Where they think that they woke. Only arriving makes them believe that they have. */
export function believedAtDawn(choices: Choices): number {
  const { miles, astray } = positionOf(choices);
  return Math.min(miles + astray, Math.max(miles, lengthOf(routeOf(choices)) - 1));
}

/** For the players, today is played again from there, with its secret dice unknown. */
function asBelieved({ day, choices }: ResolvedDay): Day {
  const unknown = { ...day, dice: nightOnly(day.dice), overrides: nightOnly(day.overrides) };
  return withChoices(unknown, { position: { miles: believedAtDawn(choices), astray: 0 } });
}

/** Gives the departure of today, or of today with a change made. All that it needs is read at once. */
function departuresIn(db: Db, { day: { dawn }, around }: PlayedDay, legs: Leg[] | null, believed: boolean) {
  const tables = readEncounterTables(db);
  const { seed, ...world } = readWorld(db);
  const setting = {
    world,
    forecast: readDays(db, dawn.date, dawn.date + JOURNEY_LIMITS.daysAhead),
    // Safety changes how the treks are read, and not how they go.
    assumptions: { ...readAssumptions(db), safety: 50 as const },
  };
  const legTables = Object.fromEntries(tables.map((it) => [it.id, tableInUse(it, tables)]));
  const resolved = (day: Day) =>
    resolveDay(day, { ...around, legTables }, (system, night) => play(system, night));
  return (day: Day): Departure => {
    // The party's own route is the one that it is on, though it may mean to leave it at dawn.
    const real = resolved(withChoices({ ...day, pinned: {} }, { setsOut: undefined }));
    const today = believed && !(legs && hasMarched(real)) ? resolved(asBelieved(real)) : real;
    const start = legs ? resolved(enterSettingOut(today, legs)) : today;
    const table = legTables[start.choices.encounterTable ?? ''];
    return departureOf(
      { ...start, around: { ...start.around, table: table ?? start.around.table } },
      setting,
    );
  };
}

interface Kept {
  /** The campaign's, when this was last found to be its plan. */
  fingerprint: string;
  departure: Departure;
  planning: Planning;
}

/** Enough for two side by side, and the players' copy of one. */
const MOST_KEPT = 4;
const kept = new WeakMap<Db, Map<string, Kept>>();

const hasWayToGo = ({ today: { dawn } }: Departure) =>
  Boolean(dawn.choices.setsOut?.length ?? legOf(dawn.choices)) && hasTravellers(dawn.party);

export function planningFor(db: Db, { route, believed = false }: Asked): Planning | null {
  const played = today(db);
  if (!played.rules.travel) return null;
  const legs = route === null ? null : legsOf(savedRoute(db, route));
  const plans = kept.get(db) ?? new Map<string, Kept>();
  const slot = `${route}/${believed}`;
  const last = plans.get(slot);
  kept.set(db, plans);

  const fingerprint = fingerprintOf(db);
  // The one last asked for goes to the end, so that it is the last to be dropped.
  const keep = (plan: Kept) => {
    plans.delete(slot);
    plans.set(slot, { ...plan, fingerprint });
    return plan.planning;
  };
  const isLive = last && !last.planning.isDropped;
  if (isLive && last.fingerprint === fingerprint) return keep(last);
  const departureWith = departuresIn(db, played, legs, believed);
  const departure = departureWith(played.day);
  if (isLive && isSame(last.departure, departure)) return keep(last);
  plans.delete(slot);
  last?.planning.drop();
  if (!hasWayToGo(departure)) return null;

  const variants = changesToTry(played).map(({ key, label, enter }) => ({
    key,
    label,
    departure: () => departureWith(enter()),
  }));
  const planning = keep({ fingerprint, departure, planning: new Planning(departure, variants) });
  for (const [slot, { planning }] of [...plans].slice(0, -MOST_KEPT)) {
    planning.drop();
    plans.delete(slot);
  }
  return planning;
}

/** Reads the stock as it is now, which the treks themselves do not depend on. */
export function figuresOf(db: Db, { treks, tally, helps, stage }: Planning): PlanFigures {
  const played = today(db);
  const needs = treks.map(({ needs }) => needs);
  return {
    arrival: tally.arrival,
    ...shoppingFor(needs, holdingsOf(stateOf(played)), readAssumptions(db).safety / 100),
    costs: tally.costs,
    risks: partyRisks(treks),
    members: prospectsOf(treks, played.night.party),
    helps,
    stage,
  };
}
