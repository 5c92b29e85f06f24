<script lang="ts">
  import { version } from '../../package.json';
  import type { Screen } from '../../src-shared/screen.ts';
  import Dialog from '../kit/Dialog.svelte';

  let { systems }: { systems: Screen['systems'] } = $props();
</script>

<Dialog title="Emberwatch {version}">
  <p>A game master’s screen for the night in camp. It works offline, and is free under the MIT licence.</p>
  <h3>The rest systems</h3>
  <ul class="stack">
    {#each systems as { id, name, source } (id)}
      <li>
        <b>{name}</b> is after <a href={source.url} target="_blank" rel="noreferrer">{source.title}</a> by {source.author}.
      </li>
    {/each}
  </ul>
  <p>
    <small>
      The wording, the rulings and any mistakes are ours. The type is Inter and Source Serif 4, under the SIL
      Open Font License. The icons are Lucide’s, under the ISC licence.
    </small>
  </p>
</Dialog>
