import { unorderedPairs } from '../collections.ts';
import { mean } from '../stats/basic.ts';
import { spearman } from '../stats/correlation.ts';
import { METHOD_NAMES, type Density, type Method } from './run.ts';
import type { Passage } from './translation.ts';

/** The rank correlation of each two measures, over the sentences of the texts that have both. */
export const measureAgreement = (texts: Partial<Record<Method, Density>>[], methods: Method[]) =>
  [...unorderedPairs(methods)].map(([a, b]) => {
    const both = texts.filter((results) => results[a] && results[b]);
    const scores = (method: Method) => both.flatMap((results) => results[method]!.sentences.map(({ score }) => score));
    return { name: `${METHOD_NAMES[a]} and ${METHOD_NAMES[b]}`, ...spearman(scores(a), scores(b)) };
  });

/** The syllables of a text's sentences, by paragraph. */
export const syllablesByParagraph = ({ sentences }: Density): number[][] =>
  [...Map.groupBy(sentences, ({ paragraph }) => paragraph).values()].map((all) =>
    all.map(({ syllables }) => syllables),
  );

/** A passage beside its translation. `change` is that of their mean percentile, in percentage points. */
export function comparePassage(original: Density, translation: Density, { source, target, gain }: Passage) {
  const both = [original.sentences.slice(...source), translation.sentences.slice(...target)];
  const [before, after] = both.map((sentences) => mean(sentences.map(({ percentile }) => percentile)));
  const [text, translated] = both.map((sentences) => sentences.map((sentence) => sentence.text).join(' '));
  return { text: text!, translated: translated!, gain, change: 100 * (after! - before!) };
}
