<script lang="ts">
  import { LIMITS } from '../../src-shared/limits.ts';

  let { name = $bindable(), tracksHp = $bindable() }: { name: string; tracksHp: boolean } = $props();
</script>

<label class="field">
  <span>Campaign name</span><input required maxlength={LIMITS.nameLength} bind:value={name} />
</label>
<label class="row">
  <input type="checkbox" bind:checked={tracksHp} />Track hit points
  <small>Untick to leave them to the players.</small>
</label>
