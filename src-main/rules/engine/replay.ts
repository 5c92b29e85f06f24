import type { Night } from '../../../src-shared/night.ts';
import type { Summary } from '../../../src-shared/summary.ts';
import type { Camp } from './camp.ts';
import type { Resolved } from './run-script.ts';
import { SimulatingGm } from './simulating-gm.ts';
import type { Step } from './step.ts';
import type { Outcome, System } from './system.ts';

/** A step, with what it was given and what it came to when it last ran. */
interface Turn<T = unknown> {
  step: Step<T>;
  needs: Turn[];
  given: unknown[];
  value: T;
  /** It took no die and told nothing, so the same needs would give the same value. */
  isSettled: boolean;
}

/** A script with its steps in the order that they run, to be played on any night like its own. */
export class Replay {
  readonly #camp: Camp;
  readonly #span: Summary['rest'];
  /** Less those that are known to come out the same every night. */
  #turns: Turn[];
  #plays = 0;
  readonly steps: number;
  readonly #outcomes: { id: string; turn: Turn<Outcome> }[];
  readonly #result: Turn<Record<string, unknown>>;
  readonly #tracks: Turn<Night['tracks']> | undefined;

  constructor(system: System, camp: Camp) {
    camp.isTold = false;
    const script = system.script(camp);
    const turns = new Map<Step, Turn>();
    for (const { steps } of script.sections) for (const step of steps) turnFor(step, turns);
    this.#outcomes = camp.party.map((member) => ({
      id: member.id,
      turn: turnFor(script.outcome(member), turns),
    }));
    this.#result = turnFor(script.result, turns);
    this.#tracks = script.tracks && turnFor(script.tracks, turns);
    this.#turns = [...turns.values()];
    this.steps = turns.size;
    this.#span = script.rest;
    this.#camp = camp;
  }

  play(night: Night): Resolved {
    this.#plays += 1;
    // Most scripts are played only once, and are not worth thinning.
    if (this.#plays === 2) this.#turns = changeableAmong(this.#turns);
    const camp = this.#camp.on(night);
    const record = new SimulatingGm(camp);
    for (const turn of this.#turns) take(turn, record);
    const outcomes = new Map<string, Outcome>();
    for (const { id, turn } of this.#outcomes) outcomes.set(id, turn.value);
    const resolution = { outcomes, result: this.#result.value, tracks: this.#tracks?.value ?? {} };
    return { camp, span: this.#span, record, resolution };
  }
}

/** Adds a step after its needs. It goes by a list, since a rule file's chain of steps can outgrow the call stack. */
function turnFor<T>(wanted: Step<T>, turns: Map<Step, Turn>): Turn<T> {
  const stack: Step[] = turns.has(wanted) ? [] : [wanted];
  for (let step = stack.at(-1); step; step = stack.at(-1)) {
    const needs = step.needs.map((need) => turns.get(need) as Turn);
    const missing = step.needs.find((_, place) => !needs[place]);
    if (missing) stack.push(missing);
    else turns.set(stack.pop() as Step, { step, needs, given: [], value: null, isSettled: false });
  }
  return turns.get(wanted) as Turn<T>;
}

/** Once they have all run. */
function changeableAmong(turns: Turn[]): Turn[] {
  const changeable = new Set<Turn>();
  for (const turn of turns)
    if (!turn.isSettled || turn.needs.some((need) => changeable.has(need))) changeable.add(turn);
  return [...changeable];
}

function take(turn: Turn, gm: SimulatingGm) {
  const { needs, given } = turn;
  for (let place = 0; place < needs.length; place++) {
    const { value } = needs[place] as Turn;
    if (place < given.length && given[place] === value) continue;
    given[place] = value;
    turn.isSettled = false;
  }
  if (turn.isSettled) return;
  const { calls } = gm;
  turn.value = turn.step.run(gm, given);
  turn.isSettled = gm.calls === calls;
}
