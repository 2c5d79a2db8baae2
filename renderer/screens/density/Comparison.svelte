<!-- @component All texts under all measures, and how the measures agree. -->
<script lang="ts">
  import { measureAgreement } from '#core/density/comparison.ts';
  import { METHOD_NAMES, type Method } from '#core/density/run.ts';
  import Chart from '../../components/Chart.svelte';
  import type { ChartOption } from '../../components/charts.ts';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import { PERCENTILE_HELP, type Text } from './texts.svelte.ts';

  let { texts, methods }: { texts: Text[]; methods: Method[] } = $props();

  const percentile = ({ results }: Text, method: Method) => (results[method] ? 100 * results[method].percentile : null);
  const columns = $derived<Column<Text>[]>([
    { label: 'Text', value: ({ name }) => name },
    { label: 'Language', width: '92px', value: ({ language }) => language },
    {
      label: 'Syllables',
      width: '92px',
      places: 0,
      value: ({ results }) => Object.values(results)[0]?.syllables ?? null,
    },
    ...methods.map((method) => ({
      label: METHOD_NAMES[method],
      width: '150px',
      places: 0,
      help: `Percentile. ${PERCENTILE_HELP}`,
      value: (text: Text) => percentile(text, method),
    })),
  ]);

  const agreements = $derived(
    measureAgreement(
      texts.map(({ results }) => results),
      methods,
    ),
  );

  const chart: ChartOption = () => ({
    grid: { left: 48, right: 12, top: 40, bottom: 28 },
    legend: { top: 4 },
    xAxis: { type: 'category', data: texts.map(({ name, language }) => `${name} (${language})`) },
    yAxis: { type: 'value', min: 0, max: 100, name: 'Percentile', nameLocation: 'middle', nameGap: 32 },
    series: methods.map((method) => ({
      type: 'bar',
      name: METHOD_NAMES[method],
      barMaxWidth: 48,
      data: texts.map((text) => (text.results[method] ? Math.round(percentile(text, method)!) : null)),
    })),
  });
</script>

<div class="scroll stack padded">
  <DataTable label="Texts compared" rows={texts} {columns} height={8} />
  <Chart label="Percentiles by text and measure" option={chart} height={220} />
  <DataTable
    label="Agreement between measures"
    rows={agreements}
    height={3}
    columns={[
      { label: 'Measures', value: ({ name }) => name },
      { label: 'Sentences', width: '90px', places: 0, value: ({ n }) => n },
      {
        label: 'Spearman’s ρ',
        width: '110px',
        places: 2,
        help: 'How alike the two measures rank the sentences of these texts, from −1 to 1.',
        value: ({ r }) => r,
      },
    ]}
  />
</div>
