import { SvelteMap } from 'svelte/reactivity';
import type { DraftMember, FieldChange, ImportRow, Matches } from '../../src-shared/roster.ts';

/** What the GM has said about a preview. Whatever they have not touched follows the comparison. */
export class Review {
  matches = $state.raw<Matches>({});
  /** Whose rations to add. Those of members already in the party were offered when they joined. */
  readonly rations = $state({ newcomers: true, members: false });
  readonly #ticks = new SvelteMap<string, boolean>();

  takes(index: number, draft: DraftMember, { verdict }: ImportRow): boolean {
    return verdict !== 'same' && (this.#ticks.get(`${index}`) ?? !draft.unlikely);
  }

  takesChange(index: number, { field, ticked }: FieldChange): boolean {
    return this.#ticks.get(`${index} ${field}`) ?? ticked;
  }

  tick(on: boolean, index: number, change?: FieldChange) {
    this.#ticks.set(change ? `${index} ${change.field}` : `${index}`, on);
  }

  /** Says who a draft is: a member's id, or null for someone new. */
  match(index: number, id: string | null) {
    this.matches = { ...this.matches, [index]: id };
  }

  /** The drafts whose rations can be added. */
  carriers(drafts: DraftMember[], rows: ImportRow[]): Record<keyof Review['rations'], number[]> {
    const where = (fits: (row: ImportRow) => boolean) =>
      rows.flatMap((row, index) => {
        const draft = drafts[index];
        return draft && fits(row) && (row.verdict === 'same' || this.takes(index, draft, row)) ? index : [];
      });
    return {
      newcomers: where(({ verdict }) => verdict === 'new'),
      members: where(({ memberId }) => memberId !== null),
    };
  }

  /** The changes to make, for each draft that would change anything. */
  ticked(drafts: DraftMember[], rows: ImportRow[]): Record<number, string[]> {
    const taken = rows.flatMap((row, index) => {
      const draft = drafts[index];
      if (!draft || !this.takes(index, draft, row)) return [];
      const fields = row.changes
        .filter((change) => this.takesChange(index, change))
        .map(({ field }) => field);
      return row.verdict === 'changed' && fields.length === 0 ? [] : [[index, fields] as const];
    });
    return Object.fromEntries(taken);
  }
}
