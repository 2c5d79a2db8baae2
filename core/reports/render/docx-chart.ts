import { ChartRun, type ChartRunOptions } from 'docx/charts';
import { printable, type Chart, type Figure } from '../document.ts';
import { ticksFor } from '../../stats/ticks.ts';
import { COLOURS, draw, extentOf } from './drawing.ts';

const font = { size: 8 };
const titled = (text: string) => ({ title: { text: printable(text), font }, font });

function scale(title: string, values: number[]) {
  const ticks = ticksFor(values);
  return { ...titled(title), minimum: ticks[0], maximum: ticks.at(-1), gridlines: true, crossesAt: 'minimum' as const };
}

function optionsOf(chart: Chart): ChartRunOptions {
  if (chart.kind === 'scatter') {
    const points = chart.points.map(({ x, y }) => ({ x, y }));
    const dots = draw(chart).shapes.filter((shape) => shape.kind === 'dot');
    const pointLabels = chart.points.map(({ label }, i) =>
      label ? { text: printable(label), font, position: dots[i]?.labelled } : undefined,
    );
    return {
      type: 'scatter',
      series: [{ name: chart.y, points, pointLabels, color: COLOURS.point }],
      markers: { shape: 'circle', size: points.length > 100 ? 2 : 5 },
      xAxis: scale(
        chart.x,
        points.map(({ x }) => x),
      ),
      yAxis: scale(
        chart.y,
        points.map(({ y }) => y),
      ),
    };
  }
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
export function chartRun({ chart, caption }: Figure): ChartRun {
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
