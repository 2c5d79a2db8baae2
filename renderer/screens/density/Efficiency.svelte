<!-- @component What each language of the reference spends on the same content. -->
<script lang="ts">
  import type { ReferenceChoice } from '#core/density/run.ts';
  import type { CountUnit, LanguageEfficiency } from '#core/density/efficiency.ts';
  import { ticksFor } from '#core/stats/ticks.ts';
  import { whole } from '#core/text/numbers.ts';
  import Chart from '../../components/Chart.svelte';
  import type { ChartOption } from '../../components/charts.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { keptNotice } from './texts.svelte.ts';

  let { source }: { source: ReferenceChoice } = $props();

  const NAMES = { syllables: 'Syllables', characters: 'Characters', words: 'Words', sentences: 'Sentences' };
  let what = $state<CountUnit>('syllables');
  let base = $state('');
  let longOnly = $state(false);

  const request = $derived({ source, base, shortest: longOnly ? 100 : 0 });
  const result = query('density.efficiency', () => request, ['resource', 'language']);
  const rows = $derived(result.value?.languages.toSorted((a, b) => a[what].total - b[what].total) ?? []);

  const ratio = (label: string, help: string, value: Column<LanguageEfficiency>['value']) => ({
    label,
    help,
    value,
    width: '96px',
    places: 3,
  });
  const columns = $derived<Column<LanguageEfficiency>[]>([
    { label: 'Language', value: ({ name, counting }) => (counting === 'letters' ? `${name} (by letters)` : name) },
    { label: NAMES[what], width: '100px', places: 0, value: (row) => row[what].total },
    ratio('Ratio', 'Its total divided by the base language’s.', (row) => row[what].ratio),
    ratio('Low', 'The lower end of the ratio’s 95% interval.', (row) => row[what].low),
    ratio('High', 'The upper end of the ratio’s 95% interval.', (row) => row[what].high),
    ...(what === 'syllables'
      ? [
          ratio(
            'Published',
            'The ratio published for Europarl, where syllables were counted by letter rules.',
            (row) => row.published,
          ),
          ratio('Coupé', 'The ratio in the 15 texts of Coupé et al. (2019).', (row) => row.coupe),
          ratio(
            'Unit length',
            'Its total when all the totals are scaled to a vector of length 1.',
            (row) => row.unitLength,
          ),
        ]
      : []),
  ]);

  const chart: ChartOption = ({ text }) => ({
    grid: { left: 52, right: 12, top: 30, bottom: 40 },
    xAxis: {
      type: 'category',
      data: rows.map(({ name, language }) => (rows.length > 10 ? language : name)),
      axisLabel: { interval: 0 },
    },
    yAxis: {
      type: 'value',
      max: ticksFor([0, ...rows.map((row) => row[what].high)]).at(-1),
      name: `${NAMES[what]} ÷ ${result.value?.base}`,
      nameLocation: 'middle',
      nameGap: 36,
    },
    series: [
      {
        type: 'bar',
        barMaxWidth: 56,
        data: rows.map((row) => Number(row[what].ratio.toFixed(3))),
        markLine: {
          silent: true,
          symbol: 'none',
          precision: 4,
          lineStyle: { color: text, type: 'solid', width: 2 },
          data: rows.map((row, i) => [{ coord: [i, row[what].low] }, { coord: [i, row[what].high] }]),
        },
      },
    ],
  });

  async function keep() {
    const kept = await act('density.efficiency', { ...request, keep: true });
    if (kept) notify(keptNotice(kept.value));
  }
</script>

<div class="toolbar">
  <Choice label="Count" options={NAMES} bind:value={what} />
  {#if result.value}
    <Choice
      label="As a ratio to"
      options={rows.map(({ language, name }): [string, string] => [language, name])}
      value={result.value.base}
      onchange={(chosen) => (base = chosen)}
    />
  {/if}
  <label title="As in the published study.">
    <input type="checkbox" bind:checked={longOnly} />Only lines of 100 characters or more
  </label>
  <span class="spacer"></span>
  <button disabled={!result.value} onclick={keep}>Keep for reports</button>
</div>
{#if result.value}
  {const { lines, totalLines } = $derived(result.value)}
  <div class="fill padded"><Chart label="{NAMES[what]} by language" option={chart} /></div>
  <DataTable label="Languages compared" {rows} {columns}>
    {#snippet footer()}<span>
        Over the {whole(lines)} of {whole(totalLines)} lines that are complete and aligned in every language
      </span>{/snippet}
  </DataTable>
{:else}
  <Empty title={result.error ? 'These languages cannot be compared' : 'Counting…'} text={result.error} />
{/if}
