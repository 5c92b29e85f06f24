<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { COMMANDS, type CommandId } from '../../src-shared/commands.ts';
  import { run } from './commands.ts';
  import { keyOf, tooltipOf } from './keys.ts';

  interface Props extends HTMLButtonAttributes {
    command: CommandId;
    /** Runs first, as closing the menu that the button is in does. */
    before?: () => void;
  }
  let { command, before, children, ...button }: Props = $props();

  function onclick() {
    before?.();
    run(command);
  }
</script>

<button type="button" title={tooltipOf(command)} {onclick} {...button}>
  {#if children}
    {@render children()}
  {:else}
    {COMMANDS[command].label}
    {#if keyOf(command)}<kbd class="quiet push" aria-hidden="true">{keyOf(command)}</kbd>{/if}
  {/if}
</button>
