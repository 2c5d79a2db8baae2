import { renderingRate, smoothedRates } from '../corpus/cooccurrence.ts';
import { glossOf } from '../lexicon/records.ts';
import { mapBoth, type Both } from '../meaning/both.ts';
import { sum } from '../stats/basic.ts';
import { baseTag } from '../text/normalise.ts';
import { kindOf, type ScoredPair } from './cases.ts';
import { weigh, type Features } from './evidence.ts';
import type { DescribedPair, LexicalResources } from './features.ts';
import { estimatePrevalence } from './prevalence.ts';
import { importanceOf } from './ranking.ts';
import type { Meaning } from './run.ts';
import { compareSenses, mainSenses, overallSenseRelation, tellingSense } from './senses.ts';

/** Gives each pair the rate at which its first word is rendered by its second. */
export function addRenderingRates(pairs: DescribedPair[], { parallels }: LexicalResources): void {
  const sentences = sum(parallels.map(({ bitext }) => bitext.size));
  const rates = smoothedRates(
    pairs.map(({ counts }) => ({ rate: renderingRate(counts, sentences), sentences: counts.first })),
  );
  pairs.forEach((pair, i) => (pair.similarity = rates[i] ?? null));
}

/** The features that one kind of meaning rests on. */
function featuresFor(meaning: Meaning, features: Features): Features {
  const { form, identical, length } = features;
  return meaning === 'combined' ? features : { form, identical, length, [meaning]: features[meaning] };
}

function dictionaryView([a, b]: DescribedPair['entries'], english: Both<boolean>) {
  const senses = a && b && compareSenses([a, b], english);
  const labels = mapBoth([a, b], (entry, side) =>
    senses ? tellingSense(senses[side]).label : entry ? mainSenses(entry, english[side])[0]!.label : '',
  );
  return { labels, suggested: senses ? overallSenseRelation(senses) : ('' as const) };
}

export function scorePairs(
  pairs: DescribedPair[],
  { languages, dictionaries }: LexicalResources,
  meaning: Meaning,
  model: string,
): ScoredPair[] {
  const english = mapBoth(languages, ({ tag }) => baseTag(tag) === 'en');
  const scored = pairs.map((pair): ScoredPair => {
    const {
      forms: [a, b],
      keys,
      words,
      counts,
      entries,
      likeness,
    } = pair;
    const features = featuresFor(meaning, pair.features);
    const { probability, score, evidence } = weigh(features, model);
    const { labels, suggested } = dictionaryView(entries, english);
    return {
      a,
      b,
      keys,
      words: mapBoth(words, (own) => (own.length === 1 ? own[0]!.id : '')),
      form: features.form,
      computed: { meaning: meaning === 'combined' && probability !== null ? 1 - probability : pair.similarity, score },
      evidence,
      frequency: [counts.first, counts.second],
      together: counts.both,
      lookAlike: likeness !== undefined,
      inflected: pair.inflected,
      prevalence: 0.5,
      importance: importanceOf(pair, dictionaries),
      meanings: mapBoth(words, (own, side) => own.map(glossOf).filter(Boolean).join('; ') || labels[side]),
      suggested,
    };
  });
  for (const alike of Map.groupBy(scored, (pair) => kindOf(pair)).values()) {
    const prevalence = estimatePrevalence(alike.flatMap(({ computed }) => computed.score ?? []));
    for (const pair of alike) pair.prevalence = prevalence;
  }
  return scored;
}
