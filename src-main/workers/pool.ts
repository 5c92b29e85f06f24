import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../../src-shared/refusal.ts';
import type { Answer, Order } from './messages.ts';
import type { InputOf, OutputOf, TaskName } from './tasks.ts';

/** Beside this file, in the source as in the build. */
const SCRIPT = join(import.meta.dirname, `rules-worker${extname(import.meta.filename)}`);

/** Each holds its own copy of the rules, and more than these gain a laptop little. */
const USUAL_THREADS = Math.min(4, availableParallelism());

/** A thread that has warmed up is worth keeping for a while, but not its memory for the evening. */
const IDLE_MS = 30_000;

/** Long enough for an input to be saved, or for its screen to be drawn. */
const GIVE_WAY_MS = 40;

const sharedFlag = () => new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

/** Threads that are started when there is work for them. */
export class Pool {
  readonly size: number;
  readonly #idle = new Map<Worker, NodeJS.Timeout>();
  readonly #waiting: (() => void)[] = [];
  readonly #paused = sharedFlag();
  #busy = 0;
  /** Settles when the threads go on again. */
  resumed: Promise<unknown> = Promise.resolve();

  constructor(size = USUAL_THREADS) {
    this.size = size;
  }

  /** Null if `signal` drops it first. */
  async run<Name extends TaskName>(
    name: Name,
    input: InputOf<Name>,
    signal?: AbortSignal,
  ): Promise<OutputOf<Name> | null> {
    if (this.#busy < this.size) this.#busy += 1;
    else await new Promise<void>((turn) => this.#waiting.push(turn));
    const dropped = sharedFlag();
    const drop = () => Atomics.store(dropped, 0, 1);
    signal?.addEventListener('abort', drop);
    try {
      const answer = signal?.aborted
        ? { output: null }
        : await this.#ask({ name, input, dropped, paused: this.#paused });
      if ('refusal' in answer)
        throw new Refusal(answer.refusal.code, answer.refusal.message, answer.refusal.onScreen);
      return answer.output as OutputOf<Name> | null;
    } finally {
      signal?.removeEventListener('abort', drop);
      const next = this.#waiting.shift();
      if (next) next();
      else this.#busy -= 1;
    }
  }

  /** Has the threads wait a moment, since a laptop with few cores would otherwise draw the screen more slowly. */
  giveWay() {
    Atomics.store(this.#paused, 0, 1);
    const pause = (this.resumed = sleep(GIVE_WAY_MS).then(() => {
      if (this.resumed !== pause) return;
      Atomics.store(this.#paused, 0, 0);
      Atomics.notify(this.#paused, 0);
    }));
  }

  /** Starts its threads now, so that they load while the work is made ready. */
  warmUp() {
    while (this.#busy + this.#idle.size < this.size) {
      const worker = new Worker(SCRIPT);
      // The thread that takes its place reports the fault.
      this.#rest(worker.on('error', () => this.#idle.delete(worker)));
    }
  }

  /** A thread that throws has ended, and is not taken back. */
  async #ask(order: Order): Promise<Answer> {
    const worker = [...this.#idle.keys()].at(-1) ?? new Worker(SCRIPT);
    clearTimeout(this.#idle.get(worker));
    this.#idle.delete(worker);
    worker.postMessage(order);
    worker.ref();
    const [answer] = (await once(worker, 'message')) as [Answer];
    this.#rest(worker);
    return answer;
  }

  #rest(worker: Worker) {
    worker.unref();
    const retire = () => this.#idle.delete(worker) && void worker.terminate();
    this.#idle.set(worker, setTimeout(retire, IDLE_MS).unref());
  }
}

/** The app's own. */
export const pool = new Pool();
