import { byId } from '#core/collections.ts';
import type { CaseRecord } from '#core/contract/divergence.ts';
import { keysOf, type WordPair } from '#core/divergence/features.ts';
import { isTranscribed } from '#core/phonology/transcribed.ts';
import { glossOf, joinsNames, swapSides, type Language, type Pair, type Word } from '#core/lexicon/records.ts';
import { isAttestedForm, Relations, type RelatedPair } from '#core/lexicon/relations.ts';
import { mapBoth, type Both } from '#core/meaning/both.ts';
import { matchKey } from '#core/text/normalise.ts';
import { derivedId } from '#db/ids.ts';
import { lexiconOf } from '#db/queries/kinship.ts';
import type { Store } from '#db/store.ts';

export interface LexiconPair extends WordPair {
  related: boolean;
  /** Whether nothing links the words but a person's verdict on this one pair. */
  byVerdict: boolean;
}

/** The lexicon's words in two languages. */
export class PairLexicon {
  readonly #lexicon: ReturnType<typeof lexiconOf>;
  readonly #languages: Both<Language>;
  readonly #words: Map<string, Word>;
  readonly #byKey: Both<Map<string, Word[]>>;
  readonly #transcribed: Both<boolean>;
  #links: RelatedPair[] | undefined;

  constructor(store: Store, languages: Both<Language>) {
    this.#languages = languages;
    this.#lexicon = lexiconOf(
      store,
      mapBoth(languages, ({ id }) => id),
    );
    const own = mapBoth(languages, ({ id }) => this.#lexicon.word.filter(({ language }) => language === id));
    this.#words = byId(this.#lexicon.word);
    this.#byKey = mapBoth(own, (words, side) => Map.groupBy(words, ({ form }) => matchKey(form, languages[side].tag)));
    this.#transcribed = mapBoth(own, (words, side) =>
      isTranscribed(
        words.map(({ form }) => form),
        languages[side].tag,
      ),
    );
  }

  #pair(forms: Both<string>, words: Both<Word[]>): WordPair {
    const transcribed =
      words.some((own, side) => own.length && this.#transcribed[side]) ||
      forms.some((form, side) => isTranscribed([form], this.#languages[side]!.tag));
    return { forms, words, transcribed };
  }

  /** Two spellings, with the words that the lexicon has for them. */
  ask(forms: Both<string>): WordPair {
    return this.#pair(
      forms,
      mapBoth(keysOf(forms, this.#languages), (key, side) => this.#byKey[side].get(key) ?? []),
    );
  }

  /** Related words other than names, and any others whose meanings have been judged. */
  pairs(): LexiconPair[] {
    this.#links ??= new Relations(this.#lexicon).between(this.#languages[0].id, this.#languages[1].id);
    return this.#links
      .filter(({ a, b, related, verdict }) => a !== b && ((related && !joinsNames(verdict)) || verdict?.meaning))
      .map(({ a, b, related, set, basis, verdict }) => {
        const words = mapBoth([a, b], (id) => [this.#words.get(id)!]);
        const forms = mapBoth(words, ([word]) => word!.form);
        const mined = !set && basis === 'bulk' && words.flat().every(isAttestedForm);
        return { ...this.#pair(forms, words), related, mined, byVerdict: Boolean(verdict) && !set && !basis };
      });
  }

  /** Changes with all that scores depend on: the related words, the glosses and the languages' settings. */
  get hash(): string {
    const related = this.pairs().flatMap(({ related, words }) =>
      related
        ? words
            .flat()
            .map(({ id }) => id)
            .join()
        : [],
    );
    const glosses = this.#lexicon.word.flatMap((word) =>
      word.concept || glossOf(word) ? [word.id, word.form, word.concept, glossOf(word)].join() : [],
    );
    const settings = this.#languages.map(({ stemmer, stopWords, affixes, distinctive, orthography, voice }) =>
      JSON.stringify([stemmer, stopWords, affixes, distinctive, orthography, voice]),
    );
    return derivedId(related.sort().join(), glosses.sort().join(), ...settings);
  }

  /** The recorded pairs, each turned so that `a` is in the first language. */
  records(): CaseRecord[] {
    const [first, second] = this.#languages;
    return this.#lexicon.pair.flatMap((stored) => {
      const isTurned = this.#words.get(stored.a)?.language !== first.id;
      const pair = isTurned ? ({ ...stored, ...swapSides(stored), a: stored.b, b: stored.a } as Pair) : stored;
      const [a, b] = [this.#words.get(pair.a), this.#words.get(pair.b)];
      if (a?.language !== first.id || b?.language !== second.id) return [];
      return { ...pair, keys: keysOf([a.form, b.form], this.#languages) };
    });
  }
}
