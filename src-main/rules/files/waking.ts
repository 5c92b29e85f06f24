import type { Scalar } from '../../../src-shared/field.ts';
import type { Member } from '../../../src-shared/member.ts';
import type { Night } from '../../../src-shared/night.ts';
import type { Stat } from '../../../src-shared/rulebook.ts';
import { withStat } from '../../../src-shared/stats.ts';
import type { Mark } from '../../../src-shared/summary.ts';
import { rollCall } from '../camp/roll-call.ts';
import { FLAG } from '../engine/choices.ts';
import type { Step } from '../engine/step.ts';
import type { SectionScript } from '../engine/system.ts';
import { concatenated, derive, either, fixed, isFixed, isNever, NO, stepOf, valueOr } from './cells.ts';
import type { Declared } from './declared.ts';
import { KILLED, MARKS } from './facts.ts';
import type { Routine } from './rule-file.ts';
import { keyIn, memberIn, type Run, type Scope } from './run.ts';
import {
  asStored,
  dawnMarks,
  finalValue,
  isBorrowed,
  isFatalAt,
  stateMarks,
  termsIn,
  type Track,
} from './tracks.ts';

/** How a file's steps leave a member, and the party. */

export interface Woken {
  /** Each of the file's tracks that is a member's, as it is stored. */
  tracks: Step<[Stat, Scalar][]>;
  marks: Step<Mark[]>;
  dead: Step<boolean>;
}

/** `since` gives the value from which a track's change is this file's doing. */
export function wakeFrom({ tracks }: Declared, scope: Scope, since: (track: Track) => Step<number>): Woken {
  const { run } = scope;
  const finals = [...tracks.values()]
    .filter(({ value }) => value.own)
    .map((track) => ({ track, after: finalValue(track, scope, run.days > 0) }));
  const fatal = finals.map(({ track, after }) => {
    const terms = termsIn(track, scope);
    return terms.thresholds.some(({ fatal }) => fatal)
      ? derive([after], (after) => isFatalAt(track, terms, after))
      : NO;
  });
  const killed = run.get(KILLED, scope);
  const figure = { key: keyIn(scope, 'dies'), label: 'Dies', control: FLAG, member: memberIn(scope) };
  const dead = fatal.reduce(either, isNever(killed) ? NO : run.figure(figure, killed));
  run.remark(
    [dead],
    (gm, dead) =>
      dead && gm.warn(`${memberIn(scope).name} dies. To spare them, overrule it in their result.`),
  );
  const marks = concatenated([
    run.get(MARKS, scope),
    ...finals.map(({ track, after }) => dawnMarks(track, scope, after, since(track))),
  ]);
  return {
    tracks: concatenated(
      finals.map(({ track, after }) =>
        derive([after], (after): [Stat, Scalar][] => [[track.stat, asStored(track, after)]]),
      ),
    ),
    marks: derive([marks], distinct),
    dead,
  };
}

/** The odds would count a mark twice if it were given twice. */
export const distinct = (marks: Mark[]) =>
  marks.filter((mark, place) => marks.findIndex(({ text }) => text === mark.text) === place);

/** The fields of a sheet that hold these. */
export function changesFor(member: object, tracks: [Stat, Scalar][]): Record<string, unknown> {
  const groups = tracks.flatMap(([{ group }]) =>
    group ? [[group, member[group as keyof object]] as const] : [],
  );
  return tracks.reduce(
    (changes, [stat, value]) => withStat(changes, stat, value),
    Object.fromEntries(groups),
  );
}

export const resultFor = (tracks: [Stat, Scalar][]) =>
  Object.fromEntries(tracks.map(([{ key }, value]) => [key, value]));

/** Cells by name, as one record. */
function record<T>(cells: [string, Step<T>][]): Step<Record<string, T>> {
  const known: Record<string, T> = {};
  // Every name is entered now, so that they keep their order.
  for (const [name, cell] of cells) known[name] = valueOr(cell, null as T);
  return cells
    .filter(([, cell]) => !isFixed(cell))
    .reduce(
      (all, [name, cell]) => stepOf([all, cell], (_, all, value) => ({ ...all, [name]: value })),
      fixed(known),
    );
}

export const partyTracks = ({ tracks }: Declared, { scope, days }: Run): Step<Night['tracks']> =>
  record(
    [...tracks]
      .filter(([, { value }]) => !value.own)
      .map(([key, track]) => [
        key,
        derive([finalValue(track, scope, days > 0)], (value) => asStored(track, value)),
      ]),
  );

/** What the party's own rolls and names came to, for JSON. */
export const resultsOf = ({ results }: Routine, run: Run, prefix = run.prefix) =>
  record([...results].map(([name, formula]) => [prefix + name, formula.read(run.scope)]));

/** What a member's tracks show in the Party panel before the rest. */
export function statesIn({ tracks }: Declared, run: Run, member: Member): Mark[] {
  const scope = { ...run.scope, member };
  return [...tracks.values()].flatMap((track) =>
    track.value.own && !isBorrowed(track, scope) ? stateMarks(track, scope) : [],
  );
}

/** Says once what each group of members wakes with. */
export function reviewMarks(run: Run, marksOf: (member: Member) => Step<Mark[]>) {
  if (!run.camp.isTold) return;
  run.show(
    rollCall(run.camp, marksOf, (gm, groups) => groups.forEach(({ who, fact }) => gm.note(who, '', fact))),
  );
}

/** Two headings of one name become one where they meet. Otherwise, and beside the day's own, the later is numbered. */
export function titled(sections: SectionScript[]): SectionScript[] {
  const taken = new Set(['Wounds', 'Supplies']);
  const merged: SectionScript[] = [];
  for (const [place, section] of sections.entries()) {
    const last = merged.at(-1);
    if (last && sections[place - 1]?.title === section.title) {
      last.steps = [...last.steps, ...section.steps];
      continue;
    }
    let { title } = section;
    for (let count = 2; taken.has(title); count++) title = `${section.title} (${count})`;
    taken.add(title);
    merged.push({ ...section, title });
  }
  return merged;
}
