import type { SyllableCounter } from './syllables.ts';

/** A sentence with what is counted in it. */
export interface SentenceCounts {
  text: string;
  /** In lower case, without full stops. */
  words: string[];
  /** Of each word. */
  lengths: number[];
  syllables: number;
  /** Letters and digits: what is spoken, without the spaces and punctuation around it. */
  characters: number;
}

export function countSentence(text: string, counter: SyllableCounter): SentenceCounts {
  const counts: SentenceCounts = { text, words: [], lengths: [], syllables: 0, characters: 0 };
  counter.scan(text, (written, syllables) => {
    const word = written.endsWith('.') ? written.slice(0, -1) : written;
    counts.words.push(word.toLowerCase());
    counts.lengths.push(syllables);
    counts.syllables += syllables;
    counts.characters += word.length;
  });
  return counts;
}
