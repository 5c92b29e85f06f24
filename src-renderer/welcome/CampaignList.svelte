<script lang="ts">
  import { live } from '../app/live.svelte.ts';
  import { session } from '../app/session.svelte.ts';
  import { view } from '../app/view.svelte.ts';

  const campaigns = live(() => session.ask('campaign/list', {}));
  const open = async (path: string) => (await session.act('campaign/open', { path })) && view.close();
</script>

{#if campaigns.value?.length}
  <ul class="index" aria-label="Your campaigns">
    {#each campaigns.value as { name, path } (path)}
      <li>
        <button type="button" onclick={() => open(path)}>
          <b class="clip">{name}</b><small class="clip">{path}</small>
        </button>
      </li>
    {/each}
  </ul>
{/if}
