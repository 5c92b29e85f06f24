<!-- Why a campaign would not open, and the ways on. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { capitalised } from '../../src-shared/text.ts';
  import { live } from '../app/live.svelte.ts';
  import { session } from '../app/session.svelte.ts';
  import { whenOf } from './wording.ts';

  let { path, cause }: { path: string; cause: string } = $props();

  const ways = live(() => session.ask('rescue/ways', {}));
  const backup = $derived(ways.value?.backup);
</script>

<div class="panel row wrap" role="alert">
  <TriangleAlert class="bane" />
  <p><b>{capitalised(cause)}</b><br /><small>Nothing was changed in {path}</small></p>
  <button class="outlined" onclick={() => session.act('rescue/take', { way: 'retry' })}>Try again</button>
  {#if ways.value?.copy}
    <button class="primary" onclick={() => session.act('rescue/take', { way: 'copy' })}>Open a copy</button>
  {/if}
  {#if backup}
    <!-- A copy has every night, where the backup may lack the last few. -->
    <button
      class={ways.value?.copy ? 'outlined' : 'primary'}
      title="Opens it as a new campaign file"
      onclick={() => session.act('rescue/take', { way: 'backup' })}
    >
      Open the backup of {whenOf(backup)}
    </button>
  {/if}
  <button class="icon" aria-label="Dismiss" onclick={() => session.act('rescue/take', { way: 'leave' })}>
    <X />
  </button>
</div>

<style>
  div {
    flex: none;
    gap: 0.6rem;
    margin: 0.5rem 0.5rem 0;
    border-color: var(--bane);
  }
  p {
    flex: 1 1 20rem;
    overflow-wrap: anywhere;
  }
</style>
