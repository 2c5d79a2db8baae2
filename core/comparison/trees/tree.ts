// Trees of numbered languages: their clades, their roots and their Newick text.

export interface Tree {
  /** A leaf's language, by its place in the list. */
  leaf?: number | undefined;
  children: Tree[];
  /** Of the branch above it. */
  length: number;
  /** The share of bootstrap samples that have this branch. */
  support?: number | undefined;
  name?: string | undefined;
}

export const nodesOf = (tree: Tree, nodes: Tree[] = []): Tree[] => {
  nodes.push(tree);
  for (const child of tree.children) nodesOf(child, nodes);
  return nodes;
};

export const leavesOf = (tree: Tree): number[] => nodesOf(tree).flatMap(({ leaf }) => leaf ?? []);

export const maskOf = (leaves: readonly number[]): bigint =>
  leaves.reduce((mask, leaf) => mask | (1n << BigInt(leaf)), 0n);

/** The leaves under each node, a bit for each. */
export function cladesOf(tree: Tree): Map<Tree, bigint> {
  const clades = new Map<Tree, bigint>();
  for (const node of nodesOf(tree).reverse())
    clades.set(
      node,
      node.children.reduce(
        (mask, child) => mask | clades.get(child)!,
        maskOf(node.leaf === undefined ? [] : [node.leaf]),
      ),
    );
  return clades;
}

/** The length of the path from one node to every other, and the step back toward the first. */
export function pathsFrom(tree: Tree, start: Tree): Map<Tree, { distance: number; back?: Tree }> {
  const parents = new Map(nodesOf(tree).flatMap((node) => node.children.map((child) => [child, node] as const)));
  const paths = new Map<Tree, { distance: number; back?: Tree }>([[start, { distance: 0 }]]);
  for (const [node, { distance }] of paths)
    for (const next of [...node.children, parents.get(node)])
      if (next && !paths.has(next))
        paths.set(next, { distance: distance + (parents.get(node) === next ? node : next).length, back: node });
  return paths;
}

/** The same tree with its root on the branch above a node, at a distance from that node. */
export function rootedAt(tree: Tree, node: Tree, distance = node.length / 2): Tree {
  const parents = new Map(nodesOf(tree).flatMap((own) => own.children.map((child) => [child, own] as const)));
  /** All that is not under `from`, as it hangs from the branch above `from`. */
  function beyond(from: Tree, length: number): Tree {
    const parent = parents.get(from)!;
    const children = [
      ...parent.children.filter((child) => child !== from),
      ...(parent === tree ? [] : [beyond(parent, parent.length)]),
    ];
    return children.length > 1
      ? { children, length, support: from.support }
      : { ...children[0]!, length: children[0]!.length + length };
  }
  return { length: 0, children: [{ ...node, length: distance }, beyond(node, node.length - distance)] };
}

/** Rooted halfway between the two leaves that are furthest apart. */
export function midpointRooted(tree: Tree): Tree {
  const leaves = nodesOf(tree).filter(({ leaf }) => leaf !== undefined);
  const furthest = (start: Tree) => {
    const paths = pathsFrom(tree, start);
    const others = leaves.filter((leaf) => leaf !== start);
    return { paths, end: others.reduce((a, b) => (paths.get(b)!.distance > paths.get(a)!.distance ? b : a)) };
  };
  const { paths, end } = furthest(furthest(tree).end);
  const half = paths.get(end)!.distance / 2;
  let [outer, inner] = [end, paths.get(end)!.back!];
  while (paths.get(inner)!.back && paths.get(inner)!.distance > half) [outer, inner] = [inner, paths.get(inner)!.back!];
  const lower = inner.children.includes(outer) ? outer : inner;
  return rootedAt(tree, lower, Math.abs(paths.get(lower)!.distance - half));
}

/** With the smaller of every two branches first, which is easier to read. */
export function ladderised(tree: Tree): Tree {
  const sized = tree.children.map(ladderised).map((child) => ({ child, leaves: leavesOf(child) }));
  sized.sort((a, b) => a.leaves.length - b.leaves.length || a.leaves[0]! - b.leaves[0]!);
  return { ...tree, children: sized.map(({ child }) => child) };
}

/** Unquoted, a space would end a name and an underscore would be read as a space. */
const quoted = (name: string) => (/^[\p{L}\p{M}\p{N}.-]+$/u.test(name) ? name : `'${name.replaceAll("'", "''")}'`);

/** An inner node's label is its support, in per cent. */
export function toNewick(tree: Tree, names: readonly string[]): string {
  const write = ({ leaf, children, support }: Tree): string =>
    leaf === undefined
      ? `(${children.map((child) => `${write(child)}:${child.length.toFixed(10).replace(/\.?0+$/, '')}`).join(',')})${support === undefined ? '' : Math.round(100 * support)}`
      : quoted(names[leaf]!);
  return `${write(tree)};`;
}
