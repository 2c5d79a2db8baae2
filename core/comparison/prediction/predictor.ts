// Predicts the word that a language would have in a set. Nothing is trained: all that is particular to a family is counted.
import { withoutBoundaries } from '../../phonology/segments.ts';
import { probability, type Features, type Weights } from '../../proposals/index.ts';
import { logit } from '../../stats/basic.ts';
import { inOrder, softmax, type NamedWeights } from '../choice.ts';
import type { ComparedSet, Reflex } from '../sets.ts';
import { evidenceFor, SITE_FEATURES, type SiteEvidence } from './evidence.ts';
import { KnownSites, outcomeOf } from './known.ts';
import { witnessesFor } from './witnesses.ts';
import { candidatesFrom, KnownWords, WORD_FEATURES, wordFeatures, type Candidate } from './words.ts';

export interface PredictionWeights {
  sites: NamedWeights;
  words: NamedWeights;
  confidence: Weights;
}

export interface Prediction {
  sounds: string[];
  /** The chance that every sound is right. */
  confidence: number;
  alternatives: { sounds: string[]; confidence: number }[];
  /** What stands at each site, which may be nothing or several sounds, and its chance. */
  sites: { column: number; outcome: string; chance: number }[];
}

/** What a person's judgement says of a site, and how far it overrules the counts, from 0 to 1. */
export type Ruling = (column: number) => { outcome: string; weight: number } | undefined;

const MOST_ALTERNATIVES = 4;
const LEAST_ALTERNATIVE = 0.03;

const soundsOf = ({ cells }: Reflex) => cells.map(outcomeOf).filter(Boolean);

const unbroken = ({ sounds }: Candidate) => withoutBoundaries(sounds).join(' ');

function overrule(site: SiteEvidence, chances: number[], ruling: ReturnType<Ruling>): number[] {
  if (!ruling) return chances;
  if (!site.outcomes.includes(ruling.outcome)) {
    site.outcomes.push(ruling.outcome);
    for (const own of site.byWitness) own.push(0);
  }
  return site.outcomes.map(
    (outcome, c) => (1 - ruling.weight) * (chances[c] ?? 0) + ruling.weight * Number(outcome === ruling.outcome),
  );
}

export class Predictor {
  readonly known: KnownSites;
  readonly #words = new KnownWords();
  readonly #wordIn = new Map<string, string[]>();

  constructor(
    sets: readonly ComparedSet[],
    language: string,
    isSetAside?: (reflex: Reflex, column: number) => boolean,
  ) {
    this.known = new KnownSites(sets, language, isSetAside);
    for (const { id, witnesses } of sets)
      if (witnesses.has(language)) this.#wordIn.set(id, soundsOf(witnesses.get(language)!));
    for (const word of this.#wordIn.values()) this.#words.count(word, 1);
  }

  /** The evidence at each site of a set that has another language's word. The set's own word is left out of it. */
  sitesIn(set: ComparedSet) {
    const heard = witnessesFor(this.known, set);
    return { id: set.id, heard, sites: heard.length ? evidenceFor(this.known, set, heard) : [] };
  }

  wordsFrom({ id, heard, sites }: ReturnType<Predictor['sitesIn']>, weights: NamedWeights, ruling?: Ruling) {
    const ordered = inOrder(weights, SITE_FEATURES);
    const chances = sites.map((site) => overrule(site, softmax(site.features, ordered), ruling?.(site.column)));
    const candidates = sites.length ? candidatesFrom(sites, chances).filter(({ chance }) => chance) : [];
    const own = this.#wordIn.get(id);
    if (own) this.#words.count(own, -1);
    const features = wordFeatures(candidates, sites, heard, this.#words);
    if (own) this.#words.count(own, 1);
    return { heard, chances, candidates, features };
  }

  /** The candidates with their shares, the likeliest first, and the evidence that the first is right. */
  rank({ heard, candidates, features }: ReturnType<Predictor['wordsFrom']>, weights: NamedWeights) {
    const shares = softmax(features, inOrder(weights, WORD_FEATURES));
    const ranked = candidates.map((own, i) => ({ ...own, share: shares[i]! })).sort((a, b) => b.share - a.share);
    const [{ share, chance, sounds }] = ranked as [Candidate & { share: number }];
    const evidence: Features = {
      'its share of the candidates (log-odds)': logit(Math.min(0.99, share)),
      'its sounds (log)': Math.log(chance),
      'witnesses (log)': Math.log(heard.length),
      'regularity of the witnesses': this.known.reliability(heard[0]!.reflex.language).regular,
      'length (log)': Math.log(sounds.length),
    };
    return { ranked, evidence };
  }

  /** Undefined if the set has no word of another language. */
  predict(set: ComparedSet, weights: PredictionWeights, ruling?: Ruling): Prediction | undefined {
    const evidence = this.sitesIn(set);
    const words = this.wordsFrom(evidence, weights.sites, ruling);
    if (!words.candidates.length) return undefined;
    const { ranked, evidence: features } = this.rank(words, weights.words);
    const [first, ...rest] = ranked as [(typeof ranked)[number], ...typeof ranked];
    const confidence = probability(weights.confidence, features);
    const scale = Math.min(confidence / first.share, (1 - confidence) / (1 - first.share));
    return {
      sounds: first.sounds,
      confidence,
      // One that differs only in its morpheme boundaries is no other form.
      alternatives: rest
        .filter(
          (own) => own.share >= LEAST_ALTERNATIVE && ranked.find((other) => unbroken(other) === unbroken(own)) === own,
        )
        .slice(0, MOST_ALTERNATIVES)
        .map(({ sounds, share }) => ({ sounds, confidence: share * scale })),
      sites: evidence.sites.map(({ column, outcomes }, i) => ({
        column,
        outcome: outcomes[first.choices[i]!]!,
        chance: words.chances[i]![first.choices[i]!]!,
      })),
    };
  }
}
