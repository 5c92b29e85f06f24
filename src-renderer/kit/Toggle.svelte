<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    label: string;
    on: boolean;
    set: (on: boolean) => unknown;
    title?: string;
  }
  let { label, on, set, title }: Props = $props();
</script>

<button type="button" class="toggle" aria-pressed={on} {title} onclick={() => set(!on)}>
  {#if on}<Check />{/if}{label}
</button>
