<!-- @component Saves the list as a run, and shows a saved one in its place. -->
<script lang="ts">
  import type { ListRequest } from '#core/contract/divergence.ts';
  import type { SavedRun } from '#core/divergence/run.ts';
  import { runLabel, type RunState } from '#core/runs/index.ts';
  import { whole } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { RunActions } from '../runs/index.ts';

  interface Props {
    /** The saved runs of these two languages. */
    runs: (SavedRun & RunState)[];
    /** The ID of the one that is shown, or '' for the list as it is now. */
    shown: string;
    request: ListRequest;
    oncards: () => void;
  }

  let { runs, shown = $bindable(), request, oncards }: Props = $props();

  const saved = $derived(runs.find(({ id }) => id === shown));
  const date = (time: number) => new Date(time).toLocaleString('sv').slice(0, 16);

  async function save() {
    if (await act('divergence.score', { ...request, save: true }))
      notify('The run is saved. Reports take their figures from it.');
  }
</script>

<div class="toolbar">
  {#if runs.length}
    <Choice
      label="Run"
      options={[
        ['', 'The list as it is now'],
        ...runs.map((run): [string, string] => [run.id, `${date(run.time)}: ${runLabel(run)}`]),
      ]}
      bind:value={shown}
    />
  {/if}
  {#if saved}
    <RunActions run={saved} />
    {#if saved.totals && saved.cases.length < saved.totals.pairs}
      <span class="muted">
        It flagged {whole(saved.totals.flagged)} of {whole(saved.totals.pairs)} pairs, and keeps {whole(
          saved.cases.length,
        )}.
      </span>
    {/if}
  {:else}
    <button title="Keeps these figures with their method, for reports and colleagues." onclick={save}>
      Save the run
    </button>
    <button onclick={oncards}>Flash cards…</button>
  {/if}
</div>
