<script lang="ts">
  import { COMPARED_TABLES } from '#core/comparison/lexicon.ts';
  import { range } from '#core/collections.ts';
  import { joinLanguages } from '#core/comparison/trees/joining.ts';
  import { distancesOf } from '#core/comparison/trees/shared.ts';
  import { leavesOf } from '#core/comparison/trees/tree.ts';
  import { percent, significant, whole } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import TableExport from '../../components/TableExport.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { query } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import { useView } from './view.svelte.ts';
  import WideGrid from './WideGrid.svelte';
  import WordChoice from './WordChoice.svelte';

  const view = useView();
  const found = query(
    'comparison.shared',
    () => ({ languages: view.tree.languages, loans: view.tree.loans }),
    COMPARED_TABLES,
  );
  const shared = $derived(found.value);
  const size = $derived(shared?.languages.length ?? 0);

  let sorting = $state<'likeness' | 'entry'>('likeness');
  const order = $derived(
    shared && sorting === 'likeness' ? leavesOf(joinLanguages(distancesOf(shared), 'upgma')) : range(size),
  );
  const ids = $derived(order.map((i) => shared!.languages[i]!));
  const placeOf = (row: number, column: number) => order[row]! * size + order[column]!;
  const shareAt = (row: number, column: number) =>
    shared!.cognate[placeOf(row, column)]! / shared!.compared[placeOf(row, column)]!;

  const cursor = $state({ row: 0, column: 1 });
  const [row, column] = $derived([Math.min(cursor.row, size - 1), Math.min(cursor.column, size - 1)]);
  const [a, b] = $derived([ids[row], ids[column]]);
  const words = query(
    'comparison.sharedWords',
    () => (a && b ? { a, b, loans: view.tree.loans } : null),
    COMPARED_TABLES,
  );

  type Row = NonNullable<typeof words.value>[number];
  let grid = $state<WideGrid>();
  let table = $state<DataTable<Row>>();
  useActions(() => [{ label: 'Back to the matrix', key: 'Escape', run: () => grid?.focus() }]);
</script>

{#snippet lead(at: number)}<span title={languageName(ids[at]!)}>{languageName(ids[at]!)}</span>{/snippet}
{#snippet cell(at: number, across: number)}
  {#if at !== across}<span class="share" style:--share={shareAt(at, across) || 0}>
      {whole(100 * shareAt(at, across))}
    </span>{/if}
{/snippet}

<div class="toolbar">
  <WordChoice />
  <Choice
    label="Order"
    labelled="none"
    options={{ likeness: 'Alike together', entry: 'As entered' }}
    bind:value={sorting}
  />
</div>

{#if found.error}
  <Empty title="Nothing to count" text={found.error} />
{:else if shared && a && b}
  <div class="split">
    <div class="fill">
      <WideGrid
        bind:this={grid}
        label="Shared cognates, in per cent"
        count={size}
        leading={[{ label: '% cognate', width: 140 }]}
        columns={ids.map(languageName)}
        width={size <= 7 ? 76 : size <= 16 ? 36 : 25}
        {lead}
        {cell}
        bind:row={() => row, (at) => (cursor.row = at)}
        bind:column={() => column, (at) => (cursor.column = at)}
        onopen={() => table?.focus()}
      />
      <div class="foot muted">
        <span class="clipped" title={shared.notes.join(' ')}>{shared.notes.join(' ')}</span>
        <span class="spacer"></span>
        <TableExport
          label="Shared cognates"
          rows={() => [
            ['', ...ids.map(languageName)],
            ...ids.map((id, i) => [
              languageName(id),
              ...ids.map((_, j) => (Number.isNaN(shareAt(i, j)) ? null : shareAt(i, j))),
            ]),
          ]}
        />
      </div>
    </div>
    <section class="fill words" aria-label="The words of two languages">
      <p class="padded">
        <b>{languageName(a)}</b> and <b>{languageName(b)}</b> share {significant(shared.cognate[placeOf(row, column)])} of
        {whole(shared.compared[placeOf(row, column)])} ({percent(shareAt(row, column))}).
      </p>
      <DataTable
        bind:this={table}
        label="Their words"
        rows={words.value ?? []}
        onopen={({ set }) => go('sets', { id: set })}
        columns={[
          { label: 'Meaning', value: ({ concept }) => concept },
          { label: languageName(a), form: true, value: (own) => own.a },
          { label: languageName(b), form: true, value: (own) => own.b },
          {
            label: 'Cognate',
            width: '72px',
            value: ({ cognacy }) => (cognacy === 1 ? 'yes' : cognacy ? percent(cognacy) : 'no'),
          },
        ]}
      />
    </section>
  </div>
{/if}

<style>
  .share {
    display: block;
    background: color-mix(in oklab, light-dark(#5b9bcd, #2c628f) calc(var(--share) * 100%), var(--background));
    font-size: 11px;
  }
  .words {
    flex: 0 0 370px;
    border-left: 1px solid var(--border);
  }
</style>
