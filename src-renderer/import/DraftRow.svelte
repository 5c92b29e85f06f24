<script lang="ts">
  import type { DraftMember, ImportRow } from '../../src-shared/roster.ts';
  import { describeMember, hitPointsText } from '../../src-shared/text.ts';
  import type { Review } from './review.svelte.ts';

  let { index, draft, row, review }: { index: number; draft: DraftMember; row: ImportRow; review: Review } =
    $props();

  const VERDICTS = { new: 'New', changed: 'Changed', same: 'The same', unsure: 'Who is this?' };
  const { sheet } = $derived(draft);
  const taken = $derived(review.takes(index, draft, row));
  const facts = $derived(
    [
      describeMember({ kind: 'adventurer', ancestry: '', class: '', level: 1, ...sheet }),
      typeof (sheet.hp ?? sheet.maxHp) === 'number' &&
        `${hitPointsText(sheet.hp ?? sheet.maxHp ?? null, sheet.maxHp ?? null)} HP`,
      sheet.traits?.join(', '),
      sheet.gear?.join(', '),
    ].filter(Boolean),
  );
</script>

<li>
  <label class="row">
    <input
      type="checkbox"
      disabled={row.verdict === 'same'}
      bind:checked={() => taken, (on) => review.tick(on, index)}
    />
    <b>{sheet.name}</b>
    <small class="clip">{facts.join(' · ')}</small>
    <span class="push verdict {row.verdict}">
      {row.repeats === undefined ? VERDICTS[row.verdict] : 'Listed above'}
    </span>
  </label>
  <div class="more">
    {#if taken && row.verdict === 'unsure'}
      <div class="row wrap">
        {#each row.candidates as { id, name } (id)}
          <button type="button" class="toggle" onclick={() => review.match(index, id)}>
            The same as {name}
          </button>
        {/each}
        <button type="button" class="toggle" onclick={() => review.match(index, null)}>Someone new</button>
      </div>
    {:else if taken && row.verdict === 'changed'}
      {#each row.changes as change (change.field)}
        <label class="row">
          <input
            type="checkbox"
            bind:checked={() => review.takesChange(index, change), (on) => review.tick(on, index, change)}
          />
          <span>
            {change.label}: <span class="quiet">{change.from || 'blank'} →</span>
            {change.to || 'blank'}
          </span>
        </label>
      {/each}
    {/if}
    {#if draft.notes.length > 0}<small>{draft.notes.join(' ')}</small>{/if}
  </div>
</li>

<style>
  li {
    padding: 0.25rem 0;
    border-top: 1px solid var(--line);
  }
  b {
    max-width: 50%;
    flex: none;
  }
  .verdict {
    flex: none;
    color: var(--quiet);
  }
  .new {
    color: var(--boon);
  }
  .changed,
  .unsure {
    color: var(--ember);
  }
  .more {
    padding-left: 1.4rem;
    font-size: 0.8125rem;
  }
</style>
