// Glottolog's classification of a project's languages, and how a branch stands to it.
import { mean } from '../../stats/basic.ts';
import type { Languoid } from '../../text/glottolog.ts';
import { cladesOf, leavesOf, maskOf, type Tree } from './tree.ts';

/** The groups that tell the languages apart, in the order of `ranks` as far as they allow. A language without an entry is left out. */
export function classificationOf(
  entries: readonly (Languoid | undefined)[],
  ranks: readonly number[],
): Tree | undefined {
  const paths = entries.flatMap((entry, leaf) => (entry ? { leaf, path: [...entry.classification, entry] } : []));
  function group(members: typeof paths, depth: number, name?: string): Tree {
    if (members.length === 1) return { leaf: members[0]!.leaf, children: [], length: 1 };
    const parts = [...Map.groupBy(members, ({ leaf, path }) => path[depth]?.glottocode ?? leaf).values()];
    const children = parts.map((part) => group(part, depth + 1, part[0]!.path[depth]?.name));
    const rankOf = (child: Tree) => mean(leavesOf(child).map((leaf) => ranks[leaf]!));
    return children.length === 1
      ? children[0]!
      : { name, length: 1, children: children.sort((a, b) => rankOf(a) - rankOf(b)) };
  }
  return paths.length > 1 ? group(paths, 0) : undefined;
}

export interface Standing {
  /** The group of Glottolog's that the branch parts from the rest, if there is one. */
  group: string | undefined;
  /** The groups that it cuts across. */
  crosses: string[];
}

/** Tells how the branch that parts some languages from the rest stands to a classification. Roots are ignored. */
export function standingIn(classification: Tree): (languages: readonly number[]) => Standing {
  const clades = cladesOf(classification);
  const all = clades.get(classification)!;
  const groups = [...clades].filter(([node]) => node !== classification && node.name);
  return (languages) => {
    const inside = maskOf(languages) & all;
    const outside = all ^ inside;
    return {
      group: (groups.find(([, clade]) => clade === inside) ?? groups.find(([, clade]) => clade === outside))?.[0].name,
      crosses: groups
        .filter(([, clade]) => [inside, outside].every((side) => side & clade && side & ~clade))
        .map(([{ name }]) => name!),
    };
  };
}
