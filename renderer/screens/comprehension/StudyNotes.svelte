<!-- @component What must stand beside the study's figures: pooled scores, missing data, and surprisal that is out of date. -->
<script lang="ts">
  import { act, isRunning } from '../../state/engine.svelte.ts';
  import type { Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  const { notes, outdated } = $derived(study.table.value ?? { notes: [], outdated: [] });
</script>

{#if notes.length || outdated.length}
  <div class="notice warning" role="note" aria-label="About these figures">
    {#each notes as note (note)}<p>{note}</p>{/each}
    {#each outdated as { reason, model, version, ids } (reason)}
      <p>
        {reason}
        {#if model}
          <button
            type="button"
            class="link"
            disabled={isRunning('stimuli.surprisal')}
            onclick={() => act('stimuli.surprisal', { model, version, ids })}
          >
            Score again
          </button>
        {/if}
      </p>
    {/each}
  </div>
{/if}
