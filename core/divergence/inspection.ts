// What the corpora and the dictionaries show of one pair.
import { best, unique } from '../collections.ts';
import { collocatesOf, translationsOf as renderingsOf, type Associate } from '../corpus/associates.ts';
import { markSentence, type Example } from '../corpus/concordance.ts';
import { renderingRate } from '../corpus/cooccurrence.ts';
import { mapBoth, type Both } from '../meaning/both.ts';
import type { PartOfSpeech } from '../meaning/dictionary-format.ts';
import type { Entry, GlossDictionary } from '../meaning/gloss-dictionary.ts';
import { sum } from '../stats/basic.ts';
import { baseTag, matchKey } from '../text/normalise.ts';
import { sharesGloss } from '../meaning/shared-gloss.ts';
import type { LexicalResources } from './features.ts';
import { typesIn, type LemmatisedText, type ParallelCorpus } from './lemmatised-text.ts';
import { compareSenses, senseRelationOf, translationsOf, type SenseRelation } from './senses.ts';

export interface CorpusEvidence {
  corpus: string;
  sentences: number;
  /** The forms that were counted, commonest first. */
  forms: Both<string[]>;
  frequency: Both<number>;
  together: number;
  /** How often each word is rendered by the other, beyond chance. */
  rates: Both<number | null>;
  translations: Both<Associate[]>;
  collocates: Both<Associate[]>;
}

/** Irregular forms have stems of their own. Each sentence was counted once, so their counts add up. */
const byLemma = (found: Associate[], text: LemmatisedText): Associate[] =>
  [...Map.groupBy(found, ({ word }) => text.lemmaOf(word) ?? word)]
    .map(([word, own]) => ({
      word,
      count: sum(own.map(({ count }) => count)),
      share: sum(own.map(({ share }) => share)),
    }))
    .sort((x, y) => y.count - x.count);

/** A word that stands opposite another in fewer sentences may only share its topic, so the dictionary must not contradict it. */
const BEYOND_CHANCE = 5;

export function corpusEvidence(parallel: ParallelCorpus, keys: Both<string>, exact: boolean): CorpusEvidence {
  const { name, bitext, texts } = parallel;
  const types = typesIn(parallel, keys, exact);
  const { first, second, both } = bitext.overlap(...types);
  return {
    corpus: name,
    sentences: bitext.size,
    forms: mapBoth(texts, ({ text }, side) =>
      types[side].toSorted((x, y) => text.frequency(y) - text.frequency(x)).map((type) => text.types[type]!),
    ),
    frequency: [first, second],
    together: both,
    rates: [
      renderingRate({ first, second, both }, bitext.size),
      renderingRate({ first: second, second: first, both }, bitext.size),
    ],
    translations: mapBoth(texts, (own, side) => {
      const other = texts[1 - side]!;
      return byLemma(renderingsOf(bitext, own.stemmed, types[side], other.stemmed), other).filter(
        ({ word, count }) =>
          count >= BEYOND_CHANCE || sharesGloss([keys[side]], word, [own.dictionary, other.dictionary]) !== false,
      );
    }),
    collocates: mapBoth(texts, (own, side) => collocatesOf(own.stemmed, types[side])),
  };
}

export const exampleAt = ({ texts }: ParallelCorpus, line: number, types: Both<number[]>): Example => ({
  line: line + 1,
  first: markSentence(texts[0].text, line, types[0]),
  second: markSentence(texts[1].text, line, types[1]),
});

export interface WordSense {
  label: string;
  pos: PartOfSpeech;
  /** Whether the other word has it too. */
  shared: boolean;
  /** Its share of the word's translations in the dictionary. */
  share: number;
  /** The other language's words for it. */
  translations: string[];
  /** Aligned sentences in which the word is rendered by one of those; null without a corpus. */
  sentences: number | null;
  /** A short one of those sentences. */
  attested: (Example & { corpus: string }) | null;
  /** The dictionary's own example, or ''. */
  example: string;
}

export interface SenseComparison {
  senses: Both<WordSense[]>;
  /** What each word is to someone who takes it for the other. */
  directions: Both<SenseRelation>;
}

const TRANSLATIONS = 5;
/** The length of sentence that makes the best example, in characters. */
const EXAMPLE_LENGTH = 60;

interface Attestation {
  parallel: ParallelCorpus;
  line: number;
  types: Both<number[]>;
}

/** The sentences in which a word is rendered by any of these translations. */
const renderedBy = (parallels: ParallelCorpus[], key: string, side: 0 | 1, translations: string[]): Attestation[] =>
  parallels.flatMap((parallel) => {
    const [own, other] = [parallel.texts[side], parallel.texts[1 - side]!];
    const word = own.typesOf(key);
    const rendering = unique(translations.flatMap((form) => other.typesOf(matchKey(form, other.text.tag))));
    const types: Both<number[]> = side ? [rendering, word] : [word, rendering];
    parallel.bitext.overlap(...types);
    return parallel.bitext.lastLines('both', Infinity).map((line) => ({ parallel, line, types }));
  });

/** Counts a word's senses by how it is translated. An example must not show a translation that an earlier sense has too. */
function attest(senses: WordSense[], parallels: ParallelCorpus[], key: string, side: 0 | 1): void {
  senses.forEach((sense, i) => {
    const others = (own: WordSense[]) => new Set(own.flatMap(({ translations }) => translations));
    const telling = (taken: Set<string>) =>
      renderedBy(
        parallels,
        key,
        side,
        sense.translations.filter((word) => !taken.has(word)),
      );
    const sure = telling(others(senses.toSpliced(i, 1)));
    const short = best(
      sure.length ? sure : telling(others(senses.slice(0, i))),
      ({ parallel, line }) => -Math.abs(parallel.texts[side].text.lengths[line]! - EXAMPLE_LENGTH),
    );
    sense.sentences = parallels.length ? telling(new Set()).length : null;
    sense.attested = short
      ? { ...exampleAt(short.parallel, short.line, short.types), corpus: short.parallel.name }
      : null;
  });
}

/** Null where a dictionary lacks either word. */
export function senseComparison(
  { dictionaries, languages, parallels }: LexicalResources,
  keys: Both<string>,
): SenseComparison | null {
  const [a, b] = mapBoth(keys, (key, side) => dictionaries[side]?.find(key));
  if (!a || !b) return null;
  const english = mapBoth(languages, ({ tag }) => baseTag(tag) === 'en');
  const compared = compareSenses([a, b], english);
  const senses = mapBoth(compared, (own, side) => {
    const [lookAlike, other]: [Entry, GlossDictionary] = [side ? a : b, dictionaries[1 - side]!];
    const listed = own.map((sense): WordSense => {
      const { label, pos, shared, share, example } = sense;
      const translations = translationsOf(sense, lookAlike, other, english[1 - side]!).slice(0, TRANSLATIONS);
      return { label, pos, shared, share, translations, sentences: null, attested: null, example };
    });
    attest(listed, parallels, keys[side], side);
    return listed;
  });
  return { senses, directions: mapBoth(compared, senseRelationOf) };
}
