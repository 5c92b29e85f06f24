<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PartyMember } from '../../src-shared/member.ts';
  import type { Odds } from '../../src-shared/odds.ts';
  import type { CampaignScreen } from '../../src-shared/screen.ts';
  import { capitalised, describeMember } from '../../src-shared/text.ts';
  import { NEEDS } from '../../src-shared/vocabulary.ts';
  import { useServices } from '../app/services.ts';
  import { carry, dropTarget } from '../hours/dragging.ts';
  import Marks from '../kit/Marks.svelte';
  import FieldControl from '../tonight/FieldControl.svelte';
  import Bedding from './Bedding.svelte';
  import HitPoints from './HitPoints.svelte';
  import Result from './Result.svelte';
  import Share from './Share.svelte';
  import Tally from './Tally.svelte';

  interface Props {
    campaign: CampaignScreen;
    member: PartyMember;
    odds: Odds | null;
    /** Shows the jobs of the road, in place of those in camp. */
    byDay: boolean;
    menu: Snippet;
  }
  let { campaign, member, odds, byDay, menu }: Props = $props();
  const { session, view } = useServices();

  const { id, name, status } = $derived(member);
  const { report } = $derived(campaign.tonight);
  const tonight = $derived(report.summary.members.find((it) => it.id === id));
  const fields = $derived(report.fields[id]);
  const span = $derived(
    byDay
      ? (report.dayColumns?.length ?? 0) + NEEDS.length
      : report.columns.length + (report.summary.tallyTitle ? 4 : 3),
  );
  const idle = $derived(!member.heals && !member.works && !member.watches);
</script>

<tr
  class={status}
  {...dropTarget((dragged) => dragged.id !== id && session.act('party/move', { id: dragged.id, to: id }))}
>
  <th scope="row">
    <button
      class="name"
      draggable="true"
      title="Edit {name}, or drag to reorder or onto a watch"
      ondragstart={carry({ id, shift: null })}
      onclick={() => view.open({ kind: 'member', id })}
    >
      <b>{name}</b>
      <small class="description">{describeMember(member)}</small>
      {#if status === 'dead'}
        <!-- Otherwise the rest of the row says so. -->
        {#if fields && tonight && !tonight.dawn}<small class="bane">dead</small>{/if}
      {:else if tonight?.states.length}<small><Marks marks={tonight.states} /></small>{/if}
    </button>
  </th>
  {#if campaign.tracksHp}<td><HitPoints {member} /></td>{/if}
  {#if !tonight || !fields}
    <td colspan={span}><small>{capitalised(status)}</small></td>
  {:else if idle}
    <td colspan={span}>
      <small>{member.eats ? 'Eats. No job, no watch.' : 'No job, no watch.'}</small>
    </td>
  {:else}
    {#each (byDay ? fields.dayColumns : fields.columns) ?? [] as column, index (index)}
      <td class="choices">
        <span class="row">
          {#each column as field (field.key)}<FieldControl {field} />{/each}
        </span>
      </td>
    {/each}
    {#if byDay}
      {#each NEEDS as need (need)}
        <td>
          {#if member.eats}<Share {campaign} {member} {need} brief />{/if}
        </td>
      {/each}
    {:else}
      <td><Bedding {campaign} {member} fields={fields.bedding} /></td>
      <td class="sleep">
        {report.summary.rest.kind === 'night' && tonight.sleep !== null ? `${tonight.sleep} h` : '–'}
      </td>
      {#if report.summary.tallyTitle}<td><Tally marks={tonight.tally} /></td>{/if}
      <td class="outcome">
        <Result
          member={tonight}
          lines={report.summary.lines}
          details={fields.details}
          odds={odds?.members.find((it) => it.id === id)}
          assumes={odds?.assumes ?? ''}
        />
      </td>
    {/if}
  {/if}
  <td class="last">{@render menu()}</td>
</tr>

<style>
  tr {
    height: 2rem;
    border-top: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
  }
  tr:global([data-over]) {
    background: var(--raised);
  }
  tr:not(.present) b {
    color: var(--quiet);
  }
  td {
    padding-right: var(--gap, 0.5rem);
  }
  .sleep {
    white-space: nowrap;
  }
  .outcome {
    min-width: 6.5rem;
    padding: 0;
  }
  .last {
    width: 1.5rem;
    padding: 0;
  }
  /* Where there is no room beside the name, the rest goes under it. */
  .name {
    flex-wrap: wrap;
    align-items: baseline;
    align-content: center;
    row-gap: 0;
    margin-left: -0.4rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  th {
    min-width: var(--name-width, 7.2rem);
  }
  .name small {
    font-size: 0.72rem;
  }
  .choices :global(:is(select, .multi)) {
    field-sizing: content;
    max-width: 11rem;
  }
  .choices :global(.multi .clip) {
    overflow: visible;
    line-height: 1.1;
    white-space: normal;
  }
</style>
