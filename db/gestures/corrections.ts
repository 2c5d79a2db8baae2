// A person's correction of a word. In a list that is written in IPA, the transcriptions only repeat the form, and follow it.
import type { Fields, Word } from '#core/lexicon/records.ts';
import { respellSegments } from '#core/phonology/boundaries.ts';
import type { Store } from '../store.ts';
import type { Writer } from '../writer.ts';
import { changeWord } from './morphemes.ts';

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

export function correctWord(writer: Writer, id: string, values: Partial<Fields<'word'>>): void {
  const word = writer.require('word', id);
  const { form = word.form, ipa = word.ipa, segments = word.segments } = values;
  const follows = (field: Transcription, given: string) =>
    form !== word.form && given === word[field] && isCopy(writer.store, word, field);
  const ipaFollows = follows('ipa', ipa);
  // Where the word has an IPA of its own, its segments are those of the IPA.
  const segmentsFollow = (ipaFollows || !ipa) && !word.derivedSegments && follows('segments', segments);
  changeWord(writer, id, {
    ...values,
    ...(ipaFollows && { ipa: form }),
    ...(segmentsFollow && { segments: respellSegments(segments, form) }),
  });
}
