<!-- @component Every run that the project keeps, side by side. -->
<script lang="ts">
  import { describeOptions, type ListedRun } from '#core/intelligibility/run.ts';
  import { act } from '../../state/engine.svelte.ts';
  import { moment } from '../../state/format.ts';
  import { ask, notify } from '../../state/messages.svelte.ts';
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

  async function remove({ id }: ListedRun) {
    const question = {
      title: 'Remove this run?',
      text: 'This cannot be undone. No judgement is lost.',
      confirm: 'Remove',
    };
    if ((await ask(question)) !== null) await act('intelligibility.remove', { run: id });
  }
</script>

<div class="scroll padded cards">
  {#each runs as run (run.id)}
    <article class="card stack" aria-label={describeOptions(run.options)}>
      <div>
        <h2>{describeOptions(run.options)}</h2>
        <span class="muted">{moment(run.time)}</span>
        {#if run.stale}<span class="badge warning">stale</span>{/if}
      </div>
      <div class="matrix"><RunMatrix {run} onopen={(direction) => onopen(run, direction)} /></div>
      <div class="row">
        <button onclick={() => onopen(run)}>Open</button>
        <button title="Work it out again from the words and options kept with it" onclick={() => repeat(run)}>
          Repeat
        </button>
        <span class="spacer"></span>
        <button class="quiet danger" onclick={() => remove(run)}>Remove</button>
      </div>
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
