import type { PLANNER } from '../../../src-shared/contract/planner.ts';
import { legsOf, PLANNER_LIMITS, routeTitle, WATER_ROOM, type Planner } from '../../../src-shared/planner.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import { ROUTE_LIMITS, tableFor, USUAL_MEASURE } from '../../../src-shared/route.ts';
import { withChoice, withChoices } from '../../rules/day/day.ts';
import { enterSettingOut, hasMarched } from '../../rules/day/enter/route.ts';
import { enterStock } from '../../rules/day/enter/stock.ts';
import { routeOf } from '../../rules/day/ground.ts';
import { usualRates } from '../../rules/day/march.ts';
import { changesToTry } from '../../rules/planner/changes-to-try.ts';
import { fightCostOf } from '../../rules/planner/decisions.ts';
import { readRouteLine } from '../../rules/planner/route-line.ts';
import type { Db } from '../../store/database.ts';
import { readAssumptions, readRoutes, writeAssumptions, writeRoutes } from '../../store/routes.ts';
import { pool } from '../../workers/pool.ts';
import type { Handlers } from '../handlers.ts';
import { enter, today } from '../today.ts';
import { figuresOf, planningFor, savedRoute } from './figures.ts';
import { printPlan } from './paper.ts';

/** Figures that changed more often than this could not be read. */
const BETWEEN_FIGURES_MS = 250;
/** Fewer treks than these say nothing worth showing. */
const FIRST_TREKS = 6;

function readPlanner(db: Db): Planner | null {
  const played = today(db);
  const { rules, choices, night, around } = played;
  if (!rules.travel) return null;
  const aDayOn = usualRates(rules.travel, choices, night);
  const current = { id: null, name: '', legs: routeOf(choices), andBack: false };
  const foragers = night.party.filter(({ id }) => night.march?.foragers.includes(id));
  return {
    routes: [current, ...readRoutes(db)].map((route) => ({ ...route, rates: route.legs.map(aDayOn) })),
    assumptions: readAssumptions(db),
    foragers: rules.travel.reads.has('forager') ? foragers.map(({ name }) => name) : null,
    hasMarched: hasMarched(played),
    leavingFor: choices.setsOut ? (choices.setsOut.findLast(({ place }) => place)?.place ?? '') : null,
    tables: around.tables,
  };
}

export const planner: Handlers<typeof PLANNER> = {
  'planner/read': ({ db }) => readPlanner(db),

  'planner/read-line'({ db }, { line }) {
    const { choices, around } = today(db);
    const { legs, andBack } = readRouteLine(line, choices.measure ?? USUAL_MEASURE);
    return { legs: legs.map((leg) => ({ ...leg, table: tableFor(leg.terrain, around.tables) })), andBack };
  },

  async 'planner/figures'(workspace, asked) {
    const { db, revision } = workspace;
    // The input that calls for new figures is drawn first.
    await pool.resumed;
    const planning = workspace.revision === revision && planningFor(db, asked);
    if (!planning) return null;
    const [{ stage, treks }, until] = [planning, performance.now() + BETWEEN_FIGURES_MS];
    const isFirst = treks.length === 0;
    const hasNews = () =>
      planning.stage !== stage || (treks.length >= FIRST_TREKS && (isFirst || performance.now() > until));
    await planning.advance(() => workspace.revision === revision && !hasNews());
    return workspace.revision === revision && !planning.isDropped ? figuresOf(db, planning) : null;
  },

  'planner/print': (workspace, asked) => printPlan(workspace, readPlanner(workspace.db), asked),

  'planner/keep'(db, { id, ...changes }) {
    const routes = readRoutes(db);
    const place = routes.findIndex((it) => it.id === id);
    const route = { id, name: '', legs: [], andBack: false, ...routes[place], ...changes };
    if (place < 0 && routes.length >= PLANNER_LIMITS.routes)
      throw new Refusal(
        'bad-input',
        `A campaign keeps at most ${PLANNER_LIMITS.routes} routes. Remove one first.`,
      );
    if (legsOf(route).length > ROUTE_LIMITS.legs)
      throw new Refusal('bad-input', `A route has at most ${ROUTE_LIMITS.legs} legs, there and back.`);
    writeRoutes(db, place < 0 ? [...routes, route] : routes.with(place, route));
    return place < 0 ? 'adding a route' : 'editing a route';
  },

  'planner/forget'(db, { id }) {
    const route = savedRoute(db, id);
    writeRoutes(
      db,
      readRoutes(db).filter((it) => it.id !== id),
    );
    return `removing “${routeTitle(route)}”`;
  },

  'planner/assume'(db, changes) {
    const assumptions = { ...readAssumptions(db), ...changes };
    fightCostOf(assumptions.fightCost);
    writeAssumptions(db, assumptions);
    return 'the plan’s assumptions';
  },

  'planner/set-out'(db, { route }) {
    const legs = route === null ? null : legsOf(savedRoute(db, route));
    if (legs?.length === 0) throw new Refusal('not-ready', 'That route has no legs yet.');
    enter(db, (played) => {
      if (!played.rules.travel) throw new Refusal('not-ready', 'A route needs travel rules.');
      return legs ? enterSettingOut(played, legs) : withChoices(played.day, { setsOut: undefined });
    });
    return legs ? 'setting out' : 'staying put';
  },

  'planner/buy'(db, { list }) {
    enter(db, (played) => {
      const { provisions } = played.choices;
      const bought = list.reduce(
        (day, { id, amount }) =>
          id === WATER_ROOM
            ? withChoice(day, ['provisions', 'waterCapacity'], (provisions.waterCapacity ?? 0) + amount)
            : enterStock(played, id, amount, day),
        played.day,
      );
      return withChoice(bought, ['provisions', 'tracked'], true);
    });
    return 'buying for the route';
  },

  'planner/change'(db, { key }) {
    const change = changesToTry(today(db)).find((it) => it.key === key);
    if (!change) throw new Refusal('not-found', 'That change no longer applies.');
    enter(db, change.enter);
    return `“${change.label}”`;
  },
};
