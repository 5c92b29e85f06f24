<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Preferences } from '../../src-shared/preferences.ts';
  import { rationsOf, type ColumnField, type Roster } from '../../src-shared/roster.ts';
  import { counted, listed } from '../../src-shared/text.ts';
  import { CAMPING_KIT } from '../../src-shared/vocabulary.ts';
  import { runErrand } from '../app/errands.ts';
  import { live } from '../app/live.svelte.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { session } from '../app/session.svelte.ts';
  import { view } from '../app/view.svelte.ts';
  import Dialog from '../kit/Dialog.svelte';
  import FilePicker from '../kit/FilePicker.svelte';
  import type { Upload } from '../kit/uploads.ts';
  import DraftRow from './DraftRow.svelte';
  import FileCard from './FileCard.svelte';
  import { picked } from './picked.svelte.ts';
  import { Review } from './review.svelte.ts';

  let { preferences }: { preferences: Preferences } = $props();

  let columns = $state.raw(untrack(() => preferences.columns));
  let kit = $state(true);
  let read = $state.raw({ files: [] as { file: Upload; roster: Roster | string }[], review: new Review() });
  onDestroy(() => (picked.files = []));

  $effect(() => {
    const [files, chosen] = [picked.files, columns];
    let wanted = true;
    const readOne = async (file: Upload) => ({
      file,
      roster: await session
        .ask('roster/read', { file, columns: chosen })
        .catch((error: Error) => error.message),
    });
    void untrack(() => Promise.all(files.map(readOne))).then(
      (files) => wanted && (read = { files, review: new Review() }),
    );
    return () => (wanted = false);
  });

  const compared = live(async () => {
    const { files, review } = read;
    const drafts = files.flatMap(({ roster }) => (typeof roster === 'string' ? [] : roster.members));
    const { matches } = review;
    return { drafts, matches, review, rows: await session.ask('roster/compare', { drafts, matches }) };
  });
  const preview = $derived(compared.value?.review === read.review ? compared.value : null);
  const ticked = $derived(preview?.review.ticked(preview.drafts, preview.rows) ?? {});
  const count = $derived(Object.keys(ticked).length);

  const CARRIERS = [
    { who: 'newcomers', whose: 'that the newcomers carry' },
    { who: 'members', whose: 'listed for those already in the party' },
  ] as const;
  const offers = $derived.by(() => {
    if (!preview || !session.campaign?.journey.provisions.tracked) return [];
    const { drafts, rows, review } = preview;
    const carriers = review.carriers(drafts, rows);
    return CARRIERS.map(({ who, whose }) => ({
      ...{ who, whose, carriers: carriers[who] },
      amount: rationsOf(drafts, rows, carriers[who]),
    })).filter(({ amount }) => amount > 0);
  });
  const accepted = $derived(offers.filter(({ who }) => read.review.rations[who]));
  const food = $derived(accepted.reduce((total, { amount }) => total + amount, 0));
  const brought = $derived(
    [count > 0 && counted(count, 'member'), food > 0 && counted(food, 'ration')].flatMap((it) => it || []),
  );

  const assign = (key: string, field: ColumnField | null) => (columns = { ...columns, [key]: field });

  async function take() {
    if (!preview) return;
    const [{ drafts, matches }, taken] = [preview, listed(brought)];
    const rations = accepted.flatMap(({ carriers }) => carriers);
    if (!(await session.act('roster/import', { drafts, matches, ticked, kit, rations }, compared.revision)))
      return;
    view.close();
    view.page = 'screen';
    notices.tell(`Imported ${taken}.`);
    if (columns !== preferences.columns) await session.act('prefer', { columns });
  }
</script>

<Dialog title="Import a roster" width={46} onsubmit={take}>
  <div class={['row wrap', { empty: picked.files.length === 0 }]}>
    <FilePicker
      label="Choose files"
      multiple
      class={picked.files.length > 0 ? 'outlined' : 'large primary'}
      take={(files) => picked.add(files)}
    />
    <span class="quiet">or drop them here, or paste names or cells.</span>
  </div>
  {#if picked.files.length === 0}
    <p>
      <small>
        Reads CSV, TSV, XLSX, Markdown and Obsidian notes, and exports from Foundry VTT, D&amp;D Beyond, Fight
        Club 5, Game Master 5, Improved Initiative, Shadowdarklings and Emberwatch. Nothing changes until you
        have seen the preview.
      </small>
    </p>
  {/if}
  {#if read.files.length > 0}
    <ul class="stack files" aria-label="Files">
      {#each read.files as { file, roster } (file)}<FileCard
          name={file.name}
          {roster}
          {assign}
          remove={() => picked.remove(file)}
        />{/each}
    </ul>
  {/if}
  {#if preview?.rows.length}
    <ul aria-label="Preview">
      {#each preview.rows as row, index (index)}
        {const draft = $derived(preview.drafts[index])}
        {#if draft}<DraftRow {index} {draft} {row} review={preview.review} />{/if}
      {/each}
    </ul>
  {/if}

  {#each offers as { who, whose, amount } (who)}
    <label class="row">
      <input type="checkbox" bind:checked={read.review.rations[who]} />
      Add to the supplies the {counted(amount, 'ration')}
      {whose}
    </label>
  {/each}

  {#snippet actions()}
    <div class="row wrap aside">
      {#if preview?.rows.some(({ verdict }) => verdict === 'new')}
        <label class="row" title={listed(CAMPING_KIT)}>
          <input type="checkbox" bind:checked={kit} />Standard camping kit for newcomers
        </label>
      {:else if !preview?.rows.length}
        <button type="button" class="outlined" onclick={() => runErrand('roster/export', { as: 'template' })}>
          Save a blank template
        </button>
      {/if}
    </div>
    <button class="large primary" disabled={brought.length === 0}>
      Import {brought[0]}
    </button>
  {/snippet}
</Dialog>

<style>
  .empty {
    justify-content: center;
    padding: 2.2rem 1rem;
    border: 1px dashed var(--edge);
    border-radius: 0.6rem;
  }
  .files {
    gap: 0.3rem;
  }
  .aside {
    flex: 1;
  }
</style>
