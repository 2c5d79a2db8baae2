<!-- @component The word pairs that make two scores differ. The second score is the reverse of the first, or another run's. -->
<script lang="ts">
  import { wordDifferences, type WordDifference } from '#core/intelligibility/asymmetry.ts';
  import { nameIn, type IntelligibilityRun } from '#core/intelligibility/run.ts';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { HELP, type Direction } from './explanations.ts';

  let { run, other, speaker, listener }: { run: IntelligibilityRun; other?: IntelligibilityRun } & Direction = $props();

  const first = query('intelligibility.pairs', () => ({ run: run.id, speaker, listener }));
  const second = query('intelligibility.pairs', () =>
    other ? { run: other.id, speaker, listener } : { run: run.id, speaker: listener, listener: speaker },
  );
  const rows = $derived(
    first.value && second.value && !first.loading && !second.loading
      ? wordDifferences(first.value, second.value, !other)
      : undefined,
  );

  const points = (label: string, field: 'first' | 'second' | 'difference', help: string) => ({
    label,
    value: (row: WordDifference) => row[field] * 100,
    places: 3,
    width: '84px',
    help,
  });
  const columns = $derived<Column<WordDifference>[]>([
    { label: nameIn(run, speaker), value: (row) => row.formA, form: true },
    { label: nameIn(run, listener), value: (row) => row.formB, form: true },
    points(other ? 'This run' : `For ${listener}`, 'first', HELP.contribution),
    points(other ? 'Other run' : `For ${speaker}`, 'second', HELP.contribution),
    points('Difference', 'difference', 'In percentage points. The differences add up to that of the two scores.'),
  ]);
</script>

{#if first.error || second.error}
  <Empty title="The words cannot be shown" text={first.error || second.error} />
{:else if !rows}
  <Empty title="Finding the word pairs…" />
{:else if rows.length}
  <DataTable label="Words behind the difference" {rows} {columns}>
    {#snippet footer()}
      {#if !other && run.options.index === 'dli'}<span class="clipped">
          A word may be 0 because it is a stop word there.
        </span>{/if}
    {/snippet}
  </DataTable>
{:else}
  <Empty title="No word makes a difference" />
{/if}
