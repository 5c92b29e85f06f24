<script lang="ts">
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import FileBraces from '@lucide/svelte/icons/file-braces';
  import FileDown from '@lucide/svelte/icons/file-down';
  import Printer from '@lucide/svelte/icons/printer';
  import type { InputOf } from '../../src-shared/contract/index.ts';
  import type { Paper } from '../../src-shared/preferences.ts';
  import type { CampaignScreen } from '../../src-shared/screen.ts';
  import { runErrand } from '../app/errands.ts';
  import { live } from '../app/live.svelte.ts';
  import { session } from '../app/session.svelte.ts';
  import { view } from '../app/view.svelte.ts';
  import Toggle from '../kit/Toggle.svelte';
  import PaperPreview from './PaperPreview.svelte';

  let { campaign, paper }: { campaign: CampaignScreen; paper: Paper } = $props();

  /** Where each page of the list that has been turned begins. */
  let turned = $state.raw<number[]>([]);
  const list = live(() => session.ask('journal/list', { before: turned.at(-1) ?? null }));
  const entries = $derived(list.value?.entries ?? []);

  // Undo can take away the night that is being read.
  $effect.pre(() => {
    if (view.rest !== null && view.rest > (campaign.lastRest?.id ?? 0)) view.rest = null;
  });
  const page = live(() => session.ask('journal/page', { rest: view.rest }));
  const output = (as: InputOf<'journal/output'>['as']) =>
    runErrand('journal/output', { rest: view.rest, as });
</script>

{#snippet entry(id: number | null, title: string, gist: string)}
  <li>
    <button aria-current={view.rest === id} onclick={() => (view.rest = id)}>
      <b class="clip">{title}</b><small class="clip">{gist}</small>
    </button>
  </li>
{/snippet}

<main class="split">
  <section class="panel" aria-labelledby="journal">
    <h2 id="journal">Journal</h2>
    <ul class="index">
      {#if turned.length === 0}{@render entry(
          null,
          'Tonight, so far',
          `Day ${campaign.tonight.report.summary.day}`,
        )}
      {:else}<li>
          <button class="quiet" onclick={() => (turned = turned.slice(0, -1))}>Later nights</button>
        </li>{/if}
      {#each entries as { id, title, gist } (id)}{@render entry(id, title, gist)}{/each}
      {#if list.value?.more}
        <li>
          <button
            class="quiet"
            onclick={() => (turned = [...turned, ...entries.slice(-1).map(({ id }) => id)])}
          >
            Earlier nights
          </button>
        </li>
      {/if}
    </ul>
    {#if !campaign.lastRest}<small>Each night is written here when you break camp.</small>{/if}
  </section>

  <section class="panel" aria-label="The night’s summary">
    <div class="row wrap">
      <button class="large primary" onclick={() => output('printer')}><Printer />Print</button>
      <button class="large outlined" onclick={() => output('pdf')}><FileDown />Save as PDF</button>
      <button class="large outlined" onclick={() => output('markdown')}>
        <ClipboardCopy />Copy as Markdown
      </button>
      <button class="large outlined" onclick={() => output('night-file')}>
        <FileBraces />Save night file
      </button>
      <span class="row push" role="group" aria-label="Paper size">
        {#each ['A4', 'Letter'] as const as size (size)}
          <Toggle label={size} on={paper === size} set={() => session.act('prefer', { paper: size })} />
        {/each}
      </span>
    </div>
    {#if page.value}<PaperPreview html={page.value} />{/if}
  </section>
</main>
