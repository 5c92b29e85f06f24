import type { Member } from '../../../src-shared/member.ts';
import type { Night } from '../../../src-shared/night.ts';
import type { Report, Row, Section } from '../../../src-shared/report.ts';
import { Camp } from './camp.ts';
import { RecordingGm, type PlayOptions } from './recording-gm.ts';
import { isReady, resolve, runner, type Resolved } from './run-script.ts';
import type { Step } from './step.ts';
import { summarise } from './summarise.ts';
import type { System } from './system.ts';
import { take, woundLines } from './wounds.ts';

export interface Played extends Resolved {
  record: RecordingGm;
  report: Report;
}

export const isOpenDecision = (row: Row) =>
  row.kind === 'fields' && row.fields.some(({ pending }) => pending);

function jobsIn(record: RecordingGm): Report['jobs'] {
  const jobs: Report['jobs'] = {};
  for (const choice of record.choices.values()) {
    const worker = choice.advice?.jobOf;
    if (worker) (jobs[worker] ??= []).push(...record.fieldsFor([choice]));
  }
  return jobs;
}

/** Wounds come first in the ledger, but only the played night can name their fights. */
function recordWounds(camp: Camp, record: RecordingGm) {
  const later = record.lines.splice(0);
  for (const who of camp.party) {
    for (const taken of take(who, camp.woundsOf(who), camp.stats)) {
      const fight = record.encounters.get(taken.wound.fight);
      for (const line of woundLines(taken, camp.stats, fight)) record.line({ who, ...line });
    }
  }
  record.lines.push(...later);
}

function playOnce(system: System, night: Night, options: PlayOptions): Played {
  const camp = new Camp(system, night);
  const script = system.script(camp);
  const record = new RecordingGm(night, options);
  const run = runner(record);

  for (const { id, name, watches } of camp.party) {
    if (!watches && night.watches.some(({ members }) => members.includes(id))) {
      record.allow(`watch/${id}`, `${name} stands no watches.`);
    }
  }
  const sections = script.sections.map(({ title, steps, waiting = '' }, index): Section => {
    if (index > 0) record.rows = [];
    return { title, waiting, rows: record.rows, done: steps.map(run).every(isReady) };
  });

  const { outcomes, resolution } = resolve(
    camp,
    script,
    run,
    sections.every(({ done }) => done),
  );
  recordWounds(camp, record);

  const peek = <T>(step: Step<T>) => {
    const value = run(step);
    return isReady(value) ? value : undefined;
  };

  const fieldsOf = (member: Member) => ({
    columns: script.columns.map((column) => record.fieldsFor(column.choices(member, peek))),
    bedding: record.fieldsFor(script.bedding?.(member)),
    details: [...record.fieldsFor(script.details?.(member)), ...(record.memberFigures.get(member) ?? [])],
  });
  const fields = new Map(camp.party.map((member) => [member.id, fieldsOf(member)]));
  // A column that nobody has a choice in tonight is left out.
  const used = script.columns.map((_, index) =>
    [...fields.values()].some(({ columns }) => columns[index]?.length),
  );
  const inUse = (_: unknown, index: number) => used[index];
  const columns = script.columns.filter(inUse).map(({ title }) => title);
  const shown = [...fields].map(([id, own]) => [id, { ...own, columns: own.columns.filter(inUse) }] as const);
  const fireFields = record.fieldsFor(script.fireChoices);
  const rows = sections.flatMap((section) => section.rows);
  const report: Report = {
    summary: summarise({ system, camp, script, record, sections, outcomes, done: resolution !== null }),
    sections,
    columns,
    fields: Object.fromEntries(shown),
    jobs: jobsIn(record),
    fireFields,
    pendingRolls: rows.filter((row) => row.kind === 'roll' && row.pending).length,
    pendingDecisions: rows.filter(isOpenDecision).length,
  };
  return { camp, span: script.rest, record, report, resolution };
}

/** Plays as much of a night as its dice and decisions allow. */
export function play(system: System, night: Night, options: PlayOptions = {}): Played {
  const played = playOnce(system, night, options);
  const { camp, record } = played;
  // The watches are laid out before any die is rolled. If the app has now rolled the hour of a fall, they were wrong.
  const timesAFall = options.rolls && camp.fallsWith(record.dice).size > camp.fallsWith(night.dice).size;
  return timesAFall ? play(system, { ...night, dice: record.dice }, options) : played;
}
