import { range } from '../../collections.ts';
import { widthOf } from '../../reports/index.ts';
import { addScale, type Picture } from './picture.ts';
import { addSupport } from './support-labels.ts';
import { nodesOf, type Tree } from './tree.ts';

export const ROW = 12;
const MARGIN = 16;

/** A tree from left to right. A branch's ID is its place in `nodesOf`. A negative length is drawn as none, and a classification has no lengths. */
export function drawTree(
  tree: Tree,
  names: readonly string[],
  { width = 430, row = ROW, isClassification = false } = {},
): Picture {
  const nodes = nodesOf(tree);
  const depths = new Map([[tree, 0]]);
  for (const node of nodes)
    for (const child of node.children) depths.set(child, depths.get(node)! + Math.max(0, child.length));
  const leaves = nodes.filter(({ leaf }) => leaf !== undefined);
  const deepest = Math.max(...depths.values()) || 1;
  const right = Math.max(width / 2, width - 6 - Math.max(...leaves.map(({ leaf }) => widthOf(names[leaf!]!))));
  const scale = (right - MARGIN) / deepest;
  const xOf = (node: Tree) => MARGIN + depths.get(node)! * scale;
  const ys = new Map(leaves.map((leaf, i) => [leaf, (i + 0.75) * row]));
  for (const node of nodes.toReversed())
    if (node.children.length) ys.set(node, (ys.get(node.children[0]!)! + ys.get(node.children.at(-1)!)!) / 2);

  const ids = new Map(range(nodes.length).map((id) => [nodes[id]!, id]));
  const picture: Picture = { width, height: (leaves.length + 0.5) * row, lines: [], labels: [] };
  for (const parent of nodes)
    for (const node of parent.children) {
      const [from, to, y] = [xOf(parent), xOf(node), ys.get(node)!];
      picture.lines.push({
        id: ids.get(node)!,
        segments: [
          [from, ys.get(parent)!, from, y],
          [from, y, to, y],
        ],
      });
      if (node.leaf !== undefined) {
        picture.labels.push({ x: to + 3, y, text: names[node.leaf]!, anchor: 'start', leaf: node.leaf });
        picture.width = Math.max(picture.width, to + 6 + widthOf(names[node.leaf]!));
      }
    }
  addSupport(
    picture,
    nodes
      .slice(1)
      .flatMap((node) =>
        node.support === undefined || node.leaf !== undefined
          ? []
          : { x: xOf(node), y: ys.get(node)!, support: node.support },
      ),
  );
  if (!isClassification) addScale(picture, MARGIN, scale, deepest);
  return picture;
}
