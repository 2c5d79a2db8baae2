import { byId, commonest, memoise } from '../../collections.ts';
import type { Concept, Language, Word } from '../../lexicon/records.ts';
import { identifyLanguage } from '../../text/languages.ts';
import { tidy } from '../../text/normalise.ts';
import { transliterate } from '../../text/transliterate.ts';
import type { ExportedLexicon } from '../exported-lexicon.ts';
import { assignNames } from '../names.ts';
import { unwritten } from '../unwritten.ts';
import type { Cells } from '../word-table/columns.ts';
import { RowWriter } from '../word-table/row-writer.ts';
import { LinkWriter } from '../word-table/write-links.ts';
import { putConcept } from '../word-table/write.ts';
import { serialise, XmlReader } from '../xml.ts';
import { originsOf, type Origin } from './editions.ts';
import { ETYMOLOGY, etymologyOf, languageOfSystem, STEM } from './entry.ts';
import { attribute, cellsMarkup, multitext, phoneticSystem, senseMarkup } from './markup.ts';
import { patchEntry, Splices } from './patch.ts';

const START = '<?xml version="1.0" encoding="UTF-8"?>\n<lift version="0.13" producer="Kinword">\n';

/** Whether a file has nothing but what Kinword writes for words, so that a project need not keep it. */
export const isPlainExport = (xml: string): boolean =>
  xml.startsWith(START) &&
  !/<(?!\/|\?xml|(lift|entry|lexical-unit|citation|pronunciation|note|sense|grammatical-info|gloss|definition|etymology|form|text)[ >]|trait name="kinword-)/.test(
    xml,
  );

/** Projects of format 1 kept the unread parts of an entry beside its word, as XML. It is parsed again, not trusted. */
const isKeptXml = (column: string) => /^LIFT (entry|sense \d+)$/.test(column);
function keptXml(xml: string | undefined): string {
  let safe = '';
  try {
    const reader = new XmlReader('', 'rest', ['rest'], (rest) => (safe = rest.children.map(serialise).join('')));
    if (xml) reader.write(`<rest>${xml}</rest>`);
  } catch {
    return '';
  }
  return safe;
}

/** A language with no code gets a private one. */
const systemOf = ({ tag, name, id }: Language) =>
  tag ||
  `qaa-x-${transliterate(name.toLowerCase(), '')
    .replace(/[^a-z]/g, '')
    .slice(0, 4)}${id.slice(0, 4)}`;

/** The same word gets the same GUID in every export, so that FieldWorks updates its entry. */
const guidOf = ({ id }: Word) =>
  id
    .replace(/[^\da-f]/g, '0')
    .padEnd(16, '0')
    .repeat(2)
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');

function newEntry(word: Word, id: string, lang: string, glossLanguage: string, further: string[], now: string): string {
  const stem = word.extra[STEM];
  const guid = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.exec(id)?.[0] ?? guidOf(word);
  const parts = [
    multitext('lexical-unit', lang, stem ?? word.form),
    multitext('citation', lang, stem && word.form),
    multitext('pronunciation', phoneticSystem(lang), word.ipa),
    multitext('note', glossLanguage, word.note),
    ...further,
    keptXml(word.extra['LIFT entry']),
    ...word.senses.map((sense, i) => senseMarkup(sense, glossLanguage, keptXml(word.extra[`LIFT sense ${i + 1}`]))),
  ];
  return `<entry${attribute('id', id)}${attribute('guid', guid)}${attribute('dateModified', now)}>\n${parts.filter(Boolean).join('\n')}\n</entry>\n`;
}

const languageOf = memoise((lang: string) => identifyLanguage(languageOfSystem(lang)));

/** The cells that carry what LIFT has no element for. They are none for a word that is as its entry has it. */
function cellsOf(
  word: Word,
  id: string,
  lang: string,
  origin: Origin | undefined,
  links: LinkWriter,
  lexicon: { languages: Map<string, Language>; concepts: Map<string, Concept> },
): Cells {
  const [row, language, entry] = [new RowWriter(true), lexicon.languages.get(word.language)!, origin?.editions.at(-1)];
  const [{ name, tag }, hasEntries] = [languageOf(lang), lang !== systemOf(language)];
  // An entry's writing system says its language well enough, whatever the project calls that.
  const isSaid =
    name === language.name &&
    tag === language.tag &&
    !Object.keys(unwritten('language', language, ['name', 'tag'])).length;
  if (entry ? entry.cells['DOCULECT'] : !isSaid && !hasEntries) row.put('DOCULECT', links.language(row, word.language));
  putConcept(row, links, lexicon.concepts.get(word.concept));
  const isShown = (column: string) =>
    column === STEM ||
    isKeptXml(column) ||
    (column === ETYMOLOGY && (entry ? Boolean(etymologyOf(entry)) : 'LIFT entry' in word.extra));
  const extra = Object.fromEntries(Object.entries(word.extra).filter(([column]) => !isShown(column)));
  const isSpeltSo = origin?.editions.some(({ headword }) => tidy(word.original) === headword?.text);
  const written = [
    'language',
    'concept',
    'form',
    'origin',
    'ipa',
    'senses',
    'note',
    ...(entry || word.sourceId === id ? ['sourceId'] : []),
    ...(isSpeltSo ? ['original'] : []),
  ];
  row.keep('word', id, row.describe('word', [{ ...word, extra }], { written })[0]);
  links.sets(row, word, true);
  links.loans(row, word);
  links.verdicts(row, word);
  const { LOAN: loan = '0', ...cells } = row.finish();
  const { isLoan = false, donor = '' } = entry ?? {};
  const { DONOR: given, ...rest } = cells;
  const isImplied = (loan === '1') === isLoan && !cells['COGID']?.startsWith('-') && (given || !donor);
  return isImplied ? (given === donor ? rest : cells) : { ...cells, LOAN: loan };
}

/**
 * The lexicon as LIFT. Words that came from a LIFT file are written into that file, of which `kept` has each imported
 * edition, oldest first. So all that Kinword does not read goes back as it came.
 */
export function writeLift(lexicon: ExportedLexicon, kept: string[], time: Date): string {
  const indexed = { languages: byId(lexicon.language), concepts: byId(lexicon.concept) };
  const origins = originsOf(kept, lexicon.word, indexed.languages);
  const entryOf = (word: Word) => origins.get(word)?.editions.at(-1);
  const base = commonest([...origins.values()].map(({ file }) => file));
  const taken = new Set(lexicon.word.flatMap((word) => entryOf(word)?.id ?? []));
  const fresh = assignNames(
    lexicon.word.filter((word) => !origins.has(word)),
    ({ sourceId }) => (taken.has(sourceId) ? '' : sourceId),
    /^[^\s;\p{Cc}]+$/u,
    (_, word) => word.id,
  );
  // Two files may give two entries one ID.
  const inBase = new Set(base?.entries.map(({ id }) => id));
  const clashes = (word: Word) => origins.get(word)!.file !== base && inBase.has(entryOf(word)!.id);
  const ids = new Map(
    lexicon.word.map((word) => [word.id, fresh.get(word.id) ?? (clashes(word) ? word.id : entryOf(word)!.id)]),
  );
  const links = new LinkWriter(lexicon, ids);
  const systems = new Map(
    [...Map.groupBy(origins.keys(), ({ language }) => language)].map(([id, words]) => [
      id,
      commonest(words.map((word) => entryOf(word)!.headword!.lang)),
    ]),
  );
  const glossLanguage =
    commonest(base?.entries.flatMap(({ senses }) => senses.flatMap(({ main }) => main ?? [])) ?? []) ?? 'en';
  const [now, lineEnd] = [time.toISOString().replace(/\.\d+/, ''), base?.xml.includes('\r\n') ? '\r\n' : '\n'];

  const file = new Splices(base?.xml ?? `${START}</lift>\n`, lineEnd);
  const unused = new Set(base?.entries.filter(({ headword, isDeleted }) => headword && !isDeleted));
  const added: string[] = [];
  for (const word of lexicon.word) {
    const [origin, id, language] = [origins.get(word), ids.get(word.id)!, indexed.languages.get(word.language)!];
    const lang = systems.get(word.language) ?? systemOf(language);
    const cells = cellsOf(word, id, lang, origin, links, indexed);
    const loan =
      cells['LOAN'] === '1' ? `<etymology type="borrowed"${attribute('source', cells['DONOR'] ?? '')}/>` : '';
    if (!origin)
      added.push(newEntry(word, id, lang, glossLanguage, [loan, ...cellsMarkup(cells)], now).replaceAll('\n', lineEnd));
    else {
      const [splices, entry] = [new Splices(origin.file.xml, lineEnd), entryOf(word)!];
      patchEntry(splices, origin.editions, { word, tag: language.tag, cells, loan, glossLanguage, now });
      if (id !== entry.id) splices.setAttribute(entry.element, 'id', id);
      if (!unused.delete(entry)) added.push(splices.text(entry.element) + lineEnd);
      else if (!splices.isEmpty) file.replace(entry.element, splices.text(entry.element));
    }
  }
  for (const { element } of unused) file.replace(element, '');
  const text = file.text({ from: 0, to: Infinity }).replace(/^(<\?xml[^>]*encoding=["'])(?!utf-8)[^"']*/i, '$1UTF-8');
  const end = text.search(/<\/lift\s*>\s*(<!--[^]*-->\s*)?$/i);
  return text.slice(0, end) + added.join('') + text.slice(end);
}
