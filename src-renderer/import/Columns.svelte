<script lang="ts">
  import { COLUMN_FIELDS, type Column, type ColumnField } from '../../src-shared/roster.ts';

  let {
    columns,
    assign,
  }: { columns: Column[]; assign: (key: string, field: ColumnField | null) => unknown } = $props();
  const unused = $derived(columns.filter(({ field }) => field === null).length);
</script>

<details>
  <summary class="quiet">
    Columns: {columns.length - unused} read{unused > 0 ? `, ${unused} left out` : ''}
  </summary>
  <div>
    {#each columns as { heading, key, sample, field }, index (index)}
      <label class="field">
        <span class="clip" title={sample}><b>{heading}</b> {sample}</span>
        <select
          value={field ?? ''}
          onchange={({ currentTarget: { value } }) => assign(key, (value || null) as ColumnField | null)}
        >
          <option value="">Leave out</option>
          {#each Object.entries(COLUMN_FIELDS) as [value, label] (value)}<option {value}>
              {label}
            </option>{/each}
        </select>
      </label>
    {/each}
  </div>
</details>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.5rem;
    padding-bottom: 0.4rem;
  }
  b {
    color: var(--text);
  }
</style>
