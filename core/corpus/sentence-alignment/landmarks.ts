import type { Point } from './band.ts';
import type { Lexicon } from './lexicon.ts';
import type { Text } from './text.ts';

/** A stem that occurs more often than this marks no place. */
const RARE = 20;
/** A match counts if this many other stems match within `REACH` sentences of it, on the same diagonal. */
const [SUPPORT, REACH] = [4, 8];
/** Stretches shorter than this are searched whole, and landmarks are kept `APART` to leave the search room. */
const [SHORTEST, APART] = [200, 20];

function placesOf({ words, counts }: Text): number[][] {
  const places = counts.map((): number[] => []);
  words.forEach((own, sentence) => own.forEach((word) => counts[word]! <= RARE && places[word]!.push(sentence)));
  return places;
}

/** The longest sequence of points that moves forward in both texts. They come sorted by i, then by falling j. */
function longestChain(points: Point[]): Point[] {
  const ends: number[] = [];
  const previous = points.map(({ j }, k) => {
    const length = ends.findLastIndex((end) => points[end]!.j < j) + 1;
    ends[length] = k;
    return ends[length - 1];
  });
  const chain: Point[] = [];
  for (let k = ends.at(-1); k !== undefined; k = previous[k]) chain.push(points[k]!);
  return chain.reverse();
}

/**
 * Adds points to the long stretches between anchors, where several rare stems and their renderings cluster. They lead
 * the search past a missing chapter, however long it is.
 */
export function withLandmarks(anchors: readonly Point[], first: Text, second: Text, lexicon: Lexicon): Point[] {
  const points = [{ i: 0, j: 0 }, ...anchors, { i: first.size, j: second.size }];
  const places = placesOf(second);
  return points
    .slice(1)
    .flatMap((to, k) => {
      const from = points[k]!;
      if (Math.max(to.i - from.i, to.j - from.j) < SHORTEST) return to;
      const matches = first.words
        .slice(from.i, to.i)
        .map((own) =>
          own.flatMap((stem) =>
            first.counts[stem]! > RARE
              ? []
              : lexicon[stem]!.flatMap(({ word }) =>
                  places[word]!.filter((j) => j > from.j && j < to.j).map((j) => ({ stem, j })),
                ),
          ),
        );
      const isSupported = (row: number, j: number) => {
        const stems = new Set<number>();
        for (let step = -REACH; step <= REACH; step++)
          for (const match of matches[row + step] ?? [])
            if (Math.abs(match.j - j - step) <= 1 + Math.abs(step) / 2) stems.add(match.stem);
        return stems.size > SUPPORT;
      };
      const supported = matches.flatMap((own, row) =>
        own
          .filter(({ j }) => isSupported(row, j))
          .map(({ j }) => ({ i: from.i + row, j }))
          .sort((a, b) => b.j - a.j),
      );
      let last = from.i;
      return [...longestChain(supported).filter(({ i }) => i - last >= APART && (last = i)), to];
    })
    .slice(0, -1);
}
