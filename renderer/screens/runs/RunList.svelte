<!-- @component The project's runs of one kind, or of all. `empty` is shown where there are none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { TABLES } from '#core/lexicon/records.ts';
  import { runLabel } from '#core/runs/index.ts';
  import { query } from '../../state/engine.svelte.ts';
  import { moment } from '../../state/format.ts';
  import RunActions from './RunActions.svelte';
  import RunNotes from './RunNotes.svelte';

  let { kind = '', empty }: { kind?: string; empty: Snippet } = $props();

  const runs = query('runs.list', () => ({ kind }), [...TABLES, 'models']);
</script>

{#each runs.value ?? [] as run (run.id)}
  <article class="card stack" aria-label={runLabel(run)}>
    <div class="row">
      <div class="title">
        <strong>{runLabel(run)}</strong>
        <div class="muted">{run.name ? `${run.title}, ` : ''}{moment(run.time)}</div>
      </div>
      <RunActions {run} />
    </div>
    <RunNotes {run} />
  </article>
{:else}
  {#if runs.error}<p role="alert">{runs.error}</p>{:else if runs.value}{@render empty()}{/if}
{/each}

<style>
  .title {
    flex: 1;
    min-width: 0;
  }
</style>
