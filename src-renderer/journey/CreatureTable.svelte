<script lang="ts">
  import { facesText, numberedFaces } from '../../src-shared/creature-faces.ts';
  import type { Creature, EncounterTable } from '../../src-shared/journey.ts';
  import { LIMITS } from '../../src-shared/limits.ts';
  import { session } from '../app/session.svelte.ts';
  import Control from '../kit/Control.svelte';
  import Entry from '../kit/Entry.svelte';
  import Figure from './Figure.svelte';
  import RemoveButton from '../kit/RemoveButton.svelte';

  let { table }: { table: EncounterTable } = $props();
  const { id } = $derived(table);
  const rows = $derived(numberedFaces(table));
  const sides = $derived(rows.at(-1)?.to ?? 0);

  const EXAMPLE = '1-2 Wolves (animal)\n3-5 Bandits\n6 A troll';
  let text = $state('');

  const edit = (index: number, changes: Partial<Creature> | null) =>
    session.act('encounters/creature', { id, index, changes });
  async function paste(replace: boolean) {
    if (await session.act('encounters/paste', { id, text, replace })) text = '';
  }
</script>

<div class="stack narrow">
  <div class="row">
    <Entry
      class="name"
      label="Name of the table"
      value={table.name}
      commit={(name) => session.act('encounters/rename', { id, name })}
    />
    <button class="toggle push" onclick={() => session.act('encounters/remove', { id })}>
      Remove this table
    </button>
  </div>
  <table class="journey-table" aria-label="Creatures of {table.name}">
    <thead>
      <tr>
        <th>{sides > 0 ? `d${sides}` : 'Die'}</th><th>Creature</th><th>Faces</th><th>Natural animal</th><td
        ></td>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        {const { name, weight, animal } = $derived(row.creature)}
        <tr>
          <td class="quiet">{facesText(row)}</td>
          <td class="wide">
            <Entry label="Name of {name}" value={name} commit={(name) => edit(index, { name })} />
          </td>
          <td>
            <Figure
              label="{name}: faces"
              max={LIMITS.dieSides}
              value={weight}
              set={(weight) => edit(index, { weight })}
            />
          </td>
          <td>
            <Control
              label="{name}: natural animal"
              control={{ kind: 'flag' }}
              value={animal}
              set={(to) => edit(index, { animal: to === true })}
            />
          </td>
          <td><RemoveButton {name} remove={() => edit(index, null)} /></td>
        </tr>
      {/each}
      <tr>
        <td></td>
        <td class="wide">
          <Entry
            label="Add a creature"
            placeholder="Add a creature…"
            value=""
            commit={(name) => edit(rows.length, { name })}
          />
        </td>
      </tr>
    </tbody>
  </table>

  <label class="field">
    <span>Paste a table from a book, a spreadsheet or Markdown, with a creature on each line</span>
    <textarea placeholder={EXAMPLE} bind:value={text}></textarea>
  </label>
  <div class="row">
    <button class="outlined" disabled={!text.trim()} onclick={() => paste(false)}>Add to the table</button>
    <button class="outlined" disabled={!text.trim()} onclick={() => paste(true)}>Replace the table</button>
  </div>
</div>

<style>
  .row > :global(.name) {
    font: 600 1rem/1.4 var(--serif);
  }
</style>
