<!-- @component The matrix and, once a cell is opened, the word pairs behind it. -->
<script lang="ts">
  import { cellOf, type IntelligibilityRun, type ListedRun } from '#core/intelligibility/run.ts';
  import { INDEX_NAMES, otherIndex } from '#core/intelligibility/options.ts';
  import { decimal, percent, whole } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import TableExport from '../../components/TableExport.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import CellPairs from './CellPairs.svelte';
  import { describeDirection, HELP, interval, CELL_FIELDS, type Direction, type CellField } from './explanations.ts';
  import { saveHeatMap } from './heat-map.ts';
  import IndexMatrix from './IndexMatrix.svelte';
  import RunMatrix from './RunMatrix.svelte';

  let { run: own, opened = $bindable() }: { run: ListedRun; opened: Direction | undefined } = $props();

  const other = query('intelligibility.otherIndex', () => ({ run: own.id }));
  /** The other index is worked out from what this run read, so the same cells are out of date. */
  const asStaleAsOwn = (run: IntelligibilityRun) => ({
    ...run,
    staleCells: run.scores.flatMap(({ speaker, listener, fingerprint }) =>
      own.staleCells.includes(cellOf(own, speaker, listener)?.fingerprint ?? '') ? fingerprint : [],
    ),
  });
  let ofOther = $state(false);
  /** The run whose cell is open. */
  const run = $derived<IntelligibilityRun>(ofOther && opened && other.current ? asStaleAsOwn(other.current) : own);

  let measure = $state<CellField>('score');
  const large = $derived(own.languages.length <= 8);
  const cell = $derived(opened && cellOf(run, opened.speaker, opened.listener));
  const open = (direction?: Direction, isOther = ofOther) => ([opened, ofOther] = [direction, isOther && !!direction]);

  async function keepOther({ options }: IntelligibilityRun) {
    if (await act('intelligibility.score', options)) notify('Kept. You will find it under Runs.');
  }

  useActions(() => [{ label: 'Back to the whole matrix', key: 'Escape', enabled: Boolean(cell), run: () => open() }]);

  const FIELDS = ['speaker', 'listener', 'score', 'low', 'high', ...Object.keys(CELL_FIELDS).slice(1)] as CellField[];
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
          {@render fact('Inherited', decimal(cell.inherited, 3), HELP.inherited)}
          {@render fact('Borrowed', decimal(cell.borrowed, 3), HELP.borrowed)}
          {@render fact('Origin unknown', decimal(cell.unknownOrigin, 3), HELP.unknownOrigin)}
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
      <Choice label="Show" options={CELL_FIELDS} bind:value={measure} />
      <span class="muted"> Scores run from 0 to 1. Open a cell to see its words. </span>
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
    <div class="indices">
      <IndexMatrix options={own.options}><RunMatrix {run} {measure} {large} onopen={open} /></IndexMatrix>
      <IndexMatrix options={otherIndex(own.options)}>
        {#if other.current}
          {const shown = $derived(asStaleAsOwn(other.current))}
          <RunMatrix run={shown} named {measure} {large} onopen={(direction) => open(direction, true)} />
          {#if !own.stale}<button onclick={() => keepOther(shown)}>Keep for reports</button>{/if}
        {:else}
          <p class="muted" role="status">{other.error || 'Working it out…'}</p>
        {/if}
      </IndexMatrix>
    </div>
  </div>
{/if}

<style>
  .indices {
    display: flex;
    flex-wrap: wrap;
    gap: 24px;
    justify-content: center;
    margin: auto;
  }
  th {
    font-weight: 400;
  }
</style>
