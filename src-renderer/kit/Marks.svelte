<script lang="ts">
  import type { Mark } from '../../src-shared/summary.ts';
  import { separatorBefore } from '../../src-shared/text.ts';

  let { marks }: { marks: Mark[] } = $props();
</script>

{#each marks as { text, tone }, index (index)}<span class={tone}>
    {separatorBefore(text, index) + text}
  </span>{/each}
