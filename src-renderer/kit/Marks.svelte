<script lang="ts">
  import type { Mark } from '../../src-shared/summary.ts';

  let { marks }: { marks: Mark[] } = $props();
</script>

{#each marks as { text, tone }, index (index)}<span class={tone}>
    {index > 0 ? `${/^\d|^\p{L}/u.test(text) ? ' ·' : ''} ${text}` : text}
  </span>{/each}
