import { getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { Refusal } from '../../src-shared/refusal.ts';
import type { Answer, Order } from './messages.ts';
import { TASKS } from './tasks.ts';

/** So that the screen is drawn first. Only on Linux is a priority the thread's own, and not the whole program's. */
const BEHIND_THE_SCREEN = 10;
if (process.platform === 'linux') setPriority(Math.max(BEHIND_THE_SCREEN, getPriority()));

function answer({ name, input, dropped, paused }: Order): Answer {
  const task = TASKS[name] as (input: unknown) => Generator<void, unknown>;
  try {
    for (const work = task(input); ;) {
      Atomics.wait(paused, 0, 1);
      if (Atomics.load(dropped, 0)) return { output: null };
      const { done, value } = work.next();
      if (done) return { output: value };
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: { code: error.code, message: error.message, onScreen: error.onScreen } };
  }
}

parentPort?.on('message', (order: Order) => parentPort?.postMessage(answer(order)));
