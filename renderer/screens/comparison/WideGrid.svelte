<!-- @component A table with a narrow column for each language. It draws only what is in view, and its first columns stay in place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { range } from '#core/collections.ts';
  import { sum } from '#core/stats/basic.ts';
  import { isTyping } from '../../state/focus.ts';

  interface Props {
    label: string;
    count: number;
    leading: { label: string; width: number; numeric?: boolean; help?: string }[];
    /** The headings of the narrow columns. */
    columns: string[];
    lead: Snippet<[row: number, column: number]>;
    cell: Snippet<[row: number, column: number]>;
    row: number;
    /** The current narrow column. Without it, the cursor is a whole row and the arrows scroll. */
    column?: number;
    width?: number;
    onopen?: () => unknown;
  }

  let {
    label,
    count,
    leading,
    columns,
    lead,
    cell,
    row = $bindable(),
    column = $bindable(),
    width = 30,
    onopen,
  }: Props = $props();

  const HEIGHT = 25;
  const id = $props.id();
  let element = $state<HTMLElement>();
  const seen = $state({ top: 0, left: 0, height: 0, width: 0 });
  const start = $derived(sum(leading.map((own) => own.width)));
  const longest = $derived(Math.max(...columns.map(({ length }) => length)));
  const isUpright = $derived(longest * 7 > width);
  const head = $derived(isUpright ? Math.min(112, 14 + longest * 6.5) : HEIGHT);

  function visible(from: number, extent: number, size: number, total: number) {
    const first = Math.max(0, Math.floor(from / size) - 2);
    return range(Math.max(0, Math.min(total - first, Math.ceil(extent / size) + 4))).map((i) => first + i);
  }
  const rows = $derived(visible(seen.top, seen.height, HEIGHT, count));
  const shown = $derived(visible(seen.left, seen.width - start, width, columns.length));

  export const focus = () => element?.focus();

  $effect(() => void (isTyping() || element?.focus()));
  $effect(() => {
    if (!element) return;
    element.scrollTop = Math.min(
      row * HEIGHT,
      Math.max(element.scrollTop, head + (row + 1) * HEIGHT - element.clientHeight),
    );
    if (column !== undefined)
      element.scrollLeft = Math.min(
        column * width,
        Math.max(element.scrollLeft, start + (column + 1) * width - element.clientWidth),
      );
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const page = Math.max(1, Math.floor((seen.height - head) / HEIGHT) - 1);
    const down = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -count, End: count }[event.key];
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (down) row = Math.max(0, Math.min(count - 1, row + down));
    else if (across && column !== undefined) column = Math.max(0, Math.min(columns.length - 1, column + across));
    else if (event.key === 'Enter' && onopen) void onopen();
    else return;
    event.preventDefault();
  }

  function point(at: number, across?: number) {
    row = at;
    if (column !== undefined && across !== undefined) column = across;
  }
</script>

<div
  bind:this={element}
  bind:clientHeight={seen.height}
  bind:clientWidth={seen.width}
  role="grid"
  tabindex="0"
  aria-label={label}
  aria-rowcount={count + 1}
  aria-colcount={leading.length + columns.length}
  aria-activedescendant={rows.includes(row) && (column === undefined || shown.includes(column))
    ? `${id}-${row}-${column}`
    : undefined}
  style:--narrow="{width}px"
  style:--whole="{start + columns.length * width}px"
  style:--skipped="{(shown[0] ?? 0) * width}px"
  onscroll={({ currentTarget }) => ([seen.top, seen.left] = [currentTarget.scrollTop, currentTarget.scrollLeft])}
  {onkeydown}
>
  <div role="row" aria-rowindex="1" class="head" style:height="{head}px">
    {#each leading as { label: title, width: own, numeric, help }, i (i)}
      <div
        role="columnheader"
        class={['lead', { number: numeric }]}
        title={help}
        style:width="{own}px"
        style:left="{sum(leading.slice(0, i).map((other) => other.width))}px"
      >
        {title}
      </div>
    {/each}
    {#each shown as at (at)}
      <div
        role="columnheader"
        aria-colindex={leading.length + at + 1}
        class={['narrow', { upright: isUpright, current: at === column }]}
        title={columns[at]}
      >
        <span>{columns[at]}</span>
      </div>
    {/each}
  </div>
  <div role="rowgroup" style:height="{count * HEIGHT}px" style:padding-top="{(rows[0] ?? 0) * HEIGHT}px">
    {#each rows as at (at)}
      <!-- The grid itself takes the keys and the focus. -->
      <!-- svelte-ignore a11y_interactive_supports_focus -->
      <div
        role="row"
        id="{id}-{at}-undefined"
        aria-rowindex={at + 2}
        aria-selected={at === row}
        style:height="{HEIGHT}px"
        ondblclick={onopen}
      >
        {#each leading as { width: own, numeric }, i (i)}
          <!-- svelte-ignore a11y_interactive_supports_focus -->
          <div
            role="gridcell"
            class={['lead', 'clipped', { number: numeric }]}
            style:width="{own}px"
            style:left="{sum(leading.slice(0, i).map((other) => other.width))}px"
            onmousedown={() => point(at)}
          >
            {@render lead(at, i)}
          </div>
        {/each}
        {#each shown as across (across)}
          <!-- svelte-ignore a11y_interactive_supports_focus -->
          <div
            role="gridcell"
            id="{id}-{at}-{across}"
            aria-colindex={leading.length + across + 1}
            class={['narrow', { active: at === row && across === column }]}
            onmousedown={() => point(at, across)}
          >
            {@render cell(at, across)}
          </div>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  [role='grid'] {
    flex: 1;
    min-width: 0;
    min-height: 120px;
    overflow: auto;
    overflow-anchor: none;
    outline: none;
    contain: strict;
    user-select: none;
  }
  [role='rowgroup'] {
    box-sizing: border-box;
  }
  [role='row'] {
    display: flex;
    width: var(--whole);
    min-width: 100%;
    border-bottom: 1px solid var(--border);
    background: var(--background);
    line-height: 24px;
  }
  [role='row'] > div {
    flex: none;
  }
  [role='row'][aria-selected='true'] {
    background: var(--selected);
  }
  [role='row'].head {
    position: sticky;
    z-index: 2;
    top: 0;
    background: var(--panel);
    color: var(--muted);
    font-weight: 600;
  }
  [role='grid']:focus-visible .head {
    border-bottom-color: var(--accent);
  }
  .lead {
    position: sticky;
    z-index: 1;
    align-content: end;
    padding: 0 8px;
    background: inherit;
  }
  [role='grid']:focus [aria-selected='true'] > :first-child {
    box-shadow: inset 3px 0 var(--accent);
  }
  .narrow {
    width: var(--narrow);
    overflow: hidden;
    text-align: center;
    white-space: nowrap;
  }
  .lead + .narrow {
    margin-left: var(--skipped);
  }
  .upright > span {
    display: block;
    height: calc(100% - 4px);
    margin: 0 auto;
    overflow: hidden;
    font-size: 12px;
    font-weight: 400;
    text-align: start;
    text-overflow: ellipsis;
    writing-mode: sideways-lr;
  }
  .current {
    color: var(--accent);
  }
  .active {
    position: relative;
  }
  .active::after {
    position: absolute;
    inset: 0;
    border: 2px solid var(--text);
    content: '';
  }
</style>
