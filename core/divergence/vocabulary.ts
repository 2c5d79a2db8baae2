// The words among which look-alikes are sought: content words by lemma, without names and quotations.
import { best, tally } from '../collections.ts';
import { tokensOf } from '../corpus/index.ts';
import { properNames } from '../corpus/names.ts';
import { spellingOf, type Entry, type GlossDictionary } from '../meaning/gloss-dictionary.ts';
import { sum } from '../stats/basic.ts';
import type { ParallelCorpus } from './lemmatised-text.ts';

export interface Lemma {
  spelling: string;
  entry: Entry | undefined;
}

/** A learner's vocabulary, generously counted. */
const WORDS = 15_000;
const LEAST_LETTERS = 3;
/** A stop word of this Zipf frequency is a function word. Stop lists also hold rarer adverbs, which are worth teaching. */
const FUNCTION_WORD = 5.7;

function isContentWord(
  { key, senses, zipf, capitalised }: Entry,
  stopWords: ReadonlySet<string>,
  english: GlossDictionary,
): boolean {
  // German writes every noun with a capital, so a name is a word whose English gloss has one too.
  const isName = capitalised && (english.headword([...senses[0]!.glosses.keys()][0]!)?.capitalised ?? false);
  const { pos } = senses[0]!;
  const isFunctionWord = pos === 'f' || (pos !== 'n' && stopWords.has(key) && (zipf >= FUNCTION_WORD || !zipf));
  return /^[\p{L}\p{M}]+$/u.test(key) && key.length >= LEAST_LETTERS && !isName && !isFunctionWord;
}

/** A dictionary's commonest content words. */
export function dictionaryLemmas(
  dictionary: GlossDictionary,
  stopWords: ReadonlySet<string>,
  english: GlossDictionary,
  most = WORDS,
): Lemma[] {
  return dictionary.common
    .slice(0, most * 1.3)
    .map(({ key }) => dictionary.headword(key)!)
    .filter((entry) => isContentWord(entry, stopWords, english))
    .slice(0, most)
    .map((entry) => ({ spelling: spellingOf(entry), entry }));
}

const QUOTATIONS_TRIED = 12;

/** Whether a word mostly stands, with a neighbour, unchanged in the translation: as part of a name, a title or a quotation. */
function isQuoted({ texts }: ParallelCorpus, side: 0 | 1, type: number): boolean {
  const [own, other] = [texts[side].text, texts[1 - side]!];
  if (other.typeOf(own.types[type]!) === undefined) return false;
  const sentences = [...own.postings(type).subarray(0, QUOTATIONS_TRIED)];
  const quoted = sentences.filter((sentence) => {
    const words = [...tokensOf(own, sentence)].map((token) => own.types[token]);
    const translation = ` ${[...tokensOf(other.text, sentence)].map((token) => other.text.types[token]).join(' ')} `;
    const at = words.indexOf(own.types[type]);
    return [at - 1, at].some(
      (from) => from >= 0 && from + 1 < words.length && translation.includes(` ${words[from]} ${words[from + 1]} `),
    );
  });
  return quoted.length > sentences.length / 2;
}

const isLatin = (word: string) => /\p{Script=Latin}/u.test(word);

/** The content words of one language in the corpora. Where there is no lemma, a stem's commonest form stands for it. */
export function corpusLemmas(parallels: ParallelCorpus[], side: 0 | 1, english: GlossDictionary): Lemma[] {
  const counts = new Map<string, number>();
  for (const parallel of parallels) {
    const lemmatised = parallel.texts[side];
    const { text, stemmed, dictionary } = lemmatised;
    const names = properNames(text, () => [parallel.texts[1 - side]!.text]);
    const latinTokens = sum(text.types.map((key, type) => (isLatin(key) ? text.frequency(type) : 0)));
    const usesLatin = latinTokens > text.starts.at(-1)! / 2;
    text.types.forEach((key, type) => {
      if (names.has(type) || isLatin(key) !== usesLatin || key.length < LEAST_LETTERS || /\d/.test(key)) return;
      const lemma = lemmatised.lemmaOf(key);
      const entry = lemma === undefined ? undefined : dictionary?.headword(lemma);
      // What a dictionary with a frequency list lacks is a name, a foreign word or too rare to teach.
      if (dictionary?.hasFrequencies && !entry) return;
      const isContent = entry ? isContentWord(entry, stemmed.morphology.stopWords, english) : stemmed.isContent(type);
      if (!isContent || isQuoted(parallel, side, type)) return;
      const commonestForm = () => best(stemmed.byStem.get(stemmed.stems[type]!)!, (form) => text.frequency(form))!;
      tally(counts, lemma ?? text.types[commonestForm()]!, text.frequency(type));
    });
  }
  const { dictionary } = parallels[0]?.texts[side] ?? {};
  return [...counts]
    .sort((x, y) => y[1] - x[1])
    .slice(0, WORDS)
    .flatMap(([key, count]) => {
      const entry = dictionary?.headword(key);
      return entry || count > 1 ? { spelling: entry ? spellingOf(entry) : key, entry } : [];
    });
}
