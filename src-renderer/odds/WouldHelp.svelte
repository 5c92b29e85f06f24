<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Advice } from '../../src-shared/odds.ts';
  import { live } from '../app/live.svelte.ts';
  import { session } from '../app/session.svelte.ts';
  import Popover from '../kit/Popover.svelte';

  /** A GM who is typing dice is not reading advice. */
  const PAUSE_MS = 150;

  const advice = live(() => session.ask('odds/advice', {}), PAUSE_MS);
  const tips = $derived(advice.value ?? []);
  const current = $derived(advice.revision === session.screen?.revision);

  const apply = ({ label, edits }: Advice) => session.act('odds/apply', { label, edits }, advice.revision);
</script>

{#snippet tip(one: Advice, look: string, close?: () => void)}
  <button
    class={look}
    disabled={!current}
    title="{one.label}: {one.effect}"
    onclick={() => (close?.(), apply(one))}
  >
    <span class="clip">{one.label}</span><span class="boon push">{one.effect}</span>
  </button>
{/snippet}

{#if tips.length > 0}
  <Popover class="quiet all" towards="right" title="Every change that would help">
    {#snippet face()}<Lightbulb />Would help{/snippet}
    {#snippet children(close)}
      <div class="menu">
        {#each tips as one (one.label)}{@render tip(one, '', close)}{/each}
      </div>
    {/snippet}
  </Popover>
  <div class="row wrap tips" role="group" aria-label="Would help">
    {#each tips as one (one.label)}{@render tip(one, 'toggle')}{/each}
  </div>
{/if}

<style>
  /* As many as fit on one line. The rest are in the list. */
  .tips {
    flex: 1;
    align-content: start;
    height: 1.9rem;
    padding: 0.2rem;
    overflow: hidden;
  }
  .tips button {
    max-width: 100%;
    color: var(--text);
  }
  button:disabled {
    opacity: 1;
  }
  .boon {
    flex: none;
  }
  :global(button.all) {
    flex: none;
    margin: 0 -0.4rem;
  }
</style>
