import { tally } from '../../collections.ts';
import type { WordEntry } from '../wordlist/entries.ts';
import type { Root } from './across.ts';

/**
 * Each language's words that have one root under different meanings. A morpheme that only ever stands beside a rarer one
 * is an affix, and makes no family.
 */
export function wordFamilies(entries: readonly WordEntry[], roots: readonly Root[]): Root[] {
  const keyOf = ({ language, sounds }: WordEntry) => `${language} ${sounds.join(' ')}`;
  const counts = new Map<string, number>();
  for (const entry of entries) tally(counts, keyOf(entry));
  const rarest = new Map<string, number>();
  for (const entry of entries)
    rarest.set(entry.word.id, Math.min(rarest.get(entry.word.id) ?? Infinity, counts.get(keyOf(entry))!));
  const isRoot = (entry: number) => counts.get(keyOf(entries[entry]!)) === rarest.get(entries[entry]!.word.id);
  return roots.flatMap((root) =>
    [...Map.groupBy(root.entries, (entry) => entries[entry]!.language).values()]
      .filter((own) => new Set(own.map((entry) => entries[entry]!.concept)).size > 1 && own.some(isRoot))
      .map((own) => ({ ...root, entries: own })),
  );
}
