import type { Member } from '../../../src-shared/member.ts';
import { listed } from '../../../src-shared/text.ts';
import { sleepersOf } from '../camp/dawn.ts';
import { objectionsTo, warnIfDown } from '../camp/objections.ts';
import type { Modifier } from '../engine/marks.ts';
import type { Step } from '../engine/step.ts';
import type { Tonight } from './plan.ts';
import { JOBS, type Job } from './tables.ts';

/** Who does what tonight, less the jobs that cannot apply and that the GM has not allowed. */
export interface Crew {
  workers(job: Job): Member[];
  doing(effect: Job['effect']): { member: Member; job: Job }[];
  /** Those with a free-text job. */
  others: Member[];
  /** Those who roll a pool, and so share the party's boons and banes. */
  resting: Member[];
  warnings: Step<null>[];
}

export function jobOf(camp: Tonight, { id }: Member): Job | null {
  const job = camp.plan.jobs[id];
  return job === undefined || id in camp.plan.otherJobs ? null : camp.row(JOBS, job);
}

export const knackOf = ({ traits }: Member, { knack, knackBonus }: Job): Modifier[] =>
  knack !== null && traits.includes(knack) ? [{ why: knack, amount: knackBonus }] : [];

export function crewOf(camp: Tonight): Crew {
  const objections = objectionsTo(camp.night);
  const hired: { member: Member; job: Job }[] = [];
  let hasScout = false;
  for (const member of camp.party) {
    const job = jobOf(camp, member);
    if (!job || !objections.works(member)) continue;
    const lacking = job.needs.filter((gear) => !camp.has(gear));
    if (
      lacking.length > 0 &&
      !objections.allowed(`gear/${job.id}`, `${job.name}: the party lacks ${listed(lacking)}.`)
    )
      continue;
    if (job.effect === 'scout' && hasScout) {
      if (
        !objections.allowed(`scout/${member.id}`, `Only one member scouts, so ${member.name} adds nothing.`)
      )
        continue;
    }
    hasScout ||= job.effect === 'scout';
    hired.push({ member, job });
  }

  const others = camp.party.filter((member) => member.id in camp.plan.otherJobs && objections.works(member));
  // Resting is the one job that suits them.
  const active = hired.filter(({ job }) => job.id !== 'rest').map(({ member }) => member);

  return {
    workers: (job) => hired.filter((it) => it.job.id === job.id).map(({ member }) => member),
    doing: (effect) => hired.filter(({ job }) => job.effect === effect),
    others,
    resting: sleepersOf(camp).filter((member) => camp.lackOf(member) === null),
    warnings: [objections.raised, warnIfDown(camp, [...active, ...others])],
  };
}
