<!-- @component The matrix and, once a cell is opened, the word pairs behind it. -->
<script lang="ts">
  import { cellOf, INDEX_NAMES, type ListedRun } from '#core/intelligibility/run.ts';
  import { decimal, percent, whole } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import TableExport from '../../components/TableExport.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import CellPairs from './CellPairs.svelte';
  import { describeDirection, HELP, interval, MEASURES, type Direction, type Measure } from './explanations.ts';
  import { saveHeatMap } from './heat-map.ts';
  import RunMatrix from './RunMatrix.svelte';

  let { run, opened = $bindable() }: { run: ListedRun; opened: Direction | undefined } = $props();

  let measure = $state<Measure>('score');
  const cell = $derived(opened && cellOf(run, opened.speaker, opened.listener));
  const open = (direction?: Direction) => (opened = direction);

  useActions(() => [{ label: 'Back to the whole matrix', key: 'Escape', enabled: Boolean(cell), run: () => open() }]);

  const FIELDS = ['speaker', 'listener', 'score', 'low', 'high', ...Object.keys(MEASURES).slice(1)] as Measure[];
  const rows = () => [FIELDS, ...run.scores.map((own) => FIELDS.map((field) => own[field]))];
</script>

{#snippet fact(name: string, value: string, help: string)}
  <tr title={help}><th scope="row"><span class="explained">{name}</span></th><td class="number">{value}</td></tr>
{/snippet}

{#if cell}
  <div class="split">
    <div class="panel" style:--width="{Math.min(380, Math.max(250, 76 + 50 * run.languages.length))}px">
      <RunMatrix {run} {measure} selected={cell} onopen={open} />
      <h2>{describeDirection(run, cell)}</h2>
      <table>
        <tbody>
          {@render fact(INDEX_NAMES[run.options.index], decimal(cell.score, 3), HELP[run.options.index])}
          {@render fact('Interval', interval(cell.low, cell.high), HELP.interval)}
          {@render fact('Coverage', percent(cell.coverage), HELP.coverage)}
          {@render fact('Inherited', decimal(cell.inherited, 3), 'The part of the score from inherited words.')}
          {@render fact('Borrowed', decimal(cell.borrowed, 3), 'The part from pairs in which either word is a loan.')}
          {@render fact('Words counted', whole(cell.contentTokens), HELP.counted)}
        </tbody>
      </table>
      <button onclick={() => open()}>Whole matrix <kbd aria-hidden="true">Esc</kbd></button>
    </div>
    {#key `${cell.speaker} ${cell.listener}`}
      <CellPairs {run} speaker={cell.speaker} listener={cell.listener} />
    {/key}
  </div>
{:else}
  <div class="scroll stack padded">
    <div class="row">
      <Choice label="Show" options={MEASURES} bind:value={measure} />
      <span class="muted">
        How much of the speaker’s text a listener understands, from 0 to 1. Open a cell to see its words.
      </span>
      <span class="spacer"></span>
      {#each ['svg', 'png'] as const as format (format)}
        <button
          class="quiet muted"
          aria-label="Save the heat map as {format.toUpperCase()}"
          onclick={() => saveHeatMap(run, measure, format)}
        >
          {format.toUpperCase()}
        </button>
      {/each}
      <TableExport label="Intelligibility scores" {rows} />
    </div>
    <div class="centred"><RunMatrix {run} {measure} large={run.languages.length <= 8} onopen={open} /></div>
  </div>
{/if}

<style>
  .centred {
    margin: auto;
  }
  th {
    font-weight: 400;
  }
</style>
