// Extracts of Wiktionary as kaikki.org publishes them: a JSON object a line, for each word and part of speech.
import { obtain } from '../collections.ts';
import { FileError } from '../errors.ts';
import { identifyLanguage, knownLanguage, languageKey } from '../text/languages.ts';
import { count, tidy } from '../text/normalise.ts';
import { whole } from '../text/numbers.ts';
import { dictionaryFor, translationsIn } from './dictionary.ts';
import type { Draft, DraftLanguage, DraftWord } from './draft.ts';
import { LIMITS } from './limits.ts';

type Json = Record<string, unknown>;

const text = (value: unknown) => (typeof value === 'string' ? tidy(value) : '');
const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const objects = (value: unknown) =>
  list(value).filter((item): item is Json => typeof item === 'object' && item !== null);

export const isWiktionary = (start: string): boolean =>
  /^\s*\{/.test(start) && /"(lang_code|senses|redirect)":/.test(start.split('\n', 1)[0]!);

const NO_WORDS = ['name', 'character', 'symbol', 'punct', 'romanization', 'soft-redirect', 'hard-redirect'];

/** The senses in use, each with its own gloss and not that of the sense above it, or with the word that it is a form of. */
function sensesOf(entry: Json) {
  return objects(entry['senses']).flatMap((sense) => {
    const tags = list(sense['tags']);
    const gloss = text(list(sense['glosses']).at(-1)).slice(0, 10_000);
    const formOf = text(objects(sense['form_of'] ?? sense['alt_of'])[0]?.['word']);
    const isOld = tags.includes('obsolete') || tags.includes('archaic');
    return gloss ? { gloss, formOf, isOld, example: text(objects(sense['examples'])[0]?.['text']) } : [];
  });
}

/** Reads an extract's lines into a lexicon or, as evidence of meaning, into dictionaries. */
export class WiktionaryReader {
  readonly #file: string;
  readonly #draft: Draft;
  readonly #wanted: Set<string> | undefined;
  readonly #asDictionary: boolean;
  readonly #languages = new Map<string, DraftLanguage | undefined>();
  readonly #words = new Map<string, DraftWord>();
  #line = 0;
  #leftOut = 0;

  constructor(file: string, draft: Draft, languages: string[] | undefined, asDictionary: boolean) {
    [this.#file, this.#draft, this.#asDictionary] = [file, draft, asDictionary];
    this.#wanted = languages?.length
      ? new Set(languages.map((label) => languageKey(identifyLanguage(label))))
      : undefined;
  }

  /** Wiktionary's codes for proto-languages and varieties, such as "gem-pro", are no tags. */
  #language(code: string, name: string): DraftLanguage | undefined {
    return obtain(this.#languages, `${code} ${name}`, () => {
      const coded = /^[a-z]{2,3}$/.test(code) && code !== 'sh' ? identifyLanguage(code) : undefined;
      const language = { tag: coded?.tag ?? '', name: name || (coded?.name ?? code) };
      const keys = [
        languageKey(language),
        languageKey(identifyLanguage(language.name)),
        languageKey(identifyLanguage(code)),
      ];
      return language.name && (keys.some((key) => this.#wanted?.has(key)) || !this.#wanted) ? language : undefined;
    });
  }

  #addWord(entry: Json, language: DraftLanguage, form: string): void {
    const senses = sensesOf(entry).filter(({ formOf }) => !formOf);
    if (!senses.length) return void this.#leftOut++;
    if (this.#words.size >= LIMITS.lexiconWords)
      throw new FileError(
        this.#file,
        this.#line,
        `it has more than ${whole(LIMITS.lexiconWords)} words. Name the languages to read, or import it as a dictionary.`,
      );
    // The parts of speech of one etymology are one word.
    const word = obtain(this.#words, `${language.name}\0${form}\0${String(entry['etymology_number'] ?? '')}`, () => {
      const ipa =
        objects(entry['sounds'])
          .map((sound) => text(sound['ipa']))
          .find(Boolean) ?? '';
      const etymology = text(entry['etymology_text'] ?? list(entry['etymology_texts'])[0]);
      const own = this.#draft.word({
        language: this.#draft.variety(language),
        form,
        ipa: ipa.replace(/^[[/]|[\]/]$/g, '').slice(0, 1000),
        senses: [],
        extra: etymology ? { etymology } : {},
        line: this.#line,
      });
      this.#addLoan(entry, own);
      return own;
    });
    for (const { gloss } of senses) word.senses!.push({ gloss, partOfSpeech: text(entry['pos']) });
  }

  /** Only the first step of an etymology is the word's own: a word inherited from a loan is no loan. */
  #addLoan(entry: Json, word: DraftWord): void {
    const first = objects(entry['etymology_templates']).find(({ name }) =>
      /^(inh|u?der|s?l?bor|[uo]bor|borrowed)\+?$/.test(text(name)),
    );
    if (!first || !text(first['name']).includes('bor')) return;
    const [donor] = objects([first['args']]).flatMap(
      (args) => (/^[a-z]{2,3}$/.test(text(args['2'])) && knownLanguage(text(args['2']))) || [],
    );
    this.#draft.borrowings.push({
      word,
      note: text(first['expansion']),
      ...(donor && { donorLanguage: this.#draft.variety(donor) }),
    });
  }

  #addEntry(entry: Json, language: DraftLanguage, word: string): void {
    const senses = sensesOf(entry).filter(({ isOld }) => !isOld);
    const pos = text(entry['pos']);
    const translations = [entry, ...objects(entry['senses'])].flatMap((holder) => objects(holder['translations']));
    // Only the English Wiktionary has no "pos_title", and only its glosses are known to be English.
    if (language.tag !== 'en' && !('pos_title' in entry)) {
      const dictionary = dictionaryFor(this.#draft, language, identifyLanguage('en'));
      const own = senses
        .filter(({ formOf }) => !formOf)
        .map(({ gloss, example }) => ({ gloss, ...(example && { example }) }));
      for (const { gloss } of own)
        for (const translation of translationsIn(gloss)) dictionary.pairs.push([word, translation]);
      if (own.length) dictionary.entries.push({ word, pos, senses: own });
      for (const { formOf, gloss } of senses)
        if (formOf) dictionary.entries.push({ word, pos, senses: [{ gloss }], formOf });
    } else if (translations.length && !this.#wanted)
      throw new FileError(
        this.#file,
        this.#line,
        'it translates into many languages. Name those that you need, in the preview or with --languages.',
      );
    for (const translation of this.#wanted ? translations : []) {
      const other = this.#language(text(translation['lang_code'] ?? translation['code']), text(translation['lang']));
      if (other && other.tag !== language.tag && text(translation['word']))
        dictionaryFor(this.#draft, language, other).pairs.push([word, text(translation['word'])]);
    }
  }

  read(lines: string[]): void {
    for (const line of lines) {
      this.#line++;
      if (!line.trim()) continue;
      let entry: Json | undefined;
      try {
        [entry] = objects([JSON.parse(line)]);
      } catch {
        throw new FileError(
          this.#file,
          this.#line,
          'this line is not valid JSON. Each line must be one whole entry; was the download cut off?',
        );
      }
      const language = entry && this.#language(text(entry['lang_code']), text(entry['lang']));
      const form = text(entry?.['word']);
      if (!entry || !language || !form) continue;
      this.#draft.rows++;
      if (NO_WORDS.includes(text(entry['pos'])) || form.length > LIMITS.formLength) this.#leftOut++;
      else if (this.#asDictionary) this.#addEntry(entry, language, form);
      else this.#addWord(entry, language, form);
    }
  }

  end(): void {
    const kinds = this.#asDictionary ? 'names and symbols' : 'inflected forms, other spellings, names and symbols';
    if (this.#leftOut)
      this.#draft.notes.add(`Of the entries, ${count(this.#leftOut, 'was', 'were')} left out: ${kinds}.`);
  }
}
