<!-- @component Which sounds of two languages answer each other, with the words that show each pair. -->
<script lang="ts">
  import { tally } from '#core/collections.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import Origins from './Origins.svelte';
  import WordCards from './WordCards.svelte';

  interface Props {
    view: { a: string; b: string; doubtful: boolean; spelling: boolean };
    onspelling: (spelling: boolean) => unknown;
  }

  let { view, onspelling }: Props = $props();

  const SHOWN = 150;
  const found = query(
    'sounds.correspondences',
    () => (view.a && view.b ? { a: view.a, b: view.b, doubtful: view.doubtful, spelling: view.spelling } : null),
    ['word', 'member', 'pair', 'borrowing', 'language'],
  );
  const pairs = $derived(found.value?.pairs ?? []);
  const totals = $derived(
    pairs.reduce((all, { a, uses }) => (tally(all, a, uses.length), all), new Map<string, number>()),
  );
  let selected = $derived(pairs.at(0));
  const cards = $derived(
    (selected?.uses.slice(0, SHOWN) ?? []).flatMap(([index, marked]) => {
      const example = found.value?.examples[index];
      if (!example) return [];
      const { a, b, set, rows, marks } = example;
      return {
        rows: [a, b].map(({ form }, i) => ({ form, sounds: rows[i] ?? [], marks: marks[i], marked })),
        open: () => (set ? go('sets', { id: set }) : go('words', { id: a.id })),
      };
    }),
  );
</script>

{#if found.error || (found.value && !pairs.length)}
  <Empty
    title="No correspondences"
    text={found.error || 'These two languages share no inherited words yet. Loans are not counted.'}
  />
{:else if found.value}
  <Origins origins={found.value} spelling={view.spelling} onchange={onspelling} />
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
    <WordCards {cards} total={selected?.uses.length ?? 0} />
  </div>
{/if}

<style>
  .list {
    display: flex;
    width: 380px;
    border-right: 1px solid var(--border);
  }
</style>
