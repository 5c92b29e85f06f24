<script lang="ts">
  import Control from '../kit/Control.svelte';

  interface Props {
    label: string;
    value: number;
    set: (value: number) => unknown;
    min?: number;
    max: number;
    labelled?: boolean;
  }
  let { set, min = 0, max, ...rest }: Props = $props();
</script>

<Control {...rest} control={{ kind: 'number', min, max }} set={(to) => set(Number(to))} />
