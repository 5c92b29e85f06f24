import type { z } from 'zod';
import type { Member } from '../../../src-shared/member.ts';
import type { Night, Profile, Shift } from '../../../src-shared/night.ts';
import type { Rulebook } from '../../../src-shared/rulebook.ts';
import { refuseAt, validate } from '../../../src-shared/validate.ts';
import { hoursUpTo } from '../../../src-shared/vocabulary.ts';
import { checkProfile, checkRulings, rowsOf } from './house-rules.ts';
import { unknownIdsIn, type Mention } from './mentions.ts';
import { isAllowed } from './overrides.ts';
import { copyOf, onceEach } from './plain-data.ts';
import { CAMP_MENTIONS, type CampPlan, type Fate, type RawPlan } from './plan.ts';
import { hourOfFall, hourOfFight, plannedWounds, take, watchesWithout } from './wounds.ts';

/** Checks a night against its system, and lays out who is where. */

/** As much of a system as it takes to check a night. */
export interface PlanRules<P extends CampPlan = CampPlan> extends Rulebook {
  /** Made with `planWith`. */
  plan: z.ZodType<P>;
  /** Where the system's own part of the plan names members and table rows. */
  mentions: Mention[];
}

export interface CheckedNight<P extends CampPlan = CampPlan> {
  rulings: Night['rulings'];
  plan: P;
  unfed: string[];
  thirsty: string[];
  /** These two by member. */
  dead: Set<string>;
  falls: Map<string, number>;
  watches: Shift[];
  /** The ids of those on watch, hour by hour. */
  watchers: Set<string>[];
}

const NIGHT_MENTIONS: Mention[] = [
  { at: 'watches.*.members.*', value: 'member' },
  { at: 'unfed.*', value: 'member' },
  { at: 'thirsty.*', value: 'member' },
  { at: 'food.*', key: 'member' },
  { at: 'water.*', key: 'member' },
  { at: 'hurt.*', value: 'member' },
  { at: 'fell.*', value: 'member' },
  { at: 'wounds.*', value: 'member', field: 'member' },
];

/** What ids can name: the members, and the rows of the system's tables. */
export interface Named {
  members: readonly string[];
  profile: Profile;
}

export const namedIn = ({ party, profile }: Pick<Night, 'party' | 'profile'>): Named => ({
  members: party.map(({ id }) => id),
  profile,
});

function existing({ tables }: PlanRules, { members, profile }: Named) {
  let known: Set<string> | undefined;
  return (of: string, id: string) => {
    const table = of !== 'member' && tables.find((table) => table.id === of);
    return table ? rowsOf(table, profile).some((row) => row.id === id) : (known ??= new Set(members)).has(id);
  };
}

/** Every id that names nothing: in a night's own lists, and in its plan. */
export const unknownInLists = (system: PlanRules, night: Partial<Night>, named: Named) =>
  unknownIdsIn(night, NIGHT_MENTIONS, existing(system, named));

export const unknownInPlan = (system: PlanRules, plan: RawPlan, named: Named) =>
  unknownIdsIn(plan, [...system.mentions, ...CAMP_MENTIONS], existing(system, named), ['plan']);

export const NO_SUCH_MEMBER = 'That member is no longer in camp.';
export const NO_SUCH_ROW = 'That is no longer in the rules’ tables.';

function checkIds(system: PlanRules, night: Night) {
  const seen = new Set<string>();
  for (const [index, { id }] of night.party.entries()) {
    if (seen.has(id)) throw refuseAt(['party', index, 'id'], `"${id}" is used twice`);
    seen.add(id);
  }
  const named = namedIn(night);
  const [unknown] = [...unknownInLists(system, night, named), ...unknownInPlan(system, night.plan, named)];
  if (!unknown) return;
  const where = unknown.of === 'member' ? 'in the party' : `among the ${unknown.of}`;
  throw refuseAt(
    unknown.path,
    `there is no "${unknown.id}" ${where}`,
    unknown.of === 'member' ? NO_SUCH_MEMBER : NO_SUCH_ROW,
  );
}

const MOST_PLANS_KEPT = 64;
const plansRead = onceEach<z.ZodType, Map<string, unknown>>(() => new Map());

/** One day's plan is mostly the last one's, so what the schema made of it is kept. */
function checkedPlan<P extends CampPlan>(system: PlanRules<P>, plan: Night['plan']): P {
  const [known, text] = [plansRead(system.plan), JSON.stringify(plan)];
  if (known.size === MOST_PLANS_KEPT) known.clear();
  if (!known.has(text)) known.set(text, copyOf(validate(system.plan, plan, ['plan'])));
  return copyOf(known.get(text) as P);
}

const shortOf = (without: string[], shares: Night['food']) => [
  ...new Set([...without, ...Object.keys(shares).filter((id) => shares[id] !== 1)]),
];

type Harm = Pick<CheckedNight, 'plan' | 'dead'>;

export const fateIn = ({ plan, dead }: Harm, { id }: Member): Fate | undefined =>
  dead.has(id) ? 'dead' : plan.fallen[id];

/** The hour of each fall, by member, as these dice tell it. */
export function fallsIn({ stats }: PlanRules, night: Night, harm: Harm, dice: Night['dice']) {
  const falls = new Map<string, number>();
  for (const member of night.party) {
    const fate = fateIn(harm, member);
    if (!fate) continue;
    const wounds = [
      ...plannedWounds(harm.plan, member),
      ...night.wounds.filter((it) => it.member === member.id),
    ];
    const hour = hourOfFall(member, fate, take(member, wounds, stats), (fight) =>
      hourOfFight(harm.plan, fight, dice),
    );
    if (hour !== null) falls.set(member.id, hour);
  }
  return falls;
}

function postedIn(night: Night): Shift[] {
  const late = night.watches.findIndex(({ to }) => to > night.hours);
  if (late >= 0)
    throw refuseAt(
      ['watches', late, 'to'],
      `is past the night’s ${night.hours} hours`,
      'A watch cannot end after the night does.',
    );
  const barred = new Set(
    night.party.filter(({ id, watches }) => !watches && !isAllowed(night, `watch/${id}`)).map(({ id }) => id),
  );
  return night.watches.map((shift) => ({ ...shift, members: shift.members.filter((id) => !barred.has(id)) }));
}

export function checkNight<P extends CampPlan>(system: PlanRules<P>, night: Night): CheckedNight<P> {
  const rulings = checkRulings(system, night.rulings);
  checkProfile(system, night.profile);
  const plan = checkedPlan(system, night.plan);
  checkIds(system, night);
  const dead = new Set(night.wounds.filter(({ fatal }) => fatal).map(({ member }) => member));
  const falls = fallsIn(system, night, { plan, dead }, night.dice);
  const watches = watchesWithout(postedIn(night), falls);
  const watchers = hoursUpTo(night.hours).map(() => new Set<string>());
  for (const { from, to, members } of watches)
    for (const onWatch of watchers.slice(from, to)) for (const id of members) onWatch.add(id);
  const [unfed, thirsty] = [shortOf(night.unfed, night.food), shortOf(night.thirsty, night.water)];
  return { rulings, plan, unfed, thirsty, dead, falls, watches, watchers };
}
