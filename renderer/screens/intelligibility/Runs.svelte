<!-- @component Every run that the project keeps, side by side. -->
<script lang="ts">
  import type { ListedRun } from '#core/intelligibility/run.ts';
  import { runLabel } from '#core/runs/index.ts';
  import { act } from '../../state/engine.svelte.ts';
  import { moment } from '../../state/format.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { RunActions, RunNotes } from '../runs/index.ts';
  import type { Direction } from './explanations.ts';
  import RunMatrix from './RunMatrix.svelte';

  interface Props {
    runs: ListedRun[];
    onopen: (run: ListedRun, direction?: Direction) => unknown;
  }

  let { runs, onopen }: Props = $props();

  async function repeat({ id }: ListedRun) {
    const same = (await act('intelligibility.repeat', { run: id }))?.value.same;
    if (same) notify('Repeated from its own words and options: every number is the same.');
    else if (same === false)
      notify('The numbers differ: this run was made with another model or version of Kinword.', true);
  }
</script>

<div class="scroll padded cards">
  {#each runs as run (run.id)}
    <article class="card stack" aria-label={runLabel(run)}>
      <div>
        <h2>{runLabel(run)}</h2>
        <span class="muted">{run.name ? `${run.title}, ` : ''}{moment(run.time)}</span>
        <RunNotes {run} />
      </div>
      <div class="matrix"><RunMatrix {run} onopen={(direction) => onopen(run, direction)} /></div>
      <div class="row">
        <button onclick={() => onopen(run)}>Open</button>
        <button title="Work it out again from the words and options kept with it" onclick={() => repeat(run)}>
          Repeat
        </button>
      </div>
      <div class="row"><RunActions {run} /></div>
    </article>
  {/each}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(330px, 1fr));
    gap: 12px;
    align-content: start;
  }
  .matrix {
    flex: 1;
    overflow-x: auto;
  }
</style>
