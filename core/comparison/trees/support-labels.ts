// Puts each bootstrap figure beside its fork, where it covers least.
import { append, best, range } from '../../collections.ts';
import { widthOf } from '../../reports/index.ts';
import { FONT, type Picture } from './picture.ts';

type Label = Picture['labels'][number];

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Digits are narrower than the line is high, and have no descenders. */
const [DIGIT, HEIGHT] = [0.56, 0.8];
/** Boxes are kept in bands of this height, so that only neighbours are compared. */
const BAND = 12;
/** Inside the fork, above and below the branch, and inside the fork but clear of a branch that leaves it straight on. */
const PLACES = [
  { dx: 1.5, dy: 0, anchor: 'start' },
  { dx: -1.5, dy: -3.5, anchor: 'end' },
  { dx: -1.5, dy: 3.5, anchor: 'end' },
  { dx: 1.5, dy: -3.5, anchor: 'start' },
  { dx: 1.5, dy: 3.5, anchor: 'start' },
] as const;
/** A figure can be read across a line, but not across other text. */
const COSTS = { line: 1, text: 20 };

export function boxOf({ x, y, text, anchor, small }: Label): Box {
  const width = small ? text.length * DIGIT * FONT.small : widthOf(text);
  const [left, half] = [anchor === 'end' ? x - width : x, (HEIGHT * (small ? FONT.small : FONT.usual)) / 2];
  return { left, right: left + width, top: y - half, bottom: y + half };
}

export const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const bandsOf = ({ top, bottom }: Box) =>
  range(Math.floor(bottom / BAND) - Math.floor(top / BAND) + 1).map((i) => Math.floor(top / BAND) + i);

export function addSupport(picture: Picture, forks: readonly { x: number; y: number; support: number }[]): void {
  const taken = new Map<number, (Box & { cost: number })[]>();
  function take(box: Box, cost: number) {
    const obstacle = { ...box, cost };
    for (const band of bandsOf(box)) append(taken, band, obstacle);
  }
  for (const [x, y, x2, y2] of forks.length ? picture.lines.flatMap(({ segments }) => segments) : [])
    take({ left: x, right: x2, top: Math.min(y, y2), bottom: Math.max(y, y2) }, COSTS.line);
  for (const label of picture.labels) take(boxOf(label), COSTS.text);

  function costOf(box: Box): number {
    const near = new Set(bandsOf(box).flatMap((band) => taken.get(band) ?? []));
    return near.values().reduce((total, own) => total + (overlaps(own, box) ? own.cost : 0), 0);
  }
  // The forks nearest to the names have the least room, and choose first.
  for (const { x, y, support } of forks.toReversed()) {
    const text = String(Math.round(100 * support));
    const labels = PLACES.map(({ dx, dy, anchor }): Label => ({ x: x + dx, y: y + dy, text, anchor, small: true }));
    const label = best(labels, (own) => -costOf(boxOf(own)))!;
    take(boxOf(label), COSTS.text);
    picture.labels.push(label);
  }
}
