import { completeMember, isInCamp, type Member, type PartyMember } from '../../src-shared/member.ts';
import type { Night } from '../../src-shared/night.ts';
import { Refusal, within } from '../../src-shared/refusal.ts';
import { USUAL_MEASURE } from '../../src-shared/route.ts';
import type { Summary } from '../../src-shared/summary.ts';
import { daySchema, trekSchema, type Changes, type Outset, type TrekDay } from '../../src-shared/trek.ts';
import { validate } from '../../src-shared/validate.ts';
import { assemble, inCamp, ruleSetOf } from './day/assemble.ts';
import { changesBetween, isSame } from './day/changes.ts';
import { choicesOf, type Circumstances, type Day, type Surroundings } from './day/day.ts';
import { applyEvents } from './day/events.ts';
import { legOf, positionOf, routeOf } from './day/ground.ts';
import { marchOnly } from './engine/march.ts';
import { afterBlow } from './engine/wounds.ts';
import { USUAL_SUPPLIES } from './journey/provisions.ts';
import { rulesInPlay, statsUnder } from './systems.ts';
import { checkingPlayer, summaryOf } from './trek-checks.ts';
import { playTrekDay } from './trek-day.ts';
import { amountsOf, settingOut, withChanges, type Standing } from './trek-standing.ts';

/** Writes finished rests as a trek file. It plays the file as it goes, and so states only what would not carry over. */

export interface PastRest {
  day: Day;
  circumstances: Partial<Circumstances>;
  /** The text of its rule files, by id. */
  rules: Record<string, string>;
  night: Night;
  summary: Summary;
}

type Fields = Record<string, unknown>;

/** In whatever order their fields come. */
const isEqual = (a: unknown, b: unknown) => changesBetween(a, b, Infinity).length === 0;

const differing = (fields: object, from: object): Fields =>
  Object.fromEntries(
    Object.entries(fields).filter(
      ([key, it]) => it !== undefined && !isEqual(it, (from as Fields)[key] ?? null),
    ),
  );

/** The stored night is the one after the march. This is the day before it. */
function beforeTheMarch({ day, circumstances, rules: texts, night }: PastRest) {
  const { campaign = '', season, weather, temperature, hot } = night;
  const around: Surroundings = {
    tracksHp: true,
    date: '',
    sky: '',
    table: null,
    ...circumstances,
    campaign,
    season,
    weather,
    temperature,
    hot,
    rules: texts,
    tables: [],
    place: null,
  };
  const choices = choicesOf(day);
  const set = ruleSetOf(choices, around);
  const [rules, stats] = [rulesInPlay(set), statsUnder(set)];
  const current = applyEvents(day, stats, rules.supplies);
  const setting = { day, choices, current, around, rules, stats };
  return { ...setting, morning: assemble(setting) };
}

type Setting = ReturnType<typeof beforeTheMarch>;

/** Less what a file fills in. A sheet's blank Hit Dice follow from the rest of it, so they are always given. */
function sheetOf(member: Member): Fields {
  const { hitDiceLeft, hitDie, level, id, kind, ...usual } = completeMember(member.id, { kind: member.kind });
  return differing(member, { ...usual, kind: 'adventurer' });
}

/** Who is in camp: by id where the day before, and today's `damage`, leave them as they were. */
function partyAfter(carried: PartyMember[], { day, morning, current, rules, stats, around }: Setting) {
  const damage: TrekDay['damage'] = {};
  const living = carried.filter(isInCamp);
  const entries = morning.party.map((member) => {
    const { id } = member;
    const was = living.find((it) => it.id === id);
    const lost = day.events.reduce(
      (sum, it) => sum + (it.kind === 'wound' && it.member === id && !it.fight ? (it.damage ?? 0) : 0),
      0,
    );
    const isWound = was && lost > 0 && around.tracksHp && (member.hp !== 0 || morning.fell.includes(id));
    const after = isWound ? afterBlow(was, { damage: lost }, stats) : was;
    if (!after || !isEqual(inCamp(after, stats, rules.stats, true), member)) return member;
    if (isWound) damage[id] = lost;
    return id;
  });
  const dead = living
    .map(({ id }) => id)
    .filter((id) => current.atDusk.some((it) => it.id === id && it.status === 'dead'));
  const party = [...entries, ...dead];
  const isAsItWas = isSame(
    entries,
    living.map(({ id }) => id).filter((id) => !dead.includes(id)),
  );
  return { party, isAsItWas, damage, dead };
}

function outsetOf({ morning, choices, current }: Setting): Omit<Outset, 'party'> {
  const { system, extras, travel = null, rules, rulings, profile, day, tracks } = morning;
  const route = routeOf(choices).map(({ table, ...leg }) => leg);
  const usualNames: Record<string, string> = USUAL_SUPPLIES;
  return {
    system,
    extras,
    travel,
    rulings,
    profile,
    day,
    tracks,
    terrain: choices.terrain ?? 'plains',
    route: route.length > 0 ? route : null,
    miles: positionOf(choices).miles,
    measure: choices.measure ?? USUAL_MEASURE,
    stock: amountsOf(current.stock),
    supplies: Object.fromEntries(
      current.stock
        .filter(({ id, name, perDay }) => perDay > 0 || name !== usualNames[id])
        .map(({ id, name, perDay }) => [id, { name, ...(perDay > 0 && { perDay }) }]),
    ),
    tracksSupplies: choices.provisions.tracked,
    waterCapacity: choices.provisions.waterCapacity ?? null,
    rules,
  };
}

const carriedOver = ({ terms, dawn: { date, stock, choices } }: Standing): Omit<Outset, 'party'> => ({
  ...terms,
  day: date,
  tracks: choices.tracks ?? {},
  miles: positionOf(choices).miles,
  stock: amountsOf(stock),
});

const USUAL_DAY = daySchema.parse({});

function dayOf({ day, choices, morning, around }: Setting, { night, summary }: PastRest): Fields {
  const { season, weather, temperature, hot, resting, hours, start, watches, wounds, sights } = morning;
  const { unfed, thirsty, food, water, ownBoard, march, stay } = morning;
  const { foraging: foodProvided, waterAtHand, grazing } = choices.provisions;
  const { carriedWood, ...plan } = morning.plan;
  const { legMiles, measure, road, ...marching } = march ?? {};
  const tables = [
    summary.march?.encounter ? [around.table ?? undefined] : [],
    summary.encounters.length > 0 ? [night.encounterTable] : [],
  ].flat();
  const dice = Object.entries(summary.march ? day.dice : night.dice).map(
    ([key, { sides, faces, total, of }]) => [key, { sides, faces, total, of }] as const,
  );
  return {
    season,
    weather,
    temperature,
    hot,
    terrain: choices.today?.terrain,
    road: choices.today?.road ?? (road && !legOf(choices) ? true : undefined),
    ...marching,
    resting,
    late: night.late,
    sights,
    unfed,
    thirsty,
    food,
    water,
    foodProvided,
    waterAtHand,
    grazing,
    ownBoard,
    stay: stay && { ...stay, board: choices.stay?.board },
    hours,
    start,
    watches,
    plan,
    wounds,
    encounterTable: tables[0],
    campTable: isEqual(tables[0], tables[1]) ? undefined : tables[1],
    seed: day.seed,
    dice: Object.fromEntries(dice),
    overrides: { ...(summary.march && marchOnly(day.overrides)), ...night.overrides },
  };
}

/** The figures that a trek must give again, of those who came into camp. */
const outcomeOf = ({ party }: Night, { members, waypoint, march }: Summary) => [
  members.filter(({ id }) => party.some((it) => it.id === id)).map(({ id, dawn }) => [id, dawn?.hp]),
  Object.fromEntries(waypoint?.stock.map(({ id, after }) => [id, after]) ?? []),
  march && [march.miles, march.lost],
];

const asWritten = ({ party, ...changes }: Changes): Fields => ({
  ...changes,
  ...(party && { party: party.map((it) => (typeof it === 'string' ? it : sheetOf(it))) }),
});

/** What the first day starts from. */
function headOf(setting: Setting): Fields {
  const {
    day,
    morning,
    rules: { stats: inPlay },
    stats,
    around,
  } = setting;
  const atDawn = day.dawn.party.filter(({ id }) => morning.party.some((it) => it.id === id));
  const sheets = atDawn.map((it) => inCamp(it, stats, inPlay, around.tracksHp));
  const party = partyAfter(atDawn, setting).party.flatMap((it) =>
    typeof it === 'string' ? sheets.filter(({ id }) => id === it) : it,
  );
  const { rules, ...outset } = differing(outsetOf(setting), trekSchema.parse({ system: '', party: [] }));
  return {
    campaign: around.campaign,
    ...outset,
    sharesAsGiven: true,
    ...asWritten({ party }),
    ...(morning.rules.length > 0 && { rules }),
  };
}

function writeDay(standing: Standing, setting: Setting, rest: PastRest): Fields {
  const { morning } = setting;
  const { party, isAsItWas, damage, dead } = partyAfter(standing.dawn.party, setting);
  const changes = { ...differing(outsetOf(setting), carriedOver(standing)), ...(!isAsItWas && { party }) };
  const { hurt = [], fell = [] } = standing.dawn.choices;
  return differing(
    {
      changes: asWritten(changes),
      damage,
      dead,
      hurt: morning.hurt.filter((id) => !(id in damage)),
      fell: morning.fell,
      ...dayOf(setting, rest),
    },
    { ...USUAL_DAY, changes: {}, hurt, fell },
  );
}

export function trekFileOf(rests: Iterable<PastRest>): Fields & { days: Fields[] } {
  const days: Fields[] = [];
  let head: Fields | undefined;
  let standing: Standing | undefined;
  for (const rest of rests) {
    standing = within(`Day ${rest.summary.day} cannot go in a trek file`, () => {
      const setting = beforeTheMarch(rest);
      head ??= headOf(setting);
      const before = standing ?? settingOut(validate(trekSchema, head));
      const written = JSON.parse(JSON.stringify(writeDay(before, setting, rest))) as Fields;
      const given = validate(daySchema, written);
      const atDawn = withChanges(before, given.changes);
      const played = playTrekDay(atDawn, given, '', checkingPlayer(atDawn, given));
      const [was, again] = [rest.summary, ...played.rests.map(summaryOf)].map((it) =>
        outcomeOf(rest.night, it),
      );
      if (!isEqual({ ...again }, { ...was }))
        throw new Refusal(
          'bad-input',
          'the rules no longer give what the journal holds. Choose days after it.',
        );
      days.push(written);
      return played.standing;
    });
  }
  return { ...head, days };
}
