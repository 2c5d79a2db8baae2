import { memoise } from '#core/collections.ts';
import type { Language } from '#core/lexicon/records.ts';
import { Orthography } from '#core/phonology/orthography.ts';
import { withoutBoundaries } from '#core/phonology/segments.ts';
import type { Cache } from '#db/cache.ts';
import { derivedId } from '#db/ids.ts';
import { speech } from '#models/espeak.ts';

/** Raise it when eSpeak NG or the cleaning of its output changes. */
const SOUNDS_VERSION = 5;

interface Pronounced {
  /** '' where there is none for the language. */
  voice: string;
  /** Space-separated phonemes; '' where the voice spelled the word out. */
  words: Map<string, string>;
  /** The place of each word's stressed phoneme, where it has one. */
  stresses: Map<string, number>;
  /** The words that it spelled out or took for foreign. */
  flagged: Set<string>;
}

/** A language's pronunciations: by the user's table of spellings, else by eSpeak NG, else letter by letter. */
export class Voice {
  readonly #cache: Cache;
  readonly #language: Language;
  readonly #orthography: Orthography;
  readonly #defer: (save: () => void) => void;
  #known: Pronounced | undefined;
  #unsaved = false;

  /** `defer` puts off writing to the cache, for a caller that asks many times. */
  constructor(cache: Cache, language: Language, defer = (save: () => void) => save()) {
    this.#defer = defer;
    [this.#cache, this.#language, this.#orthography] = [cache, language, new Orthography(language)];
  }

  /** Pronounces the words that the cache lacks. eSpeak NG takes a while to start, so it starts only for those. */
  async learn(words: readonly string[]): Promise<void> {
    const { tag, voice } = this.#language;
    if (voice === 'none' || (!voice && this.#orthography.hasTable)) return;
    const key = derivedId(SOUNDS_VERSION, tag, voice);
    const known = (this.#known ??= this.#cache.read<Pronounced>('sounds', key) ?? {
      voice: (await speech()).voiceOf(this.#language) ?? '',
      words: new Map(),
      stresses: new Map(),
      flagged: new Set(),
    });
    const missing = known.voice ? words.filter((word) => !known.words.has(word)) : [];
    if (!missing.length) return;
    const speaker = await speech();
    for (const word of new Set(missing)) {
      const { phonemes, stress, flag } = speaker.pronounce(word, known.voice);
      known.words.set(word, flag === 'spelled' ? '' : phonemes.join(' '));
      if (flag !== 'spelled' && stress >= 0) known.stresses.set(word, stress);
      if (flag) known.flagged.add(word);
    }
    if (this.#unsaved) return;
    this.#unsaved = true;
    this.#defer(() => {
      this.#unsaved = false;
      this.#cache.write('sounds', key, known);
    });
  }

  /** For a word that `learn` was given. */
  readonly sounds = memoise((word: string): string[] => {
    const phonemes = this.#known?.words.get(word);
    return phonemes ? phonemes.split(' ') : withoutBoundaries(this.#orthography.spell(word));
  });

  /** The place of the stressed sound, or -1. */
  stress(word: string): number {
    return this.#known?.stresses.get(word) ?? -1;
  }

  stumbled(word: string): boolean {
    return this.#known?.flagged.has(word) ?? false;
  }

  /** Whether eSpeak NG pronounces its words. */
  get isGenerated(): boolean {
    return Boolean(this.#known?.voice);
  }

  get description(): string {
    if (this.#known?.voice) return `eSpeak NG, voice ${this.#known.voice}`;
    return this.#orthography.hasTable ? 'the language’s table of spellings' : 'no voice: letters stand for sounds';
  }
}
