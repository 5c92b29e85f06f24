<!-- A bar that repeats a figure written beside it. It fills from the left, and `bad` from the right. -->
<script lang="ts">
  let { share, bad = 0, colour = 'bone' }: { share: number; bad?: number; colour?: string } = $props();
</script>

<span class="meter" aria-hidden="true">
  <span style:width="{100 * Math.min(share, 1 - bad)}%" style:background="var(--{colour})"></span>
  <span style:width="{100 * bad}%" style:background="var(--bane)"></span>
</span>

<style>
  .meter {
    display: flex;
    flex: 0 1 var(--width, 3.75rem);
    justify-content: space-between;
    width: var(--width, 3.75rem);
    height: 0.375rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }
</style>
