import { lastingUnder } from '../../src-main/rules/day/next-day.ts';
import { namedIn } from '../../src-main/rules/engine/check-night.ts';
import { choose } from '../../src-main/rules/engine/inputs.ts';
import { systemFor } from '../../src-main/rules/systems.ts';
import { onScreen } from './nights.ts';

export const watch = (from, to, ...members) => ({ from, to, members });

/** A profile in which some of a table's rows are changed, by id, and others are added. */
export const houseRules = (table, changes, ...added) => ({
  [table.id]: [
    ...table.rows.map((row) => ({ ...row, ...changes[row.id] })),
    ...added.map((row) => ({ ...table.blank, ...row })),
  ],
});

/** The night after the GM sets a control, or presses a button. */
export const setting = (night, key, value = null) => ({
  ...night,
  ...choose(onScreen(night), key, value),
});

/** A control anywhere on the screen. */
export const fieldOf = (night, key) => onScreen(night).record.choices.get(key);

/** The notes in the list of steps, each as "label | text | verdict". */
export const notesOf = (night) =>
  onScreen(night)
    .report.sections.flatMap(({ rows }) => rows)
    .filter(({ kind }) => kind === 'note')
    .map(({ label, text, verdict }) => [label, text, verdict?.text].filter(Boolean).join(' | '));

/** A member's ledger in a resolved night, as it is read. */
export const ledgerOf = ({ summary }, id) =>
  summary.lines
    .filter(({ who }) => who.includes(id))
    .map(({ why, effect }) => [why, effect.text].filter(Boolean).join(': '));

/** A member's entry in the Party panel's running count. */
export const tallyOf = ({ summary }, id) =>
  summary.members.find((member) => member.id === id).tally.map(({ text }) => text);

/** What breaking camp would write to each sheet, by id, and the plan that it would leave. */
export function afterwards(night) {
  const { camp, report, resolution } = onScreen(night);
  const { outcomes } = resolution;
  const party = camp.party.map((member) => ({ ...member, ...outcomes.get(member.id).changes }));
  const [system, after] = [systemFor(night.system), { ...camp.night, party }];
  const kept = lastingUnder(system)(after.plan, namedIn(after), report.summary.rest.days > 0);
  const nextPlan = system.carryOver?.(kept, after) ?? kept;
  return { nextPlan, ...Object.fromEntries([...outcomes].map(([id, { changes }]) => [id, changes])) };
}

/** Makes the nights of one system: its usual one, with some changes. Plans and dice are merged. */
export const nightsLike =
  (usual) =>
  ({ plan = {}, dice = {}, ...changes } = {}) => ({
    ...usual,
    ...changes,
    plan: { ...usual.plan, ...plan },
    dice: { ...usual.dice, ...dice },
  });
