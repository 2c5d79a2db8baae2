<!-- @component An ECharts chart in the app's colours, which saves as SVG or PNG. It fills a flex column, or `height` pixels. -->
<script lang="ts">
  import type { ECElementEvent, ECharts } from 'echarts/core';
  import { MediaQuery } from 'svelte/reactivity';
  import { saveData } from '../state/files.ts';
  import { createChart, draw, pictureOf, type ChartOption } from './charts.ts';
  import { getExportNote } from './export-note.ts';

  interface Props {
    label: string;
    option: ChartOption;
    height?: number;
    onclick?: (event: ECElementEvent) => unknown;
    /** For other events and for actions, such as brushing. It runs once for each chart made. */
    onready?: (chart: ECharts) => void;
    /** Runs after each drawing. */
    ondraw?: (chart: ECharts) => void;
  }

  let { label, option, height, onclick, onready, ondraw }: Props = $props();

  const dark = new MediaQuery('prefers-color-scheme: dark');
  let chart = $state.raw<ECharts>();

  function attach(element: HTMLElement) {
    const made = createChart(element, dark.current);
    const observer = new ResizeObserver(() => made.resize());
    observer.observe(element);
    made.on('click', (event) => void onclick?.(event));
    chart = made;
    return () => {
      observer.disconnect();
      made.dispose();
    };
  }

  $effect(() => void (chart && onready?.(chart)));
  $effect(() => {
    if (!chart || chart.isDisposed()) return;
    draw(chart, option, dark.current);
    ondraw?.(chart);
  });

  const note = getExportNote();
  const withNote: ChartOption = (palette) => {
    const own = option(palette);
    const textStyle = { fontSize: 11, color: palette.muted, width: 240, overflow: 'break' as const };
    const stamp = { text: note(), left: 'center', top: 'middle', textStyle };
    return note() ? { ...own, title: [own.title ?? [], stamp].flat() } : own;
  };

  const save = (format: 'svg' | 'png') =>
    saveData(`${label}.${format}`, () =>
      pictureOf(withNote, format, chart?.getWidth() ?? 800, chart?.getHeight() ?? 500),
    );
</script>

<div class="frame" style:flex={height ? 'none' : 1} style:height={height && `${height}px`}>
  <div class="canvas" role="img" aria-label={label} {@attach attach}></div>
  <div class="save">
    {#each ['svg', 'png'] as const as format (format)}
      <button
        type="button"
        class="quiet muted"
        aria-label="Save {label} as {format.toUpperCase()}"
        title="Save as {format.toUpperCase()}"
        onclick={() => save(format)}
      >
        {format.toUpperCase()}
      </button>
    {/each}
  </div>
</div>

<style>
  .frame {
    position: relative;
    min-width: 0;
    min-height: 120px;
  }
  .canvas {
    position: absolute;
    inset: 0;
  }
  .save {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    font-size: 11px;
  }
</style>
