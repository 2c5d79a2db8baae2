import { memoise, unique } from '../collections.ts';
import type { Bitext } from '../corpus/cooccurrence.ts';
import type { TextIndex } from '../corpus/index.ts';
import type { StemmedText } from '../corpus/vocabulary.ts';
import { mapBoth, type Both } from '../meaning/both.ts';
import type { GlossDictionary } from '../meaning/gloss-dictionary.ts';

/** A text whose words are grouped by lemma: the corpus's own, else the dictionary's. Words that neither knows go by stem. */
export class LemmatisedText {
  readonly stemmed: StemmedText;
  readonly text: TextIndex;
  readonly dictionary: GlossDictionary | undefined;
  #types: Map<string, number> | undefined;

  constructor(stemmed: StemmedText, dictionary?: GlossDictionary) {
    [this.stemmed, this.text, this.dictionary] = [stemmed, stemmed.text, dictionary];
  }

  lemmaOf(key: string): string | undefined {
    return this.text.lemmas.get(key) ?? this.dictionary?.lemmaOf(key)?.key;
  }

  typeOf(key: string): number | undefined {
    return (this.#types ??= new Map(this.text.types.map((form, type) => [form, type]))).get(key);
  }

  readonly #forms = memoise((key: string): number[] => {
    const byStem = this.stemmed.formsOf(key);
    const lemma = this.dictionary?.find(key)?.key ?? this.text.lemmas.get(key);
    if (lemma === undefined) return byStem;
    const listed = (this.dictionary?.formsOf(lemma) ?? []).flatMap((form) => this.typeOf(form) ?? []);
    return unique([...byStem, ...listed]).filter((type) => {
      const form = this.text.types[type]!;
      return form === key || (this.lemmaOf(form) ?? lemma) === lemma;
    });
  });

  /** A word's types: all its forms, or with `exact` its own spelling alone. */
  typesOf(key: string, exact = false): number[] {
    return exact ? [this.typeOf(key) ?? []].flat() : this.#forms(key);
  }
}

/** A corpus in two languages. */
export interface ParallelCorpus {
  name: string;
  bitext: Bitext;
  texts: Both<LemmatisedText>;
}

export const typesIn = ({ texts }: ParallelCorpus, keys: Both<string>, exact = false): Both<number[]> =>
  mapBoth(keys, (key, side) => texts[side].typesOf(key, exact));
