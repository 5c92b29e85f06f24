<!-- A printed page as it will come out. -->
<script lang="ts">
  import type { Printable } from '../../src-shared/contract/journal.ts';
  import { live } from '../app/live.svelte.ts';
  import { session } from '../app/session.svelte.ts';

  let { what }: { what: Printable } = $props();

  const html = live(() => session.ask('paper/preview', { what }));
  let height = $state(0);

  async function fit({ contentDocument: page }: HTMLIFrameElement) {
    await page?.fonts.ready;
    height = page?.body.scrollHeight ?? 0;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div tabindex="0" role="group" aria-label="Print preview">
  {#if html.value}<iframe
      title="The printed page"
      sandbox="allow-same-origin"
      tabindex="-1"
      srcdoc={html.value}
      style:height="{height}px"
      onload={({ currentTarget }) => fit(currentTarget as HTMLIFrameElement)}
    ></iframe>{/if}
</div>

<style>
  div {
    flex: 1;
    padding: 0.75rem;
    overflow: auto;
    border-radius: 0.5rem;
    background: var(--ground);
  }
  iframe {
    display: block;
    width: 216mm;
    min-height: 279mm;
    margin: auto;
    border: 0;
    box-shadow: 0 0.25rem 1rem #0005;
    /* Clicks would take the keys away from the app. */
    pointer-events: none;
  }
</style>
