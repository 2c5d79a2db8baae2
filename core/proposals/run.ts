// The saved account of a search for proposals.
import { z } from 'zod';
import { SEARCHED, SORTS, suggestOptions } from '../contract/proposals.ts';
import { REFERENCES, writeMethod, type RunMethod } from '../runs/index.ts';

const schema = z.object({
  options: suggestOptions,
  from: z.enum(SEARCHED),
  /** Its proposals have this scope. */
  scope: z.string(),
  proposals: z.int(),
  accepted: z.int(),
  sorts: z.partialRecord(z.enum(SORTS), z.int()),
  numbers: z.int(),
  unreadable: z.int(),
  /** Only the runs of format 1 have these: their own ID again, and a hash of what they read. */
  run: z.string().optional(),
  inputs: z.string().optional(),
});
export type Search = z.output<typeof schema>;

export const PROPOSALS_RUN = { kind: 'proposals', version: 1, schema };

export const corpusOf = (scope: string): string | undefined => /^corpus:(.*)$/s.exec(scope)?.[1];

export function titleOf({ from, scope, options }: Search, languages: string[]): string {
  const among = languages.length > 5 ? `${languages.length} languages` : new Intl.ListFormat('en-GB').format(languages);
  if (from === 'families' || from === 'boundaries')
    return `${from === 'families' ? 'Word families' : 'Morpheme boundaries'} in ${among}`;
  if (from === 'loans') return `Loans among ${among}`;
  if (from === 'wordlist')
    return `${options.partial ? 'Partial cognates' : 'Cognates'}${options.acrossConcepts ? ' across concepts' : ''} in the word list of ${among}`;
  return `Related words of ${among}, from ${from === 'corpus' ? `the corpus ${corpusOf(scope)}` : 'their vocabularies'}`;
}

export const methodOf = ({ from, options }: Search, threshold: number): RunMethod =>
  writeMethod((cite) => [
    (from === 'wordlist' || from === 'families') &&
      `The ${options.partial || from === 'families' ? 'morphemes' : 'words'} for each concept were aligned by sound classes (after ${cite(REFERENCES.sca)}) and by the correspondences that the list shows. A logistic model gave the probability that two are cognate, and they were grouped so as to raise the expected B-cubed score.`,
    (options.acrossConcepts || from === 'families') &&
      'Sets of different concepts were joined by a second model, from the languages in which they have the same form and from how often languages join their meanings.',
    (from === 'corpus' || from === 'vocabulary') &&
      `Pairs were scored by a model of the letter correspondences learned from the ${from === 'corpus' ? 'corpus, and by how often they stand in aligned sentences' : 'vocabularies'}.`,
    from === 'loans' &&
      `${options.donors?.length ? 'A logistic model gave the probability that a word is from a named donor, from its likeliest sources under learned adaptations of sounds and from its phonotactics' : 'Loans between families were sought among the words for each concept, under learned adaptations of sounds'}. Within a family, a word was proposed if it deviates from its language’s correspondence patterns where it follows a relative’s.`,
    from === 'boundaries'
      ? 'A logistic model gave the probability of a boundary after each sound, from tones, recurring parts, parts that are words, and the boundaries already marked.'
      : `Existing links ${options.ignoreExisting ? 'were ignored' : 'and verdicts were kept'}.`,
    threshold > 0 && `Proposals with a confidence below ${threshold} were left out.`,
    options.accept && 'The proposals were accepted in bulk, without review.',
  ]);
