<!-- The part of a member's sheet that the campaign's rest system uses. -->
<script lang="ts">
  import type { Value } from '../../src-shared/field.ts';
  import type { Sheet } from '../../src-shared/member.ts';
  import type { CampaignScreen } from '../../src-shared/screen.ts';
  import { capitalised } from '../../src-shared/text.ts';
  import { PROFICIENCIES } from '../../src-shared/vocabulary.ts';
  import Control from '../kit/Control.svelte';
  import { withEntry } from '../kit/lists.ts';
  import Toggle from '../kit/Toggle.svelte';
  import SheetNumber from './SheetNumber.svelte';

  let { sheet = $bindable(), uses }: { sheet: Sheet; uses: CampaignScreen['sheet'] } = $props();

  const COUNTS = [
    { key: 'survival', label: 'Survival bonus' },
    { key: 'hitDie', label: 'Hit Die (sides)', min: 2, placeholder: '8' },
    { key: 'hitDiceLeft', label: 'Hit Dice left', min: 0, placeholder: 'All' },
    { key: 'exhaustion', label: 'Exhaustion', min: 0, placeholder: '0' },
    { key: 'daysAwake', label: 'Days awake', min: 0, placeholder: '0' },
  ] as const;
  const counts = $derived(COUNTS.filter(({ key }) => uses.sheet.includes(key)));

  function remember(key: string, value: Value) {
    if (!Array.isArray(value)) sheet.state = withEntry(sheet.state, key, value ?? undefined);
  }
</script>

{#if counts.length > 0}
  <div class="numbers">
    {#each counts as { key, ...field } (key)}
      <SheetNumber {...field} value={sheet[key]} set={(value) => (sheet[key] = value)} />
    {/each}
  </div>
{/if}

{#if uses.sheet.includes('weary') || uses.stateFields.length > 0}
  <fieldset>
    <legend>Comes into camp</legend>
    <div class="row wrap">
      {#if uses.sheet.includes('weary')}<Toggle
          label="Weary"
          on={sheet.weary ?? false}
          set={(on) => (sheet.weary = on)}
        />{/if}
      {#each uses.stateFields as { key, label, control } (key)}
        <Control
          {label}
          {control}
          labelled
          value={sheet.state?.[key] ?? null}
          set={(value) => remember(key, value)}
        />
      {/each}
    </div>
  </fieldset>
{/if}

{#if uses.sheet.includes('proficiencies')}
  <fieldset>
    <legend>Proficiency scores. Leave blank what they have not learned.</legend>
    <div class="numbers">
      {#each PROFICIENCIES as skill (skill)}
        <SheetNumber
          label={capitalised(skill)}
          value={sheet.proficiencies?.[skill]}
          set={(score) => (sheet.proficiencies = withEntry(sheet.proficiencies, skill, score))}
        />
      {/each}
    </div>
  </fieldset>
{/if}

{#if uses.checks.length > 0}
  <details>
    <summary class="quiet">Own numbers for checks</summary>
    <p><small>What their die must show, in place of the number that the rules work out.</small></p>
    <div class="numbers">
      {#each uses.checks as { id, name } (id)}
        <SheetNumber
          label={name}
          value={sheet.checks?.[id]}
          set={(score) => (sheet.checks = withEntry(sheet.checks, id, score))}
        />
      {/each}
    </div>
  </details>
{/if}
