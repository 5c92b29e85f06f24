import type { PartyMember } from '../../../src-shared/member.ts';
import { nightSchema, USUAL_MARCH, type Night } from '../../../src-shared/night.ts';
import type { Leg } from '../../../src-shared/route.ts';
import type { Stat } from '../../../src-shared/rulebook.ts';
import type { MarchSummary } from '../../../src-shared/summary.ts';
import { capitalised } from '../../../src-shared/text.ts';
import { sum } from '../engine/dice.ts';
import { MARCH_STARTS, type MarchResult } from '../engine/march.ts';
import { remembering } from '../engine/plain-data.ts';
import { NIGHT_FIELDS } from '../engine/plan.ts';
import type { Played } from '../engine/play.ts';
import type { Player, Resolved } from '../engine/run-script.ts';
import { simulate, simulateOnce } from '../engine/simulate.ts';
import type { TravelRules } from '../engine/system.ts';
import { tidyAmount } from '../journey/provisions.ts';
import { legAt, milesGained } from '../journey/route.ts';
import { withFields } from './changes.ts';
import type { Choices, Position } from './day.ts';
import { afterFights, type CurrentState } from './events.ts';
import { groundOf, hasArrived, legOf, marchOf, positionOf, progressAt, routeOf } from './ground.ts';

/** Plays the day on the road, and works out where and how it leaves the party. */

export interface PlayedMarch<P extends Resolved = Played> {
  rules: TravelRules;
  played: P;
  /** Null while a die or a decision is missing. */
  result: MarchResult | null;
  /** Today's miles along the route, and those that the party believes in. */
  gained: number;
  believed: number;
  /** At dusk. */
  position: Position;
}

const planByDay = remembering((plan: Night['plan']) =>
  Object.fromEntries(
    Object.entries(plan).filter(([field]) => field === 'answers' || !NIGHT_FIELDS.includes(field)),
  ),
);

/** The march knows nothing of the night that follows it. */
const beforeTheNight = (night: Night): Night => ({
  ...night,
  stay: undefined,
  plan: planByDay(night.plan),
  wounds: [],
  watches: [],
});

/** The miles that this day would make on another leg, by the same dice. */
function ratesOf(
  { march, reads }: TravelRules,
  choices: Choices,
  night: Night,
  play = simulate,
): (leg: Leg) => number {
  const rates = new Map<string, number>();
  return (leg) => {
    const { terrain, road } = groundOf(choices, leg);
    const key = [terrain, road, reads.has('leg.miles') && leg.miles].join();
    const known = rates.get(key);
    if (known !== undefined) return known;
    const there = { ...night, terrain, march: night.march && { ...night.march, road, legMiles: leg.miles } };
    const { walked } = play(march, there).resolution?.result as MarchResult;
    rates.set(key, walked);
    return walked;
  };
}

/** The miles of a usual day on a leg, in fair weather. */
export function usualRates(rules: TravelRules, choices: Choices, today: Night): (leg: Leg) => number {
  const usual = { ...choices, today: undefined };

  const fair = { weather: nightSchema.shape.weather.parse({}), hot: false, resting: false, tracks: {} };
  const night = {
    ...beforeTheNight(today),
    ...fair,
    march: marchOf(usual, today.party),
    dice: {},
    overrides: {},
  };
  return ratesOf(rules, usual, night, simulateOnce);
}

/** Usual days, with none lost or rested. Null with no way left to go, or one that cannot be walked. */
export function daysToGo(rules: TravelRules, choices: Choices, today: Night, from: number): number | null {
  const aDayOn = usualRates(rules, choices, today);
  let [days, miles] = [0, from];
  for (let ahead = legAt(routeOf(choices), miles); ahead; ahead = legAt(routeOf(choices), miles)) {
    days += ahead.left / aDayOn(ahead.leg);
    miles += ahead.left;
  }
  return days > 0 && days < Infinity ? Math.ceil(tidyAmount(days)) : null;
}

export function playMarch<P extends Resolved>(
  rules: TravelRules,
  choices: Choices,
  atDawn: Night,
  play: Player<P>,
): PlayedMarch<P> {
  const night = beforeTheNight(atDawn);
  const played = play(rules.march, night);
  const [rolled, before] = [played.resolution?.result as MarchResult | undefined, positionOf(choices)];
  if (!rolled) return { rules, played, result: null, gained: 0, believed: 0, position: before };
  // A party that has arrived has no way to lose.
  const result = hasArrived(choices) ? { ...rolled, share: null } : rolled;

  const aDayOn = ratesOf(rules, choices, { ...night, dice: played.record.dice });
  const at = (share: number) =>
    tidyAmount(
      milesGained(routeOf(choices), before.miles, share * result.walked, (leg) => share * aDayOn(leg)),
    );
  const believed = at(1);
  const gained = result.share === null ? believed : at(result.share);
  const miles = tidyAmount(before.miles + gained);
  // Arriving tells them.
  const knows = choices.today?.told || hasArrived(choices, miles);
  const astray = knows ? 0 : tidyAmount(before.astray + believed - gained);
  return { rules, played, result, gained, believed, position: { miles, astray } };
}

/** The party and its stock as the march leaves them. A fight in the night comes after. */
export function afterMarch(
  current: CurrentState,
  { played }: PlayedMarch<Resolved>,
  stats: readonly Stat[],
  tracksHp: boolean,
): CurrentState {
  const { resolution, record } = played;
  const atDusk = current.atDusk.map((member): PartyMember => {
    const { changes = {}, dead } = resolution?.outcomes.get(member.id) ?? {};
    const walked = withFields(member, tracksHp ? changes : { ...changes, hp: member.hp });
    return dead ? { ...walked, status: 'dead' } : walked;
  });
  if (record.supplies.length === 0 && atDusk.every((member, place) => member === current.atDusk[place]))
    return current;
  const harmed = atDusk.filter(({ hp }, place) => (hp ?? 0) < (current.atDusk[place]?.hp ?? 0));
  const stock = current.stock.map((supply) => {
    const moves = record.supplies.filter(
      (it) => it.supply === supply.id || it.supply === supply.name.toLowerCase(),
    );
    return supply.amount === null
      ? supply
      : {
          ...supply,
          amount: Math.max(0, tidyAmount(supply.amount + sum(moves.map(({ amount }) => amount)))),
        };
  });
  return {
    ...current,
    atDusk,
    party: afterFights(atDusk, current.wounds, stats),
    stock,
    hurt: [...current.hurt, ...harmed.map(({ id }) => id)],
    fell: [...current.fell, ...harmed.filter(({ hp }) => hp === 0).map(({ id }) => id)],
  };
}

/** A forced march ends after dark, and so does one that outlasts the sun. */
export function endsLate({ rules: { reads }, played: { camp } }: PlayedMarch<Resolved>, dusk = 18): boolean {
  const { resting, march = USUAL_MARCH } = camp.night;
  return (
    !resting &&
    ((reads.has('forced') && march.forced) ||
      (reads.has('march.hours') && MARCH_STARTS + march.marchHours > Math.ceil(dusk)))
  );
}

const groundText = ({ terrain, road }: Pick<Leg, 'terrain' | 'road'>) =>
  `${capitalised(terrain)}${road ? ', by road' : ''}`;

export function summariseMarch(
  { rules, played, result, gained, believed, position }: PlayedMarch,
  choices: Choices,
): MarchSummary {
  const { terrain, resting, march } = played.camp.night;
  const lost = result !== null && result.share !== null;
  const setOut = positionOf(choices);
  const isSecret = position.astray > 0 || (lost && !choices.today?.told);
  return {
    rules: rules.name,
    ground: groundText({ terrain, road: march?.road ?? false }),
    resting,
    miles: result && gained,
    lost,
    progress: progressAt(choices, position.miles),
    ...(isSecret && {
      believed: {
        ground: groundText(
          groundOf(choices, legOf(choices, setOut.miles + setOut.astray) ?? routeOf(choices).at(-1)),
        ),
        miles: result && believed,
        progress: progressAt(choices, position.miles + position.astray),
      },
    }),
    encounter:
      typeof result?.metAt === 'number'
        ? { hour: result.metAt, name: played.record.encounters.get(1)?.name ?? '' }
        : null,
    log: played.report.summary.log,
  };
}
