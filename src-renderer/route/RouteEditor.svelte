<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { RoadScreen } from '../../src-shared/journey.ts';
  import { legsOf, routeTitle, type PlannedRoute, type Planner } from '../../src-shared/planner.ts';
  import {
    DISTANCE_UNITS,
    distanceText,
    lengthOf,
    measured,
    milesIn,
    tableFor,
    type Leg,
    type Measure,
  } from '../../src-shared/route.ts';
  import { useServices } from '../app/services.ts';
  import RouteStrip from '../journey/RouteStrip.svelte';
  import Control from '../kit/Control.svelte';
  import Entry from '../kit/Entry.svelte';
  import Toggle from '../kit/Toggle.svelte';
  import { among } from '../weather/controls.ts';
  import Legs, { lengthFrom } from './Legs.svelte';

  interface Props {
    route: PlannedRoute;
    road: RoadScreen;
    tables: Planner['tables'];
    /** The planner as the last change left it. */
    latest: () => Promise<Planner | null>;
  }
  let { route, road, tables, latest }: Props = $props();
  const { notices, session } = useServices();
  const { id, legs } = $derived(route);
  const { measure } = $derived(road.progress);

  const A_DAY_OR_TWO = 24;
  let line = $state('');

  /** Each edit starts from the legs that the last one left, though the screen may not show them yet. */
  const change = (edit: (legs: Leg[]) => Leg[], andBack?: true, route = id) =>
    session.act(route === null ? 'route/legs' : 'planner/keep', async () => {
      const now = (await latest())?.routes.find((it) => it.id === route);
      const legs = edit(now?.legs ?? []);
      return route === null
        ? { legs: legsOf({ legs, andBack: andBack ?? false }) }
        : { id: route, legs, andBack };
    });

  async function addTyped(event: SubmitEvent) {
    event.preventDefault();
    // Another route may be on screen by the time that the line is read.
    const route = id;
    try {
      const read = await session.ask('planner/read-line', { line });
      if (await change((legs) => [...legs, ...read.legs], read.andBack || undefined, route)) line = '';
    } catch (error) {
      notices.complain(error);
    }
  }

  const addLeg = () =>
    change((legs) => [
      ...legs,
      { terrain: 'plains', road: false, miles: A_DAY_OR_TWO, table: tableFor('plains', tables) },
    ]);
  const setMeasure = (changes: Partial<Measure>) => session.act('route/measure', { ...measure, ...changes });
</script>

<div class="row">
  {#if id === null}<h2 class="title">{legs.at(-1)?.place ? routeTitle(route) : 'On the road'}</h2>
  {:else}
    <h2 class="unseen">{routeTitle(route)}</h2>
    <Entry
      class="title"
      label="The route’s name"
      placeholder={routeTitle({ ...route, name: '' })}
      value={route.name}
      commit={(name) => session.act('planner/keep', { id, name })}
    />
    <Toggle
      label="And back"
      on={route.andBack}
      set={(andBack) => session.act('planner/keep', { id, andBack })}
    />
  {/if}
</div>
{#if id === null}<RouteStrip {road} />{/if}

<form onsubmit={addTyped}>
  <input
    aria-label="Type legs"
    placeholder="Type legs: 6 hexes plains road, 36 mi forest to Harrow"
    autocomplete="off"
    bind:value={line}
  />
</form>
{#if legs.length > 0}<Legs {route} {measure} {tables} {change} />{/if}

<div class="row wrap settings">
  <button class="quiet" onclick={addLeg}><Plus />Add a leg</button>
  {#if id === null}
    <Control
      label="Come by this morning"
      labelled
      control={lengthFrom(0)}
      value={measured(road.atDawn, measure)}
      set={(to) => session.act('route/position', { miles: Number(to) * milesIn(measure) })}
    />
  {:else if legs.length > 0}<small>{distanceText(lengthOf(legsOf(route)), measure)} in all</small>
  {/if}
  <span class="row push">
    {#if measure.unit === 'hexes'}
      <Control
        label="Miles in a hex"
        labelled
        control={lengthFrom(0.01)}
        value={measure.hexMiles}
        set={(to) => setMeasure({ hexMiles: Number(to) })}
      />
    {/if}
    <Control
      label="Measured in"
      control={among(DISTANCE_UNITS)}
      value={measure.unit}
      set={(unit) => setMeasure({ unit: unit as Measure['unit'] })}
    />
  </span>
</div>

<style>
  div :global(.title) {
    flex: 1;
    font: 600 1.3rem/1.4 var(--serif);
  }
  div :global(input.title) {
    margin-left: -0.2rem;
    padding: 0 0.15rem;
    border-color: transparent;
    background: none;
  }
  div :global(input.title::placeholder) {
    color: var(--text);
  }
  form input {
    width: 100%;
    min-height: 2.1rem;
    padding-inline: 0.6rem;
  }
  .settings {
    column-gap: 0.8rem;
  }
</style>
