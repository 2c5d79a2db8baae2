<!-- @component Both words' sense clusters in one plane, with the typical sentences of the chosen one. -->
<script lang="ts">
  import type { Subject } from '#core/contract/divergence.ts';
  import { decimal } from '#core/text/numbers.ts';
  import Chart from '../../components/Chart.svelte';
  import type { ChartOption } from '../../components/charts.ts';
  import Choice from '../../components/Choice.svelte';
  import Empty from '../../components/Empty.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { MEANING_HELP } from './help.ts';
  import Sentences, { type Pins } from './Sentences.svelte';

  let { subject, names, pins }: { subject: Subject; names: string[]; pins: Pins } = $props();

  const map = query('divergence.clusters', () => subject, ['models']);
  const clusters = $derived(
    map.value?.clusters.map((cluster, i, all) => ({
      ...cluster,
      number: i - all.findIndex(({ side }) => side === cluster.side) + 1,
    })) ?? [],
  );
  let chosen = $derived(clusters[0]);

  const option: ChartOption = $derived.by(() => {
    const [all, current] = [clusters, chosen];
    const axis = { type: 'value', show: false, min: 'dataMin', max: 'dataMax' } as const;
    return ({ series, text }) => ({
      grid: { left: 14, right: 14, top: 34, bottom: 14 },
      xAxis: axis,
      yAxis: axis,
      legend: { top: 0, left: 0 },
      tooltip: { formatter: '{b}' },
      series: all.map((cluster) => ({
        type: 'scatter',
        name: names[cluster.side],
        symbol: cluster.side ? 'triangle' : 'circle',
        symbolSize: cluster === current ? 11 : 7,
        color: series[cluster.side],
        itemStyle: cluster === current ? { opacity: 1, borderColor: text } : { opacity: 0.5 },
        z: cluster === current ? 3 : 2,
        data: cluster.points.map(({ x, y, line }) => ({
          name: `Cluster ${cluster.number}, line ${line}`,
          value: [x, y],
        })),
      })),
    });
  });
</script>

{#if map.error}
  <Empty title="The clusters cannot be shown" text={map.error}><button onclick={map.refresh}>Try again</button></Empty>
{:else if map.loading || !map.value}
  <Empty title="Reading the sentences…" />
{:else if !chosen}
  <Empty title="Neither word is in this corpus" />
{:else}
  <div class="scroll stack padded">
    <Chart
      label="Sense clusters"
      height={260}
      {option}
      onclick={({ seriesIndex = 0 }) => (chosen = clusters[seriesIndex])}
    />
    {#each names as word, side (side)}
      {#if !clusters.some((cluster) => cluster.side === side)}<p class="muted">{word} is not in this corpus.</p>{/if}
      {#if !map.value.settled[side]}<p class="notice warning">
          The uses of {word} did not settle into clusters, so they are one.
        </p>{/if}
    {/each}
    <div class="row">
      <Choice
        label="Typical of"
        options={clusters.map(({ side, number, form, points }, i): [string, string] => [
          String(i),
          `${names[side]} ${number}: ${form} (${points.length})`,
        ])}
        value={String(clusters.indexOf(chosen))}
        onchange={(i) => (chosen = clusters[Number(i)])}
      />
      <span class="spacer"></span>
      <span class="muted explained" title="{MEANING_HELP.contextual} By {map.value.model} on {map.value.provider}.">
        Contextual similarity {decimal(map.value.similarity)}
      </span>
    </div>
    <div><Sentences examples={chosen.typical} {pins} /></div>
  </div>
{/if}
