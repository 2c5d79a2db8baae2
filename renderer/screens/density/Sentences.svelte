<!-- @component Every sentence of a text, with its score. -->
<script lang="ts">
  import { METHOD_NAMES, type Density, type Method } from '#core/density/run.ts';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import { PERCENTILE_HELP, SCORE_HELP } from './texts.svelte.ts';

  let { density }: { density: Density } = $props();

  type Row = Density['sentences'][number] & { n: number };
  const rows = $derived(density.sentences.map((sentence, i) => ({ ...sentence, n: i + 1 })));
  const columns = (method: Method): Column<Row>[] => [
    { label: 'No.', width: '60px', places: 0, value: ({ n }) => n },
    { label: 'Sentence', form: true, value: ({ text }) => text },
    { label: 'Syllables', width: '80px', places: 0, value: ({ syllables }) => syllables },
    { label: 'Words', width: '70px', places: 0, value: ({ words }) => words },
    {
      label: 'Score',
      width: '70px',
      places: 2,
      help: `${METHOD_NAMES[method]}. ${SCORE_HELP[method]}`,
      value: ({ score }) => score,
    },
    {
      label: 'Percentile',
      width: '90px',
      places: 0,
      help: PERCENTILE_HELP,
      value: ({ percentile }) => 100 * percentile,
    },
  ];
</script>

<DataTable label="Sentences" {rows} columns={columns(density.method)} />
