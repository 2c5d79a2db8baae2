<!-- @component The results that have been kept for reports. -->
<script lang="ts">
  import Empty from '../../components/Empty.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { moment } from '../../state/format.ts';

  const runs = query('density.runs', () => ({}), ['run']);
</script>

{#if runs.value?.length}
  <div class="scroll stack padded">
    {#each runs.value as { id, name, time } (id)}
      <div class="card row">
        {name} <span class="muted">{moment(time)}</span>
        <span class="spacer"></span>
        <button aria-label="Forget {name}" onclick={() => act('density.forget', { id })}>Forget</button>
      </div>
    {/each}
  </div>
{:else if runs.value}
  <Empty title="Nothing is kept yet" text="Measure a text or compare languages, then choose “Keep for reports”." />
{/if}
