<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  let {
    name,
    remove,
    disabled = false,
  }: { name: string; remove: () => unknown; disabled?: boolean } = $props();
</script>

<button type="button" class="icon" aria-label="Remove {name}" title="Remove" {disabled} onclick={remove}>
  <X />
</button>
