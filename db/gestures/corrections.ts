// A person's correction of a word. In a list that is written in IPA, the transcriptions only repeat the form, and follow it.
import type { Fields, NewRecord, Word } from '#core/lexicon/records.ts';
import { respellSegments } from '#core/phonology/boundaries.ts';
import type { Store } from '../store.ts';
import type { Writer } from '../writer.ts';
import { changeWord } from './morphemes.ts';

type Values = Partial<Fields<'word'>>;
type Transcription = 'ipa' | 'segments';

/** A language's transcriptions repeat its forms if this share of them do, of so many at most. */
const [SHARE, SAMPLE] = [0.9, 200];

const letters = (text: string) => text.replace(/[\s+_-]/g, '').normalize('NFC');

const repeats = (word: Word, field: Transcription) => letters(word[field]) === letters(word.form);

function isCopy(store: Store, word: Word, field: Transcription): boolean {
  if (!repeats(word, field)) return false;
  const others = store.select(
    'word',
    `id IN (SELECT id FROM word WHERE language = ? AND ${field} <> '' LIMIT ${SAMPLE})`,
    word.language,
  );
  return others.filter((own) => repeats(own, field)).length >= SHARE * others.length;
}

/** Whether a transcription that is left as it was goes with a corrected form. */
const follows = (store: Store, word: Word, values: Values, field: Transcription) =>
  (values.form ?? word.form) !== word.form &&
  (values[field] ?? word[field]) === word[field] &&
  isCopy(store, word, field);

/** Changes a word. Segments that only divide its IPA or, lacking that, its form are divided anew. */
export function retranscribeWord(writer: Writer, id: string, values: Values): void {
  const word = writer.require('word', id);
  const { form = word.form, ipa = word.ipa, segments = word.segments } = values;
  const isLeft = segments && segments === word.segments && !word.derivedSegments;
  const isOutdated = ipa
    ? ipa !== word.ipa && letters(segments) === letters(word.ipa)
    : follows(writer.store, word, values, 'segments');
  changeWord(
    writer,
    id,
    isLeft && isOutdated ? { ...values, segments: respellSegments(segments, ipa || form) } : values,
  );
}

export function correctWord(writer: Writer, id: string, values: Values): void {
  const ipaFollows = follows(writer.store, writer.require('word', id), values, 'ipa');
  retranscribeWord(writer, id, ipaFollows ? { ...values, ipa: values.form } : values);
}

/** A record's new values. For a word, `follow` says whether its morphemes' sets and glosses go along, or its segments too. */
export type Update = NewRecord & { follow?: 'morphemes' | 'segments' };

export function applyUpdate(writer: Writer, { follow, ...record }: Update): void {
  if (record.table !== 'word' || !follow) return writer.update(record.table, record.id, record.values);
  (follow === 'segments' ? retranscribeWord : changeWord)(writer, record.id, record.values);
}
