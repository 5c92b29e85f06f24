import type { Night } from '../../../src-shared/night.ts';
import type { Encounter, Fire, Summary, SupplyMove } from '../../../src-shared/summary.ts';
import type { Camp } from './camp.ts';
import type { Gm, Step } from './step.ts';
import type { Outcome, Script, System } from './system.ts';

/** Takes a script's steps as far as its dice and decisions allow. */

export interface Resolution {
  /** By member. */
  outcomes: Map<string, Outcome>;
  result: Record<string, unknown>;
  tracks: Night['tracks'];
}

/** What a rest did besides its outcomes. */
export interface Happenings {
  /** The night's dice, with any that the app has rolled and kept. */
  readonly dice: Night['dice'];
  readonly supplies: SupplyMove[];
  readonly encounters: Map<number, Encounter>;
  readonly campfire: Fire | null;
}

/** As much of a play as the next dawn depends on. */
export interface Resolved {
  camp: Camp;
  span: Summary['rest'];
  record: Happenings;
  /** Null while a die or a decision is missing. */
  resolution: Resolution | null;
}

export type Player<P extends Resolved> = (system: System, night: Night) => P;

/** Thrown through a step that cannot go on yet, and then kept as its value. */
export const WAITING = new Error('The step is waiting for a die or a decision.');

/** Gives a step's value, or `WAITING`. */
export type Runner = <T>(step: Step<T>) => T | typeof WAITING;

export const isReady = <T>(value: T | typeof WAITING): value is T => value !== WAITING;

/** Stands for undefined, so that one look in the map says whether a step has run. */
const NOTHING = Symbol('nothing');
/** Past this, needs are met from a list, since a rule file's chain of steps can outgrow the call stack. */
const MOST_DEPTH = 200;

/** Runs each step once. A step that waits holds up only the steps that need it. */
export function runner(gm: Gm): Runner {
  const ran = new Map<Step, unknown>();

  function meetNeeds(wanted: Step) {
    const stack = [wanted];
    for (let step = stack.at(-1); step; step = stack.at(-1)) {
      const need = step.needs.find((need) => !ran.has(need));
      if (need) stack.push(need);
      else if (stack.pop() !== wanted) valueOf(step, 0);
    }
  }

  function attempt(step: Step, values: readonly unknown[]) {
    try {
      return step.run(gm, values);
    } catch (error) {
      if (error !== WAITING) throw error;
      return WAITING;
    }
  }

  function valueOf(step: Step, depth: number): unknown {
    const known = ran.get(step);
    if (known !== undefined) return known === NOTHING ? undefined : known;
    if (depth === MOST_DEPTH) meetNeeds(step);
    const values = [];
    let waits = false;
    for (const need of step.needs) {
      const value = valueOf(need, depth + 1);
      waits ||= value === WAITING;
      values.push(value);
    }
    const value = waits ? WAITING : attempt(step, values);
    ran.set(step, value === undefined ? NOTHING : value);
    return value;
  }

  return <T>(step: Step<T>) => valueOf(step, 0) as T;
}

/** To be called once the script's sections have run. `done` is whether all of them could. */
export function resolve(camp: Camp, script: Script, run: Runner, done: boolean) {
  const outcomes = new Map<string, Outcome>();
  for (const member of camp.party) {
    const outcome = run(script.outcome(member));
    if (isReady(outcome)) outcomes.set(member.id, outcome);
  }
  const result = run(script.result);
  const tracks = script.tracks ? run(script.tracks) : {};
  const isOver = done && outcomes.size === camp.party.length && isReady(result) && isReady(tracks);
  return { outcomes, resolution: isOver ? { outcomes, result, tracks } : null };
}
