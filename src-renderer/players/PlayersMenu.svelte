<!-- The GM's controls for the players' screen. -->
<script lang="ts">
  import Monitor from '@lucide/svelte/icons/monitor';
  import CommandButton from '../app/CommandButton.svelte';
  import { session } from '../app/session.svelte.ts';
  import Popover from '../kit/Popover.svelte';
</script>

<Popover>
  {#snippet face()}<Monitor />Players{/snippet}
  {#snippet children(close)}
    <div class="menu">
      <CommandButton command="showPlayers" before={close} />
      <label class="row">
        <input
          type="checkbox"
          checked={session.screen?.preferences.playersSeeHp}
          onchange={({ currentTarget }) => session.act('prefer', { playersSeeHp: currentTarget.checked })}
        />Show the players hit points
      </label>
      <hr />
      <small>They see an encounter only once you reveal it.</small>
    </div>
  {/snippet}
</Popover>

<style>
  small {
    padding: 0 0.4rem;
  }
</style>
