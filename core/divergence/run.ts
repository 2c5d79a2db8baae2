import { z } from 'zod';
import { REFERENCES, writeMethod, type Run, type RunMethod, type Work } from '../runs/index.ts';
import { count } from '../text/normalise.ts';
import { percent } from '../text/numbers.ts';
import { kindOf, scoredPair, type ScoredPair } from './cases.ts';
import type { EvidenceKind } from './evidence.ts';

export const MEANINGS = ['combined', 'corpus', 'static', 'contextual'] as const;
export type Meaning = (typeof MEANINGS)[number];

export const MEANING_NAMES: Record<Meaning, string> = {
  combined: 'All evidence',
  corpus: 'Corpus',
  static: 'Word vectors',
  contextual: 'Contextual',
};

/** Where words that only look alike are sought. */
export const LOOK_ALIKES_FROM = ['corpus', 'dictionary', 'none'] as const;
export type LookAlikesFrom = (typeof LOOK_ALIKES_FROM)[number];

/** `id` is '' for a language that the lexicon lacks. */
const language = z.object({ id: z.string(), tag: z.string(), name: z.string() });

const schema = z.object({
  options: z
    .object({
      languages: z.array(z.string()).default([]),
      meaning: z.enum(MEANINGS).default('combined'),
      corpus: z.string().default(''),
      model: z.string().default(''),
      lookAlikes: z.enum(LOOK_ALIKES_FROM).default('none'),
      /** The hash of the user's own list of pairs, or ''. */
      list: z.string().default(''),
    })
    .prefault({}),
  languages: z.tuple([language, language]),
  meaning: z.enum(MEANINGS),
  /** The encoder, the hash of its weights and the device that ran it; '' without one. */
  model: z.string(),
  hash: z.string(),
  provider: z.string(),
  /** The corpora and vectors that were read. */
  resources: z.array(z.object({ name: z.string(), hash: z.string() })),
  /** What limits these scores, and what would help. */
  advice: z.array(z.string()),
  /** Of the whole list, before any verdict. A saved run keeps only its leading pairs and those with a record. */
  totals: z.object({ pairs: z.int(), flagged: z.int(), unknown: z.int() }).optional(),
  /** Those of Kinword 0.1.0 have further fields. */
  cases: z.array(scoredPair.loose()),
});

export const DIVERGENCE_RUN = { kind: 'divergence', version: 1, schema };
export type RunBody = z.output<typeof schema>;
export type SavedRun = Run<RunBody>;

export function runTitle({ languages: [a, b], options }: Pick<RunBody, 'languages' | 'options'>): string {
  const details = [
    options.list && 'a list of pairs',
    options.meaning !== 'combined' && `meaning: ${MEANING_NAMES[options.meaning].toLowerCase()}`,
    options.corpus && `corpus ${options.corpus}`,
    options.model && `encoder ${options.model}`,
    options.lookAlikes !== 'none' && `look-alikes from the ${options.lookAlikes}`,
  ].filter(Boolean);
  return `False friends of ${a.name} and ${b.name}${details.length ? ` (${details.join('; ')})` : ''}`;
}

const SPSIM: Work = [
  'Gomes & Lopes 2011',
  'Gomes, Luís & José Gabriel Pereira Lopes. 2011. Measuring spelling similarity for cognate identification. In Progress in Artificial Intelligence (EPIA 2011), 624–633. Berlin: Springer.',
];
const PRIOR_SHIFT: Work = [
  'Saerens et al. 2002',
  'Saerens, Marco, Patrice Latinne & Christine Decaestecker. 2002. Adjusting the outputs of a classifier to new a priori probabilities: A simple procedure. Neural Computation 14(1). 21–41.',
];
const EXPERT_LISTS: Work = [
  'Palmero Aprosio et al. 2020',
  'Palmero Aprosio, Alessio, Stefano Menini & Sara Tonelli. 2020. Adaptive complex word identification through false friend detection. In Proceedings of UMAP 2020, 192–200.',
];

export function describeMethod(options: RunBody['options'], cases: ScoredPair[]): RunMethod {
  const kinds = new Set(cases.flatMap(({ evidence }) => evidence.map(({ source }) => source)));
  const groups = Map.groupBy(cases, (pair) =>
    kindOf(pair, options.list ? 'pairs of a given list' : 'pairs of the lexicon'),
  );
  const list = (items: string[]) => new Intl.ListFormat('en-GB').format(items);
  return writeMethod((cite) => {
    const evidence: Record<EvidenceKind, () => string> = {
      builtIn: () =>
        'the words’ English glosses and frequencies in the built-in dictionary (derived from Wiktionary, FreeDict, Apertium, wordnets and wordfreq)',
      wiktionary: () => 'the words’ English glosses in Wiktionary',
      corpus: () => 'how often the words’ forms meet in aligned sentences',
      static: () => 'the cosine of aligned word vectors',
      encoder: () =>
        `the cosine of the words in a multilingual encoder (${cite(REFERENCES.encoder)}), where no dictionary knew both well`,
      contextual: () =>
        `the mean cosine between the centres of the words’ occurrences, clustered by Affinity Propagation (${cite(REFERENCES.affinity)})`,
      dictionary: () => 'imported dictionaries, with weights set by judgement',
      glosses: () => 'the lexicon’s glosses, with weights set by judgement',
    };
    const shares = [...groups].map(
      ([name, own]) => `${percent(own[0]!.prevalence)} of the ${count(own.length, name, name)}`,
    );
    return [
      groups.has('look-alikes') &&
        `Look-alikes were sought among the commonest content words of the ${options.lookAlikes}, by spelling and by sound (${cite(REFERENCES.espeak)}), with regular correspondences discounted (after ${cite(SPSIM)}).`,
      kinds.size > 0 &&
        `Each pair’s score is the probability of a false friend at even odds, by a logistic model fitted to expert lists for Italian with English, Spanish and French (${cite(EXPERT_LISTS)}). It rests on ${list([...kinds].sort().map((kind) => evidence[kind]()))}.`,
      shares.length > 0 &&
        `False friends were estimated to be ${list(shares)} (${cite(PRIOR_SHIFT)}), and a pair is flagged where it more probably is one than not.`,
    ];
  });
}
