import type { Member } from '../../../src-shared/member.ts';
import { named } from '../../../src-shared/text.ts';
import type { Camp } from '../engine/camp.ts';
import { step, type Gm, type Step } from '../engine/step.ts';
import { sleepersOf } from './dawn.ts';

export interface Group<T> {
  /** "Ash and Bryn", or "Everyone". */
  who: string;
  fact: T;
}

/** Gathers the sleepers of whom the same is true, so that the narrow list of steps says each thing once. */
export function rollCall<T>(
  camp: Camp,
  factsOf: (member: Member) => Step<T[]>,
  tell: (gm: Gm, groups: Group<T>[]) => void,
): Step<null> {
  const sleepers = sleepersOf(camp);
  return step(sleepers.map(factsOf), (gm, ...facts) => {
    const groups = new Map<string, { fact: T; members: Member[] }>();
    for (const [place, member] of sleepers.entries()) {
      for (const fact of facts[place] ?? []) {
        const key = JSON.stringify(fact);
        groups.set(key, { fact, members: [...(groups.get(key)?.members ?? []), member] });
      }
    }
    const nameFor = (members: Member[]) =>
      members.length > 1 && members.length === sleepers.length ? 'Everyone' : named(members);
    tell(
      gm,
      [...groups.values()].map(({ fact, members }) => ({ who: nameFor(members), fact })),
    );
    return null;
  });
}
