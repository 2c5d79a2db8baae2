<script lang="ts">
  import { tally } from '#core/collections.ts';
  import Alignment from '../../components/Alignment.svelte';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import LanguagePair from '../../components/LanguagePair.svelte';
  import NoWords from '../../components/NoWords.svelte';
  import Screen from '../../components/Screen.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName, project, remembered } from '../../state/project.svelte.ts';

  const SHOWN = 150;
  const view = remembered('sounds', { a: '', b: '', doubtful: false });
  const found = query('sounds.correspondences', () => (view.a && view.b ? { ...view } : null), [
    'word',
    'member',
    'pair',
    'borrowing',
    'language',
  ]);
  const pairs = $derived(found.value?.pairs ?? []);
  const totals = $derived(
    pairs.reduce((all, { a, uses }) => (tally(all, a, uses.length), all), new Map<string, number>()),
  );
  let selected = $derived(pairs.at(0));
</script>

<Screen title="Sound correspondences">
  {#snippet controls()}
    {#if project.languages.length > 1}
      <LanguagePair bind:a={view.a} bind:b={view.b} />
      <label><input type="checkbox" bind:checked={view.doubtful} /> With doubtful links</label>
    {/if}
  {/snippet}

  {#if project.languages.length < 2}
    <NoWords
      title="No correspondences yet"
      text="They are counted from the alignments of related words in two languages."
    />
  {:else if found.error || (found.value && !pairs.length)}
    <Empty
      title="No correspondences"
      text={found.error || 'These two languages share no inherited words yet. Loans are not counted.'}
    />
  {:else if found.value}
    <div class="split">
      <div class="list">
        <DataTable
          label="Correspondences"
          focused
          rows={pairs}
          key={({ a, b }) => `${a} ${b}`}
          bind:selected
          columns={[
            { label: languageName(view.a), form: true, value: ({ a }) => a },
            { label: languageName(view.b), form: true, value: ({ b }) => b },
            {
              label: 'Count',
              places: 0,
              value: ({ uses }) => uses.length,
              help: 'Alignment columns in inherited words. A set counts once, however many doublets it has.',
            },
            {
              label: 'Share',
              places: 2,
              value: ({ a, uses }) => uses.length / (totals.get(a) ?? 1),
              help: 'The share of the first sound’s occurrences that answer to the second',
            },
          ]}
        />
      </div>
      <section class="scroll padded examples" aria-label="Examples">
        {#each selected?.uses.slice(0, SHOWN) ?? [] as [index, column], i (i)}
          {const example = $derived(found.value.examples[index])}
          {#if example}
            <button
              class="card"
              title="Open"
              onclick={() => (example.set ? go('sets', { id: example.set }) : go('words', { id: example.a.id }))}
            >
              {#each [example.a, example.b] as word, side (side)}
                <i class="form">{word.form}</i><Alignment sounds={example.rows[side] ?? []} marked={column} />
              {/each}
            </button>
          {/if}
        {/each}
        {#if (selected?.uses.length ?? 0) > SHOWN}<p class="muted">These are the first {SHOWN}.</p>{/if}
      </section>
    </div>
  {/if}
</Screen>

<style>
  .list {
    display: flex;
    width: 380px;
    border-right: 1px solid var(--border);
  }
  .examples {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-content: start;
  }
  .card {
    display: grid;
    grid-template-columns: auto auto;
    gap: 2px 12px;
    padding: 6px 10px;
    text-align: left;
  }
</style>
