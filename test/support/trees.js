import { nodesOf, pathsFrom } from '#core/comparison/trees/tree.ts';

/** The length of the path between every two leaves, a row after a row. */
export function pathLengths(tree) {
  const leaves = nodesOf(tree)
    .filter(({ leaf }) => leaf !== undefined)
    .sort((a, b) => a.leaf - b.leaf);
  return Float64Array.from(
    leaves.flatMap((from) => {
      const paths = pathsFrom(tree, from);
      return leaves.map((to) => paths.get(to).distance);
    }),
  );
}
