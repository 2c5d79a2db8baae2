import { append } from '../collections.ts';
import { isNumeric } from '../text/tokenise.ts';
import type { TextIndex } from './index.ts';

/** How one language's words are reduced before they are compared. */
export interface Morphology {
  /** How the stems are found, in words. */
  method: string;
  /** The stem of a match key, without accents. */
  stem: (key: string) => string;
  lemmas: (key: string) => string[];
  stopWords: ReadonlySet<string>;
}

/** A text's types with their stems. */
export class StemmedText {
  readonly text: TextIndex;
  readonly morphology: Morphology;
  readonly stems: readonly string[];
  #byStem: Map<string, number[]> | undefined;
  #byKey: Map<string, number[]> | undefined;
  #searches = 0;

  constructor(text: TextIndex, morphology: Morphology, stems = text.types.map(morphology.stem)) {
    this.text = text;
    this.morphology = morphology;
    this.stems = stems;
  }

  /** Neither a number nor a stop word. */
  isContent(type: number): boolean {
    const key = this.text.types[type] ?? '';
    return !isNumeric(key) && !this.morphology.stopWords.has(key);
  }

  get byStem(): Map<string, number[]> {
    if (!this.#byStem) {
      this.#byStem = new Map();
      for (let type = 0; type < this.stems.length; type++) append(this.#byStem, this.stems[type]!, type);
    }
    return this.#byStem;
  }

  /** A few searches cost less than grouping a large vocabulary, so one concordance opens at once. */
  #withStem(stem: string): number[] {
    if (this.#byStem || ++this.#searches > 20) return this.byStem.get(stem) ?? [];
    const types = [];
    for (let type = this.stems.indexOf(stem); type >= 0; type = this.stems.indexOf(stem, type + 1)) types.push(type);
    return types;
  }

  /** The types that may be forms of a word: those with its stem or its lemma. Its own spelling comes first. */
  formsOf(key: string): number[] {
    const { text } = this;
    if (!this.#byKey) {
      this.#byKey = new Map();
      if (text.lemmas.size) text.types.forEach((form, type) => append(this.#byKey!, text.lemmas.get(form) ?? '', type));
    }
    const forms = new Set([...this.#withStem(this.morphology.stem(key)), ...(this.#byKey.get(key) ?? [])]);
    const isOwn = (type: number) => Number(text.types[type] === key);
    return [...forms].filter((type) => isOwn(type) || this.isContent(type)).sort((a, b) => isOwn(b) - isOwn(a));
  }
}
