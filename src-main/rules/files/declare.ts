import type { Scalar, Value } from '../../../src-shared/field.ts';
import { sheetSchema } from '../../../src-shared/member.ts';
import type { Stat } from '../../../src-shared/rulebook.ts';
import { statOf } from '../../../src-shared/stats.ts';
import type { Path } from '../../../src-shared/validate.ts';
import { GEAR, type Need } from '../../../src-shared/vocabulary.ts';
import { TEMPORARY_HP } from '../camp/stats.ts';
import { eatenBy, FOOD_SUPPLIES } from '../camp/stores.ts';
import { trackerPlanSchema } from '../camp/tracker-plan.ts';
import { FLAG } from '../engine/choices.ts';
import { clamp, sum } from '../engine/dice.ts';
import { NO_HELP } from '../engine/extras.ts';
import type { Step } from '../engine/step.ts';
import { USUAL_SUPPLIES } from '../journey/provisions.ts';
import { derive, fixed, valueOr } from './cells.ts';
import { atDusk, define, formulaIn, noUses, type Context } from './context.ts';
import { askedBy, factsFor, heldTo } from './controls.ts';
import type { Declared } from './declared.ts';
import { FACTS, PLENTY, tallyIn, type Fact } from './facts.ts';
import { BLANKS, roundedDown, type Type } from './formula.ts';
import { MARCH_FACTS } from './march-facts.ts';
import { cited, Mistake } from './mistake.ts';
import { compileModifiers } from './modifiers.ts';
import { jobOf, memberIn, variable, type Scope } from './run.ts';
import { inWords, STEP_WORDS, type FormulaSpec, type RuleSpec } from './schema.ts';
import { bandsOf, compileTable, refuseOtherwise } from './tables.ts';
import { storedValue, type Track } from './tracks.ts';

/** Reads the top of a file. Each part can use the names of those above it here. */

const SHEET_FIELDS = [...Object.keys(sheetSchema.shape), 'id', 'status', 'lastImports', 'proficiencies'];
/** What a night's result calls a member's own figures. */
const RESULT_FIELDS = ['healed', 'dead', 'marks'];
const PLAN_FIELDS = [
  ...Object.keys(trackerPlanSchema.shape),
  'rest',
  'time',
  'campfire',
  'jobs',
  'hitDice',
  'answers',
  // These two are keys of controls on screen.
  'length',
  'spendHitDice',
];

const WIDEST = 999;

function declare(context: Context, name: string, fact: Fact, path: Path, taken: Iterable<string> = []) {
  if ([...taken].includes(name))
    throw new Mistake(path, `Emberwatch has its own use for ${cited(name)}. Choose another name.`);
  define(context, name, fact, path);
}

/** A formula that no die bears on, and so has its value at once. */
function duskNumber(context: Context, spec: FormulaSpec, path: Path) {
  const formula = formulaIn(context, spec, path, 'number');
  return (scope: Scope) => valueOr(formula.read(scope.run.atDusk(scope)), 0);
}

function declareRulings(context: Context, { rulings }: RuleSpec) {
  for (const [name, { name: label = inWords(name), why = '', ...spec }] of Object.entries(rulings)) {
    const path = ['rulings', name];
    const asked = askedBy(spec, path);
    const control = asked.control(spec.from, spec.to);
    const ruling = {
      key: context.declared.prefix + name,
      label,
      why,
      control,
      usually: asked.usually as Scalar,
    };
    context.declared.rulings.push(ruling);
    for (const [id, fact] of factsFor(name, asked, { label }, ({ run }) => fixed(run.camp.ruling(ruling))))
      declare(context, id, fact, path);
  }
}

function declareStat(
  context: Context,
  stat: Stat,
  type: Type,
  path: Path,
  usual?: (scope: Scope) => Step<Scalar>,
) {
  const read = (scope: Scope) => {
    const value = statOf(memberIn(scope), stat);
    if (value === null) return usual?.(scope.run.atDusk(scope)) ?? fixed(BLANKS[type]);
    // Other rules may keep something else under the same name.
    return fixed(type === 'flag' ? Boolean(value) : Number(value) || 0);
  };
  declare(context, stat.key, { type, read, own: true, label: stat.label }, path, [
    ...SHEET_FIELDS,
    ...RESULT_FIELDS,
  ]);
  context.declared.stats.push(stat);
}

function declareStats(context: Context, { stats, gear }: RuleSpec) {
  for (const [key, { name: label = inWords(key), usually }] of Object.entries(stats)) {
    const path = ['stats', key];
    const usual = formulaIn({ ...context, member: true }, usually, [...path, 'usually']);
    if (usual.type === 'word') throw new Mistake(path, 'A stat is a number, or a yes or no.');
    const isPlain = Number.isInteger(usually) && Math.abs(Number(usually)) <= WIDEST;
    const stat: Stat =
      usual.type === 'flag'
        ? { key, label, control: FLAG, usually: usually === true || usually === 'yes' }
        : {
            key,
            label,
            control: { kind: 'number', min: -WIDEST, max: WIDEST, optional: true },
            usually: isPlain ? Number(usually) : null,
            ...(!isPlain && { placeholder: 'Worked out' }),
          };
    if (usual.type === 'flag' && !['true', 'false', 'yes', 'no'].includes(String(usually)))
      throw new Mistake(
        [...path, 'usually'],
        'A stat that is a yes or no is usually one or the other. Work anything more out with “let”.',
      );
    // Kept once worked out, or stats that each use the last one twice would double the work every time.
    const kept = variable<Scalar>(true, (scope) => usual.read(scope));
    declareStat(context, stat, usual.type, path, (scope) => scope.run.get(kept, scope));
  }
  for (const [key, label] of Object.entries(gear)) {
    if (!(GEAR as readonly string[]).includes(key))
      declareStat(context, { key, label, control: FLAG, usually: false, gear: true }, 'flag', ['gear', key]);
  }
}

type TrackSpec = RuleSpec['tracks'][string];

function trackOf(
  context: Context,
  key: string,
  spec: Partial<TrackSpec>,
  isCondition: boolean,
  path: Path,
): Track {
  const { name: label = inWords(key), from = 0, to = isCondition ? 1 : WIDEST, start = from, at = {} } = spec;
  const [own, good, halves] = [spec.of !== 'party', spec.good ?? false, spec.halves ?? false];
  const rounded = (figure: number) => (halves ? roundedDown(2 * figure) / 2 : roundedDown(figure));
  const figure = (formula: FormulaSpec, word: string) => {
    if (typeof formula === 'number' && Math.abs(formula) > WIDEST)
      throw new Mistake([...path, word], `A track stays between -${WIDEST} and ${WIDEST}.`);
    const read = duskNumber({ ...context, member: own }, formula, [...path, word]);
    return (scope: Scope) => clamp(rounded(read(scope)), -WIDEST, WIDEST);
  };
  const [lowest, most, first] = [figure(from, 'from'), figure(to, 'to'), figure(start, 'start')];
  const known = (formula: FormulaSpec, otherwise: number) =>
    typeof formula === 'number' ? rounded(formula) : otherwise;
  const [min, max] = [known(from, -WIDEST), known(to, WIDEST)];
  const least = (scope: Scope) => Math.min(lowest(scope), max);
  if (min > max) throw new Mistake([...path, 'to'], '“to” cannot be less than “from”.');
  if (typeof start === 'number' && (start < min || start > max))
    throw new Mistake([...path, 'start'], '“start” must be from “from” to “to”.');

  refuseOtherwise(at, [...path, 'at']);
  const levels = bandsOf(at, [...path, 'at']).map(({ from, entry }) => ({
    at: from,
    text: entry,
    fatal: own && entry.toLowerCase() === 'dead',
  }));
  const thresholds = good ? levels.toReversed() : levels;
  const stat: Stat = {
    key,
    label,
    track: true,
    control: isCondition
      ? FLAG
      : { kind: 'number', min, max, optional: typeof start !== 'number', ...(halves && { step: 0.5 }) },
    usually: isCondition ? false : typeof start === 'number' ? known(start, 0) : null,
    quiet: spec.quiet,
    eases: good ? undefined : spec.eases,
    lapses: spec.lasts !== undefined,
    setback:
      good || spec.quiet
        ? undefined
        : isCondition
          ? `woke ${label.toLowerCase()}`
          : `gained ${label.toLowerCase()}`.replace(/^gained days /, 'went another day '),
  };
  const track: Track = {
    stat,
    value: variable(own, (scope) => fixed(storedValue(track, scope))),
    isCondition,
    good,
    halves,
    untilDawn: spec.lasts !== undefined,
    usual: (scope) => clamp(first(scope), least(scope), Math.max(least(scope), most(scope))),
    terms: (scope) => ({ min: least(scope), max: Math.max(least(scope), most(scope)), thresholds }),
  };
  return track;
}

function declareTrack(context: Context, track: Track, path: Path, more: Partial<Fact> = {}) {
  const { stat, value, isCondition } = track;
  const read = (scope: Scope) =>
    isCondition ? derive([scope.run.get(value, scope)], (it) => it > 0) : scope.run.get(value, scope);
  const fact: Fact = {
    type: isCondition ? 'flag' : 'number',
    own: value.own,
    label: stat.label,
    read,
    ...more,
  };
  declare(context, stat.key, fact, path, [...SHEET_FIELDS, ...RESULT_FIELDS, ...STEP_WORDS]);
  context.declared.tracks.set(stat.key, track);
  if (value.own) context.declared.stats.push(stat);
}

function declareTracks(context: Context, spec: RuleSpec) {
  for (const kind of ['tracks', 'conditions'] as const) {
    for (const [key, given] of Object.entries<Partial<TrackSpec>>(spec[kind])) {
      const track = trackOf(context, key, given, kind === 'conditions', [kind, key]);
      // Damage comes off these first, so all rules must keep them in one place.
      if (key === TEMPORARY_HP.key && kind === 'tracks')
        Object.assign(track, { stat: TEMPORARY_HP, good: true });
      declareTrack(context, track, [kind, key]);
    }
  }
}

function declareChoices(context: Context, { choices, jobs }: RuleSpec) {
  const { declared } = context;
  for (const [
    name,
    { name: label = inWords(name), about, of, lasts, advice = false, ...spec },
  ] of Object.entries(choices)) {
    const path = ['choices', name];
    const [asked, own, field] = [askedBy(spec, path), of === 'each member', declared.prefix + name];
    const valueIn = (scope: Scope) => {
      const stored = scope.run.camp.plan[field];
      return heldTo(
        spec.pick,
        ((own ? (stored as Record<string, Value>)[memberIn(scope).id] : stored) as Value | undefined) ??
          asked.usually,
      );
    };
    declared.choices.push({
      field,
      label,
      about,
      own,
      advice,
      lasts,
      control: asked.control(spec.from, spec.to),
      most: spec.pick,
      valueIn,
    });
    for (const [id, fact] of factsFor(name, asked, { own, label }, (scope) => fixed(valueIn(scope))))
      declare(context, id, fact, path, PLAN_FIELDS);
  }
  if (Object.keys(jobs).length === 0) return;
  const read = (scope: Scope) => fixed(jobOf(scope.run.camp, memberIn(scope)) ?? 'none');
  declare(context, 'job', { type: 'word', words: [...Object.keys(jobs), 'none'], own: true, read }, ['jobs']);
}

/** What is there once the day's meal is eaten. */
function leftOf(id: string, name: string, { run: { camp, days } }: Scope): number {
  const { stock } = camp.night;
  const counted = (
    id === 'rations' ? FOOD_SUPPLIES : [Object.hasOwn(stock, id) ? id : name.toLowerCase()]
  ).filter((it) => Object.hasOwn(stock, it));
  if (counted.length === 0 || (id === 'water' && camp.night.waterAtHand)) return PLENTY;
  const eaten = id === 'rations' ? eatenBy(camp, 'food') : id === 'water' ? eatenBy(camp, 'water') : 0;
  return Math.max(0, sum(counted.map((it) => stock[it] ?? 0)) - days * eaten);
}

function declareSupplies({ declared, names }: Context, { supplies }: RuleSpec) {
  for (const [id, name] of Object.entries({ ...supplies, ...USUAL_SUPPLIES })) {
    const left = variable<number>(false, (scope) => fixed(leftOf(id, name, scope)));
    const word = id.replace('-', '_');
    const supply = { id, name, left, isWatched: false };
    declared.supplies.set(word, supply);
    names.set(`stock.${word}`, {
      type: 'number',
      only: 'steps',
      read: (scope) => scope.run.get(left, scope),
      onUse: () => (supply.isWatched = true),
    });
  }
}

export function declareAll(spec: RuleSpec, prefix: string, later: Set<string>): Context {
  const tables = new Map(
    Object.entries(spec.tables).map(([name, rows]) => [name, compileTable(name, rows, prefix)]),
  );
  const names = new Map([...FACTS, ...(spec.kind === 'travel' ? MARCH_FACTS : [])]);
  const declared: Declared = {
    kind: spec.kind,
    prefix,
    names,
    stats: [],
    tracks: new Map(),
    supplies: new Map(),
    jobs: spec.jobs,
    rulings: [],
    choices: [],
    tables,
    tally: spec.tally,
    help: () => fixed(NO_HELP),
    helpSize: 0,
  };
  const context: Context = {
    declared,
    names,
    lets: new Map(),
    results: new Map(),
    uses: noUses(),
    later,
    undeclared: new Set(
      [spec.stats, spec.gear, spec.choices, spec.tracks, spec.conditions].flatMap(Object.keys),
    ),
    member: false,
    within: new Set(),
    weight: 1,
  };
  declareRulings(context, spec);
  declareStats(context, spec);
  declareChoices(context, spec);
  declareTracks(context, spec);
  declareSupplies(context, spec);
  if (spec.tally)
    names.set('tally', { type: 'number', own: true, only: 'night', label: spec.tally, read: tallyIn });
  const { size } = context.uses;
  declared.help = compileModifiers(
    { ...context, member: true, within: new Set(['check']) },
    spec.checks,
    ['checks'],
    spec.name,
  );
  declared.helpSize = context.uses.size - size;
  return context;
}

export function compileNeeds(
  context: Context,
  { needs = {} }: RuleSpec,
): Partial<Record<Need, (scope: Scope) => number>> {
  const own = { ...atDusk(context), member: true };
  return Object.fromEntries(
    Object.entries(needs).map(([need, spec]) => [need, duskNumber(own, spec, ['needs', need])]),
  );
}
