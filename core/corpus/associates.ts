import { best, tally } from '../collections.ts';
import type { Bitext } from './cooccurrence.ts';
import { sentencesWith, tokensOf } from './index.ts';
import type { StemmedText } from './vocabulary.ts';

/** A word that goes with another: as its translation, or beside it. */
export interface Associate {
  word: string;
  /** Sentences, or for a collocate tokens, in which the two go together. */
  count: number;
  /** That count as a share of the first word's. */
  share: number;
}

const WINDOW = 4;
const COLLOCATES = 12;
/** A commoner word is judged on an even sample of its sentences. */
const MOST_SENTENCES = 4000;

function evenSample(sentences: Uint32Array): { sample: number[]; step: number } {
  const step = Math.ceil(sentences.length / MOST_SENTENCES) || 1;
  return { sample: [...sentences.filter((_, i) => i % step === 0)], step };
}

/** The stems most strongly associated, by Dice's coefficient, each named by its commonest form in those contexts. */
function strongest(
  stemmed: StemmedText,
  contexts: number[][],
  step: number,
  limit: number,
  exclusive: boolean,
): Associate[] {
  const { text, stems } = stemmed;
  const [forms, counts] = [new Map<number, number>(), new Map<string, number>()];
  const count = (context: number[], amount: number) => {
    for (const stem of new Set(context.map((type) => stems[type]!))) tally(counts, stem, amount);
  };
  let open = contexts.map((context) => context.filter((type) => stemmed.isContent(type)));
  for (const context of open) {
    for (const type of context) tally(forms, type);
    count(context, 1);
  }
  const typesOf = (stem: string) => stemmed.byStem.get(stem) ?? [];
  const sizes = new Map(
    [...counts.keys()].map((stem) => [stem, typesOf(stem).reduce((n, type) => n + text.frequency(type), 0) / step]),
  );
  const found: Associate[] = [];
  while (found.length < limit) {
    // What is left after the main translations is mostly chance, so it must do better.
    const [least, lift] = exclusive ? [found.length ? 3 : 2, 3] : [2, 1];
    const usualOdds = (stem: string) => Math.expm1((sizes.get(stem)! * step) / text.sentences);
    const candidates = [...counts].filter(([stem, n]) => n >= least && n / (open.length - n) > lift * usualOdds(stem));
    // A translation must also cover many of the word's sentences, or a rare companion would outdo it.
    const [stem, n] = best(candidates, ([stem, n]) => (exclusive ? n * n : n) / (open.length + sizes.get(stem)!)) ?? [];
    if (!stem || !n) break;
    const form = best(typesOf(stem), (type) => forms.get(type) ?? 0)!;
    found.push({ word: text.types[form]!, count: n * step, share: n / contexts.length });
    if (exclusive) {
      const explained = Map.groupBy(open, (context) => context.some((type) => stems[type] === stem));
      for (const context of explained.get(true) ?? []) count(context, -1);
      open = explained.get(false) ?? [];
    }
    counts.delete(stem);
  }
  return found;
}

/**
 * What a word of one side is translated by on the other. A sentence counts for one translation only,
 * so the word's collocates, which share its sentences, do not pass for translations.
 */
export function translationsOf(
  bitext: Bitext,
  source: StemmedText,
  types: number[],
  target: StemmedText,
  limit = 6,
): Associate[] {
  const { sample, step } = evenSample(sentencesWith(source.text, types).filter((sentence) => bitext.usable[sentence]));
  const contexts = sample.map((sentence) => [...tokensOf(target.text, sentence)]);
  return strongest(target, contexts, step, limit, true)
    .filter(({ share }) => share >= 0.02)
    .sort((a, b) => b.count - a.count);
}

/** The content words that stand within four tokens of a word. */
export function collocatesOf(stemmed: StemmedText, types: number[]): Associate[] {
  const own = new Set(types);
  const { sample, step } = evenSample(sentencesWith(stemmed.text, types));
  const contexts = sample.flatMap((sentence) => {
    const tokens = [...tokensOf(stemmed.text, sentence)];
    const around = (i: number) =>
      tokens.slice(Math.max(0, i - WINDOW), i + WINDOW + 1).filter((type) => !own.has(type));
    return tokens.flatMap((type, i) => (own.has(type) ? [around(i)] : []));
  });
  return strongest(stemmed, contexts, step, COLLOCATES, false);
}
