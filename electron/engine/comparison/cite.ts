import { byId, commonest, memoise } from '#core/collections.ts';
import type { NamedSet } from '#core/comparison/lexicon.ts';
import type { Deviation as Found } from '#core/comparison/regularity.ts';
import type { ComparedSet, Reflex } from '#core/comparison/sets.ts';
import type { CitedSet, CitedWord, Deviation } from '#core/contract/comparison.ts';
import { setLabel } from '#core/lexicon/set-label.ts';
import type { Lexicon } from './lexicon.ts';

export const citeDeviation = ({ sound, expected, explanation }: Found): Deviation => ({
  sound,
  expected,
  explanation: explanation?.note ?? null,
});

/** Names words and sets as the window shows them. */
export class Citer {
  readonly sets: Map<string, NamedSet>;
  readonly #lexicon: Lexicon;
  #members: Map<string, Lexicon['members']> | undefined;

  constructor(lexicon: Lexicon) {
    [this.#lexicon, this.sets] = [lexicon, byId(lexicon.sets)];
  }

  readonly word = (id: string): CitedWord => {
    const { language = '', form = '', concept = '' } = this.#lexicon.words.get(id) ?? {};
    return { id, language, form, concept: this.#lexicon.concepts.get(concept) ?? '' };
  };

  reflex(set: ComparedSet, { word, language }: Reflex): CitedWord {
    return word ? this.word(word) : { id: '', language, form: this.sets.get(set.id)!.etymon, concept: '' };
  }

  wordsOf(set: string): CitedWord[] {
    this.#members ??= Map.groupBy(this.#lexicon.members, ({ cognateSet }) => cognateSet);
    return (this.#members.get(set) ?? []).map(({ word }) => this.word(word));
  }

  readonly set = memoise((id: string): CitedSet => {
    const [record, words] = [this.sets.get(id), this.wordsOf(id)];
    const concept = record?.gloss || (commonest(words.map((word) => word.concept).filter(Boolean)) ?? '');
    return { id, concept, label: setLabel(record, words[0] && { form: words[0].form, meaning: words[0].concept }) };
  });

  /** A set's commonest form. */
  example(set: string): string {
    return commonest(this.wordsOf(set).map(({ form }) => form)) ?? '';
  }
}
