<script lang="ts">
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import FileBraces from '@lucide/svelte/icons/file-braces';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { runErrand } from '../app/errands.ts';
  import { live } from '../app/live.svelte.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { session } from '../app/session.svelte.ts';
  import { view } from '../app/view.svelte.ts';
  import Entry from '../kit/Entry.svelte';
  import Toggle from '../kit/Toggle.svelte';
  import Reveals from '../players/Reveals.svelte';
  import PaperPreview from './PaperPreview.svelte';
  import Printing from './Printing.svelte';

  /** Null is tonight. */
  let { rest }: { rest: number | null } = $props();

  let forPlayers = $state(false);
  const what = $derived({ kind: 'night', rest, forPlayers } as const);
  const margin = live(() => session.ask('journal/margin', { rest }));

  async function reopen(rest: number) {
    const begun = session.campaign?.tonight.begun;
    if (!(await session.act('journey/reopen', { rest }))) return;
    view.leaf = null;
    view.page = 'screen';
    notices.tell(
      begun ? 'Reopened. The next night’s dice were set aside; Undo brings them back.' : 'Reopened.',
    );
  }
</script>

<Printing {what}>
  <button class="large outlined" onclick={() => runErrand('journal/copy', { rest, forPlayers })}>
    <ClipboardCopy />Copy as Markdown
  </button>
  <button
    class="large outlined"
    disabled={forPlayers}
    onclick={() => runErrand('journal/night-file', { rest })}
  >
    <FileBraces />Save night file
  </button>
</Printing>
<div class="row wrap margin">
  <Toggle
    label="Players’ version"
    title="Without your notes, the rolls or any unrevealed encounter"
    on={forPlayers}
    set={(on) => (forPlayers = on)}
  />
  {#if forPlayers}
    <Reveals {rest} />
  {:else if margin.value}
    <Entry
      label="Your notes"
      placeholder="Your notes on this night"
      long
      value={margin.value.note}
      commit={(text) => session.act('journal/note', { rest, text })}
    />
  {/if}
  {#if rest !== null && rest === session.campaign?.lastRest?.id}
    <button
      class="outlined push"
      title="Takes back what this night changed, keeps your edits since, and puts it on the screen"
      onclick={() => reopen(rest)}
    >
      <RotateCcw />Reopen
    </button>
  {/if}
</div>
<PaperPreview {what} />

<style>
  .margin {
    align-items: start;
  }
  .margin :global(textarea) {
    flex: 1 1 14rem;
    max-height: 6rem;
  }
</style>
