import type { Member } from '../../../src-shared/member.ts';
import type { Night } from '../../../src-shared/night.ts';
import type { Camp } from '../engine/camp.ts';
import { isAllowed } from '../engine/overrides.ts';
import { step, type Step } from '../engine/step.ts';

/** Choices that cannot apply, where the answer shapes the script and so is needed before any step runs. */
export interface Objections {
  /** Whether the GM lets it stand anyway. */
  allowed(key: string, objection: string): boolean;
  works(member: Member): boolean;
  /** Puts each objection raised so far to the GM. */
  raised: Step<null>;
}

/** Only a warning, since games differ on what a member at 0 hit points can do. */
export const warnIfDown = (camp: Camp, workers: Member[]): Step<null> =>
  step([], (gm) => {
    for (const { name, hp } of camp.isTold ? new Set(workers) : []) {
      if (hp === 0) gm.warn(`${name} is at 0 hit points, and still works.`);
    }
    return null;
  });

export function objectionsTo(night: Night): Objections {
  const objections = new Map<string, string>();
  const allowed = (key: string, objection: string) => {
    objections.set(key, objection);
    return isAllowed(night, key);
  };
  return {
    allowed,
    works: ({ id, name, works }) => works || allowed(`works/${id}`, `${name} takes no camp job.`),
    raised: step([], (gm) => {
      objections.forEach((objection, key) => gm.allow(key, objection));
      return null;
    }),
  };
}
