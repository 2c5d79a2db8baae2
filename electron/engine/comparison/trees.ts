// The jobs that make trees and networks.
import { chunks, unorderedPairs } from '#core/collections.ts';
import type { TreeFigures, TreeOptions } from '#core/comparison/runs.ts';
import { bootstrap, joinLanguages } from '#core/comparison/trees/joining.ts';
import { neighborNet } from '#core/comparison/trees/neighbor-net.ts';
import { distancesOf } from '#core/comparison/trees/shared.ts';
import { ladderised, leavesOf, midpointRooted, nodesOf, rootedAt, toNewick } from '#core/comparison/trees/tree.ts';
import { finish } from '#core/comparison/work.ts';
import type { SharedCognates } from '#core/contract/comparison.ts';
import type { Checked, Output } from '#core/contract/index.ts';
import { listed } from '#core/comparison/wording.ts';
import { UserError } from '#core/errors.ts';
import { count } from '#core/text/normalise.ts';
import type { Job } from '../runtime/job.ts';
import { readLexicon } from './lexicon.ts';
import { chooseWords, classify, type Chosen } from './vocabulary.ts';

/** A matrix of more languages would not fit across a page. */
const MOST_ON_A_PAGE = 16;
const MOST_IN_A_NETWORK = 600;
/** A distance from fewer concepts is unreliable. */
const FEW_CONCEPTS = 20;

export function sharedCognates({ vocabulary, languages, notes }: Chosen): SharedCognates {
  const shared = vocabulary.shared();
  const pairs = [...unorderedPairs([...languages.entries()])].map(([[i, a], [j, b]]) => ({
    a,
    b,
    compared: shared.compared[i * languages.length + j]!,
  }));
  const sentence = (some: typeof pairs, text: string) =>
    some.length ? `${text}: ${listed(some.map(({ a, b }) => `${a.name} and ${b.name}`))}.` : [];
  const least = Math.min(FEW_CONCEPTS, vocabulary.concepts.size / 2);
  return {
    ...shared,
    languages: vocabulary.languages,
    notes: [
      ...notes,
      sentence(
        pairs.filter(({ compared }) => !compared),
        'These have no coded concept in common, so their distance was estimated from the other languages',
      ),
      sentence(
        pairs.filter(({ compared }) => compared && compared < least),
        `These have fewer than ${count(Math.ceil(least), 'coded concept')} in common`,
      ),
    ].flat(),
  };
}

export async function tree(job: Job, options: TreeOptions): Promise<Output<'comparison.tree'>> {
  const { method, outgroup } = options;
  if (outgroup && method !== 'nj') throw new UserError('UPGMA finds its own root, so it takes no outgroup.');
  const chosen = chooseWords(readLexicon(await job.project()), options);
  const { vocabulary, languages, loansLeftOut } = chosen;
  const shared = sharedCognates(chosen);
  const joined = joinLanguages(distancesOf(shared), method);
  const outside = nodesOf(joined).find(({ leaf }) => languages[leaf ?? -1]?.id === outgroup);
  if (outgroup && !outside) throw new UserError('The outgroup has no coded words.');
  const rooted = ladderised(method === 'upgma' ? joined : outside ? rootedAt(joined, outside) : midpointRooted(joined));
  finish(bootstrap(rooted, vocabulary, method, options.bootstrap, options.seed), (fraction) =>
    job.progress(fraction, 'Resampling the concepts'),
  );
  const shares = Array.from(shared.cognate, (cognate, at) =>
    shared.compared[at] ? cognate / shared.compared[at] : null,
  );
  const figures: TreeFigures = {
    options,
    languages: languages.map(({ id, name }) => ({ id, name })),
    tree: rooted,
    newick: toNewick(
      rooted,
      languages.map(({ name }) => name),
    ),
    concepts: vocabulary.concepts.size,
    bySets: vocabulary.bySets,
    isPartial: vocabulary.concepts.values().some((words) => words.some(({ isPartial }) => isPartial)),
    loansLeftOut,
    notes: shared.notes,
    shares: languages.length > MOST_ON_A_PAGE ? [] : [...chunks(shares, languages.length)],
  };
  const order = leavesOf(rooted);
  const { standingOf, ...classified } = await classify(
    languages,
    languages.map((_, leaf) => order.indexOf(leaf)),
  );
  return { ...figures, ...classified, standings: nodesOf(rooted).map((node) => standingOf(leavesOf(node))) };
}

export async function network(job: Job, options: Checked<'comparison.network'>): Promise<Output<'comparison.network'>> {
  const chosen = chooseWords(readLexicon(await job.project()), options);
  if (chosen.languages.length > MOST_IN_A_NETWORK)
    throw new UserError(`Choose at most ${MOST_IN_A_NETWORK} languages for a network.`);
  const { languages, notes, ...shared } = sharedCognates(chosen);
  return {
    ...finish(neighborNet(distancesOf(shared)), (fraction) => job.progress(fraction, 'Weighing the splits')),
    languages,
    notes,
  };
}
