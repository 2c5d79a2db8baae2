// A splits graph by the equal-angle method (Dress & Huson 2004): the edges of one split are parallel and equally long.
import { widthOf } from '../../reports/index.ts';
import type { Network } from './neighbor-net.ts';
import { addScale, type Picture, type Segment } from './picture.ts';

type Point = [x: number, y: number];

/** The edges of each split, and the point of each place in the order. */
export function splitsGraph({ order: { length: n }, splits }: Network): { edges: Segment[][]; points: Point[] } {
  const steps = splits.map(({ from, to, weight }): Point => {
    const angle = (Math.PI * (from + to - 1)) / n;
    return [weight * Math.cos(angle), weight * Math.sin(angle)];
  });
  const edges = splits.map((): Segment[] => []);
  // The splits on the way from the first language to the present one, and the points between them.
  const [open, path] = [[] as number[], [[0, 0]] as Point[]];
  const points: Point[] = [path[0]!];
  const extend = (at: number) => {
    const [[x, y], [dx, dy]] = [path[at]!, steps[open[at]!]!];
    path[at + 1] = [x + dx, y + dy];
    edges[open[at]!]!.push([x, y, x + dx, y + dy]);
  };
  const starting = Map.groupBy(splits.keys(), (id) => splits[id]!.from);
  for (let place = 1; place < n; place++) {
    for (const id of (starting.get(place) ?? []).sort((a, b) => splits[b]!.to - splits[a]!.to))
      extend(open.push(id) - 1);
    points.push(path[open.length]!);
    for (let last = open.length; last--;) {
      if (splits[open[last]!]!.to !== place + 1) continue;
      // A split that ends here crosses each that was opened after it and goes on, and each crossing is a box.
      for (let at = last; at < open.length - 1; at++) {
        [open[at], open[at + 1]] = [open[at + 1]!, open[at]!];
        extend(at);
        extend(at + 1);
      }
      open.pop();
    }
  }
  return { edges, points };
}

const LEAST_RADIUS = 100;
const LABEL_SPACING = 9;

/** The names stand in a ring, in the order of the network, so that none hides another. A split's ID is its place. */
export function drawNetwork(network: Network, names: readonly string[]): Picture {
  const { edges, points } = splitsGraph(network);
  const n = points.length;
  const middle = (axis: 0 | 1) =>
    (Math.min(...points.map((point) => point[axis])) + Math.max(...points.map((point) => point[axis]))) / 2;
  const [cx, cy] = [middle(0), middle(1)];
  const reach = Math.max(...points.map(([x, y]) => Math.hypot(x - cx, y - cy))) || 1;
  const radius = Math.max(LEAST_RADIUS, (n * LABEL_SPACING) / (2 * Math.PI));
  const scale = (0.97 * radius) / reach;
  const ring = network.order.map((leaf, place) => {
    const angle = (2 * Math.PI * place) / n;
    return { leaf, angle, cos: Math.cos(angle), sin: Math.sin(angle), end: radius + 8 + widthOf(names[leaf]!) };
  });
  const extent = (along: (own: (typeof ring)[number]) => number) =>
    Math.max(radius, ...ring.map((own) => own.end * along(own))) + 8;
  const [left, top] = [extent(({ cos }) => -cos), extent(({ sin }) => -sin)];
  const placed = (x: number, y: number): Point => [left + (x - cx) * scale, top + (y - cy) * scale];
  const picture: Picture = {
    width: left + extent(({ cos }) => cos),
    height: top + extent(({ sin }) => sin),
    lines: [
      {
        faint: true,
        segments: ring.map(({ cos, sin }, place): Segment => [
          ...placed(...points[place]!),
          left + radius * cos,
          top + radius * sin,
        ]),
      },
      ...edges.map((own, id) => ({
        id,
        segments: own.map(([x, y, x2, y2]): Segment => [...placed(x, y), ...placed(x2, y2)]),
      })),
    ],
    labels: ring.map(({ leaf, angle, cos, sin }) => ({
      x: left + (radius + 3) * cos,
      y: top + (radius + 3) * sin,
      text: names[leaf]!,
      anchor: cos < 0 ? 'end' : 'start',
      angle: (angle * 180) / Math.PI + (cos < 0 ? 180 : 0),
      leaf,
    })),
  };
  addScale(picture, 8, scale, 2 * reach);
  return picture;
}
