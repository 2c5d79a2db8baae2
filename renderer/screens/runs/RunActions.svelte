<!-- @component The buttons that every run has: to read its method, to name it and to forget it. -->
<script lang="ts">
  import { describeInput, runLabel, type RunHeader } from '#core/runs/index.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { ask, notify } from '../../state/messages.svelte.ts';

  let { run }: { run: RunHeader } = $props();

  const label = $derived(runLabel(run));
  let reading = $state(false);

  async function rename() {
    const text = 'Reports show the runs that have a name, or else the latest.';
    const name = await ask({ title: 'Name this run', text, field: 'Name', value: run.name, confirm: 'Save' });
    if (name !== null) await act('runs.rename', { id: run.id, name });
  }

  async function forget() {
    const notice = `“${label}” is forgotten. Undo brings it back.`;
    if (await act('runs.remove', { id: run.id })) notify(notice);
  }
</script>

<button type="button" aria-label="Method of {label}" onclick={() => (reading = true)}>Method</button>
<button type="button" aria-label="Name {label}" onclick={rename}>Name…</button>
<button type="button" class="quiet danger" aria-label="Forget {label}" onclick={forget}>Forget</button>

{#if reading}
  <Dialog title={label} onclose={() => (reading = false)} width={640}>
    <p>{run.method.text.join(' ')}</p>
    <h3>What Kinword {run.program} read</h3>
    <ul>
      {#each run.used as input, i (i)}<li>{describeInput(input)}</li>{/each}
    </ul>
    {#each run.method.references as entry (entry)}<p class="muted">{entry}</p>{/each}
  </Dialog>
{/if}
