import { nightSchema, type Night } from '../../src-shared/night.ts';
import type { Summary } from '../../src-shared/summary.ts';
import { validate } from '../../src-shared/validate.ts';
import { play } from './engine/play.ts';
import { systemFor } from './systems.ts';

export const readNight = (json: unknown): Night => validate(nightSchema, json);

/** Plays a night file to its end: missing dice are rolled, and open decisions take their usual answer. */
export function resolveNight(night: Night): { summary: Summary; result: Record<string, unknown> } {
  const { report, resolution, scribe } = play(systemFor(night.system), night, {
    rolls: () => true,
    assume: true,
  });
  if (!resolution) throw new Error('A night was left waiting with every die rolled.');

  const unused = Object.keys(night.overrides).filter((key) => !scribe.overridable.has(key));
  const warnings = [
    ...report.summary.warnings,
    ...unused.map((key) => `The override "${key}" applies to nothing.`),
  ];
  const members = [...resolution.outcomes].map(([{ id, name, hp }, { changes, healed, dead, result }]) => ({
    ...{ id, name, hp: changes.hp ?? hp, healed },
    ...{ ...result, ...(dead && { dead }) },
  }));
  const ledger = scribe.lines.map(({ who, why, amount, unit, rule }) => ({ who, why, amount, unit, rule }));
  const dice = Object.entries(scribe.dice).map(
    ([key, roll]) => [key, roll.total === undefined ? roll.faces : roll] as const,
  );

  return {
    summary: { ...report.summary, warnings },
    result: {
      system: night.system,
      ...resolution.result,
      members,
      warnings,
      ledger,
      seed: night.seed,
      dice: Object.fromEntries(dice),
    },
  };
}
