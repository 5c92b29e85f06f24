/** Matches drafts to the party, so that importing again updates members and makes no duplicates. */
import type { PartyMember } from '../../src-shared/member.ts';
import type { DraftMember, ImportRow, Matches } from '../../src-shared/roster.ts';
import { changesFor } from './changes.ts';
import { areRivalIds, findRepeats, firstOf, mergeRepeats } from './repeats.ts';
import { nameKey } from './words.ts';

interface Named {
  key: string;
  /** Without accents or punctuation. */
  words: string[];
}

function named(name: string): Named {
  const key = nameKey(name);
  const bare = key.normalize('NFD').replace(/\p{M}/gu, '');
  return { key, words: bare.match(/[\p{L}\p{N}]+/gu) ?? [key] };
}

/** "Beiro" and "Beiro (Half-Elf Bard)", or "Zoë" and "Zoe"; but not "Guard 1" and "Guard 2". */
function areAlike({ words: one }: Named, { words: other }: Named): boolean {
  return one.every((word) => other.includes(word)) || other.every((word) => one.includes(word));
}

/** One row for each draft, in order. `matches` holds the GM's answers to earlier unsure rows. */
export function compareRoster(
  drafts: readonly DraftMember[],
  party: readonly PartyMember[],
  matches: Matches = {},
): ImportRow[] {
  const repeats = findRepeats(drafts);
  const members = party.map((member) => ({ member, name: named(member.name) }));
  // A later file may hold the source id that finds the member.
  const known = mergeRepeats(drafts, repeats);
  const entries = drafts.map((draft, index) => ({
    draft: known.get(index) ?? draft,
    index,
    name: named(draft.sheet.name),
  }));
  /** Null is someone new. */
  const settled = new Map<number, PartyMember | null>();
  const claims = new Map<PartyMember, number>();
  const unclaimed = () => members.filter(({ member }) => !claims.has(member));

  function settle(index: number, member: PartyMember | null): void {
    settled.set(index, member);
    repeats[index] = member ? claims.get(member) : undefined;
    if (member && !claims.has(member)) claims.set(member, index);
  }

  /** Surer kinds of match go first, over all drafts, so that a namesake cannot take a member from their own file. */
  function match(find: (entry: (typeof entries)[number]) => PartyMember | undefined): void {
    for (const entry of entries) {
      const member = settled.has(entry.index) || repeats[entry.index] !== undefined ? undefined : find(entry);
      if (member) settle(entry.index, member);
    }
  }

  for (const { index } of entries) {
    const answer = matches[index] === null ? null : party.find(({ id }) => id === matches[index]);
    if (answer !== undefined) settle(index, answer);
  }
  // An id of ours under another name may be from another campaign, so there the GM is asked.
  match(
    ({ draft, name }) =>
      members.find((each) => each.member.id === draft.id && each.name.key === name.key)?.member,
  );
  match(
    ({ draft: { sheet } }) =>
      unclaimed().find(({ member }) => sheet.sourceId && member.sourceId === sheet.sourceId)?.member,
  );
  match(({ draft, name }) => {
    const namesakes = unclaimed()
      .filter(
        (each) => each.name.key === name.key && !areRivalIds(each.member.sourceId, draft.sheet.sourceId),
      )
      .map(({ member }) => member);
    return namesakes.length === 1
      ? namesakes[0]
      : namesakes.find((member) => changesFor(member, draft).length === 0);
  });

  const free = unclaimed();
  const merged = mergeRepeats(drafts, repeats);
  return entries.map(({ draft, index, name }): ImportRow => {
    const first = firstOf(repeats, index);
    const [member, whole] = [settled.get(first), merged.get(index)];
    const row = {
      memberId: member?.id ?? null,
      candidates: [],
      changes: [],
      ...(whole && { merged: whole }),
    };
    if (first !== index) return { ...row, verdict: 'same', repeats: first };
    if (member) {
      const changes = changesFor(member, whole ?? draft);
      return { ...row, verdict: changes.length > 0 ? 'changed' : 'same', changes };
    }
    const candidates = (member === null ? [] : free)
      .filter((each) => each.member.id === draft.id || areAlike(each.name, name))
      .map((each) => ({ id: each.member.id, name: each.member.name }));
    return { ...row, verdict: candidates.length > 0 ? 'unsure' : 'new', candidates };
  });
}
