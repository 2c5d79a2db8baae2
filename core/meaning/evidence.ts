import { clamp01, sigmoid, sum } from '../stats/basic.ts';
import calibration from './calibration.json' with { type: 'json' };

/** The kinds of evidence, each with its name in a sentence. */
export const SOURCES = {
  encoder: 'encoder',
  contextual: 'contextual embeddings',
  corpus: 'corpus',
  static: 'word vectors',
  builtIn: 'built-in dictionary',
  dictionary: 'dictionary',
  glosses: 'glosses',
};
export type Source = keyof typeof SOURCES;

/** Aligned sentences with the first word, the second and both, and those with both that chance would give. */
export interface Counts {
  first: number;
  second: number;
  both: number;
  chance: number;
}

/** What an imported dictionary says of a pair, directly or through a third language. */
export type Listing = 'listed' | 'copied' | 'shared' | 'unlisted' | 'doubted';

/** All that is known of a pair. Nothing here comes from a verdict. */
export interface Measures {
  form: number;
  identical: boolean;
  /** Letters in the shorter word. */
  length: number;
  /** Cosines. The static one is a multiple of the usual cosine of words spelled alike. */
  encoder?: number | undefined;
  contextual?: number | undefined;
  static?: number | undefined;
  /** Counted over all forms with the word's stem, and over its own spelling. */
  corpus?: { stems: Counts; exact: Counts } | undefined;
  /** The cosine of the words' English glosses, and how many translations the less known word has. */
  builtIn?: { shared: number; attested: number; byStem: boolean } | undefined;
  dictionary?: Listing | undefined;
  /** From 0 for unrelated glosses to 1 for a shared one. `byConcept` if a word has only its concept for a gloss. */
  glosses?: { agreement: number; byConcept: boolean } | undefined;
}

export type Terms = Record<string, number>;

function countTerms(prefix: string, { first, second, both, chance }: Counts): Terms {
  const fewer = Math.min(first, second);
  // Very common words meet often by chance, so what counts is how far they get beyond it toward always.
  const excess = both > chance ? ((both - chance) * fewer) / (fewer - chance) : 0;
  const rate = excess / (fewer + 1);
  return {
    [`${prefix}Dice`]: Math.sqrt((2 * excess) / (first + second + 2)),
    // Two words that never meet are the more suspect the more chances they had.
    [`${prefix}Apart`]: Math.log1p(Math.min(fewer, 200)) * Math.exp(-5 * rate),
    [`${prefix}Alone`]: fewer ? 0 : Math.log1p(Math.min(first + second, 50)),
  };
}

/** Glosses say the more, either way, the more translations they were drawn from. */
function glossTerms({ shared, attested, byStem }: NonNullable<Measures['builtIn']>): Terms {
  const [prefix, sureness, overlap] = [`builtIn.${byStem ? 'stem' : 'word'}`, Math.log1p(attested), Math.sqrt(shared)];
  return {
    [`${prefix}Base`]: 1,
    [`${prefix}Sure`]: sureness,
    [`${prefix}Shared`]: overlap,
    [`${prefix}SurelyShared`]: overlap * sureness,
  };
}

/**
 * The terms of the logistic model, named "source.term". Those of spelling go with an encoder's cosine:
 * the more alike two words look, the higher the cosine must be to show that they mean the same.
 */
export function termsOf(measures: Measures): Terms {
  const { form, identical, length, encoder, contextual, corpus, builtIn } = measures;
  // Terms for spelling made the order of a real lexicon worse here: occurrences in sentences need no such correction.
  if (contextual !== undefined) return { 'contextual.base': 1, 'contextual.cosine': contextual };
  const lead = encoder === undefined ? 'spelling' : 'encoder';
  return {
    [`${lead}.base`]: 1,
    [`${lead}.form`]: Math.max(0.6, form) - 0.85,
    [`${lead}.identical`]: Number(identical),
    [`${lead}.length`]: Math.log(Math.min(14, Math.max(3, length)) / 6),
    // Words spelled alike differ only in the last hundredths of their cosine.
    ...(encoder !== undefined && {
      'encoder.cosine': encoder - 0.8,
      'encoder.distance': Math.log((1.002 - encoder) / 0.2),
    }),
    ...(corpus && { ...countTerms('corpus.stems', corpus.stems), ...countTerms('corpus.exact', corpus.exact) }),
    ...(measures.static !== undefined && { 'static.base': 1, 'static.cosine': Math.min(1.5, measures.static) - 1 }),
    ...(builtIn && glossTerms(builtIn)),
  };
}

/** Set by judgement: the labels that the other weights are fitted to come from dictionaries and glosses. */
const LISTING_WEIGHTS: Record<Listing, number> = { listed: -3.5, shared: -2.5, copied: -1, doubted: 0.75, unlisted: 2 };
const glossWeight = ({ agreement, byConcept }: NonNullable<Measures['glosses']>) =>
  (1.7 - 3.7 * agreement) * (byConcept ? 0.5 : 1);

const { plain, contextual, encoders } = calibration as {
  plain: Terms;
  contextual: Terms;
  encoders: Record<string, Terms>;
};
const shortName = (model: string) => model.split(/\/|--/).at(-1) ?? '';

/** Whether weights were fitted for this encoder. Any other borrows those of the recommended one. */
export const isCalibrated = (model: string): boolean => Object.hasOwn(encoders, shortName(model));

export const THRESHOLD = 0.5;
/** Words less alike than this mislead nobody. */
const LOOK_ALIKE = 0.4;

export interface Weighed {
  /** The probability that the meanings differ, where half of all pairs do; null without evidence. */
  probability: number | null;
  score: number | null;
  /** Each source's log-odds, above 0 for a false friend, the strongest first. */
  evidence: { source: Source; weight: number }[];
}

export const falseFriendScore = (probability: number, form: number): number => probability * clamp01(form / LOOK_ALIKE);

export function weigh(measures: Measures, model = ''): Weighed {
  const own = isCalibrated(model) ? encoders[shortName(model)] : Object.values(encoders)[0];
  const weights =
    (measures.encoder !== undefined ? own : measures.contextual !== undefined ? contextual : plain) ?? plain;
  const parts = Object.entries(termsOf(measures)).map(
    ([name, value]) => [name.split('.')[0], value * (weights[name] ?? 0)] as const,
  );
  if (measures.dictionary) parts.push(['dictionary', LISTING_WEIGHTS[measures.dictionary]]);
  if (measures.glosses) parts.push(['glosses', glossWeight(measures.glosses)]);
  const evidence = (Object.keys(SOURCES) as Source[])
    .filter((source) => measures[source] !== undefined)
    .map((source) => ({ source, weight: sum(parts.map(([from, weight]) => (from === source ? weight : 0))) }))
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  if (!evidence.length) return { probability: null, score: null, evidence };
  const probability = sigmoid(sum(parts.map(([, weight]) => weight)));
  return { probability, score: falseFriendScore(probability, measures.form), evidence };
}
