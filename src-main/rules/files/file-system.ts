import { z } from 'zod';
import { idSchema, type Member } from '../../../src-shared/member.ts';
import { clockSchema } from '../../../src-shared/night.ts';
import type { Rulebook } from '../../../src-shared/rulebook.ts';
import type { Need } from '../../../src-shared/vocabulary.ts';
import { CAMP_RULES } from '../camp/rules.ts';
import { hitDicePlan } from '../camp/short-rest.ts';
import {
  TRACKER_LIFETIMES,
  TRACKER_MENTIONS,
  trackerPlanSchema,
  TRACKERS_OFF,
} from '../camp/tracker-plan.ts';
import { FIREWOOD, TRACKER_RULES } from '../camp/tracker-rules.ts';
import type { Camp } from '../engine/camp.ts';
import { clamp } from '../engine/dice.ts';
import { bothHelps, NO_HELP } from '../engine/extras.ts';
import { DAY_FACTS, type System, type TrackTerms } from '../engine/system.ts';
import { isOwnSupply } from '../journey/provisions.ts';
import { derive, fixed } from './cells.ts';
import { answersPlan, choiceLifetimes, choiceMentions, choicesShape } from './file-choices.ts';
import { fileScript, makesEncounters, makesFire, usesHitDice, WOOD_JOB } from './file-script.ts';
import type { RuleFile } from './rule-file.ts';
import { Run, type FilePlan } from './run.ts';
import { termsIn } from './tracks.ts';
import { statesIn } from './waking.ts';

/** Makes a rest system of a rule file. */

const atDuskOf = new WeakMap<object, Map<RuleFile, Run>>();

/** A file's run, with no step taken yet. */
export const emptyRun = ({ declared, spec }: RuleFile, camp: Camp, host?: System) =>
  // The plan was checked against a schema that holds the file's choices.
  new Run({ camp: camp as Camp<FilePlan>, prefix: declared.prefix, name: spec.name, host });

/** One that takes no steps, kept for what is asked of a file outside its script. */
export function duskRun(file: RuleFile, camp: Camp, host?: System): Run {
  const runs = atDuskOf.get(camp) ?? new Map<RuleFile, Run>();
  const run = runs.get(file) ?? emptyRun(file, camp, host);
  atDuskOf.set(camp, runs.set(file, run));
  return run;
}

export const needsIn = (file: RuleFile, run: Run, member: Member, need: Need) =>
  clamp(file.needs[need]?.({ ...run.scope, member }) ?? 1, 0, 99);

export function termsFor(file: RuleFile, run: Run, key: string, member: Member): TrackTerms | undefined {
  const track = file.declared.tracks.get(key);
  return track?.value.own ? termsIn(track, { ...run.scope, member }) : undefined;
}

export function partyTermsFor(file: RuleFile, { scope }: Run, key: string) {
  const track = file.declared.tracks.get(key);
  return track && !track.value.own ? { ...track.terms(scope), start: track.usual(scope) } : undefined;
}

export const helpOf =
  (file: RuleFile, host?: System): NonNullable<System['help']> =>
  (member, check, camp, moved) => {
    const [{ declared }, run] = [file, emptyRun(file, camp, host)];
    const scope = { ...run.scope, member, check };
    for (const [key, { value }] of declared.tracks)
      run.set(value, scope, moved.get(key) ?? run.get(value, scope));
    return derive(
      [host?.help?.(member, check, camp, moved) ?? fixed(NO_HELP), declared.help(scope)],
      bothHelps,
    );
  };

/** What the Rules view shows of a file, a rest system or an extra alike. */
export function rulebookOf(file: RuleFile): Rulebook {
  const { id, spec, declared, rules } = file;
  return {
    id,
    name: spec.name,
    blurb: spec.about ?? '',
    source: spec.source ?? { title: spec.name, author: '', url: '' },
    notice: spec.notice,
    rules,
    rulings: declared.rulings,
    tables: [...declared.tables.values()].flatMap(({ table }) => table ?? []),
    stats: declared.stats,
    hitDice: usesHitDice(file),
    supplies: Object.entries(spec.supplies).flatMap(([id, name]) => (isOwnSupply(id) ? { id, name } : [])),
  };
}

export const asksOf = ({ reads }: RuleFile) => DAY_FACTS.filter((fact) => reads.has(fact));

/** The hours of sleep below which a watch is taken to cost something, since a file does not say. */
const GOOD_SLEEP = 6;

function systemOf(file: RuleFile): System<FilePlan> {
  const { declared, rests, night, reads } = file;
  const jobs = Object.keys(declared.jobs);
  const countsWood =
    (WOOD_JOB in declared.jobs || reads.has('fire.hours') || reads.has('fire.lasts')) &&
    !makesFire(night.uses);
  const shape: Record<string, z.ZodType> = {
    ...trackerPlanSchema.shape,
    trackFirewood: z.boolean().default(countsWood),
    rest: z.enum([...rests.keys()]).default('night'),
    time: clockSchema.default(12),
    campfire: z.boolean().optional(),
    jobs: z.record(idSchema, z.enum(jobs)).default({}),
    hitDice: hitDicePlan,
    answers: answersPlan,
    ...choicesShape(declared),
  };
  const book = rulebookOf(file);
  const optional = TRACKER_RULES.map(
    (rule) => OWN_RULES.find(({ id, applies }) => id === rule.id && applies(night.uses)) ?? rule,
  );
  return {
    ...book,
    rules: [
      ...book.rules,
      ...optional.map(
        ({ id, title, text }) => CAMP_RULES.find((it) => it.id === id) ?? { id, title, text, ours: true },
      ),
    ],
    tables: [...book.tables, ...(makesFire(night.uses) ? [] : [FIREWOOD])],
    plan: z.strictObject(shape) as unknown as z.ZodType<FilePlan>,
    takes: (field, value) => Object.hasOwn(shape, field) && shape[field]?.safeParse(value).success === true,
    firstPlan: { fillIn: true },
    mentions: [
      { at: 'jobs.*', key: 'member' },
      { at: 'hitDice.*', key: 'member' },
      ...choiceMentions(declared),
      ...TRACKER_MENTIONS,
    ],
    lifetimes: {
      ...TRACKER_LIFETIMES,
      rest: 'rest',
      time: 'rest',
      campfire: 'rest',
      jobs: 'habit',
      hitDice: 'rest',
      answers: 'rest',
      ...choiceLifetimes(declared),
    },
    inn: {
      text: `${book.name} plays a night at an inn as any other, but warm, dry and safe, with nobody on watch.`,
      plan: TRACKERS_OFF,
    },
    asks: asksOf(file),
    usualNight: file.usualNight,
    needs: (member, need, camp) => needsIn(file, duskRun(file, camp), member, need),
    track: (key, member, camp) => termsFor(file, duskRun(file, camp), key, member),
    partyTrack: (key, camp) => partyTermsFor(file, duskRun(file, camp), key),
    help: helpOf(file),
    checks: () => [],
    states: (member, camp) => statesIn(declared, duskRun(file, camp), member),
    watchCost({ heals, traits }, hours, { night }) {
      const needs = traits.includes('elf') && reads.has('elf') ? GOOD_SLEEP - 2 : GOOD_SLEEP;
      return heals && hours > 0 && night.hours - hours < needs ? 3 : 0;
    },
    script: (camp) => fileScript(file, camp),
  };
}

const OWN_RULES = [
  {
    id: 'fire',
    title: 'The fire',
    text: 'It burns from dusk for the hours that these rules give it.',
    applies: makesFire,
  },
  {
    id: 'encounters',
    title: 'Encounters',
    text: 'When these rules bring something, a die gives the hour, and so who is awake. The GM says whether it ends in a fight.',
    applies: makesEncounters,
  },
];

const systems = new WeakMap<RuleFile, System>();

export function systemFrom(file: RuleFile): System {
  const system = systems.get(file) ?? systemOf(file);
  systems.set(file, system);
  return system;
}
