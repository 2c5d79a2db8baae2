import type { SyllableCounter } from './syllables.ts';

/** A sentence with what is counted in it. */
export interface Measured {
  text: string;
  /** In lower case, without full stops. */
  words: string[];
  /** Of each word. */
  lengths: number[];
  syllables: number;
  /** Letters and digits: what is spoken, without the spaces and punctuation around it. */
  characters: number;
}

export function measure(text: string, counter: SyllableCounter): Measured {
  const measured: Measured = { text, words: [], lengths: [], syllables: 0, characters: 0 };
  counter.scan(text, (written, syllables) => {
    const word = written.endsWith('.') ? written.slice(0, -1) : written;
    measured.words.push(word.toLowerCase());
    measured.lengths.push(syllables);
    measured.syllables += syllables;
    measured.characters += word.length;
  });
  return measured;
}
