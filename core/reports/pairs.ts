import { swapSides, type Basis, type Pair, type Word } from '../lexicon/records.ts';
import type { Draft } from './draft.ts';

/** A judged pair whose words stand in the order of their languages. */
export interface Case extends Omit<Pair, 'a' | 'b'> {
  a: Word;
  b: Word;
  /** The words' own glosses, or else their concepts. */
  glosses: [string, string];
}

export const collator = new Intl.Collator('en', { numeric: true });

/** Who stands behind a judgement that no person made on its own. */
export const BASIS_NAMES: Record<Basis, string> = {
  '': '',
  imported: 'imported',
  bulk: 'machine proposal, accepted in bulk',
  model: 'model-labelled',
};

export const isMachineMade = (basis: Basis): boolean => basis === 'bulk' || basis === 'model';

/** The pairs that pass the filter, by their languages and then alphabetically. */
export function casesOf(draft: Draft, wanted: (pair: Pair) => boolean): Case[] {
  const order = new Map([...draft.facts.language.entries()].map(([i, { id }]) => [id, i]));
  const rank = (word: Word) => order.get(word.language) ?? 0;
  return draft.facts.pair
    .filter((pair) => wanted(pair) && draft.showsPair(pair))
    .map((pair): Case => {
      const [a, b] = [draft.words.get(pair.a)!, draft.words.get(pair.b)!];
      const turned = rank(a) <= rank(b) ? { ...pair, a, b } : { ...pair, ...swapSides(pair), a: b, b: a };
      return { ...turned, glosses: [draft.meaningOf(turned.a), draft.meaningOf(turned.b)] };
    })
    .sort(
      (x, y) =>
        rank(x.a) - rank(y.a) ||
        rank(x.b) - rank(y.b) ||
        collator.compare(x.a.form, y.a.form) ||
        collator.compare(x.b.form, y.b.form),
    );
}

export const byLanguages = <T extends Case>(draft: Draft, cases: T[]): Map<string, T[]> =>
  Map.groupBy(cases, ({ a, b }) => `${draft.languageName(a)} – ${draft.languageName(b)}`);
