import type { Member } from '../../../src-shared/member.ts';
import { named } from '../../../src-shared/text.ts';
import { tendFire, type Campfire } from '../camp/fire.ts';
import { dinersOf } from '../camp/stores.ts';
import { between, bind, choice, FLAG } from '../engine/choices.ts';
import { bad, good, plain } from '../engine/marks.ts';
import { anyOf, fold, known, part, step, type Gm, type Step } from '../engine/step.ts';
import { askCheck, type CheckResult } from './checks.ts';
import { knackOf, type Crew } from './crew.ts';
import type { Tonight } from './plan.ts';
import { add, award, EMPTY, markOf, type Pool } from './pool.ts';
import { BURNED_MEAL_KEEPS_BOON } from './rulings.ts';
import { JOBS, numberFor, type Job, type Site } from './tables.ts';

/** A piece of work, and whose dice it adds to: one member's, or the party's. */
export interface Work {
  pool: Step<Pool>;
  owner: Member | null;
}

type Effort = { passed: boolean; spoiled: boolean };

const VERDICTS = { pass: good('passes'), fail: plain('fails'), fumble: bad('fumbles') };

function attempt(camp: Tonight, member: Member, job: Job): Step<CheckResult> {
  const { id, ability } = job;
  const [key, label] = [`${id}/${member.id}`, `${member.name} ${job.doing}`];
  return step([], (gm) => {
    if (ability === null) {
      gm.note(label, '', markOf({ boons: job.boons, banes: 0 }));
      return 'pass';
    }
    const bonuses = knackOf(member, job);
    const rolled = gm.roll(askCheck(gm, camp, { id, key, label, rule: 'jobs', member, ability, bonuses }));
    const result = rolled === 'fumble' && job.fumbleBanes === 0 ? 'fail' : rolled;
    gm.verdict(key, VERDICTS[result]);
    return result;
  });
}

function effortOf(camp: Tonight, workers: Member[], job: Job): Step<Effort> {
  return fold<CheckResult, Effort>(
    workers.map((member) => attempt(camp, member, job)),
    { passed: false, spoiled: false },
    ({ passed, spoiled }, result) => ({
      passed: passed || result === 'pass',
      spoiled: spoiled || result === 'fumble',
    }),
  );
}

/** An animal's fodder was never in the pot, and the unfed had nothing to burn. */
function eatAgain(gm: Gm, camp: Tonight, party: readonly Member[]) {
  const diners = dinersOf(camp).filter((member) => party.includes(member));
  if (diners.length > 0) gm.supply({ supply: 'rations', amount: -diners.length, why: 'Burned meal' });
}

/** The jobs that win boons by a check, and whether one of them burned the meal. */
export function checkedJobs(camp: Tonight, crew: Crew): { work: Work[]; burned: Step<boolean> } {
  const meals: Step<boolean>[] = [];
  const work = camp.rows(JOBS).flatMap((job) => {
    const workers = job.effect === 'check' ? crew.workers(job) : [];
    const teams = job.shared && workers.length > 0 ? [workers] : workers.map((member) => [member]);
    // The meal is the one job whose fumble costs supplies, and it is known by its pot.
    const isMeal = job.needs.includes('cookpot');

    return teams.map((team): Work => {
      const owner = job.shared ? null : (team[0] ?? null);
      const who = owner ? (crew.resting.includes(owner) ? owner : []) : crew.resting;
      const effort = effortOf(camp, team, job);
      if (isMeal) meals.push(part(effort, ({ spoiled }) => spoiled));

      const pool = step([effort], (gm, { passed, spoiled }) => {
        const boons = passed && (!spoiled || camp.ruling(BURNED_MEAL_KEEPS_BOON)) ? job.boons : 0;
        const banes = spoiled ? job.fumbleBanes : 0;
        const won = add(
          award(gm, who, `${job.name} (${named(team)})`, 'jobs', { boons, banes: 0 }),
          award(gm, who, isMeal ? 'Burned meal' : `${job.name} fumbled`, 'jobs', { boons: 0, banes }),
        );
        if (spoiled && isMeal) {
          gm.note('Burned meal', 'A second set of rations is eaten.', markOf(won));
          eatAgain(gm, camp, owner ? [owner] : camp.party);
        } else if (team.length > 1) gm.note(job.name, '', markOf(won, 'no boon'));
        else if (won.boons + won.banes > 0) gm.verdict(`${job.id}/${team[0]?.id}`, markOf(won));
        return won;
      });
      return { pool, owner };
    });
  });
  return { work, burned: anyOf(meals) };
}

export function otherJobs(camp: Tonight, crew: Crew): Work[] {
  return crew.others.flatMap((member) => {
    const job = camp.plan.otherJobs[member.id];
    if (!job) return [];
    const key = (field: string) => `other/${member.id}/${field}`;
    const pool = step([], (gm) => {
      const control = { kind: 'text', placeholder: 'Does what?' } as const;
      gm.offer(member.name, [choice(key('name'), `${member.name}’s job`, control, bind(job, 'name'))]);
      gm.offer('', [
        choice(key('boons'), 'Boons', between(0, 9), bind(job, 'boons')),
        choice(key('banes'), 'Banes', between(0, 9), bind(job, 'banes')),
        choice(key('shared'), 'For everyone', FLAG, bind(job, 'shared')),
      ]);
      if (!job.shared && !crew.resting.includes(member)) return EMPTY;
      return award(
        gm,
        job.shared ? crew.resting : member,
        `${job.name || 'Own job'} (${member.name})`,
        'jobs',
        job,
      );
    });
    return { pool, owner: job.shared ? null : member };
  });
}

/** Whether the waterskins were filled. */
export function fetchWater(camp: Tonight, crew: Crew, site: Step<Site>): Step<boolean> {
  const carriers = crew.doing('water');
  if (carriers.length === 0) return known(false);
  const amount = numberFor(camp, 'water-days') * camp.party.filter(({ eats }) => eats).length;
  return step([part(site, ({ water }) => water)], (gm, flows) => {
    const filled = flows || gm.allow('water', 'There is no water to fetch at this site.');
    for (const { member, job } of carriers) {
      gm.note(`${member.name} ${job.doing}`, '', filled ? good('skins filled') : plain('none found'));
    }
    if (filled && amount > 0) {
      gm.supply({
        supply: 'water',
        amount,
        fills: true,
        why: `Fetched by ${named(carriers.map(({ member }) => member))}`,
      });
    }
    return filled;
  });
}

export function gatherWood(camp: Tonight, crew: Crew, site: Step<Site>): Campfire {
  const gatherers = new Map(crew.doing('wood').map(({ member, job }) => [member, knackOf(member, job)]));
  const desolate = { why: 'desolate', amount: camp.plan.desolate ? numberFor(camp, 'wood-desolate') : 0 };
  const withKnack = [...gatherers.values()].some((knack) => knack.length > 0);
  return tendFire(camp, {
    gatherers: [...gatherers.keys()],
    modifiers: (member) => [...(gatherers.get(member) ?? []), desolate],
    deadfall: part(site, ({ deadfall }) => deadfall),
    sheltered: part(site, ({ shelter }) => shelter),
    wetChance: numberFor(camp, withKnack ? 'light-knack' : 'light-wet'),
  });
}
