import type { Night } from '../../../src-shared/night.ts';
import { Camp } from './camp.ts';
import { Likeness } from './likeness.ts';
import { play } from './play.ts';
import { Replay } from './replay.ts';
import type { Resolved } from './run-script.ts';
import type { System } from './system.ts';

/** Plays nights that nobody will read. Making a script costs far more than playing it, and a trek's nights repeat. */

/** Past any of these, what was kept is forgotten, so that memory does not grow with the runs. */
const MOST = { systems: 4, steps: 40_000, nights: 10_000 };

const inFull = (system: System, night: Night) => play(system, night, { rolls: 'all', assume: true });

/** For a night with no dice of its own that is not one of many. */
export function simulateOnce(system: System, night: Night): Resolved {
  const camp = new Camp(system, night);
  return hasFallen(camp) ? inFull(system, night) : new Replay(system, camp).play(night);
}

/** The hour of a fall is read from the stored dice. */
const hasFallen = (camp: Camp) => camp.party.some((member) => camp.fateOf(member));

/** None is fatal, and none is a stranger's. */
const hasOnlyFleshWounds = ({ wounds, party }: Night) =>
  wounds.every(({ member, fatal }) => !fatal && party.some(({ id }) => id === member));

class Replays {
  readonly #system: System;
  readonly #likeness = new Likeness();
  /** By likeness. Null for a night that has come only once, and may never come again. */
  readonly #kept = new Map<string, Replay | null>();
  #steps = 0;
  /** How many fields the likeness went by when these were kept. */
  #fields = 0;

  constructor(system: System) {
    this.#system = system;
  }

  play(night: Night): Resolved {
    const isFull = this.#steps > MOST.steps || this.#kept.size + this.#likeness.labels > MOST.nights;
    if (isFull || this.#hasLearnt) this.#forget();
    // A script that has just read some field for the first time may have read another night's.
    try {
      const played = this.#replayFor(night)?.play(night);
      if (played && !this.#hasLearnt) return played;
    } catch (error) {
      if (!this.#hasLearnt) throw error;
    }
    return simulateOnce(this.#system, night);
  }

  get #hasLearnt(): boolean {
    return this.#likeness.fields !== this.#fields;
  }

  #replayFor(night: Night): Replay | undefined {
    if (!hasOnlyFleshWounds(night)) return undefined;
    const key = this.#likeness.keyOf(night);
    const kept = this.#kept.get(key);
    if (kept) return kept;
    this.#kept.set(key, null);
    if (kept === undefined) return undefined;
    const standIn = this.#likeness.standInFor(night);
    // No two fights leave the same wounds, and flesh wounds cannot fail the check. So the check is not shown them,
    // and they tell nights apart only if the script itself reads them.
    const unwounded = Object.create(standIn, { wounds: { value: [] } }) as Night;
    const camp = new Camp(this.#system, unwounded).on(standIn);
    if (hasFallen(camp)) return undefined;
    const replay = new Replay(this.#system, camp);
    this.#kept.set(key, replay);
    this.#steps += replay.steps;
    return replay;
  }

  #forget() {
    this.#kept.clear();
    this.#likeness.forgetLabels();
    this.#fields = this.#likeness.fields;
    this.#steps = 0;
  }
}

const bySystem = new Map<System, Replays>();

function replaysOf(system: System): Replays {
  const known = bySystem.get(system);
  if (known) return known;
  if (bySystem.size === MOST.systems) bySystem.clear();
  bySystem.set(system, new Replays(system));
  return replaysOf(system);
}

const isEmpty = (record: object) => Object.keys(record).length === 0;

/** Comes to what `play` does when the app rolls everything, by the same steps and dice, without the report. */
export const simulate = (system: System, night: Night): Resolved =>
  isEmpty(night.dice) && isEmpty(night.overrides) ? replaysOf(system).play(night) : inFull(system, night);
