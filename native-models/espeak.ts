import type { Language } from '#core/lexicon/records.ts';
import { canonicalSound, isVowel } from '#core/phonology/segments.ts';
import { baseTag, lowerCase, standardSpelling } from '#core/text/normalise.ts';
import { cliticsOf } from '#core/text/tokenise.ts';

export interface Pronunciation {
  phonemes: string[];
  /** The place of the stressed phoneme, or -1 if none is. */
  stress: number;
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

function parse(raw: string): Pronunciation {
  const marked = raw
    .replace(/\([a-z-]+\)|[ˌ-]/g, '')
    // The Danish voice writes ɛ as a Greek letter and the stød as a question mark.
    .replaceAll('ε', 'ɛ')
    .replaceAll('?', 'ʔ')
    .split(/[_\s]+/)
    .filter((phoneme) => phoneme && phoneme !== 'ˈ');
  return {
    phonemes: marked.map((phoneme) => canonicalSound(phoneme.replaceAll('ˈ', '')).normalize('NFC')),
    stress: marked.findIndex((phoneme) => phoneme.includes('ˈ')),
  };
}

/** For each script, its consonant letters and a syllable that changes no sound before it: m and a vowel. */
const SCRIPTS = [
  { letter: /^\p{sc=Latin}/u, consonants: /^[b-df-hj-np-tv-xzçčšž]+$/, syllable: 'ma', vowel: 'e' },
  { letter: /^\p{sc=Cyrillic}/u, consonants: /^[бвгджзйклмнпрстфхцчшщ]+$/, syllable: 'ма', vowel: 'а' },
  { letter: /^\p{sc=Greek}/u, consonants: /^[βγδζθκλμνξπρσςτφχψ]+$/, syllable: 'μα', vowel: 'α' },
];

/** Longer words sound the same alone and in a sentence. */
const LONGEST_WEAK_WORD = 3;

/**
 * A short word as it sounds in a sentence. Alone, eSpeak NG gives it its full form or names its letter: English "a"
 * is /eɪ/ and Czech "z" is /zet/. So it is said before a syllable, which is then cut off.
 */
function inSentence(word: string, voice: string, say: (text: string) => string): Pronunciation | undefined {
  const script = word.length <= LONGEST_WEAK_WORD && SCRIPTS.find(({ letter }) => letter.test(word));
  if (!script) return undefined;
  const bare = word.replace(/['’]$/, '');
  // A word with no vowel, such as French "l’", is the start of the next word's syllable.
  const leans = script.consonants.test(bare) && (bare.length === 1 || cliticsOf(voice).includes(bare));
  const raw = say(leans ? bare + script.vowel + script.syllable : `${word} ${script.syllable}`);
  const { phonemes, stress } = parse(raw);
  const end = leans
    ? phonemes.findIndex((phoneme) => isVowel(phoneme.replace('ʔ', '')))
    : phonemes.findLastIndex((phoneme) => phoneme.startsWith('m'));
  if (end < 1 || raw.includes('(')) return undefined;
  return { phonemes: phonemes.slice(0, end), stress: stress < end ? stress : -1 };
}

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
      const weak = inSentence(words, voice, (text) => transcribe(text, voice));
      const raw = weak || !words ? '' : transcribe(words, voice);
      const said = weak ?? parse(raw);
      if (raw.includes('(')) return { ...said, flag: 'foreign' };
      // A word with no vowel letter, such as Czech "vlk", is read out letter by letter.
      const spelled = /^[b-df-hj-np-tv-xzčďňřšťž]{3,}$/.test(words) && said.phonemes.length > words.length * 1.5;
      return spelled ? { ...said, flag: 'spelled' } : said;
    },
  };
}

let loading: Promise<Speech> | undefined;

export const speech = (): Promise<Speech> => (loading ??= load());
