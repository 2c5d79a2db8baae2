import { range } from '../collections.ts';

/**
 * Average-linkage clustering: joins the two most similar groups while their mean similarity reaches the threshold.
 * A similarity of −Infinity keeps two items apart. Each join is reported, for drawing a tree.
 */
export function averageLinkage(
  size: number,
  similarity: (i: number, j: number) => number,
  threshold: number,
  joined?: (into: number, from: number, similarity: number) => void,
): number[][] {
  const groups = range(size).map((i) => [i]);
  const links = range(size).map((i) => range(i).map((j) => similarity(j, i)));
  const link = (i: number, j: number) => (i > j ? links[i]![j]! : links[j]![i]!);
  for (;;) {
    let [top, into, from] = [-Infinity, 0, 0];
    for (let i = 0; i < size; i++)
      for (let j = 0; j < i && groups[i]!.length; j++)
        if (groups[j]!.length && links[i]![j]! > top) [top, into, from] = [links[i]![j]!, j, i];
    if (top < threshold || top === -Infinity)
      return groups.filter((group) => group.length).map((group) => group.sort((a, b) => a - b));
    joined?.(into, from, top);
    const [a, b] = [groups[into]!.length, groups[from]!.length];
    for (let k = 0; k < size; k++)
      if (k !== into && k !== from)
        links[Math.max(k, into)]![Math.min(k, into)] = (a * link(k, into) + b * link(k, from)) / (a + b);
    groups[into]!.push(...groups[from]!.splice(0));
  }
}
