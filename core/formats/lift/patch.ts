// Writes a word's edits into its entry, and leaves every other character of the entry as it was.
import { sameData, unique } from '../../collections.ts';
import type { Sense, Word } from '../../lexicon/records.ts';
import { standardSpelling } from '../../text/normalise.ts';
import type { Cells } from '../word-table/columns.ts';
import { childrenNamed, elementsOf, type XmlElement } from '../xml.ts';
import { isOurs, noteOf, STEM, subsensesOf, type Entry, type Form, type SenseParts } from './entry.ts';
import { attribute, cellsMarkup, form, grammar, multitext, phoneticSystem, senseMarkup } from './markup.ts';

/** Changes to stretches of a text. */
export class Splices {
  readonly #xml: string;
  readonly #lineEnd: string;
  readonly #changes: [from: number, to: number, text: string][] = [];

  constructor(xml: string, lineEnd: string) {
    [this.#xml, this.#lineEnd] = [xml, lineEnd];
  }

  get isEmpty(): boolean {
    return !this.#changes.length;
  }

  replace({ from, to }: Pick<XmlElement, 'from' | 'to'>, text: string): void {
    this.#changes.push([
      from,
      to + (!text && this.#xml.startsWith(this.#lineEnd, to) ? this.#lineEnd.length : 0),
      text,
    ]);
  }

  /** Adds a last child. */
  append({ name, from, contentFrom, to }: XmlElement, markup: string): void {
    if (!markup) return;
    const isEmptyTag = contentFrom === to;
    const at = isEmptyTag ? to - 2 : this.#xml.lastIndexOf('<', to - 1);
    // An empty tag is opened once: its slash becomes the start of an end tag.
    if (isEmptyTag && !this.#changes.some(([start]) => start === at))
      this.#changes.push([at, at + 1, '>'], [at + 1, at + 1, `</${this.#xml.slice(from + 1, from + 1 + name.length)}`]);
    const before = isEmptyTag
      ? this.#changes.findIndex(([start, , text]) => start === at + 1 && text.startsWith('</'))
      : this.#changes.length;
    this.#changes.splice(before, 0, [at + Number(isEmptyTag), at + Number(isEmptyTag), markup + this.#lineEnd]);
  }

  setAttribute({ from, contentFrom }: XmlElement, name: string, value: string): void {
    const old = new RegExp(`\\s${name}\\s*=\\s*("[^"]*"|'[^']*')`, 'i').exec(this.#xml.slice(from, contentFrom));
    const at = from + (old?.index ?? this.#xml.slice(from, contentFrom).search(/[\s/>]/));
    this.#changes.push([at, at + (old?.[0].length ?? 0), attribute(name, value)]);
  }

  /** A stretch of the text with the changes inside it. */
  text({ from, to }: Pick<XmlElement, 'from' | 'to'>): string {
    let [text, at] = ['', from];
    for (const [start, end, replacement] of this.#changes.toSorted((a, b) => a[0] - b[0]))
      if (start >= at && start < to) [text, at] = [text + this.#xml.slice(at, start) + replacement, end];
    return text + this.#xml.slice(at, Math.max(at, to));
  }
}

/** Gives a form another text, or takes it away; and with its last form goes its parent. */
function setText(splices: Splices, parent: XmlElement, { lang, element }: Form, text: string): void {
  const holder = elementsOf(parent).find((child) => child.children.includes(element));
  if (text) splices.replace(childrenNamed(element, 'text')[0]!, form(lang, text).replace(/^<[^>]*>|<[^>]*>$/g, ''));
  else splices.replace(holder && elementsOf(holder).length === 1 ? holder : element, '');
}

function patchSense(splices: Splices, old: SenseParts, sense: Sense, glossLanguage: string): void {
  const { element, value, main = glossLanguage } = old;
  // Where there is no English, the gloss is also a translation, and either may have been edited.
  const wanted = {
    ...sense.translations,
    ...((main === 'en' || sense.gloss !== value.gloss) && { [main]: sense.gloss }),
  };
  for (const lang of unique([...old.glosses.keys(), ...Object.keys(wanted)])) {
    const [forms = [], text = lang === main ? sense.gloss : ''] = [old.glosses.get(lang), wanted[lang]];
    if (text === forms.map((own) => own.text).join(', ')) continue;
    if (!forms.length) splices.append(element, form(lang, text, 'gloss'));
    forms.forEach((own, k) => (k || !text ? splices.replace(own.element, '') : setText(splices, element, own, text)));
  }
  const { definition = '', partOfSpeech = '' } = sense;
  const [holder] = childrenNamed(element, 'definition');
  if (!old.definition)
    splices.append(
      holder ?? element,
      definition && (holder ? form(main, definition) : multitext('definition', main, definition)),
    );
  else if (!old.definitions.some(({ text }) => text === definition))
    setText(splices, element, old.definition, definition);
  if (partOfSpeech === (value.partOfSpeech ?? '')) return;
  if (!old.grammar) splices.append(element, grammar(partOfSpeech));
  else if (partOfSpeech) splices.setAttribute(old.grammar, 'value', partOfSpeech);
  else splices.replace(old.grammar, '');
}

/** The old sense that each present one was: an equal one, else one with its gloss or definition, else the next left over. */
function matchSenses(old: SenseParts[], senses: Sense[]): (SenseParts | undefined)[] {
  const matched: (SenseParts | undefined)[] = senses.map(() => undefined);
  const tests: ((a: Sense, b: Sense) => unknown)[] = [
    sameData,
    (a, b) => a.gloss && a.gloss === b.gloss,
    (a, b) =>
      (a.definition && a.definition === b.definition) || (a.translations && sameData(a.translations, b.translations)),
    (a, b) => (!a.definition && !a.translations) || b.definition !== undefined || b.translations !== undefined,
  ];
  for (const test of tests)
    senses.forEach((sense, i) => (matched[i] ??= old.find((own) => !matched.includes(own) && test(own.value, sense))));
  return matched;
}

function patchSenses(splices: Splices, entry: Entry, senses: Sense[], glossLanguage: string): void {
  const matched = matchSenses(entry.senses, senses);
  const isKept = (element: XmlElement): boolean =>
    matched.some((own) => own?.element === element) || subsensesOf(element).some(isKept);
  for (const old of entry.senses)
    if (matched.includes(old)) patchSense(splices, old, senses[matched.indexOf(old)]!, glossLanguage);
    else if (isKept(old.element)) patchSense(splices, old, { gloss: '' }, glossLanguage);
    else splices.replace(old.element, '');
  senses.forEach((sense, i) => matched[i] || splices.append(entry.element, senseMarkup(sense, glossLanguage)));
}

export interface Patch {
  word: Word;
  /** The tag of the word's language. */
  tag: string;
  cells: Cells;
  /** An etymology that says whom the word was borrowed from. */
  loan: string;
  glossLanguage: string;
  now: string;
}

/** `editions` has the entry as each imported edition of its file had it, the one to write into last. */
export function patchEntry(
  splices: Splices,
  editions: Entry[],
  { word, tag, cells, loan, glossLanguage, now }: Patch,
): void {
  const entry = editions.at(-1)!;
  const { element, headword, stem, ipa, note } = entry;
  // A value that an earlier edition had is no edit, and must not undo what was changed in FieldWorks since.
  const isEdited = (value: unknown, read: (edition: Entry) => unknown) =>
    !editions.some((edition) => sameData(read(edition), value));
  if (isEdited(word.form, (own) => standardSpelling(own.headword?.text ?? '', tag)))
    setText(splices, element, headword!, word.form);
  const newStem = word.extra[STEM];
  if (stem && newStem && isEdited(newStem, (own) => own.stem?.text)) setText(splices, element, stem, newStem);
  if (isEdited(word.ipa, (own) => own.ipa?.text ?? '')) {
    if (ipa && ipa.element !== headword!.element) setText(splices, element, ipa, word.ipa);
    else splices.append(element, multitext('pronunciation', phoneticSystem(headword!.lang), word.ipa));
  }
  if (isEdited(word.note, noteOf)) {
    const holder = childrenNamed(element, 'note').find(({ attributes }) => !attributes['type']);
    if (note) setText(splices, element, note, word.note);
    else
      splices.append(
        holder ?? element,
        word.note && (holder ? form(glossLanguage, word.note) : multitext('note', glossLanguage, word.note)),
      );
  }
  if (isEdited(word.senses, (own) => own.senses.map(({ value }) => value)))
    patchSenses(splices, entry, word.senses, glossLanguage);
  if (!sameData(Object.entries(cells).sort(), Object.entries(entry.cells).sort())) {
    for (const part of elementsOf(element).filter(isOurs)) splices.replace(part, '');
    for (const markup of cellsMarkup(cells)) splices.append(element, markup);
  }
  if (!entry.etymologies.length) splices.append(element, loan);
  // FieldWorks passes over an entry whose time of change is the one that it knows.
  if (!splices.isEmpty) splices.setAttribute(element, 'dateModified', now);
}
