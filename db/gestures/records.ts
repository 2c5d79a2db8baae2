import type { Change } from '#core/contract/curation/edits.ts';
import { UserError } from '#core/errors.ts';
import type { Fields, Table } from '#core/lexicon/records.ts';
import { identifyLanguage, languageKey } from '#core/text/languages.ts';
import { tidy } from '#core/text/normalise.ts';
import type { Writer } from '../writer.ts';
import { correctWord } from './corrections.ts';
import { respellWords } from './morphemes.ts';
import { cleanForm } from './words.ts';

function checkedLanguage(writer: Writer, id: string, values: Partial<Fields<'language'>>) {
  const tag = values.tag && identifyLanguage(values.tag.toLowerCase()).tag;
  if (values.tag && !tag) throw new UserError(`"${values.tag}" is not a language tag such as ro, seh or pt-BR.`);
  const changed = { ...writer.require('language', id), ...values, ...(tag && { tag }) };
  if (!tidy(changed.name)) throw new UserError('A language needs a name.');
  const rival = writer.store
    .all('language')
    .find((other) => other.id !== id && languageKey(other) === languageKey(changed));
  if (rival) throw new UserError(`${rival.name} already has that ${changed.tag ? 'tag' : 'name'}.`);
  return { ...values, tag, name: values.name && tidy(values.name) };
}

/** What an imported file copied from a catalogue's entry is untrue once the record is linked to another. */
function dropCopied(writer: Writer, table: 'concept' | 'language', id: string, columns: RegExp): void {
  const kept = Object.entries(writer.require(table, id).extra).filter(([name]) => !columns.test(name));
  writer.update(table, id, { extra: Object.fromEntries(kept) });
}

export function updateRecord(writer: Writer, change: Change): void {
  const { id } = change;
  const isRelinked = (was: string, now = was) => was !== '' && now !== was;
  if (change.table === 'concept' && isRelinked(writer.require('concept', id).concepticon, change.values.concepticon))
    dropCopied(writer, 'concept', id, /^concepticon/i);
  if (change.table === 'language' && isRelinked(writer.require('language', id).glottocode, change.values.glottocode))
    dropCopied(writer, 'language', id, /^glottolog|^ISO639P3code$/i);
  if (change.table === 'language' && (change.values.latitude === null || change.values.longitude === null))
    dropCopied(writer, 'language', id, /^(lat|long)itude$/i);
  if (change.table === 'language') {
    const former = writer.require('language', id);
    writer.update('language', id, checkedLanguage(writer, id, change.values));
    if (change.values.orthography || change.values.tag !== undefined) respellWords(writer, former);
    return;
  }
  if (change.table === 'word') {
    const { form: typed } = change.values;
    const form = typed === undefined ? undefined : cleanForm(writer, writer.require('word', id).language, typed);
    return correctWord(writer, id, { ...change.values, form });
  }
  if (change.table === 'concept' && change.values.name !== undefined) {
    const name = tidy(change.values.name);
    if (!name || writer.store.where('concept', 'name', [name]).some((other) => other.id !== id))
      throw new UserError('A concept needs a name of its own.');
    return writer.update('concept', id, { ...change.values, name });
  }
  writer.update(change.table, id, change.values);
}

/** The records that make no sense without another, by the field that names it. */
export const DEPENDANTS: Partial<Record<Table, [Table, string][]>> = {
  language: [['word', 'language']],
  word: [
    ['member', 'word'],
    ['pair', 'a'],
    ['pair', 'b'],
    ['borrowing', 'word'],
    ['exception', 'word'],
    ['comment', 'target'],
  ],
  cognateSet: [
    ['member', 'cognateSet'],
    ['comment', 'target'],
  ],
  pair: [['comment', 'target']],
  stimulus: [['stimulusWord', 'stimulus']],
};

/** The records that only lose a reference. */
export const REFERENCES: Partial<Record<Table, [Table, string]>> = {
  language: ['borrowing', 'donorLanguage'],
  concept: ['word', 'concept'],
  word: ['borrowing', 'donorWord'],
  cognateSet: ['cognateSet', 'loanOf'],
};

export function removeRecords(writer: Writer, table: Table, ids: string[]): void {
  if (!ids.length) return;
  const naming = (other: Table, field: string) => writer.store.where(other, field as 'id', ids).map(({ id }) => id);
  for (const [other, field] of DEPENDANTS[table] ?? []) removeRecords(writer, other, naming(other, field));
  const [other, field] = REFERENCES[table] ?? [];
  if (other && field) for (const id of naming(other, field)) writer.update(other, id, { [field]: '' });
  for (const id of naming(table, 'id')) writer.remove(table, id);
}
