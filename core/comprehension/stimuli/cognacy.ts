import { soundSimilarity } from '../../phonology/alignment/similarity.ts';
import { append, byId, memoise, pairKey } from '../../collections.ts';
import { Relations, type RELATION_TABLES } from '../../lexicon/relations.ts';
import type { Language, Tables } from '../../lexicon/records.ts';
import { baseTag, matchKey, stripAccents } from '../../text/normalise.ts';
import { transliterate } from '../../text/transliterate.ts';
import type { Mark } from '../../lexicon/study-records.ts';

/** Spellings of one sound, so that Polish "rzeczy" looks like Czech "řeči" and Russian "речи". */
const SAME_SOUND: Record<string, string> = { ch: 'x', ph: 'f', w: 'v', y: 'i', q: 'k' };
const POLISH: Record<string, string> = { cz: 'c', sz: 's', rz: 'r', dz: 'd', ą: 'u', ia: 'a', ie: 'e', io: 'o' };

/** A word in plain Latin letters, for telling which words of two sentences belong together. */
const plainSpeller = (tag: string) =>
  memoise((key: string): string[] => {
    const own =
      baseTag(tag) === 'pl' ? key.replace(/[csrd]z|i[aeo]|ą/g, (found) => POLISH[found]!) : key.replaceAll('ў', 'в');
    const latin = stripAccents(transliterate(own, tag)).replace(/(?<=[^aeiou])j(?=[aeou])|[^\p{L}\p{N}]/gu, '');
    return [...latin.replace(/[cp]h|[wyq]/g, (found) => SAME_SOUND[found]!)];
  });

/** Translations that sound this much alike are taken for cognates where the lexicon is silent. */
const ALIKE = 0.35;

export interface StemmedLanguage {
  language: Language;
  stem: (key: string) => string;
}

/** A word's mark, and where it comes from. */
export interface CognacyJudgement {
  mark: Mark;
  source: 'lexicon' | 'likeness' | 'person';
  /** For a false friend, the reader's word that it is mistaken for. */
  lookalike?: string;
}

type Lookup = (key: string) => string[];

/** What the lexicon says about the words of a foreign language and the reader's. Inflected forms match by stem. */
export class Cognacy {
  readonly languages: readonly [StemmedLanguage, StemmedLanguage];
  readonly plainSpelling: readonly [Lookup, Lookup];
  /** The reader's words in the lexicon, as match keys. */
  readonly vocabulary: Set<string>;
  readonly #entries: [Lookup, Lookup];
  readonly #marks = new Map<string, Mark>();
  readonly #lookalikes = new Map<string, string>();
  readonly #inSet: Set<string>;
  readonly #synonyms = new Map<string, string[][]>();

  constructor(
    lexicon: Tables<(typeof RELATION_TABLES)[number]>,
    languages: readonly [StemmedLanguage, StemmedLanguage],
  ) {
    this.languages = languages;
    this.plainSpelling = [plainSpeller(languages[0].language.tag), plainSpeller(languages[1].language.tag)];
    const [foreign = [], native = []] = languages.map(({ language }) =>
      lexicon.word
        .filter((word) => word.language === language.id)
        .map((word) => ({ ...word, key: matchKey(word.form, language.tag) })),
    );
    const finder = (words: typeof foreign, { stem }: StemmedLanguage) => {
      const [exact, stemmed] = [Map.groupBy(words, ({ key }) => key), Map.groupBy(words, ({ key }) => stem(key))];
      // Short stems collide too often to trust.
      const byStem = (key: string) => (words.length && stem(key).length > 2 ? stemmed.get(stem(key)) : undefined);
      return memoise((key: string) => (exact.get(key) ?? byStem(key) ?? []).map(({ id }) => id));
    };
    this.#entries = [finder(foreign, languages[0]), finder(native, languages[1])];
    this.vocabulary = new Set(native.map(({ key }) => key));
    this.#inSet = new Set(lexicon.member.map((member) => member.word));
    const readerWords = byId(native);
    for (const { a, b, related, verdict } of new Relations(lexicon).between(
      languages[0].language.id,
      languages[1].language.id,
    ))
      if (verdict?.meaning === 'false-friend') {
        this.#lookalikes.set(a, readerWords.get(b)?.form ?? '');
        this.#marks.set(pairKey(a, b), 'false-friend');
      } else if (related || verdict?.relation) this.#marks.set(pairKey(a, b), related ? 'cognate' : 'non-cognate');
    for (const [concept, words] of Map.groupBy(native, (word) => word.concept)) {
      const keys = words.map(({ key }) => key);
      if (concept) for (const key of keys) append(this.#synonyms, key, keys);
    }
  }

  #listed(foreign: string, native: string): (Mark | undefined)[] {
    const [own, others] = [this.#entries[0](foreign), this.#entries[1](native)];
    const apart = (a: string, b: string) => (this.#inSet.has(a) && this.#inSet.has(b) ? 'non-cognate' : undefined);
    return own.flatMap((a) => others.map((b) => this.#marks.get(pairKey(a, b)) ?? apart(a, b)));
  }

  related(foreign: string, native: string): boolean {
    return this.#entries[0](foreign).length > 0 && this.#listed(foreign, native).includes('cognate');
  }

  /** The mark of a foreign word, given its translation. Both are match keys; the translation may be ''. */
  judge(foreign: string, native: string): CognacyJudgement {
    const listed = this.#listed(foreign, native);
    if (listed.includes('cognate')) return { mark: 'cognate', source: 'lexicon' };
    const lookalike = this.#entries[0](foreign).flatMap((id) => this.#lookalikes.get(id) ?? [])[0];
    if (lookalike !== undefined) return { mark: 'false-friend', source: 'lexicon', lookalike };
    if (listed.includes('non-cognate')) return { mark: 'non-cognate', source: 'lexicon' };
    const alike = soundSimilarity(this.plainSpelling[0](foreign), this.plainSpelling[1](native)) >= ALIKE;
    return { mark: alike ? 'cognate' : 'non-cognate', source: 'likeness' };
  }

  /** The reader's words for the same concept. */
  synonyms(native: string): string[] {
    return this.#synonyms.get(native)?.flat() ?? [];
  }
}
