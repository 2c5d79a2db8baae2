import type { Language, Word } from '../lexicon/records.ts';
import { baseTag, matchKey, stripAccents } from '../text/normalise.ts';
import { transliterate } from '../text/transliterate.ts';
import {
  bareSound,
  BOUNDARY,
  isVowel,
  morphemes,
  parseSegments,
  splitIpa,
  SYLLABLE_BREAK,
  trimBoundaries,
} from './segments.ts';

export type Profile = Pick<Language, 'tag' | 'orthography' | 'affixes' | 'distinctive'>;
export type Written = Pick<Word, 'form' | 'ipa' | 'segments'>;

/** How one language's spellings are searched, compared and turned into sounds. */
export class Orthography {
  readonly #profile: Profile;
  /** Longest spelling first, decomposed so that a rule for "a" also reads "á". */
  readonly #rules: { spelling: string; sounds: string[] }[];
  readonly #prefixes: string[];
  readonly #suffixes: string[];

  constructor(profile: Profile) {
    this.#profile = profile;
    this.#rules = profile.orthography
      .map(([spelling, sounds]) => ({ spelling: this.#key(spelling).normalize('NFD'), sounds: parseSegments(sounds) }))
      .filter((rule) => rule.spelling)
      .sort((a, b) => b.spelling.length - a.spelling.length);
    const affixes = profile.affixes.map((affix) => this.#key(affix)).sort((a, b) => b.length - a.length);
    this.#prefixes = affixes.filter((affix) => /^[^-].*-$/.test(affix)).map((affix) => affix.slice(0, -1));
    this.#suffixes = affixes.filter((affix) => /^-.*[^-]$/.test(affix)).map((affix) => affix.slice(1));
  }

  #key(text: string): string {
    return matchKey(text, this.#profile.tag);
  }

  /** The ʻokina is a glottal stop. After a consonant it is the old sign of aspiration, and in Uzbek a part of "oʻ". */
  #withOkina(text: string): string {
    if (!text.includes('ʻ') || baseTag(this.#profile.tag) === 'uz') return text;
    return text.replace(/(\p{L}\p{M}*)?ʻ/gu, (all, before = '') =>
      before && !isVowel(before as string) ? all : `${before}ʔ`,
    );
  }

  /** Text without case and, unless they are distinctive, without accents. */
  fold(text: string): string {
    return this.#profile.distinctive ? this.#key(text) : stripAccents(this.#key(text));
  }

  /** The lower-case form less one listed prefix and one listed suffix, as long as two letters remain. */
  root(form: string): string {
    let root = this.#key(form);
    const fits = (affix: string) => root.length - affix.length >= 2;
    root = root.slice(this.#prefixes.find((prefix) => fits(prefix) && root.startsWith(prefix))?.length ?? 0);
    const suffix = this.#suffixes.find((ending) => fits(ending) && root.endsWith(ending));
    return suffix ? root.slice(0, -suffix.length) : root;
  }

  /** The letters that spelling similarity compares. */
  letters(form: string): string[] {
    return [...this.fold(transliterate(this.#key(form), this.#profile.tag))];
  }

  /** Whether the user has said how spellings become sounds. */
  get hasTable(): boolean {
    return this.#rules.length > 0;
  }

  /** A spelling as sounds, by the table; letters that it does not list stand for themselves. */
  spell(form: string): string[] {
    const text = this.#key(form).normalize('NFD');
    const sounds: string[] = [];
    let unlisted = '';
    const flush = () => {
      const latin = transliterate(unlisted.normalize('NFC'), this.#profile.tag);
      const isAfterConsonant = sounds.length > 0 && sounds.at(-1) !== BOUNDARY && !isVowel(sounds.at(-1)!);
      // Letters around the unlisted stretch keep a boundary at its edge from being trimmed.
      if (latin)
        sounds.push(
          ...splitIpa(`ʘ${isAfterConsonant && latin.startsWith('ʻ') ? latin : this.#withOkina(latin)}ʘ`).slice(1, -1),
        );
      unlisted = '';
    };
    for (let i = 0; i < text.length;) {
      const rule = this.#rules.find(({ spelling }) => text.startsWith(spelling, i));
      if (!rule) {
        unlisted += text.charAt(i++);
        continue;
      }
      flush();
      i += rule.spelling.length;
      const marks = /^\p{M}*/u.exec(text.slice(i))?.[0] ?? '';
      i += marks.length;
      sounds.push(
        ...rule.sounds.map((sound, k) => (k === rule.sounds.length - 1 ? (sound + marks).normalize('NFC') : sound)),
      );
    }
    flush();
    return trimBoundaries(sounds);
  }

  /** A word's sounds: its segments, else its IPA, else its spelling. */
  sounds(word: Written): string[] {
    if (word.segments) return parseSegments(word.segments);
    return word.ipa ? splitIpa(this.#withOkina(word.ipa)) : this.spell(word.form);
  }

  /** A word's sounds, morpheme by morpheme. */
  morphemes(word: Written): string[][] {
    const sounds = this.sounds(word);
    return word.segments.includes(` ${SYLLABLE_BREAK} `) && !sounds.includes(BOUNDARY) ? [sounds] : morphemes(sounds);
  }

  /** The sounds that alignment and detection use: those of the word without its listed affixes. */
  rootSounds(word: Written): string[] {
    if (!word.segments && !word.ipa) return this.spell(this.root(word.form));
    let sounds = this.sounds(word);
    const length = (affixes: string[], at: (affix: string[]) => string[]) =>
      affixes
        .map((affix) => this.spell(affix).map(bareSound))
        .find((affix) => sounds.length - affix.length >= 2 && at(affix).map(bareSound).join() === affix.join())
        ?.length ?? 0;
    sounds = sounds.slice(length(this.#prefixes, (affix) => sounds.slice(0, affix.length)));
    sounds = sounds.slice(0, sounds.length - length(this.#suffixes, (affix) => sounds.slice(-affix.length)));
    return trimBoundaries(sounds);
  }

  /** What a search looks through for a word. */
  searchText(word: Written & Pick<Word, 'senses' | 'morphemeGlosses' | 'note' | 'tags'>): string {
    const own = [word.form, word.ipa.replace(/[ˈˌ]/g, ''), word.segments.replaceAll(' ', '')];
    if (this.hasTable || /[^\p{Script=Latin}\P{L}]/u.test(word.form)) own.push(this.spell(word.form).join(''));
    const senses = word.senses.flatMap((sense) => [sense.gloss, ...Object.values(sense.translations ?? {})]);
    const prose = [...senses, ...word.morphemeGlosses, word.note, ...word.tags]
      .filter(Boolean)
      .map((text) => stripAccents(matchKey(text, '')));
    return [...new Set([...own.filter(Boolean).map((text) => this.fold(text)), ...prose])].join('\n');
  }
}

export const PLAIN_ORTHOGRAPHY = new Orthography({ tag: '', orthography: [], affixes: [], distinctive: false });

/** Looks up the orthography of a language by its ID. */
export function orthographies(languages: readonly Language[]): (id: string) => Orthography {
  const all = new Map(languages.map((language) => [language.id, new Orthography(language)]));
  return (id) => all.get(id) ?? PLAIN_ORTHOGRAPHY;
}
