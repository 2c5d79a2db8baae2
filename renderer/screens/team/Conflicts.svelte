<script lang="ts">
  import type { Conflict } from '#core/contract/team.ts';
  import { TABLES } from '#core/lexicon/records.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { moment } from '../../state/format.ts';

  const conflicts = query('conflicts.list', () => ({}), TABLES);
  let chosen = $state.raw<Conflict>();
  const selected = $derived(chosen ?? conflicts.value?.[0]);

  const keep = ({ table, id, field }: Conflict, key: string) =>
    conflicts.loading || act('conflicts.resolve', { table, id, field, key });
  const side =
    (i: number) =>
    ({ sides }: Conflict) =>
      sides[i] ? `${sides[i].annotator}: ${sides[i].value}` : '';

  useActions(
    () =>
      selected?.sides.slice(0, 9).map(({ key, annotator }, i) => ({
        label: `Keep the version by ${annotator}`,
        key: String(i + 1),
        run: () => keep(selected, key),
      })) ?? [],
  );
</script>

{#if conflicts.value?.length}
  <DataTable
    label="Conflicts"
    focused
    rows={conflicts.value}
    key={({ id, field }) => id + field}
    bind:selected={() => selected, (conflict) => (chosen = conflict)}
    columns={[
      { label: 'About', form: true, value: ({ subject }) => subject },
      { label: 'Question', width: '150px', value: ({ question }) => question },
      { label: 'One version', value: side(0) },
      { label: 'The other', value: side(1) },
    ]}
  />
  {#if selected}
    <section class="stack padded" aria-label="The conflict">
      <h2><span class="form">{selected.subject}</span>: {selected.question}</h2>
      <div class="sides">
        {#each selected.sides as { key, annotator, time, value }, i (key)}
          <div class="card stack">
            <p class="muted">{annotator}, {moment(time)}</p>
            <p class="form scroll">{value}</p>
            <button onclick={() => keep(selected, key)}>
              Keep the version by {annotator} <kbd aria-hidden="true">{i + 1}</kbd>
            </button>
          </div>
        {/each}
      </div>
      <p class="muted">Until you decide, the earlier version is in force, and what one of you deleted stays deleted.</p>
    </section>
  {/if}
{:else if conflicts.value}
  <Empty
    title="No conflicts"
    text="To work with a colleague, save a copy for them (a blind one, to code independently) and merge it when it comes back. Where you disagree, both versions appear here."
  />
{/if}

<style>
  section {
    border-top: 1px solid var(--border);
    background: var(--panel);
  }
  .sides {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 12px;
  }
  .scroll {
    flex: auto;
    max-height: 140px;
    white-space: pre-wrap;
  }
</style>
