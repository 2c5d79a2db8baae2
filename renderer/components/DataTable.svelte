<!-- @component A sortable table of rows held in memory, which copies and saves as CSV. It fills a flex column, or `height` rows. -->
<script lang="ts" module>
  import type { Snippet } from 'svelte';
  import type { Cell } from '#core/formats/grid.ts';
  import type { GridColumn } from './Grid.svelte';

  export interface Column<T> extends Omit<GridColumn, 'sorted'> {
    /** What is sorted and exported, and shown unless there is a `cell`. */
    value: (row: T) => Cell;
    /** Makes it a column of numbers with this many decimal places. */
    places?: number;
    /** For words of a language under study. */
    form?: boolean;
    cell?: Snippet<[T]>;
  }
</script>

<script lang="ts" generics="T">
  import { count } from '#core/text/normalise.ts';
  import { decimal, whole } from '#core/text/numbers.ts';
  import Grid from './Grid.svelte';
  import TableExport from './TableExport.svelte';

  interface Props {
    label: string;
    rows: readonly T[];
    columns: Column<T>[];
    /** The current row. When the rows change, it is found again by `key` or, failing that, by its place. */
    selected?: T | undefined;
    key?: (row: T) => unknown;
    onopen?: (row: T) => unknown;
    /** The most rows shown at once, for a table among other things. */
    height?: number;
    focused?: boolean;
    /** Where `rows` are only the first of many: fetches all of them, for copying and saving. */
    allRows?: () => Promise<readonly T[]>;
    /** More to say at the foot of the table. */
    footer?: Snippet;
  }

  let {
    label,
    rows,
    columns,
    selected = $bindable(),
    key = (row) => row,
    onopen,
    height,
    focused = false,
    allRows,
    footer,
  }: Props = $props();

  const collator = new Intl.Collator('en', { numeric: true });
  let sort = $state<{ column: number; sign: number } | null>(null);
  let grid = $state<Grid>();
  let place = 0;

  function inOrder(rows: readonly T[]): readonly T[] {
    const { column = -1, sign = 1 } = sort ?? {};
    const value = columns[column]?.value;
    if (!value) return rows;
    const order = (a: Cell, b: Cell) =>
      a === null || b === null
        ? Number(a === null) - Number(b === null)
        : sign * (typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b)));
    return rows.toSorted((a, b) => order(value(a), value(b)));
  }
  const sorted = $derived(inOrder(rows));
  // Where `selected` is not bound, Svelte keeps a proxy of the row in it, which equals no row.
  let chosen = $state.raw<{ row: T | undefined; kept: T | undefined }>();
  const current = $derived(chosen && chosen.kept === selected ? chosen.row : selected);
  const cursor = $derived(current === undefined ? -1 : sorted.findIndex((row) => key(row) === key(current)));

  function choose(row: T | undefined) {
    if (row === current) return;
    selected = row;
    chosen = selected !== undefined && !sorted.includes(selected) ? { row, kept: selected } : undefined;
  }

  $effect.pre(() => {
    if (cursor >= 0) place = cursor;
    if (current !== undefined) choose(sorted[Math.min(place, sorted.length - 1)]);
  });

  /** Moves the cursor, as after a verdict. */
  export function step(by = 1) {
    choose(sorted[cursor + by] ?? current);
  }
  export const focus = () => grid?.focus();

  const isNumeric = (column: Column<T> | undefined) => column?.numeric ?? column?.places !== undefined;

  function onsort(column: number) {
    const first = isNumeric(columns[column]) ? -1 : 1;
    sort = sort?.column !== column ? { column, sign: first } : sort.sign === first ? { column, sign: -first } : null;
  }

  function shown({ value, places }: Column<T>, row: T): string {
    const cell = value(row);
    return typeof cell === 'string'
      ? cell
      : cell !== null && !places && Number.isInteger(cell)
        ? whole(cell)
        : decimal(cell, places);
  }
</script>

<div
  class={['fill', { framed: height }]}
  style:height={height && `${(Math.max(2, Math.min(height, rows.length)) + 1) * 27 + 31}px`}
>
  <Grid
    bind:this={grid}
    {label}
    {focused}
    {onsort}
    count={sorted.length}
    columns={columns.map((column, i) => ({
      ...column,
      numeric: isNumeric(column),
      sorted: sort?.column !== i ? undefined : sort.sign > 0 ? 'ascending' : 'descending',
    }))}
    bind:cursor={() => cursor, (row) => choose(sorted[row])}
    onopen={onopen && ((row) => onopen(sorted[row] as T))}
  >
    {#snippet cell(index, at)}
      {const [row, column] = $derived([sorted[index], columns[at]])}
      {#if row !== undefined && column?.cell}{@render column.cell(row)}{:else if row !== undefined && column}<span
          class={{ form: column.form }}
          title={typeof column.value(row) === 'string' ? shown(column, row) : column.help}
        >
          {shown(column, row)}
        </span>{/if}
    {/snippet}
  </Grid>
  <div class="foot muted">
    <span>{count(rows.length, 'row')}</span>
    {@render footer?.()}
    <span class="spacer"></span>
    <TableExport
      {label}
      rows={async () => [
        columns.map((column) => column.label),
        ...(allRows ? inOrder(await allRows()) : sorted).map((row) => columns.map(({ value }) => value(row))),
      ]}
    />
  </div>
</div>

<style>
  .framed {
    flex: none;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
</style>
