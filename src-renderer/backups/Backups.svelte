<script lang="ts">
  import { counted } from '../../src-shared/text.ts';
  import { live } from '../app/live.svelte.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { session } from '../app/session.svelte.ts';
  import { view } from '../app/view.svelte.ts';
  import Dialog from '../kit/Dialog.svelte';
  import { OCCASION_TEXT, whenOf } from './wording.ts';

  const shelf = live(() => session.ask('backups/list', {}));
  const today = $derived(session.campaign?.tonight.report.summary.day);
  let picked = $state<string>();
  const chosen = $derived(shelf.value?.backups.find(({ id }) => id === picked) ?? shelf.value?.backups[0]);

  const previewed = live(async () => {
    const id = chosen?.id;
    return (
      id && { id, held: await session.ask('backups/preview', { id }).catch((error: Error) => error.message) }
    );
  });
  const held = $derived(previewed.value && previewed.value.id === chosen?.id ? previewed.value.held : null);

  async function restore() {
    const backup = chosen;
    if (!backup || !(await session.act('backups/restore', { id: backup.id }))) return;
    view.close();
    view.page = 'screen';
    notices.tell(`Restored the backup of ${whenOf(backup)}.`);
  }
</script>

<Dialog title="Backups" width={42} onsubmit={restore}>
  {#if shelf.value?.trouble}<p class="bane" role="alert">{shelf.value.trouble}</p>{/if}
  <div class="shelf">
    <ul class="index" aria-label="Backups">
      {#each shelf.value?.backups ?? [] as backup (backup.id)}
        <li>
          <button type="button" aria-current={backup === chosen} onclick={() => (picked = backup.id)}>
            <b>{whenOf(backup)}</b><small>{OCCASION_TEXT[backup.occasion]}</small>
          </button>
        </li>
      {:else}
        <li class="quiet">None yet. One is made on opening, and more as nights pass.</li>
      {/each}
    </ul>
    <section class="stack" aria-label="What it holds">
      {#if typeof held === 'string'}<p class="bane">{held}</p>
      {:else if held}
        <div>
          <h3>{held.name}, day {held.day}</h3>
          <p class="quiet">{held.system} · {counted(held.rests, 'rest')} in the journal</p>
          {#if held.day !== today}<p class="ember">The campaign is now on day {today}.</p>{/if}
        </div>
        <ul>
          {#each held.party as { name, hitPoints }, index (index)}
            <li class="row"><span class="clip">{name}</span><span class="push quiet">{hitPoints}</span></li>
          {/each}
        </ul>
      {/if}
    </section>
  </div>
  <p>
    The present is backed up first, so you can come back to it. Undo starts afresh.<br />
    <small>Kept in {shelf.value?.folder}</small>
  </p>
  {#snippet actions()}
    <button class="large primary" disabled={!held || typeof held === 'string'}>Restore this backup</button>
  {/snippet}
</Dialog>

<style>
  .shelf {
    display: grid;
    grid-template: 18rem / 15rem minmax(0, 1fr);
    gap: 1.75rem;
  }
  .index {
    overflow-y: auto;
  }
  small {
    overflow-wrap: anywhere;
  }
  section {
    overflow-y: auto;
  }
</style>
