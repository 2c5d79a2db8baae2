<!-- @component The languages on a map that needs no network. The chosen one can be dragged to its right place. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LanguagePlace } from '#core/contract/curation/catalogues.ts';
  import { GLOTTOLOG_CREDIT } from '#core/text/glottolog.ts';
  import { count } from '#core/text/normalise.ts';
  import { update } from '../../state/editing.ts';
  import { optimistic } from '../../state/freshness.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import { middleOf, placeLabels } from './map-layout.ts';
  import { projected, WORLD } from './world.ts';

  let { places, chosen = $bindable() }: { places: LanguagePlace[]; chosen: string } = $props();

  const [MOST_ZOOM, FIRST_ZOOM, MARGIN, DRAG] = [200, 12, 90, 4];

  const shown = optimistic(() => places.flatMap(({ id, place }) => (place ? { id, ...place } : [])));
  const middle = $derived(middleOf(shown.value.map(({ longitude }) => longitude)));
  const world = $derived(projected(middle));
  let [width, height] = $state([0, 0]);
  /** The point of the world that is in the middle of the view, and how much it is enlarged. */
  let view = $state({ x: WORLD / 2, y: WORLD / 2, zoom: 0.2 });
  /** What is being dragged: the chosen language, or the map. */
  let drag = $state<{ isSpot: boolean; from: [number, number]; to: [number, number]; moved: boolean }>();

  const toWorld = ([x, y]: [number, number]): [number, number] => [
    view.x + (x - width / 2) / view.zoom,
    view.y + (y - height / 2) / view.zoom,
  ];
  const spots = $derived(
    shown.value
      .map((place) => {
        const [x, y] = drag?.isSpot && drag.moved && place.id === chosen ? toWorld(drag.to) : world.pointOf(place);
        const point = { x: (x - view.x) * view.zoom + width / 2, y: (y - view.y) * view.zoom + height / 2 };
        return { ...place, ...point, name: languageName(place.id).replace(/^(.{22}).{3,}/u, '$1…') };
      })
      .filter(({ x, y }) => x > -200 && x < width + 10 && y > -60 && y < height + 10)
      .sort((a, b) => Number(a.id === chosen) - Number(b.id === chosen)),
  );
  const labels = $derived(placeLabels(spots.toReversed()));
  const unplaced = $derived(places.length - shown.value.length);
  const hasPlace = $derived(shown.value.some(({ id }) => id === chosen));

  function fit() {
    const points = shown.value.map(world.pointOf);
    const [xs = [], ys = []] = [0, 1].map((axis) => (points.length ? points.map((point) => point[axis]!) : [0, WORLD]));
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const room = Math.min((width - 2 * MARGIN) / (right - left), (height - MARGIN) / (bottom - top));
    const zoom = Math.max(width / WORLD, Math.min(points.length > 1 ? FIRST_ZOOM : 2, room));
    // Names stand to the right of their dots, so that side gets more of the margin.
    view = { x: (left + right) / 2 + (0.7 * MARGIN) / zoom, y: (top + bottom) / 2, zoom };
  }

  const isMeasured = $derived(width > 0);
  $effect(() => {
    void [world, isMeasured];
    untrack(fit);
  });

  // A language that is chosen or placed out of sight brings all of them into view.
  const chosenPlace = $derived(JSON.stringify(shown.value.find(({ id }) => id === chosen)));
  $effect(() => {
    void chosenPlace;
    untrack(() => hasPlace && !spots.some(({ id, x, y }) => id === chosen && x > 0 && y > 0) && fit());
  });

  function zoomBy(factor: number, at: [number, number] = [width / 2, height / 2]) {
    const [x, y] = toWorld(at);
    const zoom = Math.max(width / WORLD, Math.min(MOST_ZOOM, view.zoom * factor));
    view = { x: x - (at[0] - width / 2) / zoom, y: y - (at[1] - height / 2) / zoom, zoom };
  }

  function pointOf({ clientX, clientY, currentTarget }: MouseEvent): [number, number] {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function place(point: [number, number]) {
    const [id, values] = [chosen, world.placeAt(toWorld(point))];
    const others = shown.value.filter((other) => other.id !== id);
    void shown.set([...others, { id, ...values, isOwn: true }], update('language', id, values));
  }

  function onpointerdown(event: PointerEvent & { currentTarget: Element }) {
    if (event.button) return;
    const id = (event.target as Element).closest<SVGElement>('[data-language]')?.dataset['language'];
    // Only a language that was chosen before is moved, so that a slip of the hand does not change the data.
    drag = { isSpot: id === chosen, from: pointOf(event), to: pointOf(event), moved: false };
    if (id) chosen = id;
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent) {
    if (!drag) return;
    const [x, y] = pointOf(event);
    if (!drag.isSpot)
      view = { ...view, x: view.x - (x - drag.to[0]) / view.zoom, y: view.y - (y - drag.to[1]) / view.zoom };
    drag.moved ||= Math.hypot(x - drag.from[0], y - drag.from[1]) > DRAG;
    drag.to = [x, y];
  }

  function onpointerup() {
    if (drag?.isSpot && drag.moved) place(drag.to);
    drag = undefined;
  }

  function onwheel(event: WheelEvent) {
    event.preventDefault();
    zoomBy(2 ** (-event.deltaY / 300), pointOf(event));
  }
</script>

<div class="map fill" bind:clientWidth={width} bind:clientHeight={height}>
  <svg
    role="img"
    aria-label="Map of {count(shown.value.length, 'language')}"
    {onpointerdown}
    {onpointermove}
    {onpointerup}
    onpointercancel={() => (drag = undefined)}
    ondblclick={(event) => (hasPlace ? zoomBy(2, pointOf(event)) : place(pointOf(event)))}
    {onwheel}
  >
    <g transform="translate({width / 2} {height / 2}) scale({view.zoom}) translate({-view.x} {-view.y})">
      <path class="land" d={world.land} />
      <path class="borders" d={world.borders} />
    </g>
    {#each spots as { id, name, x, y, isOwn } (id)}
      <g data-language={id} class={{ chosen: id === chosen, own: isOwn }} transform="translate({x} {y})">
        <title>{languageName(id)}</title>
        <circle r={id === chosen ? 7 : 5} />
        {#if labels.has(id)}<text x="10" y={4 + labels.get(id)!}>{name}</text>{/if}
      </g>
    {/each}
  </svg>
  <div class="controls row">
    <button data-repeats aria-label="Zoom in" onclick={() => zoomBy(2)}>+</button>
    <button data-repeats aria-label="Zoom out" onclick={() => zoomBy(0.5)}>−</button>
    <button onclick={fit}>Show all</button>
  </div>
</div>
<p class="foot muted">
  <span>
    {hasPlace
      ? `Drag ${languageName(chosen)} to correct its place.`
      : `Double-click the map to place ${languageName(chosen)}.`}
    {unplaced ? `${count(unplaced, 'language has', 'languages have')} no place yet.` : ''}
    Hollow dots are places from {GLOTTOLOG_CREDIT}. Outlines from Natural Earth.
  </span>
</p>

<style>
  .map {
    position: relative;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    background: light-dark(#dcebf5, #172431);
    cursor: grab;
    touch-action: none;
    user-select: none;
  }
  path {
    stroke: var(--outline);
    pointer-events: none;
    vector-effect: non-scaling-stroke;
  }
  .land {
    fill: light-dark(#f8f7f2, #2a2f36);
  }
  .borders {
    fill: none;
    stroke-width: 0.6;
  }
  [data-language] {
    --dot: var(--muted);
    cursor: pointer;
  }
  .chosen {
    --dot: var(--accent);
    font-weight: 600;
    cursor: move;
  }
  circle {
    fill: var(--background);
    stroke: var(--dot);
    stroke-width: 2;
  }
  .own circle {
    fill: var(--dot);
  }
  text {
    fill: var(--text);
    stroke: var(--background);
    stroke-width: 3;
    font-size: 12px;
    paint-order: stroke;
  }
  .controls {
    position: absolute;
    inset: 8px 8px auto auto;
  }
</style>
