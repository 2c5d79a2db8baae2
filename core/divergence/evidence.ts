// The logistic model that turns all evidence on a pair into its score.
import type { Listing } from '../meaning/dictionaries.ts';
import { clamp01, sigmoid, sum } from '../stats/basic.ts';
import calibration from './calibration.json' with { type: 'json' };

/** The kinds of evidence, each with its name in a sentence. */
export const EVIDENCE_NAMES = {
  encoder: 'encoder',
  contextual: 'contextual embeddings',
  corpus: 'corpus',
  static: 'word vectors',
  builtIn: 'built-in dictionary',
  wiktionary: 'Wiktionary',
  dictionary: 'dictionary',
  glosses: 'glosses',
};
export type EvidenceKind = keyof typeof EVIDENCE_NAMES;

/** Aligned sentences with the first word, the second and both, and those with both that chance would give. */
export interface Counts {
  first: number;
  second: number;
  both: number;
  chance: number;
}

/** How two words' dictionary entries compare. */
export interface EntryComparison {
  overlap: number;
  cosine: number;
  /** From 0 to 1: how well attested and how common the less known word is. */
  reliability: number;
  /** Between their Zipf frequencies, where both are known. */
  frequencyGap: number | undefined;
  /** Whether an entry comes from an imported extract of Wiktionary. */
  imported: boolean;
}

/** All that is known of a pair. Nothing here comes from a verdict. */
export interface Features {
  form: number;
  identical: boolean;
  /** Letters in the shorter word. */
  length: number;
  /** Cosines. The static one is a multiple of the usual cosine of words spelled alike. */
  encoder?: number | undefined;
  contextual?: number | undefined;
  static?: number | undefined;
  corpus?: Counts | undefined;
  entries?: EntryComparison | undefined;
  dictionary?: Listing | undefined;
  /** From 0 for unrelated glosses to 1 for a shared one. `byConcept` if a word has only its concept for a gloss. */
  glosses?: { agreement: number; byConcept: boolean } | undefined;
}

export type Terms = Record<string, number>;

function corpusTerms({ first, second, both, chance }: Counts): Terms {
  const fewer = Math.min(first, second);
  // Very common words meet often by chance, so what counts is how far they get beyond it toward always.
  const excess = both > chance ? ((both - chance) * fewer) / (fewer - chance) : 0;
  return {
    'corpus.dice': Math.sqrt((2 * excess) / (first + second + 2)),
    // Two words that never meet are the more suspect the more chances they had.
    'corpus.apart': Math.log1p(Math.min(fewer, 200)) * Math.exp((-5 * excess) / (fewer + 1)),
    'corpus.alone': fewer ? 0 : Math.log1p(Math.min(first + second, 50)),
  };
}

/** The usual gap in frequency between look-alikes, which stands in for an unknown one. */
const USUAL_GAP = 0.45;

/** Entries say the more, either way, the more reliable they are. Words that mean the same are about equally common. */
const entryTerms = ({ overlap, cosine, reliability, frequencyGap = USUAL_GAP }: EntryComparison): Terms => ({
  'entries.base': 1,
  'entries.cosine': cosine,
  'entries.reliability': reliability,
  'entries.reliableCosine': reliability * cosine,
  'entries.reliablyDisjoint': overlap ? 0 : reliability,
  'entries.frequencyGap': frequencyGap,
});

/** Words spelled alike differ only in the last hundredths of their cosine, and need a higher one to pass for true friends. */
function encoderTerms(cosine: number, { form, identical, entries }: Features): Terms {
  const terms = {
    base: 1,
    distance: Math.log((1.002 - cosine) / 0.2),
    form: Math.max(0.6, form) - 0.85,
    identical: Number(identical),
  };
  const prefix = entries ? 'encoder.besideEntries' : 'encoder.alone';
  return Object.fromEntries(Object.entries(terms).map(([name, value]) => [`${prefix}.${name}`, value]));
}

/** The terms of the model, each named after the feature that it comes from. */
export function termsOf(features: Features): Terms {
  const { length, encoder, contextual, corpus, entries } = features;
  if (contextual !== undefined) return { 'contextual.base': 1, 'contextual.cosine': contextual };
  return {
    // Long words are mostly learned loans, which keep their meanings.
    [entries ? 'length.besideEntries' : 'length.alone']: Math.log(Math.min(14, Math.max(5, length)) / 6),
    ...(entries && entryTerms(entries)),
    ...(corpus && corpusTerms(corpus)),
    ...(features.static !== undefined && { 'static.base': 1, 'static.cosine': Math.min(1.5, features.static) - 1 }),
    ...(encoder !== undefined && encoderTerms(encoder, features)),
  };
}

/** An encoder adds nothing to entries as reliable as this, so it is not asked. */
const RELIABLE = 0.6;
export const needsEncoder = ({ entries }: Features): boolean => (entries?.reliability ?? 0) < RELIABLE;

/** Set by judgement, for want of expert lists that come with dictionaries and glosses. */
const LISTING_WEIGHTS: Record<Listing, number> = { listed: -3.5, shared: -2.5, copied: -1, doubted: 0.75, unlisted: 2 };
const glossWeight = ({ agreement, byConcept }: NonNullable<Features['glosses']>) =>
  (1.7 - 3.7 * agreement) * (byConcept ? 0.75 : 1);

/** The weight of each term: without an encoder, and beside each encoder. */
export interface Weights {
  plain: Terms;
  encoders: Record<string, Terms>;
}

const shortName = (model: string) => model.split(/\/|--/).at(-1) ?? '';

/** Whether weights were fitted for this encoder. Any other borrows those of the recommended one. */
export const isCalibrated = (model: string): boolean => Object.hasOwn(calibration.encoders, shortName(model));

/** Words less alike than this mislead nobody. */
const LOOK_ALIKE = 0.25;

export const falseFriendScore = (probability: number, form: number): number => probability * clamp01(form / LOOK_ALIKE);

export interface WeighedEvidence {
  /** The probability that the meanings differ, at even odds; null without evidence. */
  probability: number | null;
  score: number | null;
  /** The log-odds from each kind of evidence, above 0 for a false friend, the strongest first. */
  evidence: { source: EvidenceKind; weight: number }[];
}

export function weigh(features: Features, model = '', { plain, encoders }: Weights = calibration): WeighedEvidence {
  const own = features.encoder === undefined ? {} : (encoders[shortName(model)] ?? Object.values(encoders)[0]!);
  const parts = Object.entries(termsOf(features)).map(
    ([name, value]) => [name.split('.')[0], value * (own[name] ?? plain[name] ?? 0)] as const,
  );
  if (features.dictionary) parts.push(['dictionary', LISTING_WEIGHTS[features.dictionary]]);
  if (features.glosses) parts.push(['glosses', glossWeight(features.glosses)]);
  const evidence = (['encoder', 'contextual', 'corpus', 'static', 'entries', 'dictionary', 'glosses'] as const)
    .filter((name) => features[name] !== undefined)
    .map((name): WeighedEvidence['evidence'][0] => ({
      source: name === 'entries' ? (features.entries?.imported ? 'wiktionary' : 'builtIn') : name,
      weight: sum(parts.map(([from, weight]) => (from === name ? weight : 0))),
    }))
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  if (!evidence.length) return { probability: null, score: null, evidence };
  const probability = sigmoid(sum(parts.map(([, weight]) => weight)));
  return { probability, score: falseFriendScore(probability, features.form), evidence };
}
