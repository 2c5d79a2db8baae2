import { obtain } from '#core/collections.ts';
import type { Values } from '#core/lexicon/log.ts';
import { DEFAULTS, type Fields, type Table } from '#core/lexicon/records.ts';
import { Orthography, type Profile } from '#core/phonology/orthography.ts';
import { fold } from '#core/text/normalise.ts';
import { storedRow } from './edits.ts';
import type { Store } from './store.ts';

/** What decides how a language's words are folded for searching. Its row counts even while its import is hidden. */
export function profileOf(store: Store, language: string): Profile {
  const row = storedRow(store, 'language', language)?.values as Fields<'language'> | undefined;
  const { tag, orthography, affixes, distinctive } = row ?? DEFAULTS.language;
  return { tag, orthography, affixes, distinctive };
}

/** Makes the text by which a record is found, for the length of one transaction. */
export class SearchTexts {
  readonly #store: Store;
  readonly #orthographies = new Map<string, Orthography>();

  constructor(store: Store) {
    this.#store = store;
  }

  of(table: Table, values: Values): string {
    if (table === 'word') {
      const word = { ...DEFAULTS.word, ...values } as Fields<'word'>;
      const make = () => new Orthography(profileOf(this.#store, word.language));
      return obtain(this.#orthographies, word.language, make).searchText(word);
    }
    if (table !== 'concept' && table !== 'cognateSet') return '';
    const { name, etymon, gloss, note, tags } = values as Partial<Fields<'cognateSet'>>;
    return [name, etymon?.replaceAll(':', ''), gloss, note, ...(tags ?? [])]
      .flatMap((text) => (text ? fold(text) : []))
      .join('\n');
  }

  /** Makes the texts of a language's words again, after its profile has changed. */
  renew(language: string): void {
    this.#orthographies.delete(language);
    for (const word of this.#store.where('word', 'language', [language]))
      this.#store.run('UPDATE wordRows SET search = ? WHERE id = ?', this.of('word', word), word.id);
  }
}
