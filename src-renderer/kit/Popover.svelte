<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLButtonAttributes, 'children'> {
    /** What the button shows. */
    face: Snippet;
    children: Snippet<[close: () => void]>;
    /** Which way it spreads from the button. */
    towards?: 'left' | 'right';
    /** Lets other buttons open it too. */
    popoverId?: string;
  }
  let { face, children, towards = 'left', popoverId, ...button }: Props = $props();
  const ownId = $props.id();
  const id = $derived(popoverId ?? ownId);

  let open = $state(false);
  let popover: HTMLElement;
</script>

<button type="button" popovertarget={id} {...button}>{@render face()}</button>
<div
  {id}
  popover
  class={towards}
  bind:this={popover}
  onbeforetoggle={({ newState }) => (open = newState === 'open')}
>
  {#if open}{@render children(() => popover.hidePopover())}{/if}
</div>

<style>
  div {
    position-area: bottom span-left;
    position-try-fallbacks:
      flip-block,
      flip-inline,
      flip-block flip-inline,
      left,
      right;
    inset: auto;
    width: max-content;
    max-width: min(30rem, 92vw);
    max-height: 88vh;
    margin: 0.2rem;
    padding: 0.5rem;
    border: 1px solid var(--edge);
    border-radius: 0.6rem;
    background: var(--panel);
    color: var(--text);
    font-size: 0.875rem;
    font-weight: 400;
    white-space: normal;
    box-shadow: 0 0.75rem 2rem #0007;
  }
  .right {
    position-area: bottom span-right;
  }
</style>
