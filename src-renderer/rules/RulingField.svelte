<script lang="ts">
  import type { Scalar } from '../../src-shared/field.ts';
  import type { Ruling } from '../../src-shared/rulebook.ts';
  import { valueText } from '../../src-shared/text.ts';
  import Control from '../kit/Control.svelte';

  let { ruling, value, set }: { ruling: Ruling; value: Scalar | undefined; set: (value: Scalar) => unknown } =
    $props();
  const { label, why, control, usually } = $derived(ruling);
</script>

<li class="row">
  <div>
    <b>{label}</b>
    {#if (value ?? usually) !== usually}<small class="ember">
        usually {valueText(control, usually)}
      </small>{/if}
    <p><small>{why}</small></p>
  </div>
  <span class="row control">
    <Control {label} {control} value={value ?? usually} set={(to) => set((to ?? usually) as Scalar)} />
  </span>
</li>

<style>
  li {
    gap: 1.5rem;
    padding: 0.45rem 0;
    border-top: 1px solid var(--line);
  }
  div {
    flex: 1;
  }
  .control {
    flex: none;
    max-width: 45%;
  }
</style>
