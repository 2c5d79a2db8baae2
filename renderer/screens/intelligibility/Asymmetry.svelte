<script lang="ts">
  import { asymmetries, type Asymmetry } from '#core/intelligibility/asymmetry.ts';
  import { nameIn, type IntelligibilityRun } from '#core/intelligibility/run.ts';
  import { decimal } from '#core/text/numbers.ts';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import { describeDirection } from './explanations.ts';
  import WordDifferences from './WordDifferences.svelte';

  let { run }: { run: IntelligibilityRun } = $props();

  const rows = $derived(asymmetries(run));
  // svelte-ignore state_referenced_locally
  let selected = $state.raw(rows[0]);

  const figure = (label: string, field: 'score' | 'reverse' | 'mean' | 'gap' | 'ratio', help: string) => ({
    label,
    value: (row: Asymmetry) => row[field],
    places: field === 'ratio' ? 2 : 3,
    width: '68px',
    help,
  });
  const columns: Column<Asymmetry>[] = [
    { label: 'Speaker', value: (row) => nameIn(run, row.speaker) },
    { label: 'Listener', value: (row) => nameIn(run, row.listener) },
    figure('Score', 'score', 'How much the listener understands of the speaker: the easier direction.'),
    figure('Reverse', 'reverse', 'The score with the roles exchanged.'),
    figure('Mean', 'mean', 'The mean of the two directions.'),
    { ...figure('Gap', 'gap', 'The score less its reverse; in brackets where their intervals overlap.'), cell: gap },
    figure('Ratio', 'ratio', 'The score divided by its reverse.'),
  ];
</script>

{#snippet gap(row: Asymmetry)}
  <span title={row.clear ? 'The two intervals are apart.' : 'The two intervals overlap.'}>
    {row.clear ? decimal(row.gap, 3) : `(${decimal(row.gap, 3)})`}
  </span>
{/snippet}

<div class="split">
  <DataTable
    label="Asymmetry of each pair"
    {rows}
    {columns}
    key={({ speaker, listener }) => [speaker, listener].sort().join()}
    bind:selected
  />
  {#if selected}
    <div class="fill words">
      <h2 class="toolbar">Why {describeDirection(run, selected)} is easier than the reverse</h2>
      <WordDifferences {run} speaker={selected.speaker} listener={selected.listener} />
    </div>
  {/if}
</div>

<style>
  .words {
    border-left: 1px solid var(--border);
  }
</style>
