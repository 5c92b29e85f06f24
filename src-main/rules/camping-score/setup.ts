import type { Member } from '../../../src-shared/member.ts';
import { statOf } from '../../../src-shared/stats.ts';
import { named, signed } from '../../../src-shared/text.ts';
import { abilityModifier } from '../camp/ability-modifier.ts';
import { d20AtLeast } from '../camp/d20.ts';
import { sleepersOf } from '../camp/dawn.ts';
import { objectionsTo, warnIfDown } from '../camp/objections.ts';
import { exhaustionOf } from '../camp/stats.ts';
import {
  advisable,
  between,
  bind,
  bindAmong,
  bindEntry,
  choice,
  FLAG,
  oneOf,
  optionsFor,
  type Choice,
} from '../engine/choices.ts';
import { helpText } from '../engine/extras.ts';
import { bad, good, spelledOut, swing, totalOf } from '../engine/marks.ts';
import { fold, step, type Step } from '../engine/step.ts';
import { editionOf, SURVIVAL, type Tonight } from './plan.ts';
import { count } from './score.ts';
import { bandOf, ENVIRONMENTS, SETUP_RESULTS } from './tables.ts';

const SETS_UP = 'setup';
const HELPS = 'help/';

const survivalOf = (member: Member) => statOf(member, SURVIVAL) ?? abilityModifier(member.abilities.wis);

export const dcOf = (camp: Tonight) => camp.plan.dc ?? camp.row(ENVIRONMENTS, camp.plan.environment).dc;

/** The environment that has tonight's DC, if one does. */
export const environmentOf = (camp: Tonight) =>
  [camp.row(ENVIRONMENTS, camp.plan.environment), ...camp.rows(ENVIRONMENTS)].find(
    ({ dc }) => dc === dcOf(camp),
  );

/** Nobody can help themselves. */
const helpedBy = ({ plan }: Tonight, id: string) => (plan.help[id] === id ? undefined : plan.help[id]);

/** Until the GM shares out the work, a campaign gives it to whoever is best at Survival. */
function builders({ plan, party }: Tonight): string[] {
  if (plan.setup || !plan.fillIn) return plan.setup ?? [];
  const able = party.filter(({ id, works, hp }) => works && hp !== 0 && !(id in plan.help));
  const [best] = able.toSorted((a, b) => survivalOf(b) - survivalOf(a));
  return best ? [best.id] : [];
}

function attempt(camp: Tonight, member: Member, helpers: Member[]): Step<boolean> {
  const { plan } = camp;
  const { id, name, traits } = member;
  const exhaustion = exhaustionOf(member);
  const edition = editionOf(camp);
  const advantages = [
    helpers.length > 0 && `helped by ${named(helpers)}`,
    plan.favouredTerrain && traits.includes('ranger') && 'favoured terrain',
    plan.advantage.includes(id) && 'advantage',
  ].filter(Boolean);
  const help = camp.extras.helpFor(member);
  const hampered = edition.disadvantage && exhaustion > 0;
  const bonuses = [
    { why: 'bonus', amount: plan.bonus[id] ?? 0 },
    { why: 'exhaustion', amount: edition.penalty * exhaustion },
  ];
  const own = member.checks.setup;
  const needs = (own ?? dcOf(camp) - survivalOf(member)) - totalOf([...bonuses, ...help.bonuses]);
  const basis =
    own === undefined ? `DC ${dcOf(camp)}, Survival ${signed(survivalOf(member))}` : `own number ${own}`;
  const working = [
    basis,
    ...spelledOut(bonuses),
    ...advantages,
    ...(hampered ? ['disadvantage from exhaustion'] : []),
    ...helpText(help),
  ];
  const edge =
    Math.sign(advantages.length + help.advantage.length) -
    Math.sign(Number(hampered) + help.disadvantage.length);
  const check = d20AtLeast(`setup/${id}`, needs, edge);

  return step([], (gm) => {
    gm.offer(`For ${name}`, checkChoices(camp, member));
    const passed =
      gm.roll({ ...check, label: `${name} sets up`, working: working.join(', '), rule: 'setup' }) === 'pass';
    gm.verdict(check.key, passed ? good('passes') : bad('fails'));
    return passed;
  });
}

function surroundings(camp: Tonight, checkers: Member[]): Step<null> {
  const { plan } = camp;
  const options = camp.rows(ENVIRONMENTS).map(({ id, name, dc }) => ({ id, name: `${name}, DC ${dc}` }));
  const known = environmentOf(camp);
  const environment = choice(
    'environment',
    'Environment',
    oneOf(optionsFor(options), known ? undefined : 'Own DC'),
    {
      value: known?.id ?? null,
      set: (id) => id !== null && Object.assign(plan, { environment: id, dc: undefined }),
    },
  );
  const dc = {
    ...choice('dc', 'Survival DC', between(0, 50), { ...bindEntry(plan, 'dc'), value: dcOf(camp) }),
    follows: { what: 'the environment', changed: plan.dc !== undefined },
  };
  const favoured = choice(
    'favouredTerrain',
    'Favoured terrain',
    FLAG,
    bind(plan, 'favouredTerrain'),
    'Rangers have advantage',
  );
  return step([], (gm) => {
    gm.offer('Environment', [environment]);
    gm.offer('', checkers.some(({ traits }) => traits.includes('ranger')) ? [dc, favoured] : [dc]);
    return null;
  });
}

/** The set-up checks, and what they add to everyone's score. */
export function setUpCamp(camp: Tonight): { steps: Step[]; points: Step<number> } {
  const { plan, party } = camp;
  const objections = objectionsTo(camp.night);
  const helpers = party.filter((it) => helpedBy(camp, it.id) !== undefined && objections.works(it));
  const chosen = builders(camp);
  const mayCheck = (member: Member) =>
    !helpers.includes(member) ||
    objections.allowed(`both/${member.id}`, `${member.name} is helping, and so makes no check.`);
  const checkers = party.filter((it) => chosen.includes(it.id) && objections.works(it) && mayCheck(it));

  const idle = step([], (gm) => {
    for (const { id, name } of party) {
      if (plan.help[id] === id) gm.warn(`${name} cannot help with their own check.`);
    }
    for (const { id, name } of helpers) {
      if (!checkers.some((it) => it.id === plan.help[id]))
        gm.warn(`${name} helps someone who makes no check.`);
    }
    return null;
  });
  const helpersOf = ({ id }: Member) => helpers.filter((it) => plan.help[it.id] === id);
  const attempts = checkers.map((member) => attempt(camp, member, helpersOf(member)));
  const points = step([fold(attempts, 0, (passes, passed) => passes + Number(passed))], (gm, passes) => {
    const { row } = bandOf(camp.rows(SETUP_RESULTS), (100 * passes) / Math.max(1, attempts.length));
    const how = attempts.length === 0 ? 'nobody set up' : `${passes} of ${attempts.length} passed`;
    const name = `${row.name} (${how})`;
    gm.note('', name, swing(row.value));
    return count(gm, sleepersOf(camp), 'setup', [{ ...row, name }]);
  });
  const warnings = [objections.raised, idle, warnIfDown(camp, [...checkers, ...helpers])];
  return { steps: [surroundings(camp, checkers), ...warnings, points], points };
}

export function taskName(camp: Tonight, { id }: Member): string {
  const helped = helpedBy(camp, id);
  if (helped !== undefined) return `Helps ${camp.member(helped).name}`;
  return builders(camp).includes(id) ? 'Sets up camp' : '';
}

/** Gives each member's choice of task. They all hold the one list of who could be helped. */
export function taskChoices(camp: Tonight): (member: Member) => Choice[] {
  const { plan, party } = camp;
  const setup = new Set(builders(camp));
  const helped = new Set(party.map(({ id }) => helpedBy(camp, id)));
  const options = [
    { value: SETS_UP, label: 'Sets up camp' },
    ...party
      .filter(({ id }) => setup.has(id) || helped.has(id))
      .map(({ id, name }) => ({ value: HELPS + id, label: `Helps ${name}` })),
  ];

  return ({ id, name, works }) => {
    const other = helpedBy(camp, id);
    const value = other === undefined ? (setup.has(id) ? SETS_UP : null) : HELPS + other;
    if (!works && value === null) return [];
    const set = (task: string | null) => {
      bindAmong((plan.setup ??= [...setup]), id).set(task === SETS_UP);
      bindEntry(plan.help, id).set(task?.startsWith(HELPS) ? task.slice(HELPS.length) : null);
    };
    const wording = (task: string | null) => {
      const label = options.find((option) => option.value === task)?.label;
      return `${name} ${label ? label.charAt(0).toLowerCase() + label.slice(1) : 'takes no task'}`;
    };
    const control = { kind: 'select', options, none: 'No task', except: HELPS + id } as const;
    return [advisable(choice(`task/${id}`, `${name}’s task`, control, { value, set }), wording, id)];
  };
}

/** What the GM can grant to one member's check. */
function checkChoices(camp: Tonight, { id }: Member): Choice[] {
  const { advantage, bonus } = camp.plan;
  return [
    choice(`advantage/${id}`, 'Advantage', FLAG, bindAmong(advantage, id)),
    choice(`bonus/${id}`, 'Bonus', between(-50, 50), {
      ...bindEntry(bonus, id),
      value: bonus[id] ?? 0,
    }),
  ];
}
