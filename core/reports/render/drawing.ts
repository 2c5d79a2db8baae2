import { clamp01 } from '../../stats/basic.ts';
import { ticksFor } from '../../stats/ticks.ts';
import { decimal } from '../../text/numbers.ts';
import { type Bar, type Chart } from '../document.ts';

/** One hue from light to dark, so that it keeps its order in grey print and for colour-blind readers. */
export const COLOURS = { ink: '222222', grid: 'D4D4D4', mark: '6BA3CF', point: '1F5C8F' };

/** A heat map's colour as six hex digits. The darkest still leaves black text readable. */
export function shadeColour(shade: number): string {
  const channel = (dark: number) => Math.round(250 + (dark - 250) * clamp01(shade)).toString(16);
  return [0x5b, 0x9b, 0xcd].map(channel).join('').toUpperCase();
}

type Anchor = 'start' | 'middle' | 'end';

/** In points from the top left corner. A text's y is its middle. */
export type Shape =
  | { kind: 'line' | 'box'; x: number; y: number; x2: number; y2: number; colour: keyof typeof COLOURS }
  | { kind: 'dot'; x: number; y: number; radius: number; labelled?: 'left' | 'right' | 'above' | 'below' }
  | { kind: 'text'; x: number; y: number; text: string; anchor: Anchor; upright?: boolean };

export interface Drawing {
  width: number;
  height: number;
  shapes: Shape[];
}

export const FONT_SIZE = 8;
const WIDTH = 430;
const LETTER = FONT_SIZE * 0.56;

const line = (x: number, y: number, x2: number, y2: number, colour: 'ink' | 'grid' = 'ink'): Shape => ({
  kind: 'line',
  x,
  y,
  x2,
  y2,
  colour,
});
const text = (x: number, y: number, text: string, anchor: Anchor): Shape => ({ kind: 'text', x, y, text, anchor });

interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Draws an axis with its grid, and returns where a value lies on it. */
function axis(shapes: Shape[], frame: Frame, along: 'x' | 'y', values: number[], title: string) {
  const ticks = ticksFor(values);
  const [low, high] = [ticks[0]!, ticks.at(-1)!];
  const digits = Math.min(8, Math.max(0, -Math.floor(Math.log10(ticks[1]! - low) + 1e-6)));
  const [from, to] = along === 'x' ? [frame.left, frame.right] : [frame.bottom, frame.top];
  const place = (value: number) => from + ((value - low) / (high - low)) * (to - from);
  for (const tick of ticks) {
    const at = place(tick);
    const name = decimal(tick, digits);
    if (along === 'x')
      shapes.push(line(at, frame.top, at, frame.bottom, 'grid'), text(at, frame.bottom + 9, name, 'middle'));
    else shapes.push(line(frame.left, at, frame.right, at, 'grid'), text(frame.left - 5, at, name, 'end'));
  }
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
  const left = Math.min(190, Math.max(...bars.map((bar) => bar.label.length)) * LETTER + 10);
  const frame = { left, right: WIDTH - 16, top: 2, bottom: 2 + bars.length * 14 };
  const x = axis(shapes, frame, 'x', extentOf(bars), title);
  bars.forEach(({ label, value, low, high }, i) => {
    const y = frame.top + i * 14 + 7;
    shapes.push({ kind: 'box', x: x(0), y: y - 4.5, x2: x(value), y2: y + 4.5, colour: 'mark' });
    shapes.push(text(left - 5, y, label, 'end'));
    if (low !== undefined && high !== undefined)
      shapes.push(line(x(low), y, x(high), y), ...[low, high].map((end) => line(x(end), y - 2.5, x(end), y + 2.5)));
  });
  return { width: WIDTH, height: frame.bottom + 30, shapes };
}

const PLOT = { left: 46, right: WIDTH - 16, top: 8, bottom: 200 };

function drawHistogram(chart: Chart & { kind: 'histogram' }): Drawing {
  const shapes: Shape[] = [];
  const y = axis(shapes, PLOT, 'y', extentOf(chart.bars), chart.y);
  const step = (PLOT.right - PLOT.left) / chart.bars.length;
  chart.bars.forEach(({ label, value }, i) => {
    const x = PLOT.left + i * step;
    shapes.push({ kind: 'box', x: x + 0.5, y: y(value), x2: x + step - 0.5, y2: y(0), colour: 'mark' });
    if (i % Math.ceil(chart.bars.length / 12) === 0) shapes.push(text(x + step / 2, PLOT.bottom + 9, label, 'middle'));
  });
  shapes.push(text((PLOT.left + PLOT.right) / 2, PLOT.bottom + 23, chart.x, 'middle'));
  return { width: WIDTH, height: PLOT.bottom + 30, shapes };
}

function drawScatter({ points, ...titles }: Chart & { kind: 'scatter' }): Drawing {
  const shapes: Shape[] = [];
  const scale = (along: 'x' | 'y') =>
    axis(
      shapes,
      PLOT,
      along,
      points.map((point) => point[along]),
      titles[along],
    );
  const [x, y] = [scale('x'), scale('y')];
  const radius = points.length > 100 ? 1.2 : 2.3;
  const taken = points.map((point) => ({ from: x(point.x) - radius, to: x(point.x) + radius, y: y(point.y) }));
  for (const point of points) {
    const [px, py] = [x(point.x), y(point.y)];
    const dot: Shape = { kind: 'dot', x: px, y: py, radius };
    shapes.push(dot);
    if (!point.label) continue;
    // A label takes the first free place beside its point.
    const width = point.label.length * LETTER;
    const places = [0, -7, 7].flatMap((dy) =>
      [px + 4, px - 4 - width].map((from) => ({ from, to: from + width, y: py + dy })),
    );
    const free = (place: (typeof places)[number]) =>
      place.to <= WIDTH &&
      taken.every((other) => other.to < place.from || other.from > place.to || Math.abs(other.y - place.y) > 6.5);
    const place = places.find(free) ?? places[0]!;
    taken.push(place);
    dot.labelled = place.y < py ? 'above' : place.y > py ? 'below' : place.from > px ? 'right' : 'left';
    shapes.push(
      place.from > px ? text(place.from, place.y, point.label, 'start') : text(place.to, place.y, point.label, 'end'),
    );
  }
  return { width: WIDTH, height: PLOT.bottom + 30, shapes };
}

/** A chart as shapes that SVG and TikZ can both draw. */
export const draw = (chart: Chart): Drawing =>
  chart.kind === 'bars' ? drawBars(chart) : chart.kind === 'histogram' ? drawHistogram(chart) : drawScatter(chart);
