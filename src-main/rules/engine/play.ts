import type { Member } from '../../../src-shared/member.ts';
import type { Night } from '../../../src-shared/night.ts';
import type { Report, Row, Section } from '../../../src-shared/report.ts';
import { Camp } from './camp.ts';
import { Scribe, WAITING, type Manner } from './scribe.ts';
import type { Step } from './step.ts';
import { summarise } from './summarise.ts';
import type { Outcome, Plan, System } from './system.ts';

export interface Resolution {
  outcomes: Map<Member, Outcome>;
  result: Record<string, unknown>;
  nextPlan: Plan;
}

export interface Played {
  camp: Camp;
  scribe: Scribe;
  report: Report;
  /** Null while a die or a decision is missing. */
  resolution: Resolution | null;
}

/** Runs each step once. A step that waits has no value, and holds up only the steps that need it. */
function runner(scribe: Scribe) {
  const ran = new Map<Step, { value: unknown } | null>();
  const attempt = (step: Step) => {
    const needs = step.needs.map(run);
    if (needs.includes(null)) return null;
    try {
      const values = needs.map((need) => need?.value);
      return { value: step.run(scribe, values) };
    } catch (error) {
      if (error !== WAITING) throw error;
      return null;
    }
  };
  function run<T>(step: Step<T>): { value: T } | null {
    if (!ran.has(step)) ran.set(step, attempt(step));
    return ran.get(step) as { value: T } | null;
  }
  return run;
}

const isOpenDecision = (row: Row) => row.kind === 'fields' && row.fields.some(({ pending }) => pending);

function jobsIn(scribe: Scribe): Report['jobs'] {
  const jobs: Report['jobs'] = {};
  for (const choice of scribe.choices.values()) {
    const worker = choice.advice?.jobOf;
    if (worker) (jobs[worker] ??= []).push(...scribe.fieldsFor([choice]));
  }
  return jobs;
}

/** Plays as much of a night as its dice and decisions allow. */
export function play(system: System, night: Night, manner: Manner = {}): Played {
  const camp = new Camp(system, night);
  const script = system.script(camp);
  const scribe = new Scribe(night, manner);
  const run = runner(scribe);

  for (const { id, name, watches } of camp.party) {
    if (!watches && night.watches.some(({ members }) => members.includes(id))) {
      scribe.allow(`watch/${id}`, `${name} stands no watches.`);
    }
  }
  const sections = script.sections.map(({ title, steps, waiting = '' }, index): Section => {
    if (index > 0) scribe.rows = [];
    return { title, waiting, rows: scribe.rows, done: !steps.map(run).includes(null) };
  });

  const outcomes = new Map<Member, Outcome>();
  for (const member of camp.party) {
    const outcome = run(script.outcome(member));
    if (outcome) outcomes.set(member, outcome.value);
  }
  const [result, nextPlan] = [run(script.result), run(script.nextPlan)];
  const done = sections.every(({ done }) => done) && outcomes.size === camp.party.length;
  const resolution =
    done && result && nextPlan ? { outcomes, result: result.value, nextPlan: nextPlan.value } : null;

  const fieldsOf = (member: Member) => ({
    columns: script.columns.map((column) => scribe.fieldsFor(column.choices(member))),
    bedding: scribe.fieldsFor(script.bedding?.(member)),
    details: [...scribe.fieldsFor(script.details?.(member)), ...(scribe.memberFigures.get(member) ?? [])],
  });
  const fields = new Map(camp.party.map((member) => [member.id, fieldsOf(member)]));
  // A column that nobody has a choice in tonight is left out.
  const inUse = (_: unknown, index: number) =>
    [...fields.values()].some(({ columns }) => columns[index]?.length);
  const columns = script.columns.filter(inUse).map(({ title }) => title);
  const shown = [...fields].map(([id, own]) => [id, { ...own, columns: own.columns.filter(inUse) }] as const);
  const fireFields = scribe.fieldsFor(script.fireChoices);
  const rows = sections.flatMap((section) => section.rows);
  const report: Report = {
    summary: summarise({ system, camp, script, scribe, sections, outcomes, done: resolution !== null }),
    sections,
    columns,
    fields: Object.fromEntries(shown),
    jobs: jobsIn(scribe),
    fireFields,
    pendingRolls: rows.filter((row) => row.kind === 'roll' && row.pending).length,
    pendingDecisions: rows.filter(isOpenDecision).length,
  };
  return { camp, scribe, report, resolution };
}
