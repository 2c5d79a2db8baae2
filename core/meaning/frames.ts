import { tally, unique } from '../collections.ts';
import { isNumeric, tokenise } from '../text/tokenise.ts';

/** What is known of a language without any corpus. */
export interface LanguageSketch {
  /** Its own name for itself. */
  name: string;
  /** Words of a short text, commonest first. */
  words: string[];
}

export function wordsByFrequency(text: string, tag: string): string[] {
  const counts = new Map<string, number>();
  for (const { key } of tokenise(text, tag)) if (!isNumeric(key)) tally(counts, key);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
}

/**
 * Texts to put before a word so that an encoder reads it in this language and not in the other. They hold function
 * words that the other language lacks: those mark the language as well as a sentence does, and add no meaning.
 */
export function framesFor(own: LanguageSketch, other: LanguageSketch): string[] {
  const shared = new Set(other.words.slice(0, 80));
  const common = own.words.slice(0, 80).filter((word) => word.length <= 4);
  const marks = unique([...common.filter((word) => !shared.has(word)), ...common]).slice(0, 8);
  return marks.length ? [`${own.name} (${marks.slice(0, 5).join(', ')}): `, `${marks.join(' ')} `] : [`${own.name}: `];
}

/** Ordinary words, whose mean vector is what a frame adds to any word. */
export const referenceWords = ({ words }: LanguageSketch): string[] =>
  words.filter((word) => word.length > 4).slice(20, 84);
