import { obtain } from '../collections.ts';
import type { Fields, Table } from '../lexicon/records.ts';
import { identifyLanguage, identifyLanguages, languageKey, type LanguageName } from '../text/languages.ts';
import { standardSpelling, tidy } from '../text/normalise.ts';
import type { Coding } from './codings.ts';
import { Notes } from './notes.ts';

type Given<T extends keyof DraftTables> = Partial<Omit<Fields<T>, keyof DraftTables[T]>>;

/** A draft's records refer to each other directly; they get IDs when they meet a project. */
interface DraftTables {
  language: LanguageName;
  concept: { name: string };
  word: { language: DraftLanguage; concept?: DraftConcept; form: string };
  cognateSet: { loanOf?: DraftSet };
  member: { word: DraftWord; cognateSet: DraftSet };
  pair: { a: DraftWord; b: DraftWord };
  borrowing: { word: DraftWord; donorWord?: DraftWord; donorLanguage?: DraftLanguage };
}

export interface DraftLanguage extends Given<'language'>, LanguageName {}
export interface DraftConcept extends Given<'concept'> {
  name: string;
}
export interface DraftWord extends Partial<Omit<Fields<'word'>, 'language' | 'concept'>> {
  language: DraftLanguage;
  concept?: DraftConcept;
  form: string;
  line: number;
}
export interface DraftSet extends Partial<Omit<Fields<'cognateSet'>, 'loanOf'>> {
  loanOf?: DraftSet;
}
export type DraftMember = Given<'member'> & DraftTables['member'];
export type DraftPair = Given<'pair'> & DraftTables['pair'] & { score?: number };
export type DraftBorrowing = Given<'borrowing'> & DraftTables['borrowing'];

/** A word as a dictionary describes it, with its senses in order. `formOf` is the lemma of an inflected form. */
export interface DictionaryEntry {
  word: string;
  pos: string;
  senses: { gloss: string; example?: string }[];
  formOf?: string;
}

export interface DraftDictionary {
  languages: LanguageName[];
  /** Words and their translations. */
  pairs: [string, string][];
  entries: DictionaryEntry[];
}

export interface Skipped {
  file: string;
  line: number;
  reason: string;
}

/** What a table that Kinword exported says of itself. */
export interface Exported {
  /** Names the state of the project that it was exported from. */
  state: string;
  /** How many words it has. A draft with more has them from another file. */
  words: number;
  /** The fields that it has columns for. */
  fields: Partial<Record<Table, string[]>>;
}

/** What a lexicon file holds, whatever its format. */
export class Draft {
  readonly languages = new Map<string, DraftLanguage>();
  readonly concepts = new Map<string, DraftConcept>();
  readonly words: DraftWord[] = [];
  /** The IDs that words would have in a project, if it is the one that exported them. */
  readonly exportedIds = new Map<DraftWord, string>();
  readonly sets: DraftSet[] = [];
  readonly members: DraftMember[] = [];
  readonly pairs: DraftPair[] = [];
  readonly borrowings: DraftBorrowing[] = [];
  readonly sources: Fields<'source'>[] = [];
  readonly documents: Fields<'document'>[] = [];
  readonly dictionaries = new Map<string, DraftDictionary>();
  readonly skipped: Skipped[] = [];
  readonly notes = new Notes();
  readonly codings: Coding[] = [];
  /** Rows, entries or forms read, skipped ones included. */
  rows = 0;
  exported?: Exported;
  /** The roles of a table's columns. Where it has a column for something, a blank cell says that there is none. */
  readonly roles = new Set<string>();
  readonly #labels = new Map<string, DraftLanguage>();
  readonly #shared = new Map<DraftLanguage, Map<string, DraftWord>>();

  language(label: string): DraftLanguage {
    return obtain(this.#labels, label, () => this.variety(identifyLanguage(label)));
  }

  /** Adds the languages of a column or a header, whose labels are codes or names by what they are like together. */
  nameLanguages(labels: Iterable<string>): void {
    for (const [label, language] of identifyLanguages(labels))
      if (language.name) obtain(this.#labels, label, () => this.variety(language));
  }

  variety(language: DraftLanguage): DraftLanguage {
    return obtain(this.languages, languageKey(language), () => language);
  }

  concept(label: string): DraftConcept | undefined {
    const name = this.concepts.has(label) ? label : tidy(label);
    return name ? obtain(this.concepts, name, () => ({ name })) : undefined;
  }

  /** Adds a word, cleaning its spelling and keeping the source's own where that differs. */
  word(word: DraftWord): DraftWord {
    const source = word.original || word.form.trim();
    word.form = standardSpelling(tidy(word.form), word.language.tag);
    word.original = source === word.form ? '' : source;
    this.words.push(word);
    return word;
  }

  /** For lists that name one word on many rows: adds it once, gathering its senses. */
  sharedWord(word: DraftWord): DraftWord {
    const known = obtain(this.#shared, word.language, () => new Map<string, DraftWord>());
    const key = `${word.concept?.name ?? ''}\0${standardSpelling(tidy(word.form), word.language.tag)}`;
    const first = obtain(known, key, () => this.word(word));
    for (const sense of first === word ? [] : (word.senses ?? []))
      if (!first.senses?.some(({ gloss }) => gloss === sense.gloss)) (first.senses ??= []).push(sense);
    return first;
  }

  set(set: DraftSet): DraftSet {
    this.sets.push(set);
    return set;
  }

  skip(file: string, line: number, reason: string): void {
    this.skipped.push({ file, line, reason });
  }
}
