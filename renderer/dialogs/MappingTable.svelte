<!-- @component The first rows of a table, with what each column is taken to hold. -->
<script lang="ts">
  import type { TablePreview } from '#core/contract/data.ts';
  import {
    ROLES,
    ROLES_BY_LAYOUT,
    withColumn,
    type Column,
    type Mapping,
    type Role,
  } from '#core/formats/table/mapping.ts';
  import Choice from '../components/Choice.svelte';

  let { table, onchange }: { table: TablePreview; onchange: (mapping: Mapping) => void } = $props();

  const { mapping } = $derived(table);
  const roles = $derived(ROLES_BY_LAYOUT[mapping.layout].map((role): [Role, string] => [role, ROLES[role][0]]));
  const isWide = $derived(mapping.layout === 'sets' || mapping.layout === 'concepts');

  function hasLanguage({ role }: Column): boolean {
    if (isWide) return !['concept', 'id', 'ignore', 'extra'].includes(role);
    const byRow = mapping.columns.some((other) => other.role === (role === 'formB' ? 'languageB' : 'language'));
    return (
      !byRow &&
      (role === 'form' ||
        role === 'formB' ||
        (role === 'ipa' && !mapping.columns.some((other) => other.role === 'form')))
    );
  }

  const change = (i: number, values: Partial<Column>) =>
    onchange({ ...mapping, columns: withColumn(mapping.columns, i, { ...mapping.columns[i]!, ...values }) });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div role="region" aria-label="Preview" tabindex="0">
  <table>
    <thead>
      <tr>
        {#each mapping.columns as column, i (i)}
          {const name = $derived(table.headers[i] || `Column ${i + 1}`)}
          <th>
            <p class="clipped">{name}</p>
            <Choice
              label="What {name} holds"
              labelled="none"
              options={roles}
              value={column.role}
              onchange={(role) => change(i, { role })}
            />
            {#if hasLanguage(column)}
              <input
                aria-label="Language of {name}"
                placeholder="Language"
                value={column.language}
                onchange={(event) => change(i, { language: event.currentTarget.value.trim() })}
              />
            {/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows.slice(0, 5) as cells, row (row)}
        <tr>
          {#each cells as cell, i (i)}<td class={['form clipped', { muted: mapping.columns[i]?.role === 'ignore' }]}>
              {cell}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  th {
    background: var(--panel);
    color: var(--text);
    font-weight: 400;
    vertical-align: top;
  }
  th p {
    font-weight: 600;
  }
  th :global(:is(p, select, input)),
  td {
    width: 134px;
    max-width: 150px;
  }
  input {
    display: block;
    margin-top: 3px;
  }
</style>
