import { best } from '../../collections.ts';
import type { Bitext } from '../../corpus/cooccurrence.ts';
import { evenSample } from '../../stats/sample.ts';
import { similarity } from '../../text/levenshtein.ts';
import { Association, Occurrences } from './association.ts';
import { LetterModel } from './letter-model.ts';
import { WordTree } from './search.ts';
import type { MiningVocabulary } from './vocabulary.ts';

/** Two words worth weighing, with the evidence on them. */
export interface Candidate {
  a: number;
  b: number;
  /** The letter model's scores, for the whole words and for their beginnings. */
  form: number;
  root: number;
  /** From the corpus: for the two forms, then for their stems. All 0 without one. */
  formDice: number;
  dice: number;
  surprise: number;
  chances: number;
}

const LOOK_ALIKES = 4;
const STEM_PARTNERS = 4;
const FORMS_PER_STEM = 3;
/** Likeness of spelling plus overlap in the corpus. */
const LEAST_PROMISE = 0.4;
const ROUNDS = 3;
const MOST_SEEDS = 8000;
/** With fewer translations than this, correspondences are learned from look-alikes too. */
const ENOUGH_SEEDS = 300;

type Seed = [a: number, b: number];

/** Finds the words of one language that may be related to each word of another. */
export class CandidateSearch {
  model: LetterModel;
  readonly #first: MiningVocabulary;
  readonly #second: MiningVocabulary;
  readonly #tree: WordTree;
  readonly #corpus: { forms: Association; stems: Association } | undefined;

  constructor(first: MiningVocabulary, second: MiningVocabulary, bitext?: Bitext) {
    [this.#first, this.#second] = [first, second];
    this.model = new LetterModel(first.alphabet, second.alphabet);
    this.#tree = new WordTree(second.alphabet.words, second.searched);
    const over = ({ usable, size, ...texts }: Bitext, units: 'wordOf' | 'stemOf') =>
      new Association(
        new Occurrences(texts.first, first[units], first.keys.length, usable),
        new Occurrences(texts.second, second[units], second.keys.length, usable),
        size,
      );
    this.#corpus = bitext && { forms: over(bitext, 'wordOf'), stems: over(bitext, 'stemOf') };
  }

  #score(a: number, b: number): number {
    return this.model.score(this.#first.alphabet.words[a]!, this.#second.alphabet.words[b]!);
  }

  #sample(): number[] {
    const words = this.#first.searched.filter((a) => !this.#first.names.has(a) || !this.#corpus);
    return evenSample(words, 2 * MOST_SEEDS);
  }

  /** Each word with the likeliest of its translations that looks at all like it. */
  #translations(forms: Association): Seed[] {
    return this.#sample().flatMap((a): Seed[] => {
      forms.turnTo(a);
      const near = forms.met.filter((b) => forms.dice(b) >= 0.12 && forms.surprise(b) > 4);
      const alike = (b: number) => similarity(this.#first.plain[a]!, this.#second.plain[b]!);
      const b = best(near, (other) => alike(other) + forms.dice(other) / 2);
      return b !== undefined && alike(b) >= (forms.together(b) > 2 ? 0.25 : 0.45) ? [[a, b]] : [];
    });
  }

  /** Words that are each other's closest look-alike. */
  #lookAlikes(): Seed[] {
    const closest = new Map<number, { a: number; score: number }>();
    for (const a of this.#sample())
      for (const b of this.#tree.nearest(this.model, this.#first.alphabet.words[a]!, 1)) {
        const score = this.#score(a, b);
        if (score > (closest.get(b)?.score ?? Math.log(this.#second.searched.length) - 2)) closest.set(b, { a, score });
      }
    return [...closest].map(([b, { a }]) => [a, b]);
  }

  /** Learns the correspondences from the clearest pairs, which each round finds more of. */
  learn(): void {
    const [first, second] = [this.#first.alphabet, this.#second.alphabet];
    const translations = this.#corpus ? this.#translations(this.#corpus.forms) : [];
    for (let round = 0; round < ROUNDS; round++) {
      const seeds = translations.filter(([a, b]) => this.#score(a, b) > -1);
      if (translations.length < ENOUGH_SEEDS) seeds.push(...this.#lookAlikes());
      const alignments = seeds.map(([a, b]) => this.model.align(first.words[a]!, second.words[b]!));
      this.model = new LetterModel(first, second, alignments);
    }
  }

  /** The stems that often stand opposite this one and have something of its spelling. */
  #partners(stem: number, stems: Association): number[] {
    stems.turnTo(stem);
    const own = this.#first.plainStems[stem]!;
    const found: [stem: number, promise: number][] = [];
    for (const other of stems.met) {
      if (stems.together(other) < 0.05 * stems.chances(other) || stems.surprise(other) < 2) continue;
      const promise = similarity(own, this.#second.plainStems[other]!) + stems.dice(other);
      if (promise >= 0.5) found.push([other, promise]);
    }
    return found
      .sort((x, y) => y[1] - x[1])
      .slice(0, STEM_PARTNERS)
      .map(([other]) => other);
  }

  /** The candidates for the forms of one stem of the first language. */
  candidatesOf(stem: number): Candidate[] {
    const { forms, stems } = this.#corpus ?? {};
    const partners = stems ? this.#partners(stem, stems) : [];
    const found: Candidate[] = [];
    for (const a of this.#first.forms[stem]!) {
      forms?.turnTo(a);
      const others = new Set(this.#tree.nearest(this.model, this.#first.alphabet.words[a]!, LOOK_ALIKES));
      const promise = (b: number) => similarity(this.#first.plain[a]!, this.#second.plain[b]!) + forms!.dice(b);
      for (const partner of partners) {
        const ranked = this.#second.forms[partner]!.map((b) => [b, promise(b)] as const).sort((x, y) => y[1] - x[1]);
        for (const [b, value] of ranked.slice(0, FORMS_PER_STEM)) if (value >= LEAST_PROMISE) others.add(b);
      }
      for (const b of others) {
        const form = this.#score(a, b);
        const other = this.#second.stemOf[b]!;
        const surprise = stems?.surprise(other) ?? 0;
        if (form < (surprise > 2 ? -10 : -1)) continue;
        found.push({
          a,
          b,
          form,
          root: this.model.rootScore,
          formDice: forms?.dice(b) ?? 0,
          dice: stems?.dice(other) ?? 0,
          surprise,
          chances: stems?.chances(other) ?? 0,
        });
      }
    }
    return found;
  }
}
