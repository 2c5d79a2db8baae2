<!-- @component The table of words: sorting, editing in place, and copying and pasting cells. -->
<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import { range } from '#core/collections.ts';
  import type { WordQuery } from '#core/contract/curation/queries.ts';
  import { count } from '#core/text/normalise.ts';
  import { whole } from '#core/text/numbers.ts';
  import Grid from '../../components/Grid.svelte';
  import LinkBadges from '../../components/LinkBadges.svelte';
  import TableExport from '../../components/TableExport.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { bridge } from '../../state/bridge.ts';
  import { editing } from '../../state/drafts.svelte.ts';
  import { act } from '../../state/engine.svelte.ts';
  import { notify, report } from '../../state/messages.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import type { longList } from '../../state/rows.svelte.ts';
  import CellEditor from './CellEditor.svelte';
  import { COLUMNS, fieldsOf, pastedCells } from './columns.ts';

  interface Props {
    list: ReturnType<typeof longList<'words'>>;
    sort: WordQuery['sort'];
    cursor: number;
    selection: SvelteSet<number>;
  }

  let { list, sort = $bindable(), cursor = $bindable(), selection }: Props = $props();

  let grid = $state<Grid>();
  let column = $state(1);
  let pane = $state<HTMLElement>();
  let edited = $state.raw<{ id: string; column: number } | null>(null);

  export const focus = () => grid?.focus();
  export const element = () => pane;

  const columns = $derived(
    COLUMNS.map(({ id, label, width }) => {
      const key = sort.find(({ by }) => by === id);
      return { label, width, sorted: key && (key.descending ? ('descending' as const) : ('ascending' as const)) };
    }),
  );

  function onsort(index: number, additional: boolean) {
    const by = COLUMNS[index]!.id;
    const key = sort.find((other) => other.by === by);
    const next = !key ? [{ by, descending: false }] : key.descending ? [] : [{ by, descending: true }];
    sort = !additional ? next : key ? sort.flatMap((other) => (other === key ? next : other)) : [...sort, ...next];
  }

  function open() {
    const [word, { id, field }] = [list.at(cursor), COLUMNS[column]!];
    if (word && field) edited = { id: word.id, column };
    else if (id === 'set' && word?.sets[0]) go('sets', { id: word.sets[0].id });
  }

  const saverOf = (id: string, field: string) => (text: string) =>
    act('words.type', { words: [{ id, [field]: text }] });

  function closeEditor(by?: number) {
    edited = null;
    if (by === undefined) return;
    column = Math.max(0, Math.min(COLUMNS.length - 1, column + by));
    focus();
  }

  const cellsOf = async (rows: Iterable<number>) =>
    (await list.fetch(rows)).map((word) => COLUMNS.map(({ text }) => text(word)));

  async function copy() {
    const { toCsv } = await import('#core/formats/grid.ts');
    const rows = await cellsOf(selection);
    bridge.copy(rows.length === 1 ? (rows[0]?.[column] ?? '') : toCsv(rows, '\t'));
  }

  /** One value fills every chosen row; a block is laid over the table from the cursor, and adds words past its end. */
  async function paste(text: string) {
    const cells = await pastedCells(text);
    const filling = cells.length === 1 && selection.size > 1;
    const targets = await list.fetch(filling ? selection : range(cells.length).map((i) => Math.max(0, cursor) + i));
    const words = (filling ? targets.map(() => cells[0]!) : cells).map((row, i) => ({
      id: targets[i]?.id,
      language: targets[i] ? undefined : targets.at(-1)?.language,
      ...fieldsOf(row, column),
    }));
    if (await act('words.type', { words })) notify(`Pasted into ${count(words.length, 'word')}.`);
  }

  function onpaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain');
    if (text && document.activeElement?.matches('[role=grid]')) editing(paste(text)).catch(report);
  }

  useActions(
    () => [
      { label: 'Edit the cell', key: 'F2', run: open },
      {
        label: 'Copy the cell, or the chosen rows',
        key: 'Mod+C',
        enabled: selection.size > 0 && !getSelection()?.toString(),
        run: copy,
      },
      { label: 'Sort by this column', key: 's', run: () => onsort(column, false) },
      { label: 'Sort also by this column', key: 'Shift+S', run: () => onsort(column, true) },
    ],
    () => [pane],
  );
</script>

<svelte:document {onpaste} />

<div class="fill" bind:this={pane}>
  <Grid
    bind:this={grid}
    label="Words"
    focused
    count={list.count}
    {columns}
    {selection}
    {onsort}
    bind:cursor
    bind:column
    onrange={list.show}
    onopen={open}
  >
    {#snippet cell(row, index)}
      {const word = $derived(list.at(row))}
      {const { id, label, text, field } = $derived(COLUMNS[index]!)}
      {#if word && field && edited?.id === word.id && edited.column === index}
        <CellEditor
          {label}
          subject={word.form}
          value={text(word)}
          form={id === 'form' || id === 'ipa'}
          onsave={saverOf(word.id, field)}
          onclose={closeEditor}
        />
      {:else if word && id === 'ipa' && !word.ipa}
        <span class="form muted" title={word.segments && 'Segments'}>{word.segments}</span>
      {:else if word}
        <span class={{ form: id === 'form' || id === 'ipa', muted: id === 'changed' }} title={text(word)}>
          {text(word)}
        </span>
        {#if id === 'set'}<LinkBadges doubt={word.sets.some(({ doubt }) => doubt)} borrowed={word.borrowed} />{/if}
      {/if}
    {/snippet}
  </Grid>
  <div class="foot muted">
    <span role="status">
      {#if list.found.value}{count(list.count, 'word')}{/if}{selection.size > 1
        ? `, ${whole(selection.size)} chosen`
        : ''}
    </span>
    <span class="spacer"></span>
    <TableExport
      label="Words"
      rows={async () => [COLUMNS.map(({ label }) => label), ...(await cellsOf(range(list.count)))]}
    />
  </div>
</div>
