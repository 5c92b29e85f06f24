<script lang="ts">
  import type { Weather } from '../../src-shared/night.ts';
  import type { Summary } from '../../src-shared/summary.ts';
  import { capitalised, weatherText } from '../../src-shared/text.ts';
  import { SEASONS, SKIES, WEATHER_FLAGS, type Season, type Sky } from '../../src-shared/vocabulary.ts';
  import { session } from '../app/session.svelte.ts';
  import Control from '../kit/Control.svelte';
  import Toggle from '../kit/Toggle.svelte';
  import { SKY_ICONS } from './sky-icons.ts';

  let { summary }: { summary: Summary } = $props();
  const { day, season, weather, weatherEffects } = $derived(summary);
  const Icon = $derived(SKY_ICONS[weather.sky]);

  const among = (words: readonly string[]) =>
    ({ kind: 'select', options: words.map((value) => ({ value, label: capitalised(value) })) }) as const;

  const change = (changes: Partial<Weather>, season?: Season) =>
    session.act('tonight/weather', ({ tonight: { report } }) => ({
      season: season ?? report.summary.season,
      weather: { ...report.summary.weather, ...changes },
    }));
</script>

<section class="panel" aria-labelledby="weather">
  <div class="row heading">
    <h2 id="weather">Weather</h2>
    <small>Day {day}, {season}</small>
  </div>
  <div class="row wrap body">
    <Icon class="sky" />
    <div class="words">
      <p class="headline">{weatherText(weather)}</p>
      <p class="quiet">{capitalised(weatherEffects.join(' · ')) || 'No effect tonight'}</p>
    </div>
    <div class="row wrap">
      <Control
        label="Season"
        control={among(SEASONS)}
        value={season}
        set={(to) => change({}, to as Season)}
      />
      <Control
        label="Sky"
        control={among(SKIES)}
        value={weather.sky}
        set={(to) => change({ sky: to as Sky })}
      />
      {#each WEATHER_FLAGS as flag (flag)}
        <Toggle label={capitalised(flag)} on={weather[flag]} set={(on) => change({ [flag]: on })} />
      {/each}
    </div>
  </div>
</section>

<style>
  .heading {
    align-items: baseline;
  }
  .body {
    gap: 0.3rem 0.8rem;
    margin-top: 0.3rem;
  }
  .body :global(.sky) {
    width: 2.6rem;
    height: 2.6rem;
    color: var(--night);
    stroke-width: 1.4;
  }
  .words {
    flex: 1 1 16rem;
  }
  .headline {
    font: 600 1.25rem/1.2 var(--serif);
  }
</style>
