<!-- @component A tree and a map of the languages, from their scores. -->
<script lang="ts">
  import { distances, languageMap, languageTree, type Branch } from '#core/intelligibility/geometry.ts';
  import type { IntelligibilityRun } from '#core/intelligibility/run.ts';
  import { mean } from '#core/stats/basic.ts';
  import { percent } from '#core/text/numbers.ts';
  import Chart from '../../components/Chart.svelte';
  import type { ChartOption } from '../../components/charts.ts';
  import Empty from '../../components/Empty.svelte';
  import { pointLabels } from './point-labels.ts';

  let { run }: { run: IntelligibilityRun } = $props();

  const apart = $derived(distances(run));
  const names = $derived(run.languages.map(({ name }) => name));

  function treeChart(root: Branch): ChartOption {
    const forks: number[][][] = [];
    const place = ({ leaves, height, children }: Branch): [number, number] => {
      if (!children.length) return [0, root.leaves.indexOf(leaves[0]!)];
      const [upper, lower] = children.map(place) as [[number, number], [number, number]];
      forks.push([upper, [height, upper[1]], [height, lower[1]], lower]);
      return [height, mean([upper[1], lower[1]])];
    };
    place(root);
    return ({ series, text }) => ({
      grid: { left: 24, right: 120, top: 30, bottom: 50 },
      xAxis: {
        type: 'value',
        axisLine: { onZero: false },
        inverse: true,
        name: 'Distance: 1 − mean score',
        nameLocation: 'middle',
        nameGap: 28,
      },
      yAxis: { type: 'value', inverse: true, show: false, min: -0.5, max: root.leaves.length - 0.5 },
      series: [
        ...forks.map((data) => ({ type: 'line' as const, data, symbol: 'none', color: series[0] })),
        {
          type: 'scatter',
          color: series[0],
          data: root.leaves.map((leaf, row) => ({ name: names[leaf], value: [0, row] })),
          label: { show: true, position: 'right', color: text, formatter: ({ name }) => name },
        },
      ],
      tooltip: { show: false },
    });
  }

  function mapChart(points: [number, number][]): ChartOption {
    const data = points.map((value, i) => ({ name: names[i]!, value }));
    const reach = 1.25 * Math.max(0.01, ...points.flat().map(Math.abs));
    const axis = {
      type: 'value',
      min: -reach,
      max: reach,
      axisLabel: { show: false },
      axisTick: { show: false },
    } as const;
    return (palette) => ({
      grid: { left: 'center', top: 'middle', width: 420, height: 420, outerBoundsMode: 'none' },
      xAxis: { ...axis, axisLine: { show: false } },
      yAxis: { ...axis, axisLine: { show: false } },
      tooltip: { show: false },
      series: [{ type: 'scatter', symbolSize: 9, data }, pointLabels(data, palette)],
    });
  }
</script>

{#if apart}
  {const map = $derived(languageMap(apart))}
  <div class="split padded">
    <div class="fill">
      <h2>Tree</h2>
      <p class="muted">Average linkage. It shows likeness, not descent.</p>
      <Chart label="Tree of the languages" option={treeChart(languageTree(apart))} />
    </div>
    <div class="fill">
      <h2>Map</h2>
      <p class="muted">
        Classical scaling of the same distances. Two dimensions hold {percent(map.explained)} of the spread.
      </p>
      <Chart label="Map of the languages" option={mapChart(map.points)} />
    </div>
  </div>
{:else}
  <Empty title="Some scores are missing" text="A tree needs every pair. Leave out a language under Options." />
{/if}

<style>
  .split {
    gap: 24px;
  }
</style>
