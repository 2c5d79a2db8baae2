<!-- @component A table of any length that draws only the rows in view, with a cursor that the keyboard moves. -->
<script lang="ts" module>
  export interface GridColumn {
    label: string;
    /** A CSS grid track, such as '80px' or '2fr'. */
    width?: string | undefined;
    numeric?: boolean | undefined;
    help?: string | undefined;
    sorted?: 'ascending' | 'descending' | undefined;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SvelteSet } from 'svelte/reactivity';
  import { range } from '#core/collections.ts';
  import { isTextField, isTyping } from '../state/focus.ts';
  import { shortcutsOf } from '../state/keys.ts';

  interface Props {
    label: string;
    count: number;
    columns: GridColumn[];
    cell: Snippet<[row: number, column: number]>;
    /** The current row, or −1. */
    cursor?: number;
    /** The current column. Without it, the cursor is a whole row. */
    column?: number;
    /** The chosen rows. Without it, only the current row is chosen. */
    selection?: SvelteSet<number>;
    /** The rows that are drawn. */
    onrange?: (from: number, to: number) => void;
    onsort?: ((column: number, additional: boolean) => void) | undefined;
    /** On Enter or a double click. */
    onopen?: ((row: number) => unknown) | undefined;
    /** Takes the focus when it appears, unless the user is typing. */
    focused?: boolean;
  }

  let {
    label,
    count,
    columns,
    cell,
    cursor = $bindable(-1),
    column = $bindable(),
    selection,
    onrange,
    onsort,
    onopen,
    focused = false,
  }: Props = $props();

  const HEIGHT = 27;
  const id = $props.id();
  let element = $state<HTMLElement>();
  let top = $state(0);
  let height = $state(600);
  let anchor = 0;

  // The drawn range moves in steps of ten rows, so that scrolling asks for rows less often.
  const from = $derived(Math.min(count, Math.max(0, Math.floor(top / HEIGHT / 10) * 10 - 10)));
  const to = $derived(Math.min(count, from + Math.ceil(height / HEIGHT / 10) * 10 + 30));
  const page = $derived(Math.max(1, Math.floor(height / HEIGHT) - 2));
  const tracks = $derived(
    columns.map(({ width = '1fr' }) => (width.endsWith('fr') ? `minmax(64px, ${width})` : width)).join(' '),
  );

  export const focus = () => element?.focus();

  $effect(() => onrange?.(from, to));
  $effect(() => void (focused && !isTyping() && element?.focus()));
  $effect(() => {
    if (!element || cursor < 0) return;
    element.scrollTop = Math.min(
      cursor * HEIGHT,
      Math.max(element.scrollTop, (cursor + 2) * HEIGHT - element.clientHeight),
    );
  });

  function choose(row: number, extend: boolean, keep: boolean) {
    cursor = Math.max(0, Math.min(count - 1, row));
    if (!extend) anchor = cursor;
    if (!keep) selection?.clear();
    if (extend || !keep) for (let i = Math.min(anchor, cursor); i <= Math.max(anchor, cursor); i++) selection?.add(i);
  }

  const toggle = (row: number) => selection?.delete(row) || selection?.add(row);

  function onkeydown(event: KeyboardEvent) {
    if (event.target !== element || event.altKey || !count) return;
    const { key, shiftKey } = event;
    const modifier = event.ctrlKey || event.metaKey;
    const row = {
      ArrowDown: cursor + 1,
      ArrowUp: cursor - 1,
      PageDown: cursor + page,
      PageUp: cursor - page,
      Home: 0,
      End: count - 1,
    }[key];
    const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (row !== undefined) choose(row, shiftKey, modifier);
    else if (across && column !== undefined) column = Math.max(0, Math.min(columns.length - 1, column + across));
    else if (key === ' ' && selection && cursor >= 0) toggle(cursor);
    else if (selection && shortcutsOf(event).includes('mod+a')) for (let i = 0; i < count; i++) selection.add(i);
    else if (key === 'Enter' && !modifier && onopen && cursor >= 0) void onopen(cursor);
    else return;
    event.preventDefault();
  }

  function point(event: MouseEvent, row: number, index: number) {
    const modifier = event.ctrlKey || event.metaKey;
    choose(row, event.shiftKey, modifier);
    if (modifier && !event.shiftKey) toggle(row);
    if (column !== undefined) column = index;
  }
</script>

<div
  bind:this={element}
  bind:clientHeight={height}
  role="grid"
  tabindex="0"
  aria-label={label}
  aria-rowcount={count + 1}
  aria-multiselectable={selection !== undefined}
  aria-activedescendant={cursor >= from && cursor < to ? `${id}-${cursor}-${column ?? 0}` : undefined}
  style:--tracks={tracks}
  style:--height="{HEIGHT}px"
  onscroll={() => (top = element?.scrollTop ?? 0)}
  {onkeydown}
>
  <div role="row" class="head" aria-rowindex="1">
    {#each columns as { label, numeric, help, sorted }, index (index)}
      <div role="columnheader" class={['clipped', { number: numeric }]} title={help ?? label} aria-sort={sorted}>
        {#if onsort}
          <button
            type="button"
            data-repeats
            class={['link', { explained: help }]}
            onclick={(event) => onsort(index, event.shiftKey)}
          >
            {label}{sorted ? (sorted === 'ascending' ? ' ↑' : ' ↓') : ''}
          </button>
        {:else}<span class={{ explained: help }}>{label}</span>{/if}
      </div>
    {/each}
  </div>
  <div role="rowgroup" style:height="{count * HEIGHT}px" style:padding-top="{from * HEIGHT}px">
    {#each range(to - from).map((i) => from + i) as row (row)}
      <div
        role="row"
        aria-rowindex={row + 2}
        aria-selected={selection ? selection.has(row) : row === cursor}
        class={{ current: row === cursor }}
      >
        {#each columns as { numeric }, index (index)}
          <!-- svelte-ignore a11y_interactive_supports_focus (the grid holds the focus and names the active cell) -->
          <div
            role="gridcell"
            dir="auto"
            id="{id}-{row}-{index}"
            class={['clipped', { number: numeric, active: row === cursor && index === column }]}
            onmousedown={(event) => point(event, row, index)}
            ondblclick={({ target }) => isTextField(target) || onopen?.(row)}
          >
            {@render cell(row, index)}
          </div>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  [role='grid'] {
    flex: 1;
    min-height: 81px;
    overflow: auto;
    overflow-anchor: none;
    outline: none;
    background: var(--background);
    contain: strict;
    user-select: none;
  }
  [role='row'] {
    display: grid;
    grid-template-columns: var(--tracks);
    min-width: min-content;
    height: var(--height);
    border-bottom: 1px solid var(--border);
  }
  [role='row'] > div {
    position: relative;
    padding: 0 8px;
    line-height: calc(var(--height) - 1px);
  }
  /* A right-to-left text that is too long loses its end, not its beginning, but keeps to its column's side. */
  [role='gridcell']:not(.number) {
    text-align: left;
  }
  [role='row'] > div:first-child {
    padding-left: 12px;
  }
  .head {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--panel);
    color: var(--muted);
    font-weight: 600;
  }
  .head button.link {
    max-width: 100%;
    overflow: hidden;
    color: inherit;
    text-overflow: ellipsis;
    vertical-align: middle;
  }
  [role='grid']:focus-visible .head {
    border-bottom-color: var(--accent);
  }
  [role='rowgroup'] > :hover {
    background: var(--hover);
  }
  [role='rowgroup'] > [aria-selected='true'] {
    background: var(--selected);
  }
  [role='grid']:focus .current {
    box-shadow: inset 3px 0 var(--accent);
  }
  [role='grid']:focus .active {
    outline: 1px solid var(--accent);
    outline-offset: -1px;
  }
</style>
