import { SyllableCounter } from '#core/density/index.ts';
import type { Language } from '#core/lexicon/records.ts';
import { speech } from './espeak.ts';

/** The voice that counts a language's syllables, if it has one. */
export async function countingVoice(language: Pick<Language, 'tag' | 'voice'>): Promise<string | undefined> {
  const voice = (await speech()).voiceOf(language);
  // The British voice writes the one syllable of "beer" and the two of "-ia" alike.
  return voice === 'en' && !language.voice ? 'en-us' : voice;
}

export async function syllableCounter(language: Pick<Language, 'tag' | 'voice'>): Promise<SyllableCounter> {
  const [espeak, id] = [await speech(), await countingVoice(language)];
  return new SyllableCounter(language.tag, id ? { id, transcribe: (text) => espeak.transcribe(text, id) } : undefined);
}
