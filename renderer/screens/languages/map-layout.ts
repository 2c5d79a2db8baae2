import { best } from '#core/collections.ts';

/** The longitude opposite the widest gap between these, so that the map's edge does not part neighbours. */
export function middleOf(longitudes: number[]): number {
  const sorted = longitudes.toSorted((a, b) => a - b);
  const gaps = sorted.map((west, i) => ({ west, width: (sorted[i + 1] ?? sorted[0]! + 360) - west }));
  const widest = best(gaps, ({ width }) => width);
  // In steps, so that correcting a place seldom redraws the world.
  return widest ? (Math.round((widest.west + widest.width / 2 + 180) / 60) * 60) % 360 : 0;
}

export interface Spot {
  id: string;
  name: string;
  x: number;
  y: number;
}

const [LETTER, LINE, MOST_LINES] = [6.5, 14, 4];

/** For each spot whose name has room, how far below it the name stands. Earlier spots choose first. */
export function placeLabels(spots: Spot[]): Map<string, number> {
  const placed: { left: number; right: number; y: number }[] = [];
  const offsets = new Map<string, number>();
  for (const spot of spots) {
    // Varieties in one place are listed under one another.
    const sharing = spots.filter(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) < 6).length;
    const [left, right] = [spot.x, spot.x + 12 + spot.name.length * LETTER];
    for (let line = 0; line < Math.min(sharing, MOST_LINES) && !offsets.has(spot.id); line++) {
      const y = spot.y + line * LINE;
      if (placed.some((other) => other.left < right && left < other.right && Math.abs(other.y - y) < LINE - 1))
        continue;
      placed.push({ left, right, y });
      offsets.set(spot.id, line * LINE);
    }
  }
  return offsets;
}
