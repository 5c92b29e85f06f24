import { notices } from '../app/notices.svelte.ts';
import { session } from '../app/session.svelte.ts';
import { advanceAfter } from './focus.ts';

const DOUBLE_PRESS_MS = 700;
let brokeCampAt = -Infinity;

export const rollTheRest = () => advanceAfter(session.act('tonight/roll', {}));

export async function breakCamp() {
  const { tonight, lastRest } = session.campaign ?? {};
  // A rest with no dice is over as soon as it begins, so a double press would end the next one too.
  if (!tonight || (lastRest?.fresh && performance.now() - brokeCampAt < DOUBLE_PRESS_MS)) return;
  await session.settled();
  if (session.campaign?.tonight.id !== tonight.id) return;
  if (!(await session.act('tonight/break', { id: tonight.id }))) return;
  brokeCampAt = performance.now();
  notices.clear();
}
