import type { Supply } from '../../../src-shared/journey.ts';
import { statFieldsOf, type Member, type PartyMember } from '../../../src-shared/member.ts';
import type { Night } from '../../../src-shared/night.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import type { Stat } from '../../../src-shared/rulebook.ts';
import { statOf, withStat } from '../../../src-shared/stats.ts';
import type { Need } from '../../../src-shared/vocabulary.ts';
import { namedIn, unknownInLists, unknownInPlan, type Named } from '../engine/check-night.ts';
import { checkProfile, checkRulings } from '../engine/house-rules.ts';
import { copyOf, onceEach, remembering } from '../engine/plain-data.ts';
import { campPlanSchema, type CampPlan, type RawPlan } from '../engine/plan.ts';
import { fits, nearestFit } from '../engine/stats-schema.ts';
import type { System } from '../engine/system.ts';
import { FIREWOOD_ID, isFedBy, isOwnSupply, lackOfStaple, LACKS } from '../journey/provisions.ts';
import { idsIn, type RuleSet } from '../systems.ts';
import { isSame } from './changes.ts';
import { nightOf, type Choices, type Circumstances, type Day, type Surroundings } from './day.ts';
import { groundOf, marchOf, provisionsOf } from './ground.ts';
import { storedPlan } from './plans.ts';
import type { PlayedDay } from './played-day.ts';

/** Puts a day into the form that the rest systems play: a night file. */

const MOST_CARRIED = campPlanSchema.shape.carriedWood.unwrap().maxValue ?? Infinity;

/** The campaign's circumstances, or on a reopened day those that it was played in. */
export function pinnedOver({ pinned }: Day, surroundings: Surroundings): Surroundings {
  const held = Object.entries(pinned).filter(([key, pin]) =>
    isSame(surroundings[key as keyof Circumstances], pin.whileStill),
  );
  return { ...surroundings, ...Object.fromEntries(held.map(([key, { played }]) => [key, played])) };
}

const withTexts = remembering(
  (system: string, extras: string[], travel: string | undefined, texts: Surroundings['rules']): RuleSet => ({
    system,
    extras,
    ...(travel && { travel }),
    rules: idsIn({ system, extras, travel }).flatMap((id) => (Object.hasOwn(texts, id) && texts[id]) || []),
  }),
);

/** The rules in play, with the text of those that are files. */
export function ruleSetOf(
  { system, extras = [], travel }: Choices,
  { rules }: Pick<Surroundings, 'rules'>,
): RuleSet {
  return withTexts(system, extras, travel, rules);
}

export function stands(check: () => unknown): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Less any that were made for another version of a rule file, and do not fit this one. */
function houseRulesOf(
  rules: System,
  { rules: texts, ...set }: RuleSet,
  rulings: Choices['rulings'],
  profiles: Choices['profiles'],
) {
  const inPlay = <T>(
    byOwner: Record<string, Record<string, T>>,
    check: (one: Record<string, T>) => unknown,
  ) =>
    Object.fromEntries(
      idsIn(set)
        .flatMap((id) => Object.entries(byOwner[id] ?? {}))
        .filter(([key, value]) => texts.length === 0 || stands(() => check({ [key]: value }))),
    );
  return {
    rulings: inPlay(rulings, (one) => checkRulings(rules, one)),
    profile: inPlay(profiles, (one) => checkProfile(rules, one)),
  };
}

/** A house rule names a supply of the GM's own by its name, and a rule file by its id. */
function stockOf(stock: Supply[], { supplies = [] }: System): Night['stock'] {
  const isNamed = (id: string) => isOwnSupply(id) && !supplies.some((it) => it.id === id);
  const counted: Night['stock'] = {};
  for (const { id, name, amount } of stock)
    if (amount !== null) counted[isNamed(id) ? name.toLowerCase() : id] = amount;
  return counted;
}

/** Who goes without, and who has a part ration. */
function mealOf(choices: Choices, need: Need, party: Member[]): [without: string[], shares: Night['food']] {
  if (choices.stay?.board) return [[], {}];
  const isUsual = !(choices.without ?? choices.rations ?? choices[need]);
  if (isUsual) return [[...new Set(choices[LACKS[need]])], {}];
  const answers = Object.entries(choices.without ?? {}).filter(
    ([staple]) => lackOfStaple(staple) === LACKS[need],
  );
  const without = [...new Set([...(choices[LACKS[need]] ?? []), ...answers.flatMap(([, { ids }]) => ids)])];
  const shares: Night['food'] = {};
  for (const member of party) {
    // Short rations are the people's. An animal has its fodder and its drink.
    const usual = member.kind === 'animal' ? 1 : (choices.rations?.[need] ?? 1);
    const share = answers.reduce(
      (least, [staple, { share = 1 }]) => (isFedBy(staple, member) ? Math.min(least, share) : least),
      choices[need]?.[member.id] ?? usual,
    );
    const hasNeed = member.eats && member.needs?.[need] !== 0;
    if (hasNeed && share < 1 && !without.includes(member.id)) shares[member.id] = share;
  }
  return [without, shares];
}

/** As a night file has a member: less their status, their imports, and any stat of rules that are not in it. */
export function inCamp(
  { status, lastImports, ...member }: PartyMember,
  stats: readonly Stat[],
  inPlay: readonly Stat[],
  tracksHp: boolean,
): Member {
  const others = statFieldsOf(member).filter(
    (field) => !stats.some(({ key, group = key }) => group === field),
  );
  for (const field of others) Reflect.deleteProperty(member, field);
  const fitted = inPlay
    .filter((stat) => !fits(member, stat))
    .reduce((it, stat) => withStat(it, stat, nearestFit(stat, statOf(it, stat))), member);
  return tracksHp ? fitted : { ...fitted, hp: null, maxHp: null };
}

/** Most members come through a day unchanged, and so are the same object at the next dawn. */
const camperUnder = onceEach((stats: readonly Stat[]) =>
  onceEach((inPlay: readonly Stat[]) =>
    onceEach((member: PartyMember) => inCamp(member, stats, inPlay, true)),
  ),
);

/** Less any mention of members who are not in camp or of rows that are gone. */
function planOf(rules: System, stored: RawPlan, wood: number, hours: number, named: Named): RawPlan {
  const plan: RawPlan = { ...copyOf(stored), carriedWood: Math.min(Math.floor(wood), MOST_CARRIED) };
  for (const unknown of unknownInPlan(rules, plan, named)) unknown.remove();
  const ended = plan.ended as CampPlan['ended'];
  if (ended) ended.hour = Math.min(ended.hour, hours);
  return plan;
}

type Lists = Pick<Night, 'watches' | 'unfed' | 'thirsty' | 'food' | 'water' | 'hurt' | 'fell' | 'wounds'>;

/** The same for the night's own lists of members. */
function listsOf(rules: System, given: Lists, named: Named): Lists {
  const lists = copyOf(given);
  for (const unknown of unknownInLists(rules, lists, named)) unknown.remove();
  return lists;
}

/** These are the same on most days of a trek. */
const partsUnder = onceEach((rules: System) => ({
  houseRules: remembering(houseRulesOf.bind(null, rules)),
  plan: remembering(planOf.bind(null, rules)),
  lists: remembering(listsOf.bind(null, rules)),
}));

/** The night file. Its parts may be shared with other nights, so none is to be changed. */
export function assemble({
  day,
  choices,
  current,
  around,
  rules,
  stats,
}: Pick<PlayedDay, 'day' | 'choices' | 'current' | 'around' | 'rules' | 'stats'>): Night {
  const [{ stay }, provisions] = [choices, provisionsOf(choices)];
  const { hours, start, watches } = nightOf(choices);
  const set = ruleSetOf(choices, around);
  const wood = current.stock.find(({ id }) => id === FIREWOOD_ID)?.amount ?? 0;
  const party = current.atDusk
    .filter(({ status }) => status === 'present')
    .map(camperUnder(stats)(rules.stats))
    .map((member) => (around.tracksHp ? member : { ...member, hp: null, maxHp: null }));
  const [[unfed, food], [thirsty, water]] = [mealOf(choices, 'food', party), mealOf(choices, 'water', party)];
  const parts = partsUnder(rules);
  const { rulings, profile } = parts.houseRules(set, choices.rulings, choices.profiles);
  const named = namedIn({ party, profile });
  const lists = parts.lists(
    {
      watches: stay ? [] : watches,
      unfed,
      thirsty,
      food,
      water,
      hurt: [...new Set(current.hurt)],
      fell: around.tracksHp ? [...new Set(current.fell)] : [],
      wounds: current.wounds.filter(({ fatal }) => fatal || around.tracksHp),
    },
    named,
  );
  const sights =
    (choices.sights ?? 0) + day.events.filter((it) => it.kind === 'happening' && it.what === 'sight').length;
  return {
    system: set.system,
    extras: set.extras,
    travel: set.travel,
    rules: set.rules,
    campaign: around.campaign,
    day: day.dawn.date,
    seed: day.seed,
    rulings,
    profile,
    party,
    tracks: choices.tracks ?? {},
    season: around.season,
    weather: around.weather,
    temperature: around.temperature,
    hot: choices.hot ?? around.hot,
    terrain: groundOf(choices).terrain,
    march: set.travel ? marchOf(choices, party) : undefined,
    sights: sights || undefined,
    resting: choices.resting ?? false,
    hours,
    start,
    ...lists,
    stock: provisions.tracked ? stockOf(current.stock, rules) : {},
    foodProvided: provisions.foraging || (stay?.board ?? false),
    ownBoard: choices.ownBoard ?? false,
    waterAtHand: provisions.waterAtHand || (stay?.board ?? false),
    encounterTable: (!stay && around.table) || undefined,
    stay: stay && { kind: stay.kind, days: stay.days, healing: stay.healing, recovery: choices.recovery },
    plan: parts.plan(storedPlan(choices, rules), wood, hours, named),
    dice: day.dice,
    overrides: day.overrides,
  };
}
