// How a saved comparison and a saved tree account for themselves.
import { writeMethod, type RunMethod, type Work } from '../runs/index.ts';
import { count } from '../text/normalise.ts';
import type { ComparisonFigures, TreeFigures } from './runs.ts';

const WORKS = {
  patterns: [
    'List 2019',
    'List, Johann-Mattis. 2019. Automatic inference of sound correspondence patterns across multiple languages. Computational Linguistics 45(1). 137–161.',
  ],
  parsimony: [
    'Sankoff 1975',
    'Sankoff, David. 1975. Minimal mutation trees of sequences. SIAM Journal on Applied Mathematics 28(1). 35–42.',
  ],
  nj: [
    'Saitou & Nei 1987',
    'Saitou, Naruya & Masatoshi Nei. 1987. The neighbor-joining method: A new method for reconstructing phylogenetic trees. Molecular Biology and Evolution 4(4). 406–425.',
  ],
  upgma: [
    'Sokal & Michener 1958',
    'Sokal, Robert R. & Charles D. Michener. 1958. A statistical method for evaluating systematic relationships. University of Kansas Science Bulletin 38. 1409–1438.',
  ],
  bootstrap: [
    'Felsenstein 1985',
    'Felsenstein, Joseph. 1985. Confidence limits on phylogenies: An approach using the bootstrap. Evolution 39(4). 783–791.',
  ],
} satisfies Record<string, Work>;

export const comparisonTitle = ({ languages, options }: ComparisonFigures): string =>
  `Correspondences of ${count(languages.length, 'language')}${options.spelling ? ', by spelling' : ''}`;

export const comparisonMethod = ({ totals, notes, soundChanges: changes }: ComparisonFigures): RunMethod =>
  writeMethod((cite) => [
    `The ${count(totals.sets, 'cognate set')} with words of two or more languages were aligned, as the annotators had aligned them or else automatically; loans and doubtful members were not counted.`,
    `Their ${count(totals.sites, 'column')} were grouped into correspondence patterns (after ${cite(WORKS.patterns)}), each of which allows a minority of its languages to deviate. The annotators’ merges and splits were then applied.`,
    'A reflex was called conditioned if at least three examples, and 70% of the cases in an environment, show it, with p < 0.001 by Fisher’s exact test.',
    'A word’s regularity is the share of its compared sounds that follow their pattern or that an annotator explained, and a set’s is the mean of its words’.',
    changes.length > 0 && 'Sound changes were counted from the known proto-forms and the named proto-sounds.',
    changes.some(({ isComputed }) => isComputed) &&
      `Other proto-sounds were proposed by weighted parsimony (${cite(WORKS.parsimony)}) on a tree of shared cognates, with costs that favour the usual directions of change.`,
    ...notes,
  ]);

export const treeTitle = ({ languages, options: { method, loans } }: TreeFigures): string =>
  `${method === 'nj' ? 'Neighbour-joining' : 'UPGMA'} tree of ${count(languages.length, 'language')}${loans ? ', with loans' : ''}`;

export function treeMethod({
  options: { method, bootstrap, seed, outgroup, loans },
  languages,
  concepts,
  bySets,
  isPartial,
  loansLeftOut,
  notes,
}: TreeFigures): RunMethod {
  const root = languages.find(({ id }) => id === outgroup)?.name;
  return writeMethod((cite) => [
    bySets
      ? `The distance of two languages is one less the share of the sets of either that both have, over ${count(concepts, 'set')}.`
      : `The distance of two languages is one less the share of cognates among those of the ${count(concepts, 'concept')} for which both have a coded word; of synonyms, the most alike count.`,
    isPartial && !bySets && 'Words coded by morpheme count by the share of their morphemes that are cognate.',
    loans
      ? 'Loans were counted like other words.'
      : loansLeftOut > 0 && `The ${count(loansLeftOut, 'word')} marked as borrowed did not count.`,
    method === 'nj'
      ? `The tree was built by neighbour joining (${cite(WORKS.nj)}), which finds no root; it is shown rooted at ${root ?? 'its midpoint'}.`
      : `The tree was built by UPGMA (${cite(WORKS.upgma)}), which assumes one rate of change.`,
    bootstrap > 0 &&
      `A branch’s support is its percentage among the trees of ${count(bootstrap, 'bootstrap sample')} of the ${bySets ? 'sets' : 'concepts'} (${cite(WORKS.bootstrap)}; seed ${seed}).`,
    ...notes,
  ]);
}
