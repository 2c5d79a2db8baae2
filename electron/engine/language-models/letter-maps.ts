import { READER_PRESETS, readerKey, type LetterMap } from '#core/language-models/reader.ts';
import { settingsId } from '#db/queries/study.ts';
import type { Store } from '#db/store.ts';

/** A language pair's letter map: the project's own, else the preset, else null. */
export function letterMapOf(store: Store | undefined, pair: string): LetterMap | null {
  const key = readerKey(pair);
  return store?.get('letterMap', settingsId('letterMap', key))?.letters ?? READER_PRESETS[key] ?? null;
}
