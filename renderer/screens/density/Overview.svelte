<!-- @component A text's extreme sentences and the charts of its scores. -->
<script lang="ts">
  import type { Density, ScoredSentence } from '#core/density/run.ts';
  import { EXTREMES_NOTE, extremesOf, histogramOf } from '#core/density/summary.ts';
  import { pearson } from '#core/stats/correlation.ts';
  import { decimal } from '#core/text/numbers.ts';
  import Chart from '../../components/Chart.svelte';
  import type { ChartOption } from '../../components/charts.ts';
  import { SCORE_HELP } from './texts.svelte.ts';

  let { density }: { density: Density } = $props();

  const { densest, loosest } = $derived(extremesOf(density.sentences, 3));
  const grid = { left: 44, right: 12, top: 34, bottom: 40 };
  const axis = (name: string, nameGap = 24) => ({ name, nameLocation: 'middle' as const, nameGap });

  const histogram: ChartOption = () => {
    const bins = histogramOf(density.sentences.map(({ score }) => score));
    return {
      grid,
      title: { text: 'Sentences by score', left: 0, top: 4 },
      xAxis: { type: 'category', data: bins.map(({ from, to }) => decimal((from + to) / 2)), ...axis('Score') },
      yAxis: { type: 'value', minInterval: 1, ...axis('Sentences', 30) },
      series: [{ type: 'bar', barCategoryGap: '8%', data: bins.map(({ count }) => count) }],
    };
  };

  const against =
    (title: string, name: string, length: (sentence: ScoredSentence) => number): ChartOption =>
    () => {
      const { sentences } = density;
      const { r } = pearson(
        sentences.map(length),
        sentences.map(({ score }) => score),
      );
      return {
        grid,
        title: { text: `${title}, r = ${decimal(r)}`, left: 0, top: 4 },
        tooltip: { formatter: (point) => ('dataIndex' in point ? sentences[point.dataIndex]!.text.slice(0, 60) : '') },
        xAxis: { type: 'value', scale: true, splitNumber: 4, axisLine: { onZero: false }, ...axis(name) },
        yAxis: { type: 'value', scale: true, axisLine: { onZero: false }, ...axis('Score', 30) },
        series: [
          {
            type: 'scatter',
            large: true,
            symbolSize: sentences.length > 300 ? 3 : 7,
            data: sentences.map((sentence) => [length(sentence), sentence.score]),
          },
        ],
      };
    };
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroll stack padded" role="region" aria-label="Overview" tabindex="0">
  <div class="fields">
    {#each Object.entries( { 'Densest sentences': densest, 'Least dense sentences': loosest } ) as [title, sentences] (title)}
      <section class="card stack" aria-label={title}>
        <h2>{title}</h2>
        {#each sentences as sentence (sentence)}
          <p>
            <span class="badge" title={SCORE_HELP[density.method]}>{decimal(sentence.score)}</span>
            <span class="form" dir="auto">{sentence.text}</span>
          </p>
        {:else}
          <p class="muted">The text has only one sentence.</p>
        {/each}
      </section>
    {/each}
  </div>
  <p class="muted">{EXTREMES_NOTE}</p>
  <Chart label="Histogram of density" option={histogram} height={190} />
  <div class="fields">
    <Chart
      label="Density against sentence length"
      option={against('By sentence length', 'Syllables', ({ syllables }) => syllables)}
      height={240}
    />
    <Chart
      label="Density against word length"
      option={against('By word length', 'Letters a word', ({ characters, words }) => characters / (words || 1))}
      height={240}
    />
  </div>
</div>

<style>
  section p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
