import { headCount } from '../../src-shared/member.ts';
import { nightSchema, type Night } from '../../src-shared/night.ts';
import type { Summary } from '../../src-shared/summary.ts';
import { refuseAt, validate } from '../../src-shared/validate.ts';
import { schemaOf } from './engine/choices.ts';
import { play, type Played } from './engine/play.ts';
import type { Resolution } from './engine/run-script.ts';
import { checkStats, rulesInPlay, rulesOf, type RuleSet } from './systems.ts';

/** `supply` gives the text of rules that the night names and does not hold. */
export function readNight(json: unknown, supply = (set: RuleSet) => set.rules): Night {
  const read = validate(nightSchema, json);
  const night = { ...read, rules: supply(read) };
  checkStats(night.party, night, (index) => ['party', index]);
  // What the file leaves out of the night's shape is as its rules have it.
  const usual = rulesInPlay(night).usualNight?.(headCount(night.party)) ?? night;
  const given = json as Partial<Night>;
  return { ...night, hours: given.hours ?? usual.hours, start: given.start ?? usual.start };
}

/** Plays a night file to its end: missing dice are rolled, and open decisions take their usual answer. */
export function playThrough(night: Night): Played & { resolution: Resolution } {
  const played = play(rulesOf(night), night, { rolls: 'all', assume: true });
  const { resolution } = played;
  if (!resolution) throw new Error('A night was left waiting with every die rolled.');
  if ((played.camp.plan.ended?.hour ?? 0) > night.hours)
    throw refuseAt(['plan', 'ended', 'hour'], `is past the night’s ${night.hours} hours`);
  checkOverrides(played, night.overrides);
  return { ...played, resolution };
}

/** A campaign passes over an override that cannot stand. A file is refused for one. */
export function checkOverrides({ record }: Played, overrides: Night['overrides']) {
  for (const [key, { control }] of record.overridable) {
    if (key in overrides) validate(schemaOf(control), overrides[key], ['overrides', key]);
  }
}

/** The rest's own warnings, and one for each override that it had no use for. */
export const warningsOf = ({ report, record }: Played, overrides: Night['overrides']) => [
  ...report.summary.warnings,
  ...Object.keys(overrides)
    .filter((key) => !record.overridable.has(key))
    .map((key) => `The override "${key}" applies to nothing.`),
];

export function resolveNight(night: Night): { summary: Summary; result: Record<string, unknown> } {
  const played = playThrough(night);
  const { camp, report, resolution, record } = played;
  const warnings = warningsOf(played, night.overrides);
  const members = [...resolution.outcomes].map(([id, { changes, healed, dead, result }]) => {
    const { name, hp } = camp.wounded(camp.member(id));
    return { id, name, hp: changes.hp ?? hp, healed, ...result, ...(dead && { dead }) };
  });
  const ledger = record.lines.map(({ who, why, amount, unit, rule }) => ({ who, why, amount, unit, rule }));
  const dice = Object.entries(record.dice).map(
    ([key, roll]) => [key, roll.total === undefined ? roll.faces : roll] as const,
  );

  return {
    summary: { ...report.summary, warnings },
    result: {
      system: night.system,
      ...resolution.result,
      ...(Object.keys(resolution.tracks).length > 0 && { tracks: resolution.tracks }),
      members,
      warnings,
      ledger,
      seed: night.seed,
      dice: Object.fromEntries(dice),
    },
  };
}
