import { append, best, memoise, obtain, tally } from '../collections.ts';
import { median, sum } from '../stats/basic.ts';
import { evenSample } from '../stats/sample.ts';
import { stripAccents } from '../text/normalise.ts';
import {
  headOf,
  MOST_ATTESTED,
  parseEntry,
  type DictionarySense,
  type Headword,
  type PartOfSpeech,
} from './dictionary-format.ts';

/** English glosses without their endings, with weights that add up to 1. */
export type Glosses = ReadonlyMap<string, number>;

export interface Entry extends Headword {
  /** Those of all its senses, with each family of English words as one. */
  glosses: Glosses;
  /** Whether its language writes every noun with a capital. One entry then holds both "Wagen" and "wagen". */
  capitalisesNouns: boolean;
}

/** So that "surprised" meets "surprise". */
export const glossRoot = memoise((gloss: string) =>
  gloss.length < 5 || gloss.includes(' ') ? gloss : gloss.replace(/(ed|ing|e|s)$/, ''),
);

/** Coarser, so that "consoling" also meets "consolation". */
const glossFamily = memoise((gloss: string) => (gloss.includes(' ') ? gloss : glossRoot(gloss).slice(0, 6)));

export function glossesOf(senses: readonly Pick<DictionarySense, 'glosses'>[], root = glossRoot): Glosses {
  const total = sum(senses.flatMap(({ glosses }) => [...glosses.values()]));
  const shares = new Map<string, number>();
  for (const { glosses } of senses) for (const [gloss, weight] of glosses) tally(shares, root(gloss), weight / total);
  return shares;
}

/** The weight that two words give to the same glosses, from 0 to 1. */
export function overlap(a: Glosses, b: Glosses): number {
  let shared = 0;
  for (const [gloss, weight] of a) shared += Math.min(weight, b.get(gloss) ?? 0);
  return shared;
}

/** The cosine, in which the leading glosses count for most. */
export function glossCosine(a: Glosses, b: Glosses): number {
  let product = 0;
  for (const [gloss, weight] of a) product += weight * (b.get(gloss) ?? 0);
  return product && product / (Math.hypot(...a.values()) * Math.hypot(...b.values()));
}

/** Glosses whose cosine reaches this are of one sense. */
export const SHARED_SENSE = 0.4;

/** Whether two words' usual senses are of one part of speech, as far as that is known. Many adjectives serve as adverbs. */
export function haveSamePos(a: Entry, b: Entry): boolean {
  const [first, second] = [a, b].map(({ senses }) => senses[0]?.pos.replace('r', 'a'));
  return !first || !second || first === second;
}

/** How common a word is on the Zipf scale; where no frequency is known, going by how well attested it is. */
export const commonness = ({ zipf, attested }: Pick<Headword, 'zipf' | 'attested'>, hasFrequencies: boolean): number =>
  hasFrequencies ? zipf : 2 + (3 * Math.log1p(attested)) / Math.log1p(MOST_ATTESTED);

/** An entry's word as it is written in its usual sense or, if it has such a sense, as this part of speech. */
export function spellingOf({ key, capitalised, capitalisesNouns, senses }: Entry, wanted: PartOfSpeech = ''): string {
  const { pos = '' } = senses.find((sense) => wanted && sense.pos === wanted) ?? senses[0] ?? {};
  const isCapital =
    capitalisesNouns &&
    pos &&
    senses.some((sense) => sense.pos === 'n') &&
    senses.some((sense) => sense.pos && sense.pos !== 'n')
      ? pos === 'n'
      : capitalised;
  return isCapital ? key.charAt(0).toUpperCase() + key.slice(1) : key;
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Translations are sought among this many of the commonest words. */
const TRANSLATIONS_AMONG = 15_000;
const SAMPLE = 2000;
/** Names and their like never make this share of a dictionary, but nouns do. */
const NOUNS = 0.4;
const WELL_ATTESTED = 4;

/** One language's words with their senses, which are glossed in English. */
export class GlossDictionary {
  readonly #lines: readonly string[];
  readonly #forms: () => ReadonlyMap<string, string[]>;
  readonly #entries = new Map<number, Entry>();
  #lemmas: Map<string, string> | undefined;
  #common: Omit<Headword, 'senses'>[] | undefined;
  readonly #capitalisesNouns: boolean;
  readonly hasFrequencies: boolean;
  /** How many translations its common words have. */
  readonly usualAttestation: number;

  /** `lines` are sorted, and `forms` reads the inflected forms of each lemma. */
  constructor(lines: readonly string[], forms: () => ReadonlyMap<string, string[]>) {
    [this.#lines, this.#forms] = [lines, memoise<void, ReadonlyMap<string, string[]>>(forms)];
    const sample = evenSample(lines, SAMPLE).map(headOf);
    this.#capitalisesNouns = sample.filter(({ capitalised }) => capitalised).length > NOUNS * sample.length;
    this.hasFrequencies = sample.some(({ zipf }) => zipf > 0);
    this.usualAttestation =
      median(sample.flatMap(({ zipf, attested }) => (zipf >= 4 || !this.hasFrequencies ? attested : []))) || 1;
  }

  /** The place of the first line that does not sort before this text. */
  #place(text: string): number {
    let [low, high] = [0, this.#lines.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#lines[middle]! < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #entryAt(place: number): Entry {
    return obtain(this.#entries, place, () => {
      const headword = parseEntry(this.#lines[place]!);
      return {
        ...headword,
        glosses: glossesOf(headword.senses, glossFamily),
        capitalisesNouns: this.#capitalisesNouns,
      };
    });
  }

  headword(key: string): Entry | undefined {
    const place = this.#place(`${key}\t`);
    return this.#lines[place]?.startsWith(`${key}\t`) ? this.#entryAt(place) : undefined;
  }

  /** The word that this is an inflected form of, whether or not it is also a word in its own right. */
  inflects(key: string): Entry | undefined {
    if (!this.#lemmas) {
      this.#lemmas = new Map();
      for (const [lemma, forms] of this.#forms()) for (const form of forms) this.#lemmas.set(form, lemma);
    }
    const lemma = this.#lemmas.get(key);
    return lemma === undefined ? undefined : this.headword(lemma);
  }

  /** Whether a spelling is a headword, and not also a form of another. Dictionaries list a few inflected forms, thinly. */
  isCitationForm(key: string): boolean {
    return (this.headword(key)?.attested ?? 0) >= WELL_ATTESTED && !this.inflects(key);
  }

  formsOf(lemma: string): string[] {
    return [lemma, ...(this.#forms().get(lemma) ?? [])];
  }

  /** A word's own entry, or else its lemma's. */
  find(key: string): Entry | undefined {
    return this.headword(key) ?? this.inflects(key);
  }

  /** What a token most often is: a spelling may be a rare word and also a form of a common one. */
  lemmaOf(key: string): Entry | undefined {
    const [own, base] = [this.headword(key), this.inflects(key)];
    return own && base ? (base.zipf > own.zipf + 0.5 ? base : own) : (own ?? base);
  }

  /** The headwords that start with two given letters, without accents, by their first four. */
  readonly #byBeginning = memoise((start: string) => {
    const from = this.#place(start);
    const words = this.#lines.slice(from, this.#place(`${start}\uffff`));
    const plain = words.map((line, i) => ({ place: from + i, word: stripAccents(line.slice(0, line.indexOf('\t'))) }));
    return Map.groupBy(plain, ({ word }) => word.slice(0, 4));
  });

  /** For a word that the dictionary lacks, the one that starts most like it, if the two differ only in their endings. */
  guess(key: string): Entry | undefined {
    const plain = stripAccents(key);
    const nearest = best(this.#byBeginning(key.slice(0, 2)).get(plain.slice(0, 4)) ?? [], ({ word }) => {
      const shared = sharedStart(plain, word);
      const fits = plain === word || (shared >= 5 && shared >= 0.6 * Math.max(plain.length, word.length));
      return fits ? shared - word.length / 100 : -Infinity;
    });
    return nearest && this.#entryAt(nearest.place);
  }

  /** The headwords, those that are both frequent and well attested first. The others are often names and inflected forms. */
  get common(): readonly Omit<Headword, 'senses'>[] {
    return (this.#common ??= this.#lines
      .map(headOf)
      .map((head) => ({ head, rank: head.zipf + 1.5 * Math.log10(head.attested) }))
      .sort((x, y) => y.rank - x.rank)
      .map(({ head }) => head));
  }

  readonly #byGloss = memoise((_: void) => {
    const index = new Map<string, string[]>();
    for (const { key } of this.common.slice(0, TRANSLATIONS_AMONG)) {
      const line = this.#lines[this.#place(`${key}\t`)]!;
      // Only its leading glosses, whose weights are the digits from 5.
      for (const [, gloss] of line.slice(line.indexOf('\t', key.length + 1)).matchAll(/[5-9]([^\d\t|]*)/g))
        append(index, glossRoot(gloss || key), key);
    }
    return index;
  });

  /** The words for a sense of another language's word, the nearest and commonest first. */
  translations(sense: Pick<DictionarySense, 'glosses' | 'pos'>): Entry[] {
    const wanted = glossesOf([sense]);
    const keys = new Set([...wanted.keys()].flatMap((gloss) => this.#byGloss().get(gloss) ?? []));
    const found = [...keys].map((key) => {
      const entry = this.headword(key)!;
      const fits = entry.senses
        .slice(0, 3)
        .map(
          (own, i) =>
            glossCosine(wanted, glossesOf([own])) * 0.8 ** i * (!sense.pos || own.pos === sense.pos ? 1 : 0.6),
        );
      const fit = Math.max(...fits);
      const usual = Math.min(5.5, commonness(entry, this.hasFrequencies));
      return { entry, fit, rank: Math.sqrt(fit) * usual * Math.log(20 + entry.attested) };
    });
    const nearest = Math.max(...found.map(({ fit }) => fit));
    return found
      .filter(({ fit }) => fit >= Math.max(0.45, 0.65 * nearest))
      .sort((x, y) => y.rank - x.rank)
      .map(({ entry }) => entry);
  }
}
