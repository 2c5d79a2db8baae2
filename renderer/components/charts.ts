import { BarChart, CustomChart, HeatmapChart, LineChart, ScatterChart, TreeChart } from 'echarts/charts';
import {
  BrushComponent,
  DataZoomInsideComponent,
  GridComponent,
  LegendComponent,
  MarkLineComponent,
  TitleComponent,
  ToolboxComponent,
  TooltipComponent,
  VisualMapComponent,
} from 'echarts/components';
import { init, use, type ECharts } from 'echarts/core';
import { LabelLayout } from 'echarts/features';
import { CanvasRenderer, SVGRenderer } from 'echarts/renderers';
import type { EChartsOption } from 'echarts';

use([
  BarChart,
  CustomChart,
  HeatmapChart,
  LineChart,
  ScatterChart,
  TreeChart,
  LabelLayout,
  CanvasRenderer,
  SVGRenderer,
]);
use([BrushComponent, DataZoomInsideComponent, GridComponent, LegendComponent, MarkLineComponent]);
use([TitleComponent, ToolboxComponent, TooltipComponent, VisualMapComponent]);

/** Okabe and Ito's colours, which colour-blind readers tell apart, ordered so that neighbours differ in grey too. */
const SERIES = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#999999', '#f0e442'];

const LIGHT = {
  text: '#1d232b',
  muted: '#57616e',
  line: '#dde1e6',
  background: '#ffffff',
  series: SERIES,
  scale: ['#f1f6fb', '#8dbbe0', '#0b4a85'],
};
const DARK = {
  text: '#e4e7eb',
  muted: '#a5aeba',
  line: '#363c45',
  background: '#1b1e23',
  series: SERIES.with(0, '#3d9be0'),
  scale: ['#222d3a', '#3572ab', '#b5d9fa'],
};

/** The colours that a chart is drawn in. `scale` runs from low to high. */
export type Palette = typeof LIGHT;
export type ChartOption = (palette: Palette) => EChartsOption;

function themeOf({ text, muted, line, series, scale }: Palette) {
  const axis = {
    axisLine: { lineStyle: { color: muted } },
    axisTick: { lineStyle: { color: muted } },
    axisLabel: { color: muted },
    nameTextStyle: { color: text },
    splitLine: { lineStyle: { color: line } },
  };
  return {
    color: series,
    gradientColor: scale,
    textStyle: { color: text, fontFamily: "system-ui, 'Noto Sans', 'Charis SIL', sans-serif" },
    title: { textStyle: { color: text, fontSize: 13 } },
    legend: { textStyle: { color: text } },
    visualMap: { textStyle: { color: muted } },
    ...Object.fromEntries(['categoryAxis', 'valueAxis', 'logAxis'].map((name) => [name, axis])),
  };
}

export const createChart = (element: HTMLElement, dark: boolean): ECharts =>
  init(element, themeOf(dark ? DARK : LIGHT));

export function draw(chart: ECharts, option: ChartOption, dark: boolean): void {
  const palette = dark ? DARK : LIGHT;
  const given = option(palette);
  const look = {
    confine: true,
    backgroundColor: palette.background,
    borderColor: palette.line,
    textStyle: { color: palette.text, fontSize: 12 },
  };
  // In its default mode a tooltip is HTML, and words are the user's.
  chart.setOption(
    { animation: false, ...given, tooltip: { ...look, ...given.tooltip, renderMode: 'richText' } },
    { notMerge: true },
  );
}

/** A chart as a file, always on white. */
export function pictureOf(
  option: ChartOption,
  format: 'svg' | 'png',
  width: number,
  height: number,
): string | Uint8Array<ArrayBuffer> {
  const chart = init(document.createElement('div'), themeOf(LIGHT), {
    width,
    height,
    renderer: format === 'svg' ? 'svg' : 'canvas',
  });
  try {
    draw(chart, (palette) => ({ backgroundColor: palette.background, ...option(palette) }), false);
    if (format === 'svg') return chart.renderToSVGString();
    const encoded =
      chart.getDataURL({ type: 'png', pixelRatio: 3, excludeComponents: ['toolbox'] }).split(',')[1] ?? '';
    return Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
  } finally {
    chart.dispose();
  }
}
