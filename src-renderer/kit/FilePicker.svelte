<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';

  interface Props {
    label: string;
    take: (files: File[]) => unknown;
    multiple?: boolean;
    class?: string;
  }
  let { label, take, multiple = false, class: look = 'outlined' }: Props = $props();
  let input: HTMLInputElement;

  function onchange() {
    take([...(input.files ?? [])]);
    // So that the same file can be picked again after it has been mended.
    input.value = '';
  }
</script>

<button type="button" class={look} onclick={() => input.click()}><FileUp />{label}</button>
<input type="file" hidden {multiple} {onchange} bind:this={input} />
