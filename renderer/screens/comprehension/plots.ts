import type { SeriesOption } from 'echarts';
import { isKnown } from '#core/stats/basic.ts';
import { regressSubsets } from '#core/stats/subsets.ts';
import { decimal } from '#core/text/numbers.ts';
import type { ChartOption } from '../../components/charts.ts';
import type { Item } from './study.svelte.ts';

export interface ScatterSeries {
  name: string;
  points: { x: number | null | undefined; y: number | null | undefined; item: Item | undefined }[];
}

const SYMBOLS = ['circle', 'triangle', 'rect', 'diamond'];

/** The ends of the least-squares line through some points. */
function trendOf(points: [number, number][]): number[][] {
  const data = new Map(['x', 'y'].map((name, i) => [name, points.map((point) => point[i]!)]));
  const fitted = regressSubsets(data, { outcome: 'y', predictors: ['x'] }, [''])[0]?.model?.points ?? [];
  const line = fitted.map(({ row, fitted }) => [points[row]![0], fitted]).sort((a, b) => a[0]! - b[0]!);
  return line.length ? [line[0]!, line.at(-1)!] : [];
}

/** Subsets overlaid, each with its trend or all with a line at 0. A point's `id` is its stimulus's. */
export const scatter =
  (clouds: ScatterSeries[], axes: [x: string, y: string], line: 'trend' | 'zero'): ChartOption =>
  ({ series: colours, muted }) => ({
    grid: { left: 52, right: 16, top: clouds.length > 1 ? 48 : 28, bottom: 42 },
    legend: { show: clouds.length > 1, top: 20, itemWidth: 10, itemHeight: 10 },
    xAxis: { name: axes[0], nameLocation: 'middle', nameGap: 24, scale: true, axisLine: { onZero: false } },
    yAxis: { name: axes[1], nameLocation: 'middle', nameGap: 36, scale: true, axisLine: { onZero: false } },
    tooltip: { formatter: (point) => (Array.isArray(point) ? '' : point.name) },
    series: clouds.flatMap(({ name, points }, i): SeriesOption[] => {
      const data = points.flatMap(({ x, y, item }) =>
        item && isKnown(x) && isKnown(y)
          ? {
              id: item.id,
              value: [x, y] as [number, number],
              name: `${item.stimulus.target} – ${item.translation}\n${decimal(x)}, ${decimal(y)}`,
            }
          : [],
      );
      const color = colours[i % colours.length]!;
      const zero = {
        silent: true,
        symbol: 'none',
        label: { show: false },
        lineStyle: { color: muted },
        data: [{ yAxis: 0 }],
      };
      const dots: SeriesOption = {
        type: 'scatter',
        name,
        data,
        color,
        symbol: SYMBOLS[i % 4]!,
        symbolSize: 7,
        itemStyle: { opacity: 0.65 },
      };
      if (line === 'zero') return [{ ...dots, markLine: zero }];
      return [
        dots,
        { type: 'line', name, color, silent: true, symbol: 'none', data: trendOf(data.map(({ value }) => value)) },
      ];
    }),
  });
