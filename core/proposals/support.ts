import { comparedRows } from '../phonology/alignment/marks.ts';
import type { Aligned, SetAligner } from '../phonology/alignment/members.ts';
import { obtain } from '../collections.ts';
import type { Proposal } from '../lexicon/records.ts';
import { percent } from '../text/numbers.ts';
import { count } from '../text/normalise.ts';
import { joinsSets } from './ranking.ts';
import type { Features } from './weights.ts';

/** The columns in which two words' sounds differ, once each. */
export function correspondencesOf(pair: readonly Aligned[], align: SetAligner): [string, string][] {
  const [upper = [], lower = []] = comparedRows(align(pair));
  const columns = upper.map((sound, i): [string, string] => [sound, lower[i]!]);
  const differing = columns.filter(([a, b]) => a !== b);
  return [...new Map(differing.map((sounds) => [sounds.join(' '), sounds])).values()];
}

/** For each correspondence, as "a b", the pairs of words that show it. */
export function countCorrespondences(pairs: readonly Aligned[][], align: SetAligner): Map<string, Set<string>> {
  const found = new Map<string, Set<string>>();
  for (const pair of pairs)
    for (const sounds of correspondencesOf(pair, align))
      obtain(found, sounds.join(' '), () => new Set<string>()).add(pair.map(({ word }) => word.form).join(' – '));
  return found;
}

function boundaryNotes({ tone, isWord, isWordElsewhere, recurs, isMarked, reduplicated }: Features) {
  return [
    tone && 'The least certain boundary follows a toned syllable.',
    reduplicated && 'The same sounds stand on both sides of the least certain boundary.',
    isWord && 'One part is a word of the language by itself.',
    isWordElsewhere && 'One part is like the whole word for this concept in another language.',
    isMarked
      ? 'One part is marked as a morpheme in other words.'
      : recurs && 'One part recurs in other words of the language.',
  ];
}

function rootNotes({ sameForm = 0, nearlySameForm = 0, differentForms = 0, colexified = 0, sharedGloss }: Features) {
  const [same, nearly, different, families] = [sameForm, nearlySameForm, differentForms, colexified].map((value) =>
    Math.round(Math.expm1(value)),
  );
  return [
    same && `In ${count(same, 'language')}, one form stands for two of these meanings.`,
    nearly && `In ${count(nearly, 'language')}, the forms for two of these meanings differ only in tone or diacritics.`,
    different && `In ${count(different, 'language')}, the forms for two of these meanings differ.`,
    families && `Languages of ${families} families are known to join these meanings.`,
    sharedGloss && 'Their glosses share a word.',
    'Unrelated words can sound the same, so check that the meanings belong together.',
    'If its words are in several sets, accepting it merges those.',
  ];
}

/** What a proposal's features say, in sentences. */
export function featureNotes(proposal: Proposal): string[] {
  const { features, scope, kind, words, confidence } = proposal;
  if (scope === 'import') return ['It comes from an imported list.'];
  if (kind === 'boundaries' || joinsSets(proposal))
    return (kind === 'boundaries' ? boundaryNotes : rootNotes)(features).filter((note) => typeof note === 'string');
  const { form = 0, rivals = 0, meaning = 0, lookAlike, outside = 0 } = features;
  const notes =
    kind === 'set'
      ? [
          words.length > 1 && `Its least certain word is ${percent(confidence)} likely to be cognate with the rest.`,
          words.length > 1
            ? `The closest word left outside is ${percent(outside)} likely to belong.`
            : `It is ${percent(outside)} likely to belong to the closest set.`,
        ]
      : [
          form > 1
            ? `By the learned correspondences, these spellings are ${form >= 9.3 ? 'over 10,000' : Number(Math.exp(form).toPrecision(1)).toLocaleString('en')} times likelier in related words than by chance.`
            : 'The spellings alone say little.',
          rivals > 0 && 'One of the words has a likelier partner.',
          meaning > 0.3 && 'Their glosses or word vectors are alike.',
          lookAlike && 'They look alike but are not used as translations: they may be false friends.',
        ];
  return notes.filter((note) => typeof note === 'string');
}
