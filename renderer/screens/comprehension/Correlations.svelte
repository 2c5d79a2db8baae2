<!-- @component Correlations with the outcome or among the predictors, corrected for their number, and the chosen one plotted. -->
<script lang="ts">
  import { unorderedPairs } from '#core/collections.ts';
  import type { KeptModel } from '#core/comprehension/models.ts';
  import { isBookkeeping } from '#core/comprehension/stimuli/columns.ts';
  import { correlationTable, type CorrelationTest } from '#core/stats/correlation.ts';
  import type { Correction } from '#core/stats/formula.ts';
  import { subsetName } from '#core/stats/wording.ts';
  import { pValue } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import { remembered } from '../../state/project.svelte.ts';
  import Plot from './Plot.svelte';
  import type { Item, Study } from './study.svelte.ts';

  let { study, model }: { study: Study; model: KeptModel } = $props();

  const view = remembered('correlations', {
    scope: 'all' as 'all' | 'model',
    method: 'pearson' as 'pearson' | 'spearman',
    correction: 'holm' as Correction,
  });
  let chosen = $state.raw<CorrelationTest>();

  const { outcome, predictors } = $derived(model.formula);
  const subsets = $derived(model.filters.map((filter) => ({ name: subsetName(filter), ...study.where(filter) })));
  const valueOf = (name: string, { index }: Item) => study.data.get(name)?.[index] as number | null;
  const pairs = $derived(
    view.scope === 'model'
      ? [...unorderedPairs([...predictors, outcome].filter((name) => study.numericColumns.includes(name)))]
      : study.numericColumns
          .filter((name) => name !== outcome && !isBookkeeping(name))
          .map((name): [string, string] => [name, outcome]),
  );
  const rows = $derived(
    correlationTable(
      pairs,
      (name) => subsets[0]!.items.map((item) => valueOf(name, item)),
      view.method,
      view.correction,
    ).sort((x, y) => Math.abs(y.r ?? 0) - Math.abs(x.r ?? 0)),
  );
  const { a, b } = $derived(chosen ?? rows[0] ?? { a: '', b: '' });

  const figure = (
    label: string,
    field: 'n' | 'r' | 'low' | 'high' | 'p' | 'corrected',
    help: string,
  ): Column<CorrelationTest> => ({
    label,
    help,
    value: (row) => row[field],
    places: field === 'n' ? 0 : 3,
    width: '84px',
  });
  const COLUMNS: Column<CorrelationTest>[] = [
    { label: 'Column', value: ({ a }) => a, width: '2fr' },
    { label: 'With', value: ({ b }) => b },
    figure('n', 'n', 'The stimuli that have both values'),
    figure('r', 'r', 'The correlation, from −1 to 1'),
    figure('Low', 'low', 'The lower end of its 95% interval'),
    figure('High', 'high', 'The upper end of its 95% interval'),
    { ...figure('p', 'p', 'Two-sided, for this test alone'), cell: plain },
    { ...figure('Corrected', 'corrected', 'p, corrected for the number of tests in this table'), cell: corrected },
  ];
</script>

{#snippet plain({ p }: CorrelationTest)}{pValue(p)}{/snippet}
{#snippet corrected({ corrected: p }: CorrelationTest)}<span class={{ muted: (p ?? 1) >= 0.05 }}>
    {pValue(p)}
  </span>{/snippet}

<div class="toolbar">
  <Choice
    label="Correlate"
    options={{ all: `Every column with ${outcome}`, model: 'The model’s columns with each other' }}
    bind:value={view.scope}
  />
  <Choice label="Method" options={{ pearson: 'Pearson', spearman: 'Spearman' }} bind:value={view.method} />
  <Choice
    label="Correction"
    options={{ holm: 'Holm', fdr: 'False discovery rate', bonferroni: 'Bonferroni', none: 'None' }}
    bind:value={view.correction}
  />
</div>
{#each subsets as { problem }, i (i)}{#if problem}<p class="notice warning">{problem}</p>{/if}{/each}
<DataTable label="Correlations" {rows} columns={COLUMNS} key={({ a, b }) => `${a} ${b}`} bind:selected={chosen}>
  {#snippet footer()}<span>{subsets[0]?.name}</span>{/snippet}
</DataTable>
{#if a}
  <Plot
    {study}
    axes={[a, b]}
    clouds={subsets.map(({ name, items }) => ({
      name,
      points: items.map((item) => ({ x: valueOf(a, item), y: valueOf(b, item), item })),
    }))}
  />
{/if}
