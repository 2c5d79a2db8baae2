<!-- @component Form against meaning. Dragging a box chooses the pairs inside it. -->
<script lang="ts" module>
  /** The ranges of form and of meaning. */
  export type Box = [[number, number], [number, number]];
</script>

<script lang="ts">
  import type { ECharts } from 'echarts/core';
  import type { Case } from '#core/divergence/cases.ts';
  import Chart from '../../components/Chart.svelte';
  import type { ChartOption } from '../../components/charts.ts';

  interface Props {
    cases: Case[];
    selected: Case | undefined;
    box: Box | undefined;
    onpick: (pair: Case) => void;
  }

  let { cases, selected, box = $bindable(), onpick }: Props = $props();

  /** More points than this only overlap and slow the window, so a long list shows its top and a sample of the rest. */
  const MOST = 800;
  const points = $derived(
    cases.filter(({ meaning }, i) => meaning !== null && (i < MOST || i % Math.ceil(cases.length / MOST) === 0)),
  );
  const axis = { type: 'value', min: 0, max: 1, nameLocation: 'middle', interval: 0.25 } as const;
  let chart = $state.raw<ECharts>();

  const option: ChartOption = $derived.by(() => {
    const data = points.map(({ a, b, form, meaning, falseFriend, frequency }) => ({
      name: `${a} – ${b}`,
      value: [form, meaning, Number(falseFriend)],
      symbolSize: 4 + 2 * Math.log10(1 + frequency[0] + frequency[1]),
    }));
    return ({ series, text }) => ({
      grid: { left: 44, right: 12, top: 26, bottom: 38 },
      xAxis: { ...axis, name: 'Form', nameGap: 22 },
      yAxis: { ...axis, name: 'Meaning', nameGap: 30 },
      tooltip: { formatter: '{b}' },
      toolbox: { show: false },
      brush: { xAxisIndex: 0, yAxisIndex: 0, throttleType: 'debounce' },
      series: [
        {
          type: 'scatter',
          data,
          progressive: 0,
          itemStyle: { opacity: 0.65, color: ({ value }) => series[(value as number[])[2] ? 5 : 0]! },
        },
        {
          id: 'chosen',
          type: 'scatter',
          silent: true,
          symbolSize: 14,
          itemStyle: { color: 'transparent', borderColor: text, borderWidth: 2 },
        },
      ],
    });
  });

  const showChosen = () =>
    chart?.setOption({
      series: [{ id: 'chosen', data: selected?.meaning == null ? [] : [[selected.form, selected.meaning]] }],
    });
  const showBox = () =>
    chart?.dispatchAction({
      type: 'brush',
      areas: box ? [{ brushType: 'rect', xAxisIndex: 0, yAxisIndex: 0, coordRange: box }] : [],
    });

  function onready(made: ECharts) {
    made.on('brushEnd', (event) => void (box = (event as { areas: { coordRange: Box }[] }).areas[0]?.coordRange));
  }

  // The marks change with the cursor, which must not redraw every point.
  function ondraw(drawn: ECharts) {
    drawn.dispatchAction({ type: 'takeGlobalCursor', key: 'brush', brushOption: { brushType: 'rect' } });
    queueMicrotask(() => ((chart = drawn), showChosen(), showBox()));
  }

  $effect(() => void showChosen());
  $effect(() => void showBox());
</script>

<Chart
  label="Form against meaning"
  height={230}
  {option}
  {onready}
  {ondraw}
  onclick={({ dataIndex }) => onpick(points[dataIndex]!)}
/>
