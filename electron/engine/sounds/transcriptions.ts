import type { Word } from '#core/lexicon/records.ts';
import type { Store } from '#db/store.ts';

type Transcription = Pick<Word, 'id' | 'language' | 'form' | 'ipa' | 'segments'>;

/** The transcribed words of some languages or, if none is named, of all. */
export const transcriptions = (store: Store, languages: string[]): Transcription[] =>
  store
    .query<Transcription>(
      "SELECT id, language, form, ipa, segments FROM word WHERE ipa <> '' OR segments <> '' ORDER BY place",
    )
    .filter(({ language }) => !languages.length || languages.includes(language));
