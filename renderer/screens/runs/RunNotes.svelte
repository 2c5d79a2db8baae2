<!-- @component What must stand beside a run's results: why it is stale, and the inputs that it lacked. -->
<script lang="ts">
  import { describeMissing, type RunHeader, type RunState } from '#core/runs/index.ts';

  let { run }: { run: Pick<RunHeader, 'used'> & Partial<RunState> } = $props();

  const missing = $derived(describeMissing(run));
</script>

{#if run.stale}<p role="note"><span class="badge warning">Out of date</span> {run.changes?.join(' ')}</p>{/if}
{#if missing}<p role="note"><span class="badge warning">Incomplete</span> {missing}</p>{/if}
