import type { Language } from '#core/lexicon/records.ts';
import { canonicalSound } from '#core/phonology/segments.ts';
import { baseTag, lowerCase, standardSpelling } from '#core/text/normalise.ts';

export interface Pronunciation {
  phonemes: string[];
  /** Why it may be wrong: the voice took the word for a foreign one, or spelled it out. */
  flag?: 'foreign' | 'spelled';
}

export interface Speech {
  voices: { id: string; name: string }[];
  /** The voice for a language, if there is one. */
  voiceOf(language: Pick<Language, 'tag' | 'voice'>): string | undefined;
  /** eSpeak's own output for one clause: "_" between phonemes, with stress marks. */
  transcribe(text: string, voice: string): string;
  pronounce(text: string, voice: string): Pronunciation;
}

const ALIASES: Record<string, string> = {
  no: 'nb',
  nn: 'nb',
  zh: 'cmn',
  'es-mx': 'es-419',
  'es-ar': 'es-419',
  'es-la': 'es-419',
  sh: 'hr',
};

async function load(): Promise<Speech> {
  const { default: start } = await import('@echogarden/espeak-ng-emscripten');
  const espeak = await start();
  const worker = new espeak.eSpeakNGWorker();
  const voices = worker
    .list_voices()
    .map(({ identifier, name }) => ({ id: (identifier.split('/').at(-1) ?? '').toLowerCase(), name }));
  const known = new Set(voices.map(({ id }) => id));
  const decoder = new TextDecoder();
  let current = '';

  function transcribe(text: string, voice: string): string {
    // An unknown voice would silently leave the previous one speaking.
    if (voice !== current && worker.set_voice(voice) !== 0) throw new Error(`eSpeak NG has no voice "${voice}".`);
    current = voice;
    const { ptr } = worker.text_to_phonemes(text, 1);
    return decoder.decode(espeak.HEAPU8.subarray(ptr, espeak.HEAPU8.indexOf(0, ptr)));
  }

  return {
    voices,
    transcribe,
    voiceOf({ tag, voice }) {
      const wanted = (voice || tag).toLowerCase();
      return [wanted, baseTag(wanted)].flatMap((name) => [name, ALIASES[name] ?? '']).find((name) => known.has(name));
    },
    pronounce(text, voice) {
      // eSpeak stops at the first clause mark, and reads "[[" as phoneme input.
      const words = standardSpelling(lowerCase(text.normalize('NFC'), voice), voice)
        .replace(/[^\p{L}\p{M}\p{N}'’ -]|(?<!\p{L})-/gu, ' ')
        .trim();
      const raw = words && transcribe(words, voice);
      const phonemes = raw
        .replace(/\([a-z-]+\)|[ˈˌ-]/g, '')
        // The Danish voice writes ɛ as a Greek letter and the stød as a question mark.
        .replaceAll('ε', 'ɛ')
        .replaceAll('?', 'ʔ')
        .split(/[_\s]+/)
        .filter(Boolean)
        .map((phoneme) => canonicalSound(phoneme).normalize('NFC'));
      if (raw.includes('(')) return { phonemes, flag: 'foreign' };
      // A word with no vowel letter, such as Czech "vlk", is read out letter by letter.
      const spelled = /^[b-df-hj-np-tv-xzčďňřšťž]{3,}$/.test(words) && phonemes.length > words.length * 1.5;
      return spelled ? { phonemes, flag: 'spelled' } : { phonemes };
    },
  };
}

let loading: Promise<Speech> | undefined;

export const speech = (): Promise<Speech> => (loading ??= load());
