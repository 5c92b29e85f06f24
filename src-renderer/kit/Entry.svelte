<!-- A text field that hands over what was typed on Enter or on leaving it, and otherwise shows what is saved. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends Pick<
    HTMLInputAttributes,
    'type' | 'min' | 'max' | 'step' | 'class' | 'title' | 'list'
  > {
    label: string;
    value: string;
    commit: (text: string) => unknown;
    placeholder?: string;
    long?: boolean;
    /** Holds a figure and no prose: typing replaces it, and the app's keys work until then. */
    figure?: boolean;
  }
  let { label, value, commit, long = false, figure = false, ...rest }: Props = $props();

  type Box = HTMLInputElement | HTMLTextAreaElement;
  let draft = $state<string | null>(null);
  let handedOver: string | null = null;

  async function finish(box: Box) {
    const typed = draft;
    if (typed === null || typed === handedOver) return;
    handedOver = typed;
    if (typed !== value) await commit(typed);
    handedOver = null;
    if (draft !== typed) return;
    draft = null;
    box.value = value;
    if (figure && box === document.activeElement) box.select();
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: Box }) {
    if (event.key === 'Enter' && !long && !event.isComposing) void finish(event.currentTarget);
    else if (event.key === 'Escape' && draft !== null) draft = null;
    else return;
    event.preventDefault();
  }

  const shared = $derived({
    'aria-label': label,
    'data-at-rest': figure && draft === null ? '' : undefined,
    autocomplete: 'off' as const,
    onkeydown,
    oninput: ({ currentTarget }: { currentTarget: Box }) => (draft = currentTarget.value),
    onblur: ({ currentTarget }: { currentTarget: Box }) => finish(currentTarget),
    onfocus: ({ currentTarget }: { currentTarget: Box }) => figure && currentTarget.select(),
  });
</script>

{#if long}
  <textarea {...shared} class={rest.class} placeholder={rest.placeholder} value={draft ?? value}></textarea>
{:else}
  <input {...shared} {...rest} value={draft ?? value} />
{/if}
