<script lang="ts">
  import { tick } from 'svelte';
  import { COMMAND_IDS, COMMANDS, type CommandId } from '../../src-shared/commands.ts';
  import { isAvailable, run } from '../app/commands.ts';
  import { keyOf } from '../app/keys.ts';
  import { view } from '../app/view.svelte.ts';
  import Dialog from '../kit/Dialog.svelte';

  let query = $state('');
  const found = $derived(
    COMMAND_IDS.filter((id) => id !== 'palette' && isAvailable(id)).filter((id) =>
      query.split(' ').every((word) => COMMANDS[id].label.toLowerCase().includes(word.toLowerCase())),
    ),
  );
  let chosen = $derived(found[0]);

  async function choose(id: CommandId | undefined) {
    if (!id) return;
    view.close();
    await tick();
    run(id);
  }

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !chosen) return;
    event.preventDefault();
    chosen = found.at((found.indexOf(chosen) + step) % found.length);
    document.getElementById(`command-${chosen}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Dialog title="Find a command" width={28} onsubmit={() => choose(chosen)}>
  <input
    role="combobox"
    aria-label="Command"
    aria-expanded="true"
    aria-controls="commands"
    aria-activedescendant={chosen && `command-${chosen}`}
    autocomplete="off"
    bind:value={query}
    {onkeydown}
  />
  <div id="commands" class="menu" role="listbox" aria-label="Commands" tabindex="-1">
    {#each found as id (id)}
      <button
        type="button"
        id="command-{id}"
        role="option"
        aria-selected={id === chosen}
        tabindex="-1"
        onclick={() => choose(id)}
      >
        {COMMANDS[id].label}{#if keyOf(id)}<kbd class="quiet push">{keyOf(id)}</kbd>{/if}
      </button>
    {/each}
  </div>
  {#if found.length === 0}<p class="quiet">No command has those words.</p>{/if}
</Dialog>

<style>
  input {
    min-height: 2.2rem;
  }
  .menu {
    max-height: 50vh;
    overflow-y: auto;
  }
  [aria-selected='true'] {
    background: var(--raised);
    box-shadow: inset 2px 0 var(--ember);
  }
</style>
