import type { Control, Option, Scalar } from '../../../src-shared/field.ts';
import type { Member } from '../../../src-shared/member.ts';
import type { Night, Wound } from '../../../src-shared/night.ts';
import type { Encounter, Fire, Mark, SupplyMove } from '../../../src-shared/summary.ts';
import type { Choice } from './choices.ts';
import type { Dice } from './dice.ts';

export interface Ask<T> {
  /** Stable, so that changing one fact never disturbs another die. */
  key: string;
  label: string;
  /** What the die needs, in a word or two. */
  hint?: string;
  /** Where that comes from, such as "Wisdom 12, halfling +2". */
  working?: string;
  /** These two as in `RollRow`. */
  picksRow?: boolean;
  secret?: boolean;
  rule: string;
  dice: Dice[];
  /** Reduces the total to what matters, such as pass or fail. */
  read: (total: number) => T;
  /** What the GM may call without dice. Each value must be one that `read` can return. */
  outcomes?: (Option & { value: T })[];
}

export interface Figure {
  key: string;
  label: string;
  control: Control;
  /** A member's figure is shown with their ledger; any other, in the list of the night's steps. */
  member?: Member;
  /** The unit of the ledger lines that the figure sums, so that an overruling can balance them. */
  unit?: string;
}

export interface LedgerEntry {
  /** A list stands for the party as a whole. */
  who: Member | readonly Member[];
  why: string;
  rule: string;
  amount?: number;
  unit?: string;
  effect?: Mark;
}

/** The part of a camp that is seldom the same two nights running. */
export interface CampTonight {
  night: Night;
  member(id: string): Member;
  woundsOf(member: Member): Wound[];
}

/**
 * All that a step can do. The first five return values, and are a step's only inputs beside its needs.
 * The rest only tell the story.
 */
export interface Gm {
  /** If a die is missing, the step stops here and is tried again when it is known. */
  roll<T>(ask: Ask<T>): T;
  /**
   * A choice that is the GM's alone. The screen waits for it; a night file falls back on `assumed`.
   * So do the odds, which own up to it with `clause`: "Assumes that …".
   */
  decide<T extends Scalar>(choice: Choice<T | null>, assumed: T, clause?: string): T;
  /** A number or verdict that the GM may overrule. */
  figure<T extends Scalar>(figure: Figure, computed: T): T;
  /** Warns that a choice cannot apply, and returns whether the GM lets it stand anyway. */
  allow(key: string, objection: string): boolean;
  /**
   * The camp, for what differs from night to night, such as hit points. A script that reads those only through this
   * is made once for many simulated nights. One that does not is as right, but slower.
   */
  tonight(camp: CampTonight): CampTonight;

  /** Rolls that nothing else depends on, such as how many wolves. Play waits for them, and the odds pass them by. */
  aside(tell: () => void): void;
  /** Gives a roll its result in words, and more working if the result brought any. */
  verdict(key: string, verdict: Mark, working?: string): void;
  line(entry: LedgerEntry): void;
  note(label: string, text: string, verdict?: Mark): void;
  /** Puts choices in the list, on one row. */
  offer(label: string, choices: Choice[], verdict?: Mark): void;
  warn(text: string): void;
  supply(move: SupplyMove): void;
  fire(news: Partial<Fire>): void;
  /** Says that an encounter is coming, before its hour is known. */
  expect(number: number): void;
  encounter(number: number, news: Partial<Encounter>): void;
}

/**
 * One small pure part of a night, run when the steps that it needs have their values.
 * Values are plain data and say as little as they can, so that like cases can be merged for the odds.
 */
export interface Step<T = unknown> {
  needs: readonly Step[];
  run(gm: Gm, values: readonly unknown[]): T;
  /** Set by `rollStep`. */
  onlyAsks?(values: readonly unknown[]): Ask<T> | null;
  /** Set by `signOf`. */
  sign?: { of: PartyChance; shows(value: T): boolean };
}

/** What the odds say of the party as a whole. */
export type PartyChance = 'fireLasts' | 'encounter' | 'surprise';

export type ValuesOf<Needs extends readonly Step[]> = {
  [K in keyof Needs]: Needs[K] extends Step<infer T> ? T : never;
};

/** A class, since a night makes hundreds of these, and a closure for each would cost as much as running them. */
class Plain<T> implements Step<T> {
  readonly needs: readonly Step[];
  readonly work: (gm: Gm, ...values: unknown[]) => T;

  constructor(needs: readonly Step[], work: Plain<T>['work']) {
    this.needs = needs;
    this.work = work;
  }

  run(gm: Gm, values: readonly unknown[]): T {
    return this.work(gm, ...values);
  }
}

export function step<const Needs extends readonly Step[], T>(
  needs: Needs,
  run: (gm: Gm, ...values: ValuesOf<Needs>) => T,
): Step<T> {
  return new Plain(needs, run as Plain<T>['work']);
}

/**
 * A step that is one roll and nothing else, or null where there is nothing to roll. The odds read all
 * its totals in one go, where any other step is run again for each, so it suits a pool of many dice.
 */
export function rollStep<const Needs extends readonly Step[], T>(
  needs: Needs,
  ask: (...values: ValuesOf<Needs>) => Ask<T> | null,
): Step<T | null> {
  const onlyAsks = (values: readonly unknown[]) => ask(...(values as ValuesOf<Needs>));
  const run = (gm: Gm, values: readonly unknown[]) => {
    const asked = onlyAsks(values);
    return asked && gm.roll(asked);
  };
  return { needs, run, onlyAsks };
}

/** Lets the odds find one of the party's chances in whichever system uses this step. */
export const signOf = <T>(of: PartyChance, step: Step<T>, shows: (value: T) => boolean): Step<T> =>
  Object.assign(step, { sign: { of, shows } });

export const known = <T>(value: T): Step<T> => step([], () => value);

/** Just the part of a value that a later step depends on. */
export const part = <T, U>(whole: Step<T>, pick: (value: T) => U): Step<U> =>
  step([whole], (_, value) => pick(value));

const paired = <A, B, T>(a: Step<A>, b: Step<B>, combine: (a: A, b: B) => T): Step<T> =>
  step([a, b], (_, a, b) => combine(a, b));

/** Combines the steps two at a time, so that no step depends on all of them at once. */
export const fold = <T, U>(steps: readonly Step<T>[], start: U, add: (sum: U, value: T) => U): Step<U> =>
  steps.reduce((sum, next) => paired(sum, next, add), known(start));

/** A fold that starts from its first step, and so is one step shorter. `none` stands for no steps at all. */
export const joined = <T>([first, ...rest]: readonly Step<T>[], none: T, add: (a: T, b: T) => T): Step<T> =>
  rest.reduce((sum, next) => paired(sum, next, add), first ?? known(none));

export const anyOf = (steps: readonly Step<boolean>[]) => joined(steps, false, (any, one) => any || one);

/** Builds each member's step once, however many others need it. */
export function perMember<T>(build: (member: Member) => T): (member: Member) => T {
  const built = new Map<Member, T>();
  return (member) => {
    const known = built.get(member);
    if (known !== undefined) return known;
    const made = build(member);
    built.set(member, made);
    return made;
  };
}
