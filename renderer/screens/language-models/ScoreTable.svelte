<!-- @component Sentences by models, with the mean, standard error and variation of each row and each column. -->
<script lang="ts">
  import type { ScoredSentence, Unit } from '#core/language-models/model.ts';
  import { summaryOf, SUMMARIES, spreadOf, type Summary } from '#core/language-models/summary.ts';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import type { Sentence } from './curves.ts';

  interface Props {
    sentences: Sentence[];
    columns: { name: string; sentences?: ScoredSentence[] }[];
    /** The place of the sentence that is drawn. */
    current: number;
    summary: Summary;
    unit: Unit;
    onselect: (id: string) => unknown;
  }

  let { sentences, columns, current, summary, unit, onselect }: Props = $props();

  const STATISTICS = [
    ['mean', 'Mean', 'The mean'],
    ['se', 'SE', 'The standard error of the mean'],
    ['cv', 'CV', 'The coefficient of variation (standard deviation ÷ mean)'],
  ] as const;

  const rows = $derived(
    sentences.map((sentence, i) => {
      const values = columns.map(({ sentences }) => (sentences?.[i] ? summaryOf(sentences[i], summary) : null));
      return { ...sentence, values, ...spreadOf(values) };
    }),
  );
  const totals = $derived(
    columns.map(({ name }, c) => ({ name, ...spreadOf(rows.map(({ values }) => values[c] ?? null)) })),
  );

  const statistics = (over: string) =>
    STATISTICS.map(([key, label, help]) => ({
      label,
      width: '64px',
      places: 2,
      help: `${help} over ${over}.`,
      value: (row: Record<typeof key, number | null>) => row[key],
    }));

  const shown: Column<(typeof rows)[number]>[] = $derived([
    { label: 'Item', width: '90px', value: ({ label }) => label },
    { label: 'Sentence', width: 'minmax(160px, 2fr)', form: true, value: ({ texts }) => texts.own },
    ...columns.map(({ name }, c) => ({
      label: name,
      width: 'minmax(90px, 1fr)',
      places: 2,
      help: `${name}: ${SUMMARIES[summary].toLowerCase()}${summary === 'cv' ? '' : `, in ${unit}`}.`,
      value: ({ values }: (typeof rows)[number]) => values[c] ?? null,
    })),
    ...(columns.length > 1 ? statistics("this sentence's curves") : []),
  ]);
</script>

<DataTable
  label="Surprisal by sentence and model"
  {rows}
  columns={shown}
  key={({ id }) => id}
  bind:selected={() => rows[current], (row) => row && row.id !== rows[current]?.id && onselect(row.id)}
/>
<div class="totals">
  <DataTable
    label="Surprisal by model"
    height={3}
    rows={totals}
    columns={[
      { label: 'Over all sentences', value: ({ name }) => name },
      { label: 'Sentences', width: '90px', places: 0, value: ({ n }) => n },
      ...statistics('the sentences'),
    ]}
  />
</div>

<style>
  .totals {
    padding: 0 6px 6px;
  }
</style>
