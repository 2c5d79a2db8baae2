import type { Run } from 'docx';
import { ChartRun, type ChartRunOptions } from 'docx/charts';
import { printable, type Chart, type Figure } from '../document.ts';
import { ticksFor } from '../../stats/ticks.ts';
import { drawingRun } from './docx-drawing.ts';
import { COLOURS, draw, extentOf, layOutScatter } from './drawing.ts';
import type { Point } from '../../stats/labels.ts';

const font = { size: 8 };
const titled = (text: string) => ({ title: { text: printable(text), font }, font });

function scale(title: string, values: number[]) {
  const ticks = ticksFor(values);
  return {
    ...titled(title),
    minimum: ticks[0],
    maximum: ticks.at(-1),
    interval: ticks[1]! - ticks[0]!,
    gridlines: true,
    crossesAt: 'minimum' as const,
  };
}

/** Word puts a label only right beside its point, so labels are the points of an unseen series, and their lines are series too. */
function scatterOptions(chart: Chart & { kind: 'scatter' }): ChartRunOptions {
  const points = chart.points.map(({ x, y }) => ({ x, y }));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [xAxis, yAxis] = [scale(chart.x, xs), scale(chart.y, ys)];
  const { frame, labels } = layOutScatter(chart);
  const valueAt = ({ x, y }: Point) => ({
    x: xAxis.minimum! + ((x - frame.left) / (frame.right - frame.left)) * (xAxis.maximum! - xAxis.minimum!),
    y: yAxis.minimum! + ((frame.bottom - y) / (frame.bottom - frame.top)) * (yAxis.maximum! - yAxis.minimum!),
  });
  const placed = labels.flatMap((label, i) =>
    label ? { ...label, point: points[i]!, text: printable(chart.points[i]!.label!) } : [],
  );
  // The trend of two points is the line between them, unless one is exactly above the other.
  const trendlines = [{ type: 'linear', line: { color: COLOURS.leader, width: 0.5, dash: 'solid' } }] as const;
  const leaders = placed.flatMap(({ leader, point, text }) =>
    leader
      ? {
          name: `Line to ${text}`,
          points: [point, valueAt({ ...leader, x: leader.x + 0.1 })],
          markers: false,
          trendlines,
        }
      : [],
  );
  const pointLabels = placed.map(({ text }) => ({ text, font, position: 'center' as const }));
  return {
    type: 'scatter',
    series: [
      { name: printable(chart.y), points, color: COLOURS.point },
      ...(placed.length ? [{ name: 'Labels', points: placed.map(valueAt), markers: false, pointLabels }] : []),
      ...leaders,
    ],
    markers: { shape: 'circle', size: points.length > 100 ? 2 : 5 },
    xAxis,
    yAxis,
  };
}

function optionsOf(chart: Exclude<Chart, { kind: 'drawing' }>): ChartRunOptions {
  if (chart.kind === 'scatter') return scatterOptions(chart);
  // Word stacks horizontal bars from the bottom up.
  const bars = chart.kind === 'bars' ? chart.bars.toReversed() : chart.bars;
  const name = chart.kind === 'bars' ? chart.axis : chart.y;
  const errorBars = bars.some((bar) => bar.low !== undefined)
    ? {
        type: 'custom' as const,
        plus: bars.map(({ value, high = value }) => Math.max(0, high - value)),
        minus: bars.map(({ value, low = value }) => Math.max(0, value - low)),
      }
    : undefined;
  return {
    type: chart.kind === 'bars' ? 'bar' : 'column',
    categories: bars.map((bar) => printable(bar.label)),
    series: [{ name, values: bars.map((bar) => bar.value), color: COLOURS.mark, errorBars }],
    gapWidth: chart.kind === 'bars' ? 50 : 5,
    categoryAxis: chart.kind === 'bars' ? { font } : titled(chart.x),
    valueAxis: scale(name, extentOf(bars)),
  };
}

/** A chart of Word's own, which stays editable. */
export function chartRun({ chart, caption }: Figure): Run {
  if (chart.kind === 'drawing') return drawingRun(chart, caption);
  const { width, height } = draw(chart);
  const pixels = (points: number) => Math.round((points * 4) / 3);
  return new ChartRun({
    ...optionsOf(chart),
    legend: false,
    chartArea: { border: 'none' },
    transformation: { width: pixels(width), height: pixels(height + 20) },
    altText: { name: 'Chart', description: printable(caption) },
  });
}
