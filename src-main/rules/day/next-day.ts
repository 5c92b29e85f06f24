import { poolsOf, withPools } from '../../../src-shared/hit-dice.ts';
import type { PartyMember } from '../../../src-shared/member.ts';
import type { Night } from '../../../src-shared/night.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import { statOf, withStat } from '../../../src-shared/stats.ts';
import { namedIn, unknownInPlan, type Named } from '../engine/check-night.ts';
import { marchOnly } from '../engine/march.ts';
import { copyOf, onceEach, remembering } from '../engine/plain-data.ts';
import type { Lifetime, RawPlan } from '../engine/plan.ts';
import type { Resolution } from '../engine/run-script.ts';
import type { System } from '../engine/system.ts';
import { systemFrom } from '../files/file-system.ts';
import { filesIn, SYSTEMS } from '../systems.ts';
import { changesBetween, valueAt, withFields } from './changes.ts';
import type { Choices, Circumstances, Day, DayChoices, Entries, Habits, State, Surroundings } from './day.ts';
import { routeOf, tableIdAt } from './ground.ts';
import type { PlayedDay, ResolvedDay } from './played-day.ts';

/** Carries over what lasts. */

function restedParty(
  { dusk, around, choices, rules, stats, rest }: ResolvedDay,
  outcomes: Resolution['outcomes'],
): PartyMember[] {
  const slept = rest.span.days > 0 && choices.stay?.healing !== 'none';
  // A system moves its own stats. Another's that ends with the night must not wait for the party to change back.
  const lapsing = stats.filter(
    (stat) =>
      slept &&
      stat.lapses &&
      (!rules.stats.includes(stat) || (choices.stay?.kind === 'downtime' && !stat.eases)),
  );
  return dusk.party.map((member) => {
    const outcome = outcomes.get(member.id);
    if (!outcome) return member;
    const { changes } = outcome;
    const keepsHp = !around.tracksHp || changes.hp === undefined;
    const rested = withFields(member, keepsHp ? { ...changes, hp: member.hp } : changes);
    const hasPools = rested.hitDicePools ?? rested.hitDiceLeftBySize;
    const woken = hasPools ? withFields(rested, withPools(rested, poolsOf(rested))) : rested;
    const cleared = lapsing.reduce(
      (it, stat) => (statOf(it, stat) ? withStat(it, stat, stat.usually) : it),
      woken,
    );
    return outcome.dead ? { ...cleared, status: 'dead' } : cleared;
  });
}

/** What a part of the plan keeps. That of a system which is not in play lapses in the same way. */
export const lastingUnder = onceEach((system: System) =>
  remembering((played: RawPlan, named: Named, dayEnds: boolean): RawPlan => {
    const lasting: (Lifetime | undefined)[] = dayEnds
      ? ['region', 'habit']
      : ['day', 'place', 'region', 'habit'];
    const lifetimes: Record<string, Lifetime> = system.lifetimes;
    const fields = Object.entries(copyOf(played));
    const plan: RawPlan = Object.fromEntries(fields.filter(([field]) => lasting.includes(lifetimes[field])));
    for (const unknown of unknownInPlan(system, plan, named)) unknown.remove();
    return plan;
  }),
);

function restSystem(id: string, { rules }: Surroundings): System | undefined {
  const files = filesIn({ rules: Object.values(rules) }).filter(({ spec }) => spec.kind === 'rest');
  return [...SYSTEMS, ...files.map(systemFrom)].find((it) => it.id === id);
}

function lastingPlans({ choices, rules, around }: ResolvedDay, party: PartyMember[], dayEnds: boolean) {
  const { system, extras = [], travel, profiles } = choices;
  const plans: Habits['plans'] = {};
  for (const [id, plan] of Object.entries(choices.plans)) {
    const isOnTop = id === travel || extras.includes(id);
    const own = id === system ? rules : isOnTop ? undefined : restSystem(id, around);
    if (!own && !isOnTop) continue;
    const profile = profiles[own ? id : system] ?? {};
    const kept = lastingUnder(own ?? rules)(plan, namedIn({ party, profile }), dayEnds);
    plans[id] = own?.carryOver?.(kept, { party, profile }) ?? kept;
    // The march's questions stay answered through an hour's rest.
    if (id === travel && plan.answers && !dayEnds) plans[id] = { ...kept, answers: plan.answers };
  }
  return plans;
}

function lastingRoad({ choices, march, night }: ResolvedDay): Partial<Habits> {
  const { travel, march: habit, route, measure, position } = choices;
  // Past the end of a route, the terrain is that of its last leg.
  return {
    travel,
    march: habit,
    route,
    measure,
    position: march?.position ?? position,
    ...(march && routeOf(choices).length > 0 && !choices.today?.terrain && { terrain: night.terrain }),
  };
}

/** Days under a roof clear the likes of a count of days on the march. */
function lastingTracks(
  { night, rules, rest, choices }: ResolvedDay,
  moved: Night['tracks'],
): Night['tracks'] {
  const hasRested = rest.span.days > 1 || choices.stay?.kind === 'downtime';
  const all = Object.entries({ ...night.tracks, ...moved });
  return Object.fromEntries(all.filter(([key]) => !(hasRested && rules.travel?.rested.includes(key))));
}

function lastingChoices(
  played: ResolvedDay,
  party: PartyMember[],
  tracks: Night['tracks'],
  dayEnds: boolean,
): Choices {
  const { choices } = played;
  const { system, extras, ruleFiles, terrain, rations, rulings, profiles, night, provisions, recovery } =
    choices;
  // Whoever is only away finds their job and their watch waiting.
  const staying = party.filter(({ status }) => status === 'present' || status === 'away');
  const ids = new Set(staying.map(({ id }) => id));
  const watches = night.watches.map((shift) =>
    shift.members.every((id) => ids.has(id))
      ? shift
      : { ...shift, members: shift.members.filter((id) => ids.has(id)) },
  );
  const habits: Habits = {
    system,
    extras,
    ruleFiles,
    ...(Object.keys(tracks).length > 0 && { tracks }),
    terrain,
    ...lastingRoad(played),
    rations,
    rulings,
    profiles,
    plans: lastingPlans(played, staying, dayEnds),
    night: { ...night, watches },
    provisions,
    recovery,
    encounterTable: tableIdAt(choices, played.march?.position.miles),
  };
  if (dayEnds) {
    const { setsOut } = choices;
    const encounterTable = setsOut?.[0]?.table ?? habits.encounterTable;
    return setsOut ? { ...habits, route: setsOut, position: undefined, encounterTable } : habits;
  }
  return { ...habits, ...choicesSoFar(played) };
}

/** What an hour's rest leaves standing. */
function choicesSoFar({ choices, current, night }: ResolvedDay): DayChoices {
  const { today, place, oneNight, unfed, thirsty, food, water, resting, hot, setsOut } = choices;
  const hurt = [
    ...new Set([
      ...current.hurt,
      ...current.wounds.flatMap(({ member, damage = 0 }) => (damage > 0 ? member : [])),
    ]),
  ];
  return {
    place,
    oneNight,
    unfed,
    thirsty,
    food,
    water,
    resting,
    hot,
    hurt,
    fell: current.fell,
    today,
    sights: night.sights,
    setsOut,
    sawMeeting: choices.sawMeeting,
  };
}

/** Refuses a day that cannot end yet. */
export function checkOver({ current, rest }: ResolvedDay): Resolution {
  if (!current.atDusk.some(({ status }) => status === 'present'))
    throw new Refusal('not-ready', 'Nobody is in camp.');
  if (!rest.resolution)
    throw new Refusal('not-ready', 'The night is not over: a roll or a decision is still open.');
  return rest.resolution;
}

/** The state that a finished day leaves. The next day's entries, new or waiting, are made on it. */
export function nextDawn(played: ResolvedDay): State {
  const { day, current, rest, reckoning } = played;
  const resolution = checkOver(played);
  const { days } = rest.span;
  const party = restedParty(played, resolution.outcomes);
  return {
    date: day.dawn.date + days,
    party,
    stock: current.stock.map((supply) => ({
      ...supply,
      amount: reckoning.stock.find(({ id }) => id === supply.id)?.after ?? supply.amount,
    })),
    choices: lastingChoices(played, party, lastingTracks(played, resolution.tracks), days > 0),
  };
}

/** What was rolled for the march stays rolled through an hour's rest. */
export function entriesAfter({ day, rest }: ResolvedDay, blank: Entries): Entries {
  return rest.span.days > 0
    ? blank
    : { ...blank, dice: marchOnly(day.dice), overrides: marchOnly(day.overrides) };
}

/** What a finished day was played in. A table is kept only where something came. */
export function circumstancesOf({ around, choices, march: walked, rest }: PlayedDay): Partial<Circumstances> {
  const { tracksHp, season, weather, temperature, hot, date, sky, table } = around;
  const { encounters, march } = rest.report.summary;
  const campedIn = tableIdAt(choices, walked?.position.miles) ?? '';
  const campTable =
    encounters.length > 0 && campedIn !== choices.encounterTable && around.legTables?.[campedIn];
  return {
    tracksHp,
    season,
    weather,
    temperature,
    hot,
    date,
    sky,
    ...((encounters.length > 0 || march?.encounter) && { table }),
    ...(campTable && { legTables: { [campedIn]: campTable } }),
  };
}

/** A finished day, open again. Whatever the campaign has changed since is pinned as it was played. */
export function reopened(day: Day, played: Partial<Circumstances>, now: Circumstances): Day {
  const legTables = now.legTables && { ...now.legTables, ...played.legTables };
  const pins = changesBetween(now, { ...now, ...played, legTables }, 1).map(({ path, value }) => [
    path[0],
    { played: value, whileStill: valueAt(now, path) },
  ]);
  return { ...day, pinned: Object.fromEntries(pins) as Day['pinned'] };
}
