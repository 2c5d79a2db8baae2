<!-- @component A record's comments, and its history on request. -->
<script lang="ts">
  import type { Table } from '#core/lexicon/records.ts';
  import { Draft } from '../state/drafts.svelte.ts';
  import { act, query } from '../state/engine.svelte.ts';
  import { leaveField } from '../state/focus.ts';
  import { moment } from '../state/format.ts';
  import { remembered } from '../state/project.svelte.ts';

  let { table, id }: { table: Table; id: string } = $props();

  let open = $state(false);
  /** Comments that were begun and not posted, by record. Each is there again when its record is. */
  const begun = remembered<Record<string, string>>('comments', {});
  const text = $derived(begun[id] ?? '');
  const comments = query('comments.list', () => ({ target: id }), ['comment']);
  const history = query('history.of', () => (open ? { table, id } : null), [
    'word',
    'cognateSet',
    'member',
    'pair',
    'borrowing',
  ]);

  function write(target: string, typed: string) {
    if (typed) begun[target] = typed;
    else delete begun[target];
  }

  async function post(event: SubmitEvent) {
    event.preventDefault();
    if (!text.trim()) return;
    const target = id;
    const comment = new Draft('Comment', '', (typed) => act('comments.add', { target, text: typed }));
    comment.type(text);
    write(target, '');
    await comment.save();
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
    <input
      aria-label="New comment"
      placeholder="Write a comment"
      dir="auto"
      bind:value={() => text, (typed) => write(id, typed)}
      onkeydown={({ key, currentTarget }) => key === 'Escape' && leaveField(currentTarget)}
    />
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
