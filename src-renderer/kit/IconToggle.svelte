<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    icon: Component;
    label: string;
    on: boolean;
    set: (on: boolean) => unknown;
    /** Being on is the exception, and is what stands out. Otherwise being off is struck through. */
    burden?: boolean;
  }
  let { icon: Icon, label, on, set, burden = false }: Props = $props();
</script>

<button
  type="button"
  class={['icon', { burden }]}
  aria-label={label}
  aria-pressed={on}
  title="{label}: {on ? 'yes' : 'no'}"
  onclick={() => set(!on)}
>
  <Icon />
</button>

<style>
  button {
    position: relative;
    color: var(--edge);
  }
  [aria-pressed='true'] {
    color: var(--text);
  }
  [aria-pressed='false']:not(.burden)::before {
    content: '';
    position: absolute;
    width: 1.3rem;
    border-top: 1.5px solid var(--bane);
    rotate: -45deg;
  }
  .burden[aria-pressed='true'] {
    color: var(--bane);
  }
  .burden[aria-pressed='true'] :global(svg) {
    fill: color-mix(in srgb, currentColor 45%, transparent);
  }
</style>
