// Trees and networks as lines and labels, for the window, for files and for reports alike.
import { ticksFor } from '../../stats/ticks.ts';
import { significant } from '../../text/numbers.ts';

export type Segment = [x: number, y: number, x2: number, y2: number];

/** In points from the top left corner. A label's y is its middle. */
export interface Picture {
  width: number;
  height: number;
  /** `id` is that of a branch or a split. */
  lines: { segments: Segment[]; id?: number; faint?: boolean }[];
  labels: {
    x: number;
    y: number;
    text: string;
    anchor: 'start' | 'middle' | 'end';
    angle?: number;
    small?: boolean;
    leaf?: number;
  }[];
}

export const FONT = { usual: 8, small: 6.5 };

/** A bar that shows how long a distance is drawn. */
export function addScale(picture: Picture, x: number, pointsPerUnit: number, longest: number): void {
  const [, unit = 1] = ticksFor([0, longest]);
  const [y, end] = [picture.height + 6, x + unit * pointsPerUnit];
  picture.lines.push({
    segments: [
      [x, y, end, y],
      [x, y - 2, x, y + 2],
      [end, y - 2, end, y + 2],
    ],
  });
  picture.labels.push({ x: end + 4, y, text: significant(unit), anchor: 'start', small: true });
  picture.height += 14;
}

const round = (value: number) => Number(value.toFixed(2));

export const pathOf = (segments: readonly Segment[]): string =>
  segments.map(([x, y, x2, y2]) => `M${round(x)} ${round(y)}L${round(x2)} ${round(y2)}`).join('');

const escaped = (text: string) => text.replace(/\p{Cc}/gu, ' ').replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A file in which every label stays text, so that it can be edited in a drawing program. */
export function toSvg({ width, height, lines, labels }: Picture): string {
  const [w, h] = [Math.ceil(width), Math.ceil(height)];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${w}pt" height="${h}pt" viewBox="0 0 ${w} ${h}" font-family="Arial, Helvetica, sans-serif" font-size="${FONT.usual}">`,
    `<rect width="${w}" height="${h}" fill="#fff"/>`,
    ...lines.map(
      ({ segments, faint }) =>
        `<path d="${pathOf(segments)}" stroke="${faint ? '#bbb' : '#222'}" stroke-width="${faint ? 0.3 : 0.5}" stroke-linecap="round"/>`,
    ),
    ...labels.map(({ x, y, text, anchor, angle, small }) => {
      const rest = `${angle ? ` transform="rotate(${round(angle)} ${round(x)} ${round(y)})"` : ''}${small ? ` font-size="${FONT.small}" fill="#555"` : ''}`;
      return `<text x="${round(x)}" y="${round(y)}" dy="0.35em" text-anchor="${anchor}"${rest}>${escaped(text)}</text>`;
    }),
    '</svg>\n',
  ].join('\n');
}
