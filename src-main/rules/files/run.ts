import type { z } from 'zod';
import type { Scalar, Value } from '../../../src-shared/field.ts';
import type { Member } from '../../../src-shared/member.ts';
import { clockAt } from '../../../src-shared/text.ts';
import type { hitDicePlan } from '../camp/short-rest.ts';
import type { TrackerPlan } from '../camp/tracker-plan.ts';
import type { Camp } from '../engine/camp.ts';
import type { CommonFacts } from '../engine/extras.ts';
import { MARCH_KEYS } from '../engine/march.ts';
import { isAllowed, overrideOf } from '../engine/overrides.ts';
import type { Figure, Gm, Step, ValuesOf } from '../engine/step.ts';
import type { SectionScript, System } from '../engine/system.ts';
import { both, fixed, isFixed, pick, stepOf, YES, ZERO } from './cells.ts';

export type FilePlan = TrackerPlan & {
  rest: string;
  time: number;
  campfire?: boolean;
  jobs: Record<string, string>;
  hitDice: z.output<typeof hitDicePlan>;
  /** To `ask` steps, by key. */
  answers: Record<string, Value>;
} & Record<string, unknown>;

/** Where in the file, and for whom, a step is being taken. */
export interface Scope {
  run: Run;
  member: Member | null;
  /** Whether the step happens at all. */
  guard: Step<boolean>;
  /** One for each loop that it is in, from the outside in. */
  turns: number[];
  /** What formulas call the innermost turn. */
  turn?: Step<number>;
  /** The hours that this turn covers. */
  span?: { from: number; to: number };
  encounter?: CommonFacts['encounters'][number];
  /** The kind of check that modifiers are being found for. */
  check?: string;
  rule: string;
  why: string;
}

export type Action = (scope: Scope) => void;

/** Something that steps can change, for the party or for each member. */
export interface Variable<T> {
  own: boolean;
  /** Its value until one does. */
  start(scope: Scope): Step<T>;
}

export const variable = <T>(own: boolean, start: T | ((scope: Scope) => Step<T>)): Variable<T> => {
  const cell = fixed(start as T);
  return { own, start: typeof start === 'function' ? (start as Variable<T>['start']) : () => cell };
};

interface Setting {
  camp: Camp<FilePlan>;
  /** Put before its keys. Empty for a rest system. */
  prefix: string;
  name: string;
  /** The rules that an extra is played on top of. */
  host?: System;
}

const sectionNamed = (title: string): SectionScript => ({
  title,
  steps: [],
  logged: true,
  waiting: 'This waits for earlier dice.',
});

export class Run {
  readonly camp: Camp<FilePlan>;
  readonly prefix: string;
  readonly host: System | undefined;
  /** Those whom “each member” means. */
  readonly members: Member[];
  readonly sections: SectionScript[] = [];
  readonly scope: Scope;
  /** How long the rest is. */
  hours: number;
  days = 1;
  /** That of the lines in the system's own count. */
  tallyUnit = '';
  /** The fire and the encounters. A rest system plays them when they are first asked for. */
  night: () => CommonFacts = () => ({ isNight: false, fire: ZERO, encounters: [] });
  fire = (): Step<number> => this.night().fire;
  /** The rules' own checks for an encounter, by number. */
  readonly checks = new Map<number, Step<boolean>>();

  /** The rolls that settle whether the party is lost, or meets anything, and the steps on the way to them. */
  readonly secrets = new Set<Step>();

  readonly #values = new Map<Variable<unknown>, Map<Member | null, Step>>();
  #section: SectionScript;
  #dusk: Run | undefined;

  constructor({ camp, prefix, name, host }: Setting) {
    this.camp = camp;
    this.prefix = prefix;
    this.host = host;
    this.hours = camp.hoursInCamp;
    this.members = camp.party.filter((member) => (member.heals || member.works) && !camp.isDead(member));
    // With every field there from the start, all scopes have one shape, which V8 copies far more quickly.
    const loops = { turns: [], turn: undefined, span: undefined, encounter: undefined, check: undefined };
    this.scope = { run: this, member: null, guard: YES, rule: `${prefix}rules`, why: name, ...loops };
    this.#section = sectionNamed(name);
  }

  get isMarch(): boolean {
    return this.prefix === MARCH_KEYS;
  }

  get isAtInn(): boolean {
    return this.camp.night.stay !== undefined;
  }

  /** The same scope before any step was taken, for what must not wait on a die. */
  atDusk(scope: Scope): Scope {
    this.#dusk ??= this.#afresh();
    return { ...scope, run: (this.#dusk.#dusk = this.#dusk), guard: YES };
  }

  /** The same scope with all that waits on a die as it was at dusk, so that a roll not yet made is 0. */
  beforeDice(scope: Scope): Scope {
    const run = this.#afresh();
    for (const [variable, values] of this.#values) {
      const known = [...values].filter(([, cell]) => isFixed(cell) && typeof cell.value !== 'object');
      run.#values.set(variable, new Map(known));
    }
    return { ...scope, run, guard: YES, encounter: undefined, turn: fixed(scope.turns.at(-1) ?? 1) };
  }

  #afresh(): Run {
    const { camp, prefix, host, hours, days } = this;
    return Object.assign(new Run({ camp, prefix, host, name: '' }), { hours, days });
  }

  /** Whether any step has read or set it. */
  has(variable: Variable<unknown>, { member }: Scope): boolean {
    return this.#values.get(variable)?.has(variable.own ? member : null) ?? false;
  }

  get<T>(variable: Variable<T>, scope: Scope): Step<T> {
    const known = this.#values.get(variable)?.get(variable.own ? scope.member : null) as Step<T> | undefined;
    return known ?? this.set(variable, scope, variable.start(scope));
  }

  set<T>(variable: Variable<T>, { member }: Scope, value: Step<T>): Step<T> {
    const [values, whose] = [this.#values.get(variable), variable.own ? member : null];
    if (values) values.set(whose, value);
    else this.#values.set(variable, new Map<Member | null, Step>().set(whose, value));
    return value;
  }

  /** Sets it only where the step happens. */
  assign<T>(variable: Variable<T>, scope: Scope, value: Step<T>) {
    this.set(variable, scope, pick(scope.guard, value, this.get(variable, scope)));
  }

  /** Later rows go under this heading. */
  heading(title: string) {
    if (title !== this.#section.title) this.#section = sectionNamed(title);
  }

  /** Puts a section after all so far. The present heading carries on below it. */
  insert(section: SectionScript) {
    this.sections.push(section);
    this.#section = sectionNamed(this.#section.title);
  }

  /** Gives a step its place in the list. */
  show<T>(step: Step<T>): Step<T> {
    if (this.#section.steps.length === 0) this.sections.push(this.#section);
    this.#section.steps.push(step);
    return step;
  }

  /** Makes a secret of the nearest rolls that these hang on. Any before those only change the chances. */
  keepSecret(...cells: Step[]) {
    for (let cell = cells.pop(); cell && this.camp.isTold; cell = cells.pop()) {
      if (this.secrets.has(cell)) continue;
      this.secrets.add(cell);
      if (!cell.onlyAsks) cells.push(...cell.needs);
    }
  }

  /** A step that only tells the story, which the odds never run. */
  tell<const Cells extends readonly Step[]>(cells: Cells, say: (gm: Gm, ...values: ValuesOf<Cells>) => void) {
    this.show(stepOf(cells, say));
  }

  /** The same where it is only words, which a night that nobody will read does without. */
  remark<const Cells extends readonly Step[]>(
    cells: Cells,
    say: (gm: Gm, ...values: ValuesOf<Cells>) => void,
  ) {
    if (this.camp.isTold) this.tell(cells, say);
  }

  /** A value that the GM may overrule. */
  figure<T extends Scalar>(figure: Figure, computed: Step<T>, shown = YES): Step<T> {
    this.remark([shown, computed], (gm, shown, computed) => shown && gm.figure(figure, computed));
    const given = overrideOf(this.camp.night, figure.key, figure.control) as T | null;
    return given === null ? computed : fixed(given);
  }
}

/** Such as "march/ash/9". The name "forage/food" gives "forage/ash/food". */
export function keyIn({ run, member, turns }: Scope, name: string) {
  const own = member ? name.replace(/\/|$/, (slash) => `/${member.id}${slash}`) : name;
  return turns.reduce((key, turn) => `${key}/${turn}`, run.prefix + own);
}

/** A label for the list of steps, which says whose it is and which turn. */
export function labelIn({ run, member, turns, span, encounter }: Scope, name: string): string {
  const count = encounter && turns.length === 1 ? `encounter ${turns[0]}` : turns.at(-1);
  const turn = span ? clockAt(span.from + 1, run.camp.night) : count;
  return `${member ? `${member.name}: ` : ''}${name}${turn === undefined ? '' : `, ${turn}`}`;
}

/** The member of a step that was checked to have one. */
export function memberIn({ member }: Scope): Member {
  if (!member) throw new Error('A member’s step was taken for the party.');
  return member;
}

/** A job is held by one who works, or whom the GM allows it. */
export function jobOf({ plan, night }: Camp<FilePlan>, { id, works }: Member): string | undefined {
  return works || isAllowed(night, `works/${id}`) ? plan.jobs[id] : undefined;
}

export const ALIVE = variable(true, true);

/** The scopes of “each member”. The dead take no more steps. */
export const eachMember = (scope: Scope): Scope[] =>
  scope.run.members.map((member) => {
    const own = { ...scope, member };
    own.guard = both(scope.guard, scope.run.get(ALIVE, own));
    return own;
  });
