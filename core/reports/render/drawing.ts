import { clamp01, sum } from '../../stats/basic.ts';
import { ticksFor } from '../../stats/ticks.ts';
import { decimal } from '../../text/numbers.ts';
import type { Bar, Chart, Drawing, Shape } from '../document.ts';
import { placeLabels, type Box, type PlacedLabel, type Point } from '../../stats/labels.ts';

/** One hue from light to dark, so that it keeps its order in grey print and for colour-blind readers. */
export const COLOURS = { ink: '222222', grid: 'D4D4D4', leader: '888888', mark: '6BA3CF', point: '1F5C8F' };

/** A heat map's colour as six hex digits. The darkest still leaves black text readable. */
export function shadeColour(shade: number): string {
  const channel = (dark: number) => Math.round(250 + (dark - 250) * clamp01(shade)).toString(16);
  return [0x5b, 0x9b, 0xcd].map(channel).join('').toUpperCase();
}

type Anchor = (Shape & { kind: 'text' })['anchor'];
type Colour = (Shape & { kind: 'line' | 'box' })['colour'];

export const [FONT_SIZE, SMALL_FONT_SIZE] = [8, 6.5];
const WIDTH = 430;

/** A generous estimate, for the fonts differ between formats. */
export const widthOf = (text: string): number =>
  FONT_SIZE *
  sum(
    [...text].map((c) =>
      /[iljtf.,:;' ]/.test(c) ? 0.36 : /[mwMW→]|[^\0-\u052f]/.test(c) ? 1 : /\p{Lu}/u.test(c) ? 0.74 : 0.6,
    ),
  );

/** A text cut to a width, with an ellipsis. */
function fitted(text: string, width: number): string {
  const letters = [...text].slice(0, 200);
  if (widthOf(letters.join('')) <= width) return text;
  while (widthOf(`${letters.join('')}…`) > width) letters.pop();
  return `${letters.join('')}…`;
}

const line = (x: number, y: number, x2: number, y2: number, colour: Colour = 'ink'): Shape => ({
  kind: 'line',
  x,
  y,
  x2,
  y2,
  colour,
});
const text = (x: number, y: number, text: string, anchor: Anchor): Shape => ({ kind: 'text', x, y, text, anchor });

function ticksOf(values: number[]): { at: number; name: string }[] {
  const ticks = ticksFor(values);
  const digits = Math.min(8, Math.max(0, -Math.floor(Math.log10(ticks[1]! - ticks[0]!) + 1e-6)));
  return ticks.map((at) => ({ at, name: decimal(at, digits) }));
}

/** Draws an axis with its grid, and returns where a value lies on it. */
function axis(shapes: Shape[], frame: Box, along: 'x' | 'y', values: number[], title: string) {
  const ticks = ticksOf(values);
  const [low, high] = [ticks[0]!.at, ticks.at(-1)!.at];
  const [from, to] = along === 'x' ? [frame.left, frame.right] : [frame.bottom, frame.top];
  const place = (value: number) => from + ((value - low) / (high - low)) * (to - from);
  const crowded = ticks.some(({ name }) => widthOf(name) + 4 > Math.abs(to - from) / (ticks.length - 1));
  for (const [i, tick] of ticks.entries()) {
    const at = place(tick.at);
    const name = along === 'x' && crowded && i % 2 ? '' : tick.name;
    if (along === 'x')
      shapes.push(line(at, frame.top, at, frame.bottom, 'grid'), text(at, frame.bottom + 9, name, 'middle'));
    else shapes.push(line(frame.left, at, frame.right, at, 'grid'), text(frame.left - 5, at, name, 'end'));
  }
  title = fitted(title, Math.abs(to - from) + 16);
  if (along === 'x') shapes.push(text((from + to) / 2, frame.bottom + 23, title, 'middle'));
  else shapes.push({ kind: 'text', x: 7, y: (from + to) / 2, text: title, anchor: 'middle', upright: true });
  return place;
}

export const extentOf = (bars: Bar[]): number[] => [
  0,
  ...bars.flatMap(({ value, low, high }) => [value, low ?? value, high ?? value]),
];

function drawBars({ axis: title, bars }: Chart & { kind: 'bars' }): Drawing {
  const shapes: Shape[] = [];
  const left = Math.min(250, Math.max(...bars.map((bar) => widthOf(bar.label))) + 6);
  const frame = { left, right: WIDTH - 16, top: 2, bottom: 2 + bars.length * 14 };
  const x = axis(shapes, frame, 'x', extentOf(bars), title);
  bars.forEach(({ label, value, low, high }, i) => {
    const y = frame.top + i * 14 + 7;
    shapes.push({ kind: 'box', x: x(0), y: y - 4.5, x2: x(value), y2: y + 4.5, colour: 'mark' });
    shapes.push(text(left - 5, y, fitted(label, left - 5), 'end'));
    if (low !== undefined && high !== undefined)
      shapes.push(line(x(low), y, x(high), y), ...[low, high].map((end) => line(x(end), y - 2.5, x(end), y + 2.5)));
  });
  return { width: WIDTH, height: frame.bottom + 30, shapes };
}

/** The frame of a plot, with room on its left for the numbers and the title of its upright axis. */
function frameFor(values: number[], bottom = 200): Box {
  const left = 22 + Math.max(...ticksOf(values).map(({ name }) => widthOf(name)));
  return { left, right: WIDTH - 20, top: 8, bottom };
}

function drawHistogram(chart: Chart & { kind: 'histogram' }): Drawing {
  const shapes: Shape[] = [];
  const frame = frameFor(extentOf(chart.bars));
  const y = axis(shapes, frame, 'y', extentOf(chart.bars), chart.y);
  const step = (frame.right - frame.left) / chart.bars.length;
  const every = Math.ceil((8 + Math.max(...chart.bars.map(({ label }) => widthOf(label)))) / step);
  chart.bars.forEach(({ label, value }, i) => {
    const x = frame.left + i * step;
    shapes.push({ kind: 'box', x: x + 0.5, y: y(value), x2: x + step - 0.5, y2: y(0), colour: 'mark' });
    if (i % every === 0) shapes.push(text(x + step / 2, frame.bottom + 9, label, 'middle'));
  });
  shapes.push(
    text((frame.left + frame.right) / 2, frame.bottom + 23, fitted(chart.x, frame.right - frame.left), 'middle'),
  );
  return { width: WIDTH, height: frame.bottom + 30, shapes };
}

export const LABEL_HEIGHT = FONT_SIZE + 1;

type Scatter = Chart & { kind: 'scatter' };

/** A scatter plot's frame and axes, and where its points and their labels go. */
export function layOutScatter({ points, ...titles }: Scatter) {
  const shapes: Shape[] = [];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const frame = frameFor(ys, points.filter(({ label }) => label).length > 15 ? 320 : 200);
  const [x, y] = [axis(shapes, frame, 'x', xs, titles.x), axis(shapes, frame, 'y', ys, titles.y)];
  const dots: Point[] = points.map((point) => ({ x: x(point.x), y: y(point.y) }));
  const widths = points.map(({ label }) => (label ? widthOf(label) : 0));
  const labels: (PlacedLabel | undefined)[] = placeLabels(dots, widths, LABEL_HEIGHT, frame);
  return { shapes, frame, dots, labels };
}

function drawScatter(chart: Scatter): Drawing {
  const { shapes, frame, dots, labels } = layOutScatter(chart);
  const radius = dots.length > 100 ? 1.2 : 2.3;
  dots.forEach(({ x, y }, i) => {
    const label = labels[i];
    if (label?.leader) shapes.push(line(x, y, label.leader.x, label.leader.y, 'leader'));
    if (label) shapes.push(text(label.x, label.y, chart.points[i]!.label!, 'middle'));
  });
  for (const dot of dots) shapes.push({ kind: 'dot', ...dot, radius });
  return { width: WIDTH, height: frame.bottom + 30, shapes };
}

/** A chart as shapes that SVG and TikZ can both draw. */
export function draw(chart: Chart): Drawing {
  if (chart.kind === 'drawing') return chart;
  return chart.kind === 'bars'
    ? drawBars(chart)
    : chart.kind === 'histogram'
      ? drawHistogram(chart)
      : drawScatter(chart);
}
