import type { DayWeather } from '../../src-shared/journey.ts';

import type { PartyMember } from '../../src-shared/member.ts';
import { within } from '../../src-shared/refusal.ts';
import { statOf } from '../../src-shared/stats.ts';
import type { Summary } from '../../src-shared/summary.ts';
import { daySchema, trekSchema, type Trek, type TrekDay } from '../../src-shared/trek.ts';
import { refuseAt, validate } from '../../src-shared/validate.ts';

import { legOf } from './day/ground.ts';
import type { PlayedMarch } from './day/march.ts';
import type { PlayedDay } from './day/played-day.ts';

import { remembering } from './engine/plain-data.ts';
import type { System } from './engine/system.ts';
import { EARLY_IN_A_SEASON, plainCalendar, timeOfYear } from './journey/calendar.ts';
import { USUAL_CLIMATE } from './journey/climates.ts';
import { skyFacts } from './journey/sky-facts.ts';
import { rollDay } from './journey/weather.ts';
import { isRestDue, watchOverHeadway } from './planner/walk.ts';
import { checkStats, rulesInPlay, type RuleSet } from './systems.ts';
import { checkingPlayer, summaryOf } from './trek-checks.ts';
import { playTrekDay } from './trek-day.ts';
import { amountsOf, settingOut, withChanges } from './trek-standing.ts';

/** Reads a trek file, and plays its days in a row. */

export interface TrekResult {
  /** As JSON gives it. */
  result: Record<string, unknown> & { days: Record<string, unknown>[] };
  summaries: Summary[];
}

/** `supply` gives the text of rules that the trek names and does not hold. */
export function readTrek(json: unknown, supply = (set: RuleSet) => set.rules): Trek {
  const read = validate(trekSchema, json);
  const trek = { ...read, rules: supply(read) };
  if (trek.route && !trek.travel) throw refuseAt(['route'], 'needs travel rules, named by "travel"');
  if (!trek.days && !trek.route) throw refuseAt(['days'], 'is missing, and there is no "route" in its place');
  if ('changes' in trek.everyDay)
    throw refuseAt(['everyDay', 'changes'], 'can be made only by one of "days"');
  checkStats(trek.party, trek, (index) => ['party', index]);

  let set: RuleSet = read;
  for (const [index, { changes }] of (trek.days ?? []).entries()) {
    if (!changes || !['system', 'extras', 'travel', 'rules'].some((key) => key in changes)) continue;
    set = { ...set, ...changes };
    changes.rules = within(`days[${index}].changes`, () => supply(set));
  }
  return trek;
}

function memberAtDawn(member: PartyMember, rules: System, played: PlayedDay | undefined) {
  const { id, name, hp, hitDiceLeft, status } = member;
  const outcome = played?.rest.resolution?.outcomes.get(id);
  const tracks = rules.stats
    .filter(({ track, eases }) => track || eases)
    .map((stat) => [stat.key, statOf(member, stat)] as const);
  return {
    id,
    name,
    hp,
    healed: outcome?.healed ?? 0,
    ...Object.fromEntries(tracks),
    ...(rules.hitDice && { hitDiceLeft }),
    ...outcome?.result,
    ...(status === 'dead' && { dead: true }),
  };
}

/** By day `encounter` is a yes or no, so the night's has another name. */
function withMarch(
  { encounter: nightEncounter, ...night }: Record<string, unknown>,
  { result, gained }: PlayedMarch,
) {
  return {
    ...result?.values,
    ...night,
    miles: gained,
    lost: result?.share !== null,
    encounter: result?.metAt !== null,
    nightEncounter,
  };
}

/** These two are the same for each of a trek's many runs. */
const calendarOf = remembering(plainCalendar);
const readEveryDay = remembering((everyDay: Trek['everyDay']) => {
  const usual = validate(daySchema, everyDay, ['everyDay']);
  return { usual, given: Object.fromEntries(Object.entries(usual).filter(([field]) => field in everyDay)) };
});

/** Each day of a route is `everyDay`, in weather of the trek's climate unless it gives its own. */
export function daysOnRoute({ everyDay, seed = '', season, climate, day = 1 }: Trek) {
  const world = {
    seed,
    calendar: calendarOf(day, season, EARLY_IN_A_SEASON),
    climate: { ...USUAL_CLIMATE, id: climate },
  };
  const { usual, given } = readEveryDay(everyDay);
  let sky: DayWeather | undefined;
  return (date: number, restIsDue: boolean): TrekDay => {
    sky = rollDay(world, date, sky);
    return {
      ...usual,
      season: timeOfYear(world.calendar, date).season,
      ...('weather' in everyDay ? {} : skyFacts(sky, world.climate)),
      ...given,
      resting: usual.resting || restIsDue,
    };
  };
}

/** A route is walked for no more than `mostDays`. */
export function resolveTrek(trek: Trek, mostDays = Infinity): TrekResult {
  const summaries: Summary[] = [];
  let [standing, restIsDue] = [settingOut(trek), false];

  const playDayOf = (given: TrekDay, index: number) =>
    within(trek.days ? `days[${index}]` : 'everyDay', () => {
      const atDawn = within('changes', () => withChanges(standing, given.changes));
      const played = playTrekDay(atDawn, given, `${trek.seed ?? ''}/${index}`, checkingPlayer(atDawn, given));
      const [last, told] = [played.rests.at(-1), played.rests.map(summaryOf)];
      const { terms, dawn } = (standing = played.standing);
      summaries.push(...told);
      restIsDue = last !== undefined && isRestDue(last, dawn);
      const { result = {} } = last?.rest.resolution ?? {};
      const { tracks = {} } = dawn.choices;
      return {
        day: atDawn.dawn.date,
        ...(last?.march ? withMarch(result, last.march) : result),
        ...(Object.keys(tracks).length > 0 && { tracks }),
        stock: amountsOf(dawn.stock),
        members: dawn.party.map((member) => memberAtDawn(member, rulesInPlay(terms), last)),
        warnings: [...new Set(told.flatMap(({ warnings }) => warnings))],
      };
    });
  if (trek.days)
    return { result: { system: trek.system, seed: trek.seed, days: trek.days.map(playDayOf) }, summaries };

  const days = [];
  const [nextDay, givesUp] = [daysOnRoute(trek), watchOverHeadway(standing.dawn)];
  while (legOf(standing.dawn.choices) && !givesUp(standing.dawn) && days.length < mostDays)
    days.push(playDayOf(nextDay(standing.dawn.date, restIsDue), days.length));
  const arrived = legOf(standing.dawn.choices) ? null : days.length;
  return { result: { system: trek.system, seed: trek.seed, arrived, days }, summaries };
}
