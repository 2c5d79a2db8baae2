<!-- @component A run beside two baselines, against the results of a test with people. -->
<script lang="ts">
  import { INDEX_NAMES, type StudyRun } from '#core/intelligibility/run.ts';
  import { BASELINE_NAMES, type Agreement, type ValidationPoint } from '#core/intelligibility/validation.ts';
  import { decimal, pValue } from '#core/text/numbers.ts';
  import Chart from '../../components/Chart.svelte';
  import type { ChartOption } from '../../components/charts.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { handlesOf, pickFiles } from '../../state/files.ts';
  import { remembered } from '../../state/project.svelte.ts';
  import { describeDirection, interval } from './explanations.ts';

  let { run }: { run: StudyRun } = $props();

  type Row = Agreement & { measure: 'score' | 'chrF' | 'levenshtein'; name: string };

  const kept = remembered('study validation', { human: '', column: '' });
  const studies = query('human.list', () => ({}), ['document']);
  const study = $derived(studies.value?.find(({ id }) => id === kept.human) ?? studies.value?.[0]);
  const column = $derived(study?.columns.find((name) => name === kept.column) ?? study?.columns[0] ?? '');
  const result = query('intelligibility.validate', () => (study ? { run: run.id, human: study.id, column } : null), [
    'document',
  ]);
  let selected = $state.raw<Row>();

  const rows = $derived<Row[]>(
    result.value
      ? [
          { ...result.value, measure: 'score', name: INDEX_NAMES[run.options.index] },
          { ...result.value.baselines.chrF, measure: 'chrF', name: BASELINE_NAMES.chrF },
          { ...result.value.baselines.levenshtein, measure: 'levenshtein', name: BASELINE_NAMES.levenshtein },
        ]
      : [],
  );

  const CHANCE = 'The chance of a correlation this strong if there were none.';
  const INTERVAL = 'The 95% interval. With few pairs it is wide, and small differences mean nothing.';
  const columns: Column<Row>[] = [
    { label: 'Measure', value: (row) => row.name, width: '1.5fr' },
    { label: 'n', value: (row) => row.n, places: 0, width: '50px', help: 'Directed pairs with both scores.' },
    { label: 'Spearman', value: (row) => row.spearman, places: 2, help: 'How alike the two rankings are, up to 1.' },
    { label: 'Its interval', value: (row) => interval(row.low, row.high, 2), numeric: true, help: INTERVAL },
    { label: 'Its p', value: (row) => pValue(row.p), numeric: true, help: CHANCE },
    { label: 'Pearson', value: (row) => row.pearson, places: 2, help: 'How near the points are to a line, up to 1.' },
    {
      label: 'Its interval',
      value: (row) => interval(row.pearsonLow, row.pearsonHigh, 2),
      numeric: true,
      help: INTERVAL,
    },
    { label: 'Its p', value: (row) => pValue(row.pearsonP), numeric: true, help: CHANCE },
  ];

  function scatter(points: ValidationPoint[], { measure, name }: Row): ChartOption {
    const axis = {
      type: 'value',
      scale: true,
      nameLocation: 'middle',
      nameGap: 32,
      boundaryGap: ['4%', '4%'],
    } as const;
    const yName = `People: ${column}`;
    return ({ text }) => ({
      grid: { left: 60, right: 70, top: 28, bottom: 48 },
      xAxis: { ...axis, boundaryGap: [...axis.boundaryGap], name },
      yAxis: { ...axis, boundaryGap: [...axis.boundaryGap], name: yName },
      tooltip: {
        formatter: (item) => {
          const point = points[(item as { dataIndex: number }).dataIndex]!;
          return `${describeDirection(run, point)}\n${name} ${decimal(point[measure], 3)}, people ${point.human}`;
        },
      },
      series: {
        type: 'scatter',
        data: points.map((point) => ({
          name: `${point.speaker} → ${point.listener}`,
          value: [point[measure], point.human],
        })),
        label: { show: true, position: 'right', fontSize: 11, color: text, formatter: (item) => item.name },
        labelLayout: { moveOverlap: 'shiftY' },
      },
    });
  }

  async function add() {
    const files = handlesOf(await pickFiles('Import human scores', ['csv', 'tsv', 'txt', 'xlsx']));
    const added = files.length ? await act('human.import', { files }) : undefined;
    if (added) kept.human = added.value.id;
  }
</script>

{#if study}
  <div class="toolbar">
    <Choice
      label="Human scores"
      options={(studies.value ?? []).map(({ id, name }): [string, string] => [id, name])}
      bind:value={() => study.id, (id) => (kept.human = id)}
    />
    <Choice label="Column" options={study.columns} bind:value={() => column, (name) => (kept.column = name)} />
    <span class="spacer"></span>
    <button onclick={add}>Import…</button>
    <button class="danger" onclick={() => act('human.remove', { id: study.id })}>Remove</button>
  </div>
  {#if result.error}
    <Empty title="The run cannot be checked" text={result.error} />
  {:else if !result.value}
    <Empty title="Working out the baselines…" />
  {:else if !result.value.n}
    <Empty
      title="No pair of languages has both scores"
      text="These human scores are for other languages than this run’s."
    />
  {:else}
    <div class="fill padded">
      <DataTable label="Agreement with people" {rows} {columns} height={3} key={(row) => row.measure} bind:selected />
      <Chart label="Scores against people" option={scatter(result.value.points, selected ?? rows[0]!)} />
      <p class="muted">
        Points are labelled speaker → listener; choose a row to plot it. The baselines compare aligned sentences with no
        lexicon, so an index earns its keep only by beating them.
        {#if result.value.unmatched.length}Left out, as this run lacks them: {result.value.unmatched.join(', ')}.{/if}
      </p>
    </div>
  {/if}
{:else if studies.value}
  <Empty
    title="Check the scores against people"
    text="Import a table with a row for each pair of languages: the columns listener and test_language, and one or more columns of scores. An empty cell is left out, not taken for zero."
  >
    <button class="primary" onclick={add}>Import human scores…</button>
  </Empty>
{/if}
