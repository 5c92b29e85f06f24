<script lang="ts" module>
  import { routeTitle, type PlannedRoute, type Planner } from '../../src-shared/planner.ts';
  import { newRouteId } from './route-id.ts';

  const blankRoute = (): PlannedRoute => ({
    id: newRouteId(),
    name: '',
    legs: [],
    andBack: false,
    rates: [],
  });

  const titleOf = (route: PlannedRoute) => (route.id === null ? 'On the road' : routeTitle(route));

  /** The party's own route has no id. */
  const keyOf = ({ id }: PlannedRoute) => id ?? 'on/the/road';
</script>

<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { RoadScreen } from '../../src-shared/journey.ts';
  import Control from '../kit/Control.svelte';
  import Assumptions from './Assumptions.svelte';
  import Plan from './Plan.svelte';
  import RouteActions from './RouteActions.svelte';
  import RouteEditor from './RouteEditor.svelte';

  interface Props {
    road: RoadScreen;
    planner: Planner;
    latest: () => Promise<Planner | null>;
  }
  let { road, planner, latest }: Props = $props();

  /** It is kept from its first edit on. */
  let blank = $state.raw(blankRoute());
  let shownKey = $state<string | null>(null);
  let rivalKey = $state<string | null>(null);

  const kept = $derived(planner.routes.filter(({ id, legs }) => id !== null || legs.length > 0));
  const route = $derived(
    kept.find((it) => keyOf(it) === shownKey) ?? (shownKey === blank.id ? blank : (kept[0] ?? blank)),
  );
  const routes = $derived(kept.includes(route) ? kept : [...kept, route]);
  const rivals = $derived(kept.filter((it) => it !== route && it.legs.length > 0));
  const rival = $derived(rivals.find((it) => keyOf(it) === rivalKey));

  function add() {
    blank = blankRoute();
    shownKey = blank.id;
  }
</script>

<main>
  <section class="panel route" aria-label="The route">
    <div class="row wrap" role="group" aria-label="Routes">
      {#each routes as it (keyOf(it))}
        <button class="toggle" aria-pressed={it === route} onclick={() => (shownKey = keyOf(it))}>
          <span class="clip">{titleOf(it)}</span>
        </button>
      {/each}
      <button class="quiet" onclick={add}><Plus />New route</button>
      {#if rivals.length > 0}
        <span class="push">
          <Control
            label="Compare with"
            control={{
              kind: 'select',
              none: rival ? 'Stop comparing' : 'Compare with…',
              options: rivals.map((it) => ({ value: keyOf(it), label: titleOf(it) })),
            }}
            value={rival ? keyOf(rival) : null}
            set={(key) => (rivalKey = key as string | null)}
          />
        </span>
      {/if}
    </div>
    <div class="stack scrolls">
      {#key route.id}<RouteEditor {route} {road} tables={planner.tables} {latest} />{/key}
      <Assumptions {planner} />
    </div>
    <RouteActions {route} {planner} show={(id) => (shownKey = id)} />
  </section>

  <div class={['plans', { two: rival }]}>
    {#each rival ? [route, rival] : [route] as it (keyOf(it))}
      <Plan route={it} title={rival ? titleOf(it) : null} safety={planner.assumptions.safety} />
    {/each}
  </div>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(31rem, 5fr) minmax(0, 7fr);
    gap: 0.5rem;
    min-height: 0;
    padding: 0 0.5rem 0.5rem;
  }
  .route {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  .toggle {
    max-width: 14rem;
  }
  .scrolls {
    position: relative;
    flex: 1;
    margin: 0 -0.25rem;
    padding: 0.15rem 0.25rem;
    overflow-y: auto;
  }
  .plans {
    position: relative;
    display: grid;
    grid-auto-flow: column;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.5rem;
    overflow-y: auto;
  }
  .two {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  @container window (width < 60rem) {
    main {
      grid-template: max-content max-content / minmax(0, 1fr);
      overflow-y: auto;
    }
  }
</style>
