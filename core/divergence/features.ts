// The features of a pair that need no model: spelling, counts in corpora, and dictionaries.
import { glossOf, type Language, type Word } from '../lexicon/records.ts';
import { mapBoth, type Both } from '../meaning/both.ts';
import { glossAgreement, listing, type Dictionaries } from '../meaning/dictionaries.ts';
import { MOST_ATTESTED } from '../meaning/dictionary-format.ts';
import {
  commonness,
  glossCosine,
  overlap,
  SHARED_SENSE,
  type Entry,
  type GlossDictionary,
} from '../meaning/gloss-dictionary.ts';
import { Orthography } from '../phonology/orthography.ts';
import { clamp01, sum } from '../stats/basic.ts';
import { similarity } from '../text/levenshtein.ts';
import { matchKey } from '../text/normalise.ts';
import type { Counts, EntryComparison, Features } from './evidence.ts';
import { typesIn, type ParallelCorpus } from './lemmatised-text.ts';

/** A pair as it is written, with the lexicon's words that it stands for; homonyms make several. */
export interface WordPair {
  forms: Both<string>;
  words: Both<Word[]>;
  /** Whether either word is written in IPA or romanised. */
  transcribed: boolean;
  /** Given for a pair that was found by its looks alone. */
  likeness?: number;
  /** Whether these are forms from a corpus that were accepted in bulk, and so may be inflected, foreign or names. */
  mined?: boolean;
}

export interface DescribedPair extends WordPair {
  keys: Both<string>;
  /** Whether it was mined, and the dictionary does not have both words as they stand. */
  inflected: boolean;
  features: Features;
  counts: Counts;
  entries: Both<Entry | undefined>;
  /** Each word's frequency on the Zipf scale, by the dictionary or else by the corpora; 0 if neither has it. */
  zipf: Both<number>;
  /** The similarity of meaning by a single kind of evidence, where one was asked for. */
  similarity: number | null;
}

/** What is known of two languages. */
export interface LexicalResources {
  languages: Both<Language>;
  parallels: ParallelCorpus[];
  dictionaries: Both<GlossDictionary | undefined>;
  /** Whether either of those is an imported extract of Wiktionary. */
  hasExtract: boolean;
  bilingual: Dictionaries;
  /** The name of each concept, by its ID. */
  concepts: ReadonlyMap<string, string>;
}

export const keysOf = (forms: Both<string>, languages: Both<Language>): Both<string> =>
  mapBoth(forms, (form, side) => matchKey(form, languages[side].tag));

function countIn(parallels: ParallelCorpus[], keys: Both<string>): Counts {
  const counts = { first: 0, second: 0, both: 0, chance: 0 };
  for (const parallel of parallels) {
    const { first, second, both } = parallel.bitext.overlap(...typesIn(parallel, keys));
    counts.first += first;
    counts.second += second;
    counts.both += both;
    counts.chance += (first * second) / (parallel.bitext.size || 1);
  }
  return counts;
}

/** A word that is missing from a corpus says something only if its partner is this common there. */
const TELLING_ABSENCE = 5;
/** How far the entry of another word with the same beginning is trusted. */
const GUESSED = 0.3;
/** Words rarer than this are equally rare, as far as frequency lists can tell. */
const RAREST = 2;

/** An inflected word may be spelled like another headword, so each is read in the way that brings the two closest. */
function compareEntries(
  { dictionaries, hasExtract }: LexicalResources,
  keys: Both<string>,
): EntryComparison | undefined {
  const [first, second] = dictionaries;
  if (!first || !second) return undefined;
  const both: Both<GlossDictionary> = [first, second];
  const known = mapBoth(keys, (key, side) => both[side].find(key));
  const [a, b] = mapBoth(keys, (key, side) => known[side] ?? both[side].guess(key));
  if (!a || !b) return undefined;
  const readings = mapBoth([a, b], (entry, side) => [entry, both[side].inflects(keys[side]) ?? entry]);
  const closest = (measure: typeof overlap) =>
    Math.max(...readings[0].flatMap((x) => readings[1].map((y) => measure(x.glosses, y.glosses))));
  const attested = Math.log1p(Math.min(a.attested, b.attested)) / Math.log1p(MOST_ATTESTED);
  const common = clamp01((Math.min(commonness(a, first.hasFrequencies), commonness(b, second.hasFrequencies)) - 1) / 4);
  const zipf = mapBoth(known, (entry) => Math.max(RAREST, entry?.zipf ?? 0));
  return {
    overlap: closest(overlap),
    cosine: closest(glossCosine),
    reliability: ((attested + common) / 2) * (known.every(Boolean) ? 1 : GUESSED),
    frequencyGap: first.hasFrequencies && second.hasFrequencies ? Math.abs(zipf[0] - zipf[1]) : undefined,
    imported: hasExtract,
  };
}

/**
 * A form from running text may be taken for the wrong word, or for a rare one because only its lemma is listed. Its entry
 * can then show that two meanings agree, but not that they differ.
 */
const ifAgreeing = (entries: EntryComparison | undefined): EntryComparison | undefined =>
  entries && entries.cosine >= SHARED_SENSE ? { ...entries, frequencyGap: undefined } : undefined;

/** The glosses of a spelling's words in the lexicon, or else their concepts. */
export const writtenMeaning = (words: Word[], concepts: LexicalResources['concepts']): string =>
  words.flatMap((word) => glossOf(word) || (concepts.get(word.concept) ?? [])).join('; ');

function compareGlosses({ concepts }: LexicalResources, words: Both<Word[]>): Features['glosses'] {
  const glosses = mapBoth(words, (own) => writtenMeaning(own, concepts));
  if (!glosses.every(Boolean)) return undefined;
  return { agreement: glossAgreement(...glosses), byConcept: words.some((own) => !own.some(glossOf)) };
}

/**
 * Describes pairs by all that is known. A transcription is not looked up in a dictionary, where it would be taken
 * for another word, and its absence from a corpus says nothing.
 */
export function describer(knowledge: LexicalResources): (pair: WordPair) => DescribedPair {
  const { languages, parallels, dictionaries } = knowledge;
  const orthographies = mapBoth(languages, (language) => new Orthography(language));
  const tokens = mapBoth(languages, (_, side) => sum(parallels.map(({ texts }) => texts[side].text.starts.at(-1)!)));
  return (pair) => {
    const { transcribed } = pair;
    const keys = keysOf(pair.forms, languages);
    const [a, b] = mapBoth(keys, (key, side) => orthographies[side].letters(key));
    const counts = countIn(parallels, keys);
    const entries = mapBoth(keys, (key, side) => (transcribed ? undefined : dictionaries[side]?.find(key)));
    const isTelling =
      Math.min(counts.first, counts.second) > 0 || (!transcribed && counts.first + counts.second >= TELLING_ABSENCE);
    const compared = transcribed ? undefined : compareEntries(knowledge, keys);
    const inflected =
      Boolean(pair.mined) && keys.some((key, side) => dictionaries[side]?.isCitationForm(key) === false);
    const features: Features = {
      form: similarity(a, b),
      identical: keys[0] === keys[1],
      length: Math.min(a.length, b.length),
      corpus: isTelling ? counts : undefined,
      entries: inflected ? ifAgreeing(compared) : compared,
      dictionary: listing(knowledge.bilingual, ...keys),
      glosses: compareGlosses(knowledge, pair.words),
    };
    const zipf = mapBoth([counts.first, counts.second], (count, side) => {
      const entry = entries[side];
      if (entry) return commonness(entry, dictionaries[side]!.hasFrequencies);
      return count && Math.log10(count / tokens[side]) + 9;
    });
    return { ...pair, keys, inflected, features, counts, entries, zipf, similarity: null };
  };
}
