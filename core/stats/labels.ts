import { range } from '../collections.ts';

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Point {
  x: number;
  y: number;
}

/** The middle of a label, and the nearest point of its edge if it stands so far off that it needs a line. */
export interface PlacedLabel extends Point {
  leader?: Point;
}

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const boxAround = ({ x, y }: Point, width: number, height: number): Box => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});

/** How far from its point a label may stand, and in which directions, best first. */
const GAPS = [4, 11, 19, 28, 38, 50, 64, 82, 104, 130];
const ANGLES = [0, 180, 270, 90, 330, 30, 210, 150, 300, 60, 240, 120].map((degrees) => (degrees * Math.PI) / 180);
const DOT = 6;

/**
 * Gives each label the nearest place inside the frame where it covers no point or label and, if it can, no line.
 * A label of width 0, or one for which there is no room, gets none.
 */
export function placeLabels(
  points: Point[],
  widths: number[],
  height: number,
  frame: Box,
): (PlacedLabel | undefined)[] {
  if (!widths.some(Boolean)) return [];
  const dots = points.map((point) => boxAround(point, DOT, DOT));
  const [labels, lines]: [Box[], Box[]] = [[], []];
  const placed: (PlacedLabel | undefined)[] = [];
  const crowding = points.map(({ x, y }) => points.filter((other) => Math.hypot(other.x - x, other.y - y) < 30).length);

  function tryPlace(i: number, gap: number, angle: number, mayCross: boolean): boolean {
    const [point, width, dx, dy] = [points[i]!, widths[i]!, Math.cos(angle), Math.sin(angle)];
    const edge = { x: point.x + gap * dx, y: point.y + gap * dy };
    const side = (part: number) => (Math.abs(part) < 0.01 ? 0 : Math.sign(part));
    const middle = { x: edge.x + (side(dx) * width) / 2, y: edge.y + (side(dy) * height) / 2 };
    const box = boxAround(middle, width, height);
    if (box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom)
      return false;
    if ([...dots, ...labels, ...(mayCross ? [] : lines)].some((other) => other !== dots[i] && overlap(box, other)))
      return false;
    const far = gap > GAPS[0]!;
    const line = range(far ? gap / 2 : 0).map((k) =>
      boxAround({ x: point.x + 2 * k * dx, y: point.y + 2 * k * dy }, 1, 1),
    );
    if (!mayCross && line.some((step) => labels.some((label) => overlap(step, label)))) return false;
    labels.push(box);
    lines.push(...line);
    placed[i] = { ...middle, ...(far && { leader: edge }) };
    return true;
  }

  // Crowded points choose first.
  for (const i of [...points.keys()].filter((i) => widths[i]).sort((a, b) => crowding[b]! - crowding[a]!))
    [false, true].some((mayCross) => GAPS.some((gap) => ANGLES.some((angle) => tryPlace(i, gap, angle, mayCross))));
  return placed;
}
