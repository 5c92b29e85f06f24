import { JOURNEY_LIMITS, type Gauge, type Provisions, type Supply } from '../../../src-shared/journey.ts';
import type { Member } from '../../../src-shared/member.ts';
import type { Night } from '../../../src-shared/night.ts';
import { statOf } from '../../../src-shared/stats.ts';
import type { SupplyMove, Waypoint } from '../../../src-shared/summary.ts';
import type { Need } from '../../../src-shared/vocabulary.ts';
import { FOOD_SUPPLIES } from '../camp/stores.ts';
import type { Camp } from '../engine/camp.ts';
import { clamp, sum } from '../engine/dice.ts';

/** The supplies that the rest systems know by id. */
export const USUAL_SUPPLIES = {
  rations: 'Rations',
  'fresh-food': 'Fresh food',
  water: 'Water',
  fodder: 'Fodder',
  firewood: 'Firewood',
  bandages: 'Bandages',
  medicine: 'Medicine',
  herbs: 'Herbs',
};

export const FIREWOOD_ID = 'firewood';

/** What each mouth needs every day. */
interface Staple {
  id: string;
  name: string;
  /** In the order that they are used. */
  supplies: string[];
  need: Need;
  feeds(member: Member): boolean;
  provided: keyof Provisions;
  whenProvided: string;
  why: string;
}

export const WANTS = ['unfed', 'thirsty'] as const;
export type Want = (typeof WANTS)[number];

const STAPLES: Staple[] = [
  {
    id: 'food',
    name: 'Food',
    supplies: FOOD_SUPPLIES,
    need: 'food',
    feeds: ({ kind }) => kind !== 'animal',
    provided: 'foraging',
    whenProvided: 'from the land',
    why: 'Eaten',
  },
  {
    id: 'water',
    name: 'Water',
    supplies: ['water'],
    need: 'water',
    feeds: () => true,
    provided: 'waterAtHand',
    whenProvided: 'at hand',
    why: 'Drunk',
  },
  {
    id: 'fodder',
    name: 'Fodder',
    supplies: ['fodder'],
    need: 'food',
    feeds: ({ kind }) => kind === 'animal',
    provided: 'grazing',
    whenProvided: 'grazing',
    why: 'Fed to the animals',
  },
];

/** What those who go without a staple are. */
export const lackOfStaple = (staple: string): Want => (staple === 'water' ? 'thirsty' : 'unfed');

export const LACKS: Record<Need, Want> = { food: 'unfed', water: 'thirsty' };

export const isFedBy = (staple: string, member: Member) =>
  STAPLES.some((it) => it.id === staple && it.feeds(member));

/** Part rations would otherwise leave 0.30000000000000004 in the stock. */
export const tidyAmount = (amount: number) => Math.round(amount * 1e9) / 1e9 || 0;

export const isOwnSupply = (id: string) => !Object.hasOwn(USUAL_SUPPLIES, id);

export const isStaple = (id: string) => STAPLES.some(({ supplies }) => supplies.includes(id));

export interface SupplyState {
  supplies: Supply[];
  provisions: Provisions;
  camp: Camp;
}

/** The night knows of water on the route, as well as of the GM's word. */
const isProvided = (staple: Staple, { provisions, camp }: SupplyState) =>
  provisions[staple.provided] || (staple.need === 'water' && camp.night.waterAtHand);

const mouthsFor = (staple: Staple, camp: Camp) =>
  camp.party.filter((it) => staple.feeds(it) && camp.needOf(it, staple.need) > 0);
/** What they take in a day, on today's shares. Whoever goes without today is counted as eating again tomorrow. */
const dailyUse = (staple: Staple, camp: Camp) =>
  sum(
    mouthsFor(staple, camp).map((it) => camp.needOf(it, staple.need) * (camp.shareOf(it, staple.need) || 1)),
  );
const countedAmong = (supplies: Supply[], ids: string[]) =>
  ids.map((id) => supplies.find((it) => it.id === id && it.amount !== null)).filter((it) => it !== undefined);
const amountOf = (supplies: Supply[]) => sum(supplies.map(({ amount }) => amount ?? 0));

/** How many days one supply would last by itself. Null if it is not counted, or not being used. */
export function daysOf({ id, amount, perDay }: Supply, state: SupplyState): number | null {
  const staple = STAPLES.find(({ supplies }) => supplies.includes(id));
  const use = !staple ? perDay : isProvided(staple, state) ? 0 : dailyUse(staple, state.camp);
  return amount === null || use === 0 ? null : Math.floor(tidyAmount(amount / use));
}

/** Each staple that anyone needs, and then whatever else is used daily. */
export function gaugesOf(supplyState: SupplyState): Gauge[] {
  const { supplies, camp } = supplyState;
  const staples = STAPLES.flatMap((staple) => {
    const { id, name } = staple;
    const [use, counted] = [dailyUse(staple, camp), countedAmong(supplies, staple.supplies)];
    if (use === 0) return [];
    const note = isProvided(staple, supplyState)
      ? staple.whenProvided
      : counted.length > 0
        ? ''
        : 'not counted';
    return { id, name, note, days: note ? null : Math.floor(tidyAmount(amountOf(counted) / use)) };
  });
  const others = supplies
    .filter(({ id }) => !isStaple(id))
    .map((supply) => ({ id: supply.id, name: supply.name, days: daysOf(supply, supplyState), note: '' }));
  return [...staples, ...others.filter(({ days }) => days !== null)];
}

export interface Shortage {
  id: string;
  name: string;
  mouths: Member[];
  /** How many of them there is enough for. */
  enoughFor: number;
  /** The whole days that it would last them all. */
  lasts: number;
  need: Need;
  /** How much there is for each day. */
  daily: number;
  /** How many days it has to last. */
  days: number;
  /** The share, in quarters, that it would give them all. */
  evenShare: number;
  /** They still mean to take more than there is. */
  unsettled: boolean;
}

export const shortBy = ({ mouths, enoughFor }: Shortage) => mouths.length - enoughFor;

export interface Reckoning extends Pick<Waypoint, 'stock' | 'moves'> {
  shortages: Shortage[];
  /** What the rest used that the party did not have. */
  warnings: string[];
  /** Water was at hand or was fetched, so everyone could drink, and fill what they carry. */
  atSource: boolean;
}

interface Use {
  /** The days that the party lives on its stock. An hour's rest has none. */
  days: number;
  /** The rules' own moves. */
  moves: readonly SupplyMove[];
}

/** Those whom so much will feed in full, taking them in this order. */
function servedBy(amount: number, mouths: Member[], needOf: (member: Member) => number): Member[] {
  let left = amount;
  return mouths.filter((member) => needOf(member) <= left && (left = tidyAmount(left - needOf(member))) >= 0);
}

function shortageOf(
  staple: Staple,
  camp: Camp,
  mouths: Member[],
  amount: number,
  days: number,
  taken: number,
): Shortage[] {
  const { id, name, need } = staple;
  const needOf = (member: Member) => camp.needOf(member, need);
  const daily = tidyAmount(amount / days);
  const full = tidyAmount(sum(mouths.map(needOf)));
  if (full <= daily) return [];
  const { length: enoughFor } = servedBy(
    daily,
    mouths.toSorted((a, b) => needOf(a) - needOf(b)),
    needOf,
  );
  const [lasts, evenShare] = [Math.floor(amount / full), Math.floor((4 * daily) / full) / 4];
  return [
    {
      id,
      name,
      need,
      mouths,
      daily,
      days,
      enoughFor,
      lasts,
      evenShare,
      unsettled: tidyAmount(taken) > daily,
    },
  ];
}

/** In a file, members eat and drink in party order, and one who finds too little takes what is left. */
export function sharesServed(state: SupplyState, need: Need): Night['food'] {
  const { supplies, camp } = state;
  const shares: Night['food'] = {};
  for (const staple of STAPLES.filter((it) => it.need === need)) {
    const from = countedAmong(supplies, staple.supplies);
    let left = from.length === 0 || isProvided(staple, state) ? Infinity : amountOf(from);
    for (const member of mouthsFor(staple, camp)) {
      const full = camp.needOf(member, need);
      const taken = Math.min(left, full * camp.shareOf(member, need));
      left -= taken;
      if (tidyAmount(taken / full) < 1) shares[member.id] = taken / full;
    }
  }
  return shares;
}

/** What a rest does to the stock: first what is found, then the day's needs, then all else that is spent. */
export function reckon(state: SupplyState, use: Use): Reckoning {
  const { supplies, provisions, camp } = state;
  const { days, moves: asked } = use;
  const atSource = provisions.waterAtHand || camp.night.waterAtHand || asked.some(({ fills }) => fills);
  const reckoning: Reckoning = { stock: [], moves: [], shortages: [], warnings: [], atSource };
  // Wood that is carried burns whether or not the other supplies are tracked.
  const kept = supplies.filter(({ id, amount }) => provisions.tracked || (id === FIREWOOD_ID && amount));
  const stock = kept.map((supply) => ({ ...supply }));

  // A house rule names a supply of the GM's own by its name.
  const idOf = (word: string) =>
    stock.find(({ id, name }) => id === word || name.toLowerCase() === word.trim().toLowerCase())?.id ?? word;
  const moves = asked.map((move) => ({ ...move, supply: idOf(move.supply) }));

  function shift(supply: Supply, by: number, why: string): number {
    const before = supply.amount ?? 0;
    supply.amount = clamp(tidyAmount(before + by), 0, JOURNEY_LIMITS.stock);
    const amount = tidyAmount(supply.amount - before);
    if (amount !== 0) reckoning.moves.push({ supply: supply.id, amount, why });
    return amount;
  }
  const take = (from: Supply[], amount: number, why: string) =>
    from.reduce((lacking, supply) => tidyAmount(lacking + shift(supply, -lacking, why)), amount);
  function spend(ids: string[], amount: number, why: string) {
    const from = countedAmong(stock, ids);
    const lacking = take(from, amount, why);
    if (from[0] && lacking > 0) reckoning.warnings.push(`${from[0].name}: ${lacking} short. ${why}.`);
  }

  for (const supply of stock) {
    const own = moves.filter((move) => move.supply === supply.id);
    if (own.length === 0) continue;
    // Herbs that are found start a count. Water does not, or the party could then run out of it.
    const startsCount = !isStaple(supply.id) && sum(own.map(({ amount }) => amount)) > 0;
    if (supply.amount === null && !startsCount) continue;
    for (const { amount, why } of own) if (amount > 0) shift(supply, amount, why);
  }

  for (const staple of days > 0 ? STAPLES : []) {
    const from = countedAmong(stock, staple.supplies);
    if (from.length === 0 || isProvided(staple, state)) continue;
    const mouths = mouthsFor(staple, camp);
    const taken = sum(mouths.map((it) => camp.needOf(it, staple.need) * camp.shareOf(it, staple.need)));
    // What the skins lack is drunk at the source.
    if (!(atSource && staple.need === 'water'))
      reckoning.shortages.push(...shortageOf(staple, camp, mouths, amountOf(from), days, taken));
    // A meal that the rules serve takes the place of as many rations.
    let needed = days * taken;
    for (const { supply, amount, why } of moves.filter(
      (it) => it.meal && staple.supplies.includes(it.supply),
    ))
      needed += amount + take(countedAmong(stock, [supply]), -amount, why);
    take(from, Math.max(0, needed), staple.why);
  }

  for (const { id, perDay } of stock)
    if (perDay > 0 && !isStaple(id)) spend([id], days * perDay, 'Daily use');
  for (const { supply, amount, why, meal } of moves)
    if (amount < 0 && !meal) spend(supply === 'rations' ? FOOD_SUPPLIES : [supply], -amount, why);

  const [water] = countedAmong(stock, ['water']);
  if (water && provisions.waterCapacity && days > 0) {
    const room = provisions.waterCapacity - (water.amount ?? 0);
    const before = kept.find(({ id }) => id === water.id)?.amount ?? 0;
    if (room > 0 && atSource) shift(water, room, 'Skins filled');
    // What the GM counted stays, though it is more than fits.
    else if (room < 0)
      shift(water, Math.max(room, Math.min(0, before - (water.amount ?? 0))), 'No room to carry it');
  }

  for (const [place, { id, name, amount: after }] of stock.entries())
    if (after !== null) reckoning.stock.push({ id, name, before: kept[place]?.amount ?? 0, after });
  return reckoning;
}

/** Adds to those who go without until a shortage is settled, from those with the least healing to lose. */
export function leastHurt(
  { mouths, daily, need: of }: Shortage,
  chosen: string[],
  deprived: string[],
  camp: Camp,
): string[] {
  const burden = (member: Member) =>
    sum(camp.stats.map((stat) => (stat.setback ? Number(statOf(member, stat)) : 0)));
  const need = (it: Member) =>
    deprived.includes(it.id) ? -1 : (it.maxHp ?? 0) - (it.hp ?? 0) + 100 * burden(it);
  const queue = mouths.filter(({ id }) => !chosen.includes(id)).toSorted((a, b) => need(b) - need(a));
  const served = servedBy(daily, queue, (member) => camp.needOf(member, of) * camp.shareOf(member, of));
  return [...chosen, ...queue.filter((member) => !served.includes(member)).map(({ id }) => id)];
}
