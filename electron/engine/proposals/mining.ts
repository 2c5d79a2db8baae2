import { best, memoise, unique } from '#core/collections.ts';
import { properNames } from '#core/corpus/names.ts';
import {
  choosePairs,
  findCandidates,
  MINING_WEIGHTS,
  type Evidence,
  type MinedPair,
} from '#core/proposals/mining/mine.ts';
import { MiningVocabulary } from '#core/proposals/mining/vocabulary.ts';
import type { MeaningOf } from '#core/proposals/mining/weigh.ts';
import { glossOf, type Language, type Mention, type Word } from '#core/lexicon/records.ts';
import { clamp01, dot } from '#core/stats/basic.ts';
import { matchKey } from '#core/text/normalise.ts';
import { tokenise } from '#core/text/tokenise.ts';
import type { Store } from '#db/store.ts';
import { WordVectors } from '#models/word-vectors.ts';
import { Texts } from '../resources/texts.ts';
import type { Job } from '../runtime/job.ts';
import { rounded, stored, type Suggestion } from './found.ts';

interface PairSearch {
  languages: [Language, Language];
  /** Without a corpus, the two languages' vocabularies are searched. */
  corpus: string | undefined;
  threshold: number;
}

/** Aligned vectors of unrelated words seldom have a higher cosine. */
const UNRELATED_COSINE = 0.25;
/** A language with no words of its own is searched by the commonest words of its vectors. */
const MOST_VECTOR_WORDS = 100_000;

/** Two words that had this many chances to meet, and took almost none, are not used as translations. */
const LOOK_ALIKE = { apart: Math.log1p(2), overlap: 0.3 };

interface Searched {
  vocabulary: MiningVocabulary;
  vectorOf: ((word: number) => Float32Array | undefined) | undefined;
  /** The project's words under each key, where they are what is searched. */
  words: Word[][];
}

const prepared = new WeakMap<object, MiningVocabulary>();

async function searched(job: Job, store: Store, language: Language, corpus: string | undefined): Promise<Searched> {
  const texts = new Texts(store, job.cache);
  const { tag } = language;
  const resource = texts.resourceFor('vectors', language);
  const vectors = resource && new WordVectors(job.cache.imported.folder('vectors', resource.hash), (key) => key);
  job.defer(() => vectors?.close());
  const withVectors = (vocabulary: MiningVocabulary, words: Word[][]) => ({
    vocabulary,
    words,
    vectorOf: vectors && memoise((word: number) => vectors.exact(vocabulary.keys[word]!)?.vector),
  });
  if (corpus) {
    const source = texts.corpus(corpus);
    const stemmed = await texts.stemmed(source, language);
    const { text, stems } = stemmed;
    if (!prepared.has(stemmed)) {
      const names = properNames(text, () => source.manifest.sides.map((side) => source.text(side)));
      prepared.set(stemmed, new MiningVocabulary({ tag, keys: text.types, stems, names }));
    }
    return withVectors(prepared.get(stemmed)!, []);
  }
  const byKey = Map.groupBy(store.where('word', 'language', [language.id]), ({ form }) => matchKey(form, tag));
  const keys = byKey.size ? [...byKey.keys()] : (vectors?.words.slice(0, MOST_VECTOR_WORDS) ?? []);
  const words = [...byKey.values()];
  const isName = ({ form, tags }: Word) => tags.includes('name') || /^\p{Lu}\p{Ll}/u.test(form);
  const names = [...words.keys()].filter((word) => words[word]!.every(isName));
  // A list that capitalises most of its words says nothing about names.
  return withVectors(
    new MiningVocabulary({ tag, keys, stems: keys, names: new Set(names.length < keys.length / 2 ? names : []) }),
    words,
  );
}

const glossWords = (word: Word) =>
  unique(tokenise(glossOf(word), 'en').flatMap(({ key }) => (key.length > 2 && key !== 'the' ? key : []))).concat(
    word.concept || [],
  );

function glossOverlap(a: string[], b: string[]): number {
  return a.filter((word) => b.includes(word)).length / (Math.min(a.length, b.length) || 1);
}

function meaningsOf(first: Searched, second: Searched): MeaningOf {
  const [glossesA, glossesB] = [first, second].map(({ words }) =>
    words.map((homonyms) => unique(homonyms.flatMap(glossWords))),
  );
  return (a, b) => {
    const [x, y] = [first.vectorOf?.(a), second.vectorOf?.(b)];
    const cosine = x && x.length === y?.length ? dot(x, y) : 0;
    const glosses = glossesA![a] && glossesB![b] ? glossOverlap(glossesA![a], glossesB![b]) : 0;
    return Math.max(clamp01((cosine - UNRELATED_COSINE) * 2), glosses);
  };
}

function mentionsOf({ a, b }: MinedPair, [first, second]: Searched[], languages: Language[], name: boolean): Mention[] {
  const homonyms = first!.words[a]?.flatMap((x) => second!.words[b]?.map((y) => [x, y] as const) ?? []) ?? [];
  const closest = best(homonyms, ([x, y]) => (homonyms.length > 1 ? glossOverlap(glossWords(x), glossWords(y)) : 0));
  return [first!.vocabulary.keys[a]!, second!.vocabulary.keys[b]!].map((key, i) => {
    const [language, word] = [languages[i]!.id, closest?.[i]];
    if (word) return { language, form: word.form, id: word.id };
    return { language, form: name ? key.charAt(0).toUpperCase() + key.slice(1) : key };
  });
}

/** The related words of two languages. `numbers` counts each one's word types that are numbers. */
export async function minePair(job: Job, { languages, corpus, threshold }: PairSearch) {
  const store = await job.project();
  const both = await Promise.all(languages.map((language) => searched(job, store, language, corpus)));
  const [first, second] = both as [Searched, Searched];
  const evidence: Evidence = {
    bitext: corpus ? new Texts(store, job.cache).corpus(corpus).bitext(...languages) : undefined,
    meaningOf: meaningsOf(first, second),
  };
  const groups = findCandidates(first.vocabulary, second.vocabulary, evidence, job.progress);
  const suggestions = choosePairs(groups, MINING_WEIGHTS[corpus ? 'corpus' : 'vocabulary'], threshold).flatMap(
    (pair): Suggestion[] => {
      const { features, confidence } = pair;
      const names = Number(first.vocabulary.names.has(pair.a)) + Number(second.vocabulary.names.has(pair.b));
      // That a name looks like some other word is an accident.
      if (names && corpus && features.overlap < LOOK_ALIKE.overlap && !features.formOverlap) return [];
      const lookAlike = features.apart >= LOOK_ALIKE.apart && features.overlap < LOOK_ALIKE.overlap;
      return [
        {
          kind: 'pair',
          words: mentionsOf(pair, both, languages, names === 2),
          confidence: rounded(confidence, 3),
          features: stored({ ...features, name: Number(names === 2), lookAlike: Number(lookAlike) }),
        },
      ];
    },
  );
  return { suggestions, numbers: both.map(({ vocabulary }) => vocabulary.numbers) };
}
