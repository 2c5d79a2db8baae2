<!-- @component A run beside two baselines, against the results of a test with people. -->
<script lang="ts">
  import type { IntelligibilityRun } from '#core/intelligibility/run.ts';
  import { INDEX_NAMES } from '#core/intelligibility/options.ts';
  import {
    BASELINE_NAMES,
    testedP,
    type Agreement,
    type Validation,
    type ValidationPoint,
  } from '#core/intelligibility/validation.ts';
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
  import { pointLabels } from './point-labels.ts';

  let { run }: { run: IntelligibilityRun } = $props();

  type Row = Agreement & { measure: 'score' | 'chrF' | 'levenshtein'; name: string; points: ValidationPoint[] };

  const kept = remembered('study validation', { human: '', column: '' });
  const studies = query('human.list', () => ({}), ['document']);
  const study = $derived(studies.value?.find(({ id }) => id === kept.human) ?? studies.value?.[0]);
  const column = $derived(study?.columns.find((name) => name === kept.column) ?? study?.columns[0] ?? '');
  const validationOf = (id: () => string | undefined) =>
    query('intelligibility.validate', () => (study && id() ? { run: id()!, human: study.id, column } : null), [
      'document',
    ]);
  const result = validationOf(() => run.id);
  const other = query('intelligibility.otherIndex', () => (study ? { run: run.id } : null));
  const otherResult = validationOf(() => other.current?.id);
  let selected = $state.raw<Row>();

  const indexRow = ({ options }: IntelligibilityRun, { fitted, ...own }: Validation): Row => ({
    ...own,
    p: testedP(own.p, fitted),
    pearsonP: testedP(own.pearsonP, fitted),
    measure: 'score',
    name: `${INDEX_NAMES[options.index]}${fitted ? ' (fitted, not a test)' : ''}`,
  });
  const rows = $derived.by((): Row[] => {
    if (!result.value) return [];
    const { baselines, points } = result.value;
    return [
      indexRow(run, result.value),
      ...(other.current && otherResult.current ? [indexRow(other.current, otherResult.current)] : []),
      { ...baselines.chrF, points, measure: 'chrF', name: BASELINE_NAMES.chrF },
      { ...baselines.levenshtein, points, measure: 'levenshtein', name: BASELINE_NAMES.levenshtein },
    ];
  });
  const caveat = $derived(result.value?.caveat || otherResult.current?.caveat);

  const CHANCE = 'The chance of a correlation this strong if there were none.';
  const INTERVAL = 'The 95% interval. With few pairs it is wide, and small differences mean nothing.';
  const columns: Column<Row>[] = [
    { label: 'Measure', value: (row) => row.name, width: '2.5fr' },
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

  function scatter({ points, measure, name }: Row): ChartOption {
    const axis = {
      type: 'value',
      scale: true,
      axisLine: { onZero: false },
      nameLocation: 'middle',
      nameGap: 32,
      boundaryGap: ['4%', '4%'],
    } as const;
    const yName = `People: ${column.replaceAll('_', ' ')}`;
    const data = points.map((point) => ({
      name: `${point.speaker}→${point.listener}`,
      value: [point[measure]!, point.human],
    }));
    return (palette) => ({
      grid: { left: 60, right: 24, top: 28, bottom: 48 },
      xAxis: { ...axis, boundaryGap: [...axis.boundaryGap], name },
      yAxis: { ...axis, boundaryGap: [...axis.boundaryGap], name: yName },
      tooltip: {
        formatter: (item) => {
          const point = points[(item as { dataIndex: number }).dataIndex]!;
          return `${describeDirection(run, point)}\n${name} ${decimal(point[measure], 3)}, people ${point.human}`;
        },
      },
      series: [{ type: 'scatter', symbolSize: 7, data }, pointLabels(data, palette)],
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
      <DataTable label="Agreement with people" {rows} {columns} height={4} key={(row) => row.name} bind:selected />
      {#if caveat}<p class="notice warning">{caveat}</p>{/if}
      <Chart
        label="Scores against people"
        option={scatter(rows.find(({ name }) => name === selected?.name) ?? rows[0]!)}
      />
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
