import type { Refusal } from '../../src-shared/refusal.ts';
import type { TaskName } from './tasks.ts';

export interface Order {
  name: TaskName;
  input: unknown;
  /** Shared memory, set to 1 when the answer is no longer wanted. A busy thread would not hear a message. */
  dropped: Int32Array;
  /** The same, and 1 for as long as the threads are to wait. */
  paused: Int32Array;
}

/** The output is null if the task was dropped. */
export type Answer = { output: unknown } | { refusal: Pick<Refusal, 'code' | 'message' | 'onScreen'> };
