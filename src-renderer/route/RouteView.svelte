<script lang="ts">
  import type { CampaignScreen } from '../../src-shared/screen.ts';
  import { live } from '../app/live.svelte.ts';
  import { useServices } from '../app/services.ts';
  import TravelChoice from '../rules/TravelChoice.svelte';
  import Planner from './Planner.svelte';

  let { campaign }: { campaign: CampaignScreen } = $props();
  const { session } = useServices();
  const { road } = $derived(campaign.journey);
  const planner = live(() => session.ask('planner/read', {}));
  const latest = async () =>
    planner.revision === session.screen?.revision ? planner.value : session.ask('planner/read', {});
  const cards = live(() => (road ? null : session.ask('rules/catalogue', {})));
</script>

{#if !road}
  <main class="panel stack">
    <h2>How long will it take, and how much should they buy?</h2>
    <p>
      Type a route, and Emberwatch plays it a thousand times with this party, these rules and this climate.
      That needs travel rules, which play the day as well as the night: miles, getting lost, foraging and
      encounters.
    </p>
    <div><TravelChoice cards={cards.value ?? []} travel={null} /></div>
  </main>
{:else if planner.value}
  <Planner {road} planner={planner.value} {latest} />
{:else}
  <main aria-busy="true"></main>
{/if}

<style>
  .panel {
    max-width: 38rem;
    margin: 12vh auto 0;
    padding: 1.2rem 1.4rem;
    line-height: 1.5;
  }
  h2 {
    font-size: 1.4rem;
  }
</style>
