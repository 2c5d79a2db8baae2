<script lang="ts">
  import { cellOf, type ListedRun } from '#core/intelligibility/run.ts';
  import { runLabel } from '#core/runs/index.ts';
  import { decimal } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import Empty from '../../components/Empty.svelte';
  import { moment } from '../../state/format.ts';
  import { describeDirection, type Direction } from './explanations.ts';
  import Matrix, { type MatrixCell } from './Matrix.svelte';
  import WordDifferences from './WordDifferences.svelte';

  let { run, runs, direction = $bindable() }: { run: ListedRun; runs: ListedRun[]; direction: Direction } = $props();

  let chosen = $state('');
  const others = $derived(runs.filter(({ id }) => id !== run.id));
  const other = $derived(others.find(({ id }) => id === chosen) ?? others[0]);

  function cellAt(own: Direction): MatrixCell | undefined {
    const [here, there] = [run, other].map((each) => each && cellOf(each, own.speaker, own.listener));
    if (!here || !there) return undefined;
    const value = here.score === null || there.score === null ? null : here.score - there.score;
    const scores = `${decimal(here.score, 3)} against ${decimal(there.score, 3)}`;
    const apart = value !== null && (here.low! > there.high! || there.low! > here.high!);
    return {
      value,
      text: `${value && value > 0 ? '+' : ''}${decimal(value, 3)}`,
      help: `${describeDirection(run, own)}: ${scores}. The intervals ${apart ? 'are apart' : 'overlap'}.`,
    };
  }
</script>

{#if other}
  <div class="toolbar wide">
    <Choice
      label="This run, less"
      options={others.map((own): [string, string] => [own.id, `${runLabel(own)} (${moment(own.time)})`])}
      bind:value={() => other.id, (id) => (chosen = id)}
    />
  </div>
  <div class="split">
    <div class="panel" style:--width="400px">
      <Matrix
        label="Differences between the two runs"
        languages={run.languages}
        {cellAt}
        signed
        selected={direction}
        onopen={(own) => (direction = own)}
      />
      <p>{cellAt(direction)?.help}</p>
      <p class="muted">Blue is higher in this run, and orange in the other.</p>
    </div>
    {#if cellAt(direction)}
      <WordDifferences {run} {other} {...direction} />
    {:else}
      <Empty title="Choose a pair of languages that both runs have" />
    {/if}
  </div>
{:else}
  <Empty
    title="There is only one run"
    text="Compute the scores again by sound, on another corpus or after some verdicts, and compare the two here."
  />
{/if}

<style>
  .wide :global(label:not(.field) select) {
    max-width: 640px;
  }
</style>
