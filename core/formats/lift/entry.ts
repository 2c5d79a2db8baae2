// What Kinword reads in a LIFT entry, and where in the entry each thing stands.
import type { Sense } from '../../lexicon/records.ts';
import { knownLanguage } from '../../text/languages.ts';
import { tidy } from '../../text/normalise.ts';
import type { Cells } from '../word-table/columns.ts';
import { childrenNamed, elementsOf, textOf, XmlReader, type XmlElement } from '../xml.ts';

/** A text in one writing system. */
export interface Form {
  lang: string;
  text: string;
  element: XmlElement;
}

/** FieldWorks lists the file of a recording as if it were a spelling. */
const isAudio = (lang: string) => /-(Zxxx|x-audio)\b/i.test(lang);
const isPhonetic = ({ lang }: Form) => /fonipa/i.test(lang);

export const formsOf = (parent: XmlElement | undefined, name = 'form'): Form[] =>
  (parent ? childrenNamed(parent, name) : [])
    .map((element) => ({
      lang: element.attributes['lang'] ?? '',
      text: tidy(textOf(childrenNamed(element, 'text')[0])),
      element,
    }))
    .filter(({ lang, text }) => text && !isAudio(lang));

const inEnglishOrFirst = (forms: Form[]) => forms.find(({ lang }) => lang === 'en') ?? forms[0];

export interface SenseParts {
  element: XmlElement;
  value: Sense;
  glosses: Map<string, Form[]>;
  /** The language of the gloss that Kinword shows. */
  main: string | undefined;
  definitions: Form[];
  definition: Form | undefined;
  grammar: XmlElement | undefined;
}

export const subsensesOf = (parent: XmlElement): XmlElement[] =>
  elementsOf(parent).filter(({ name }) => name === 'sense' || name === 'subsense');

function sensesIn(parent: XmlElement): SenseParts[] {
  return subsensesOf(parent).flatMap((element) => {
    const glosses = Map.groupBy(formsOf(element, 'gloss'), ({ lang }) => lang);
    const main = glosses.has('en') ? 'en' : [...glosses.keys()][0];
    const joined = (lang = '') =>
      glosses
        .get(lang)
        ?.map(({ text }) => text)
        .join(', ') ?? '';
    const others = [...glosses.keys()].filter((lang) => lang !== 'en');
    const definitions = formsOf(childrenNamed(element, 'definition')[0]);
    const [definition, [grammar]] = [inEnglishOrFirst(definitions), childrenNamed(element, 'grammatical-info')];
    const value: Sense = {
      gloss: joined(main),
      ...(definition && { definition: definition.text }),
      ...(grammar?.attributes['value'] && { partOfSpeech: grammar.attributes['value'] }),
      ...(others.length > 0 && { translations: Object.fromEntries(others.map((lang) => [lang, joined(lang)])) }),
    };
    return [{ element, value, glosses, main, definitions, definition, grammar }, ...sensesIn(element)];
  });
}

/** The cells of Kinword's own table travel as traits, named after their columns. */
const TRAITS: Cells = { COGID: 'set', DOCULECT: 'language', KINWORD: 'data' };
const COLUMNS = new Map(Object.entries(TRAITS).map(([column, trait]) => [trait, column]));
export const traitOf = (column: string): string =>
  `kinword-${TRAITS[column] ?? column.toLowerCase().replaceAll('_', '-')}`;

export const isOurs = ({ name, attributes }: XmlElement): boolean =>
  (name === 'trait' && attributes['name']?.startsWith('kinword-')) ||
  (name === 'etymology' && attributes['type'] === 'kinword');

function cellsIn(entry: XmlElement): Cells {
  const cells: Cells = {};
  for (const part of elementsOf(entry).filter(isOurs)) {
    const { name = 'kinword-etymon', value = formsOf(part)[0]?.text } = part.attributes;
    const trait = name.slice('kinword-'.length);
    const column = COLUMNS.get(trait) ?? trait.toUpperCase().replaceAll('-', '_');
    if (value)
      cells[column] = column === 'COGID' && cells[column] ? `${cells[column]}; ${value}` : (cells[column] ?? value);
  }
  return cells;
}

export function readEntry(element: XmlElement) {
  const child = (name: string) => childrenNamed(element, name)[0];
  const stems = formsOf(child('lexical-unit'));
  const written = [...formsOf(child('citation')), ...stems];
  // The lexical unit's first writing system is the lexicon's main one.
  const spelt = written.filter((form) => !isPhonetic(form));
  const main = stems.find((form) => !isPhonetic(form))?.lang;
  const headword = spelt.find(({ lang }) => lang === main) ?? spelt[0] ?? written[0];
  const etymologies = childrenNamed(element, 'etymology').filter((part) => !isOurs(part));
  // FieldWorks calls every etymology "borrowed" by default, so only one that names a form in some language counts.
  const loan = etymologies.find(
    (part) => part.attributes['type'] === 'borrowed' && formsOf(part).some(({ lang }) => lang !== 'und'),
  );
  const stem = stems.find(({ lang }) => lang === headword?.lang) ?? stems[0];
  const { id, guid, datedeleted } = element.attributes;
  return {
    element,
    id: id || guid || headword?.text || '',
    isDeleted: Boolean(datedeleted),
    headword,
    stem: stem && stem.text !== headword?.text ? stem : undefined,
    ipa: childrenNamed(element, 'pronunciation').flatMap((part) => formsOf(part))[0] ?? written.find(isPhonetic),
    note: formsOf(childrenNamed(element, 'note').find(({ attributes }) => !attributes['type']))[0],
    senses: sensesIn(element),
    etymologies,
    isLoan: Boolean(loan),
    /** The loan's source, where that names a language and not a book. */
    donor: knownLanguage(loan?.attributes['source'] ?? '')?.name ?? '',
    cells: cellsIn(element),
  };
}
export type Entry = ReturnType<typeof readEntry>;

export function readEntries(xml: string, file: string): Entry[] {
  const entries: Entry[] = [];
  const reader = new XmlReader(file, 'lift', ['entry'], (element) => entries.push(readEntry(element)));
  reader.write(xml);
  reader.end();
  return entries;
}

/** Names of the further columns in which a word shows parts of its entry. */
export const STEM = 'lexical unit';
export const ETYMOLOGY = 'etymology';

export const etymologyOf = ({ etymologies }: Entry): string => etymologies.map((part) => tidy(textOf(part))).join('; ');

/** The language of a writing system: "seh-x-orth" is Sena's, and "qaa-x-kulu" that of a language called kulu. */
export const languageOfSystem = (lang: string): string =>
  /^q[a-t][a-z](?:-.*)?-x-([^-]+)/.exec(lang)?.[1] ?? lang.replace(/-(fonipa|x-).*/i, '');

/** A note keeps its lines. */
export const noteOf = ({ note }: Entry): string =>
  textOf(note && childrenNamed(note.element, 'text')[0])
    .replace(/\r\n?/g, '\n')
    .trim()
    .normalize('NFC');
