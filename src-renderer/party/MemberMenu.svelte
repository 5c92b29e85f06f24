<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis-vertical';
  import type { PartyMember } from '../../src-shared/member.ts';
  import { STATUSES, type Status } from '../../src-shared/vocabulary.ts';
  import { session } from '../app/session.svelte.ts';
  import { view } from '../app/view.svelte.ts';
  import Popover from '../kit/Popover.svelte';

  interface Props {
    member: PartyMember;
    above: PartyMember | undefined;
    below: PartyMember | undefined;
  }
  let { member, above, below }: Props = $props();
  const { id, name } = $derived(member);

  const BECOMING: Record<Status, string> = {
    present: 'Back in camp',
    away: 'Mark as away',
    retired: 'Retire',
    dead: 'Mark as dead',
  };
  const moveTo = (other?: PartyMember) => other && session.act('party/move', { id, to: other.id });
</script>

<Popover class="icon" aria-label="More for {name}">
  {#snippet face()}<Ellipsis />{/snippet}
  {#snippet children(close)}
    <div class="menu">
      <button onclick={() => (close(), view.open({ kind: 'member', id }))}>Edit…</button>
      <button disabled={!above} onclick={() => (close(), moveTo(above))}>Move up</button>
      <button disabled={!below} onclick={() => (close(), moveTo(below))}>Move down</button>
      <hr />
      {#each STATUSES.filter((status) => status !== member.status) as status (status)}
        <button onclick={() => (close(), session.act('party/status', { id, status }))}>
          {BECOMING[status]}
        </button>
      {/each}
      <hr />
      <button class="bane" onclick={() => session.act('party/remove', { id })}>Remove from the party</button>
    </div>
  {/snippet}
</Popover>
