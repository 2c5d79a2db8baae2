import type { TypedWord, WordRef } from '#core/contract/curation/edits.ts';
import { UserError } from '#core/errors.ts';
import { splitList } from '#core/formats/table/cells.ts';
import { sensesOf, type Fields, type Word } from '#core/lexicon/records.ts';
import { findLanguage, identifyLanguage } from '#core/text/languages.ts';
import { matchKey, standardSpelling, tidy } from '#core/text/normalise.ts';
import { conceptId, languageId, randomId, wordId } from '../ids.ts';
import type { Store } from '../store.ts';
import type { Writer } from '../writer.ts';
import { changeWord } from './morphemes.ts';

const knownLanguage = (store: Store, label: string) =>
  store.get('language', label) ?? findLanguage(store.all('language'), label);

/** The ID of a language given by ID, tag or name. It is added if the project lacks it. */
export function obtainLanguage(writer: Writer, label: string): string {
  const known = knownLanguage(writer.store, label);
  if (known) return known.id;
  const language = identifyLanguage(label);
  if (!language.name) throw new UserError('A word needs a language.');
  // A renamed language keeps the ID of its old name.
  const id = writer.store.get('language', languageId(language)) ? randomId() : languageId(language);
  return writer.create('language', id, language);
}

export function obtainConcept(writer: Writer, label: string): string {
  const name = tidy(label);
  if (!name) return '';
  const renamed = writer.store.get('concept', conceptId(name));
  if (renamed?.name === name) return renamed.id;
  const [known] = writer.store.where('concept', 'name', [name]);
  return known?.id ?? writer.create('concept', renamed ? randomId() : conceptId(name), { name });
}

/** A form as it is stored. */
export function cleanForm(writer: Writer, language: string, typed: string): string {
  const form = standardSpelling(tidy(typed), writer.require('language', language).tag);
  if (!form) throw new UserError('A word needs a form.');
  return form;
}

export function addWord(writer: Writer, word: Partial<Fields<'word'>> & Pick<Word, 'language' | 'form'>): string {
  const form = cleanForm(writer, word.language, word.form);
  let homonym = 0;
  while (writer.store.get('word', wordId(word.language, form, word.concept, homonym))) homonym++;
  return writer.create('word', wordId(word.language, form, word.concept, homonym), { ...word, form });
}

/** The ID of the word meant, if the lexicon has it. Of homonyms, it is the first entered. */
export function findWord(store: Store, ref: WordRef): string | undefined {
  if ('id' in ref) return store.require('word', ref.id).id;
  const language = knownLanguage(store, ref.language);
  if (!language) return undefined;
  const form = standardSpelling(tidy(ref.form), language.tag);
  const found = store.select(
    'word',
    'language = ? AND form IN (?, ?)',
    language.id,
    form,
    matchKey(form, language.tag),
  );
  return (found.find((word) => word.form === form) ?? found[0])?.id;
}

export const obtainWord = (writer: Writer, ref: WordRef): string =>
  'id' in ref
    ? writer.require('word', ref.id).id
    : (findWord(writer.store, ref) ??
      addWord(writer, { language: obtainLanguage(writer, ref.language), form: ref.form }));

/** Changes or adds a word from what was typed into a table's cells. */
export function typeWord(writer: Writer, { id, ...typed }: TypedWord & { id?: string | undefined }): string {
  const known = id === undefined ? undefined : writer.require('word', id);
  const language =
    known && typed.language === undefined ? known.language : obtainLanguage(writer, typed.language ?? '');
  const values = {
    language,
    form: known && typed.form === undefined ? known.form : cleanForm(writer, language, typed.form ?? ''),
    ipa: typed.ipa && tidy(typed.ipa),
    concept: typed.concept && obtainConcept(writer, typed.concept),
    note: typed.note?.normalize('NFC'),
    tags: typed.tags === undefined ? undefined : splitList(typed.tags),
    senses: typed.gloss === undefined ? undefined : retyped(known?.senses ?? [], tidy(typed.gloss)),
  };
  if (!known) return addWord(writer, values);
  changeWord(writer, known.id, values);
  return known.id;
}

/** Senses after their glosses were retyped. Each keeps its definition and translations, which the cell does not show. */
function retyped(senses: Word['senses'], glosses: string): Word['senses'] {
  const typed = sensesOf(glosses);
  const spare = senses.filter(({ gloss }) => gloss && !typed.some((sense) => sense.gloss === gloss));
  const kept = typed.map(({ gloss }) => ({
    ...(senses.find((sense) => sense.gloss === gloss) ?? spare.shift()),
    gloss,
  }));
  return [...kept, ...senses.filter(({ gloss }) => !gloss)];
}
