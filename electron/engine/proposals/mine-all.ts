import { byId, pairKey, unorderedPairs } from '#core/collections.ts';
import { MINING_THRESHOLD, type SuggestOptions } from '#core/contract/proposals.ts';
import { Relations } from '#core/lexicon/relations.ts';
import { sum } from '#core/stats/basic.ts';
import { matchKey } from '#core/text/normalise.ts';
import type { Store } from '#db/store.ts';
import { Texts } from '../resources/texts.ts';
import { inParallel, type Job } from '../runtime/job.ts';
import type { Found } from './found.ts';
import { chosenLanguages, languagesFor, vocabularyLanguages } from './languages.ts';

/** The pairs of spellings that the project has a decision on: all of them, or only those that it rejects. */
function decidedPairs(store: Store, rejectedOnly: boolean): (first: string, second: string) => Set<string> {
  const linked = `id IN (SELECT word FROM member UNION SELECT a FROM pair UNION SELECT b FROM pair
    UNION SELECT word FROM borrowing UNION SELECT donorWord FROM borrowing)`;
  const lexicon = {
    ...store.tables(['cognateSet', 'member', 'pair', 'borrowing']),
    word: store.select('word', linked),
  };
  const relations = new Relations(lexicon);
  const words = byId(lexicon.word);
  return (first, second) => {
    const decided = relations
      .between(first, second)
      .filter(({ related, verdict }) => verdict?.relation === 'unrelated' || (related && !rejectedOnly));
    return new Set(decided.map(({ a, b }) => spellings([words.get(a)!, words.get(b)!])));
  };
}

const spellings = (words: readonly { language: string; form: string }[]) =>
  pairKey(...(words.map(({ language, form }) => language + matchKey(form, '')) as [string, string]));

/** Mines every pair of languages of a corpus or, without one, of the project's vocabularies. */
export async function mineAll(
  job: Job,
  store: Store,
  from: 'corpus' | 'vocabulary',
  options: SuggestOptions,
): Promise<Found> {
  const texts = new Texts(store, job.cache);
  const corpus = from === 'corpus' ? texts.corpus(options.corpus) : undefined;
  const languages = chosenLanguages(
    corpus ? languagesFor(store, corpus.manifest.sides) : vocabularyLanguages(store),
    options.languages,
  );
  const threshold = options.threshold ?? MINING_THRESHOLD;
  const decided = decidedPairs(store, options.ignoreExisting);
  const numbers = new Map<string, number>();
  job.progress(0, 'Searching for related words');
  const found = await inParallel([...unorderedPairs(languages)], job.progress, async (pair, report) => {
    const result = await job.job('proposals', 'minePair', { languages: pair, corpus: corpus?.name, threshold }, report);
    pair.forEach(({ id }, i) => numbers.set(id, result.numbers[i]!));
    const known = decided(pair[0].id, pair[1].id);
    return result.suggestions.filter(({ words }) => !known.size || !known.has(spellings(words)));
  });
  const scope = corpus ? `corpus:${corpus.name}` : 'vocabulary';
  return { scope, languages, suggestions: found.flat(), threshold, numbers: sum(numbers.values()), unreadable: 0 };
}
