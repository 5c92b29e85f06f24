<script lang="ts">
  import type { Scalar } from '../../src-shared/field.ts';
  import type { Screen } from '../../src-shared/screen.ts';
  import { session } from '../app/session.svelte.ts';
  import Dialog from '../kit/Dialog.svelte';
  import RulingField from '../rules/RulingField.svelte';
  import CampaignFields from './CampaignFields.svelte';

  let { systems }: { systems: Screen['systems'] } = $props();

  let name = $state('');
  let tracksHp = $state(true);
  let chosen = $state<string>();
  let rulings = $state<Record<string, Scalar>>({});
  const system = $derived(systems.find(({ id }) => id === chosen) ?? systems[0]);

  const create = () =>
    system && session.act('campaign/create', { name, tracksHp, system: system.id, rulings });
</script>

<Dialog title="New campaign" width={40} onsubmit={create}>
  <CampaignFields bind:name bind:tracksHp />
  <fieldset>
    <legend>Rest system. You can change it between nights.</legend>
    <div class="systems">
      {#each systems as { id, name, blurb } (id)}
        <label>
          <input
            type="radio"
            name="system"
            checked={id === system?.id}
            onchange={() => ([chosen, rulings] = [id, {}])}
          />
          <b>{name}</b><small>{blurb}</small>
        </label>
      {/each}
    </div>
  </fieldset>
  <ul>
    {#each system?.rulings.filter(({ upFront }) => upFront) ?? [] as ruling (ruling)}
      <RulingField {ruling} value={rulings[ruling.key]} set={(value) => (rulings[ruling.key] = value)} />
    {/each}
  </ul>
  {#snippet actions()}<button class="large primary">Make camp</button>{/snippet}
</Dialog>

<style>
  .systems {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 0.5rem;
  }
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 0.15rem 0.5rem;
    padding: 0.6rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--ember);
  }
  small {
    grid-column: 2;
  }
</style>
