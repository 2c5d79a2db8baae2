<!-- @component Draws a tree or a network. Its lines can be chosen with the mouse, or one after another with the arrow keys. -->
<script lang="ts">
  import { FONT, pathOf, type Picture } from '#core/comparison/trees/picture.ts';
  import { isTyping } from '../../state/focus.ts';

  interface Props {
    label: string;
    picture: Picture;
    /** Pixels to a point. */
    zoom: number;
    /** The lines that can be chosen, in the order of the keys. */
    choices?: number[];
    chosen?: number;
    /** The languages whose names stand out. */
    marked: ReadonlySet<number>;
    /** Lines that are drawn in the colour of a warning. */
    flagged?: ReadonlySet<number>;
    onopen?: () => unknown;
  }

  let { label, picture, zoom, choices = [], chosen = $bindable(-1), marked, flagged, onopen }: Props = $props();

  let element = $state<HTMLElement>();
  const lines = $derived(picture.lines.map((line) => ({ id: -1, ...line, d: pathOf(line.segments) })));
  const current = $derived(lines.find(({ id }) => id === chosen));

  export const focus = () => element?.focus();

  $effect(() => void (choices.length && !isTyping() && element?.focus()));

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1, Home: -choices.length, End: choices.length }[event.key];
    if (event.key === 'Enter' && onopen) void onopen();
    else if (!step || !choices.length || event.altKey) return;
    else {
      chosen = choices[Math.max(0, Math.min(choices.length - 1, choices.indexOf(chosen) + step))]!;
      requestAnimationFrame(() => element?.querySelector('.chosen')?.scrollIntoView({ block: 'nearest' }));
    }
    event.preventDefault();
  }
</script>

<!-- The picture takes the arrow keys, and what they choose is announced by the panel beside it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div bind:this={element} class="scroll" role="group" aria-label={label} tabindex="0" {onkeydown}>
  <svg viewBox="0 0 {picture.width} {picture.height}" width={picture.width * zoom} font-size={FONT.usual}>
    {#each lines as { id, d, faint }, i (i)}<path {d} class={{ faint, flagged: flagged?.has(id) }} />{/each}
    {#if current}<path class="chosen" d={current.d} />{/if}
    {#each picture.labels as { x, y, text, anchor, angle, small, leaf }, i (i)}
      <text
        {x}
        {y}
        dy="0.35em"
        text-anchor={anchor}
        transform={angle ? `rotate(${angle} ${x} ${y})` : undefined}
        font-size={small ? FONT.small : undefined}
        class={{ small, marked: marked.has(leaf ?? -1) }}
      >
        {text}
      </text>
    {/each}
    {#each lines.filter(({ id }) => choices.includes(id)) as { id, d } (id)}
      <path class="target" role="presentation" {d} onmousedown={() => (chosen = id)} />
    {/each}
  </svg>
</div>

<style>
  div {
    padding: 6px;
    outline-offset: -2px;
  }
  svg {
    display: block;
    margin: auto;
  }
  path {
    fill: none;
    stroke: var(--text);
    stroke-linecap: round;
    stroke-width: 0.8px;
    vector-effect: non-scaling-stroke;
  }
  .faint {
    stroke: var(--border);
  }
  .flagged {
    stroke: var(--bad);
    stroke-dasharray: 3 2;
    stroke-width: 1.4px;
  }
  .chosen {
    stroke: var(--accent);
    stroke-width: 3px;
  }
  .target {
    cursor: pointer;
    stroke: transparent;
    stroke-width: 7px;
  }
  .target:hover {
    stroke: color-mix(in srgb, var(--accent) 25%, transparent);
  }
  text {
    fill: var(--text);
  }
  .small {
    fill: var(--muted);
  }
  .marked {
    fill: var(--accent);
    font-weight: 700;
  }
</style>
