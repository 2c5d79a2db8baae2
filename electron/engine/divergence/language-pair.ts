import { byId } from '#core/collections.ts';
import type { Both, CaseRecord } from '#core/contract/divergence.ts';
import { UserError } from '#core/errors.ts';
import { Relations } from '#core/lexicon/relations.ts';
import { DEFAULTS, joinsNames, swapSides, type Language, type Pair, type Word } from '#core/lexicon/records.ts';
import { findLanguage, knownLanguage, languageKey, requireLanguage, type LanguageName } from '#core/text/languages.ts';
import { baseTag, matchKey } from '#core/text/normalise.ts';
import { closestVariety } from '#db/corpus/corpus.ts';
import { lexiconOf } from '#db/queries/kinship.ts';
import type { Store } from '#db/store.ts';

export const mapBoth = <T, R>([a, b]: Both<T>, make: (item: T, side: 0 | 1) => R): Both<R> => [make(a, 0), make(b, 1)];

/** The languages of the lexicon and of the resources. Where there is Portuguese, both of its standards are offered. */
export function offeredLanguages(store: Store): LanguageName[] {
  const all = [...store.all('language'), ...store.all('resource').flatMap(({ languages }) => languages)];
  if (all.some(({ tag }) => baseTag(tag) === 'pt')) all.push(knownLanguage('pt')!, knownLanguage('pt-BR')!);
  return [...Map.groupBy(all, languageKey).values()].map(([first]) => ({ tag: first!.tag, name: first!.name }));
}

/** Any known language will do. A variety that the lexicon lacks, such as pt-BR, uses the words and settings of its kin. */
export function languagePair(store: Store, labels: string[]): Both<Language> {
  const own = store.all('language');
  const pair = mapBoth(labels as Both<string>, (label): Language => {
    const found = findLanguage(own, label);
    if (found) return found;
    const named =
      knownLanguage(label) ?? knownLanguage(label.toLowerCase()) ?? requireLanguage(offeredLanguages(store), label);
    return { ...(closestVariety(own, named) ?? { ...DEFAULTS.language, id: '' }), ...named };
  });
  if (languageKey(pair[0]) === languageKey(pair[1])) throw new UserError('Choose two different languages.');
  return pair;
}

/** A pair as it is written, with the lexicon's words that it stands for; homonyms make several. */
export interface Asked {
  forms: Both<string>;
  words: Both<Word[]>;
}

/** The lexicon's words in two languages. */
export class PairLexicon {
  readonly #lexicon: ReturnType<typeof lexiconOf>;
  readonly #languages: Both<Language>;
  readonly #words: Map<string, Word>;
  readonly #byKey: Both<Map<string, Word[]>>;

  constructor(store: Store, languages: Both<Language>) {
    this.#languages = languages;
    this.#lexicon = lexiconOf(
      store,
      mapBoth(languages, ({ id }) => id),
    );
    const { word: words } = this.#lexicon;
    this.#words = byId(words);
    this.#byKey = mapBoth(languages, ({ id, tag }) =>
      Map.groupBy(
        words.filter(({ language }) => language === id),
        ({ form }) => matchKey(form, tag),
      ),
    );
  }

  ask(forms: Both<string>): Asked {
    return {
      forms,
      words: mapBoth(forms, (form, side) => this.#byKey[side].get(matchKey(form, this.#languages[side].tag)) ?? []),
    };
  }

  /** Related words other than names, and any others of which a case is recorded. */
  pairs(): Both<Word>[] {
    return new Relations(this.#lexicon)
      .between(this.#languages[0].id, this.#languages[1].id)
      .filter(({ a, b, related, verdict }) => a !== b && ((related && !joinsNames(verdict)) || verdict?.meaning))
      .map(({ a, b }) => [this.#words.get(a)!, this.#words.get(b)!]);
  }

  /** The recorded pairs, each turned so that `a` is in the first language. */
  records(): CaseRecord[] {
    const [first, second] = this.#languages;
    return this.#lexicon.pair.flatMap((stored) => {
      const isTurned = this.#words.get(stored.a)?.language !== first.id;
      const pair = isTurned ? ({ ...stored, ...swapSides(stored), a: stored.b, b: stored.a } as Pair) : stored;
      const [a, b] = [this.#words.get(pair.a), this.#words.get(pair.b)];
      if (a?.language !== first.id || b?.language !== second.id) return [];
      return { ...pair, keys: [matchKey(a.form, first.tag), matchKey(b.form, second.tag)] as Both<string> };
    });
  }
}
