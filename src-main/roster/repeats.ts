/** The same person can be in two of the files that are dropped together. */
import { isDeepStrictEqual } from 'node:util';
import { COLUMN_FIELDS, type DraftMember } from '../../src-shared/roster.ts';
import { listed } from '../../src-shared/text.ts';
import { GEAR } from '../../src-shared/vocabulary.ts';
import { noteGaps } from './muster.ts';
import { nameKey } from './words.ts';

/** Two ids from one program are two people. Ids from different programs say nothing. */
export function areRivalIds(one = '', other = ''): boolean {
  return one !== '' && other !== '' && one !== other && one.split(':')[0] === other.split(':')[0];
}

/** For each draft, the index of an earlier one of the same person, if there is one. */
export function findRepeats(drafts: readonly DraftMember[]): (number | undefined)[] {
  const firsts = new Map<string, number>();
  return drafts.map(({ id, sheet, namesakes = 0 }, index) => {
    const isSame = (at: number | undefined) => {
      const other = drafts[at ?? -1];
      const haveOwnIds = id !== undefined && other?.id !== undefined;
      return other && (haveOwnIds ? id === other.id : !areRivalIds(sheet.sourceId, other.sheet.sourceId));
    };
    const marks = [
      id && `id ${id}`,
      sheet.sourceId && `source ${sheet.sourceId}`,
      `name ${namesakes} ${nameKey(sheet.name)}`,
    ].filter((mark) => typeof mark === 'string' && mark !== '') as string[];
    const first = marks.map((mark) => firsts.get(mark)).find(isSame);
    for (const mark of marks) if (!firsts.has(mark)) firsts.set(mark, first ?? index);
    return first;
  });
}

/** One draft for each person. The earlier file wins, later ones fill its gaps, and a note names any difference. */
export function mergeRepeats(drafts: readonly DraftMember[]): DraftMember[] {
  const merged = new Map<number, DraftMember>();
  const repeats = findRepeats(drafts);
  for (const [index, draft] of drafts.entries()) {
    const at = repeats[index] ?? index;
    const first = merged.get(at);
    merged.set(at, first ? merge(first, draft) : draft);
  }
  return [...merged.values()];
}

function merge(first: DraftMember, later: DraftMember): DraftMember {
  const [kept, other] = [first, later].map(({ sheet }): Record<string, unknown> => ({
    ...sheet,
    ...sheet.abilities,
  }));
  const differing = Object.entries(COLUMN_FIELDS)
    .filter(([field]) => !['name', 'gear', 'traits', 'sourceId'].includes(field))
    .filter(([field]) => kept?.[field] !== undefined && other?.[field] !== undefined)
    .filter(([field]) => !isDeepStrictEqual(kept?.[field], other?.[field]))
    .map(([, label]) => label);
  const notes = [...first.notes, ...later.notes, 'Also in another file.'];
  if (differing.length > 0) notes.push(`The files differ on ${listed(differing)}; the first was kept.`);
  // Our own export is whole: it has no gaps to fill.
  if (first.id !== undefined) return { ...first, notes: [...new Set(notes)] };

  const sheet = { ...later.sheet, ...first.sheet };
  if (later.sheet.abilities) sheet.abilities = { ...later.sheet.abilities, ...first.sheet.abilities };
  if (later.sheet.gear)
    sheet.gear = GEAR.filter((gear) => [sheet, later.sheet].some((each) => each.gear?.includes(gear)));
  if (typeof sheet.hp === 'number') sheet.hp = Math.min(sheet.hp, sheet.maxHp ?? Infinity);
  const draft = { ...later, ...first, sheet, notes: [...new Set(notes)] };
  noteGaps(draft);
  return draft;
}
