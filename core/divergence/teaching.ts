// What a handout or a flash card says of a pair, and which of that nobody has checked.
import type { Marked } from '../corpus/concordance.ts';
import { basisOf, type Pair, type Word } from '../lexicon/records.ts';
import { mapBoth, type Both } from '../meaning/both.ts';
import type { Suggestions } from './senses.ts';

/** What the dictionaries add to a handout. */
export interface TeachingAids {
  suggest(a: Word, b: Word): Suggestions;
  /** A sentence with the forms of a word marked. */
  mark(word: Word, sentence: string): Marked;
}

export interface Statement {
  text: string;
  /** Whether a model or the dictionary gave it. */
  unchecked: boolean;
}

/** Entered in a field to say that it has no value, so that nothing is suggested for it. */
export const NONE = '–';

export const entered = (text: string): string => (text === NONE ? '' : text);

export type CaseFields = Pick<Pair, 'senseA' | 'senseB' | 'insteadA' | 'insteadB' | 'basis' | 'bases'>;

/**
 * Each word's meaning: as recorded in the case, else as glossed in the lexicon, else as the dictionary suggests.
 * The dictionary's word to use instead translates its own sense, so it is given only beside that.
 */
export function lessonOf(
  record: CaseFields | undefined,
  glosses: Both<string>,
  suggested: Suggestions,
): Both<Record<'meaning' | 'instead', Statement>> {
  const recorded = (field: `${'sense' | 'instead'}${'A' | 'B'}`): Statement | undefined =>
    record?.[field]
      ? { text: entered(record[field]), unchecked: ['model', 'bulk'].includes(basisOf(record, field)) }
      : undefined;
  const guessed = (text: string): Statement => ({ text, unchecked: Boolean(text) });
  const parts = (text: string) =>
    new Set(
      text
        .toLowerCase()
        .split(/\s*[,;]\s*/)
        .map((part) => part.replace(/^to /, '')),
    );
  return mapBoth(['A', 'B'] as const, (letter, side) => {
    const sense = suggested[`sense${letter}`];
    // A gloss that both words have, such as their concept, does not tell them apart.
    const isGlossed = glosses[side] && !(sense && glosses[0] === glosses[1]);
    const meaning =
      recorded(`sense${letter}`) ?? (isGlossed ? { text: glosses[side], unchecked: false } : guessed(sense));
    const fits = !parts(meaning.text).isDisjointFrom(parts([sense, ...suggested.glosses[side]].join()));
    return { meaning, instead: recorded(`instead${letter}`) ?? guessed(fits ? suggested[`instead${letter}`] : '') };
  });
}
