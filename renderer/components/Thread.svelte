<!-- @component A record's comments, and its history on request. -->
<script lang="ts">
  import type { Table } from '#core/lexicon/records.ts';
  import { act, query } from '../state/engine.svelte.ts';
  import { moment } from '../state/format.ts';

  let { table, id }: { table: Table; id: string } = $props();

  let open = $state(false);
  let text = $state('');
  const comments = query('comments.list', () => ({ target: id }), ['comment']);
  const history = query('history.of', () => (open ? { table, id } : null), [
    'word',
    'cognateSet',
    'member',
    'pair',
    'borrowing',
  ]);

  async function post(event: SubmitEvent) {
    event.preventDefault();
    if (text.trim() && (await act('comments.add', { target: id, text }))) text = '';
  }
</script>

<section class="stack" aria-label="Comments">
  {#each comments.value ?? [] as comment (comment.id)}
    <div class="card">
      <p class="muted">{comment.author}, {moment(comment.time)}</p>
      <p dir="auto">{comment.text}</p>
    </div>
  {/each}
  <form onsubmit={post}>
    <input aria-label="New comment" placeholder="Write a comment" dir="auto" bind:value={text} />
    <button disabled={!text.trim()}>Post</button>
  </form>
  <details bind:open>
    <summary>History</summary>
    {#each history.value ?? [] as entry, i (i)}
      <div class={['entry', { undone: entry.undone }]}>
        <p class="muted">{entry.annotator}, {moment(entry.time)}: {entry.label}{entry.undone ? ' (undone)' : ''}</p>
        {#each entry.changes.slice(0, 20) as change, j (j)}<p>{change}</p>{/each}
        {#if entry.changes.length > 20}<p>and {entry.changes.length - 20} more</p>{/if}
      </div>
    {/each}
  </details>
</section>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 6px;
  }
  p {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .entry {
    margin-top: 6px;
    padding-left: 8px;
    border-left: 2px solid var(--border);
  }
  .undone p:not(.muted) {
    text-decoration: line-through;
  }
</style>
