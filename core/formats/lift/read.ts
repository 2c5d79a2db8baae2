import { commonest } from '../../collections.ts';
import type { Draft } from '../draft.ts';
import { LinkReader } from '../word-table/read-links.ts';
import { OwnRow } from '../word-table/row-reader.ts';
import { ETYMOLOGY, etymologyOf, languageOfSystem, noteOf, readEntries, STEM, type Entry } from './entry.ts';

/** Older programs give writing systems names such as "Phonemic". Those belong to the lexicon's main language. */
export function languageLabels(entries: Entry[]): (entry: Entry) => string {
  const isTag = (lang = '') => /^[a-z]{2,3}([-_]|$)/i.test(lang);
  const main = commonest(entries.flatMap(({ headword }) => (isTag(headword?.lang) ? headword!.lang : [])));
  return ({ cells, headword }) =>
    cells['DOCULECT'] ?? languageOfSystem((isTag(headword?.lang) ? undefined : main) ?? headword?.lang ?? '');
}

/** Reads a LIFT file's words. What else its entries hold is not read: the file is kept, and an export writes into it. */
export function readLift(xml: string, file: string, draft: Draft): void {
  const entries = readEntries(xml, file);
  const rows = entries.map(
    ({ element, cells, isLoan, donor }) =>
      new OwnRow(file, element.line, { ...(isLoan && !cells['LOAN'] && { LOAN: '1', DONOR: donor }), ...cells }),
  );
  const [links, labelOf] = [new LinkReader(rows, draft), languageLabels(entries)];
  entries.forEach((entry, i) => {
    const [row, { id, headword, element }] = [rows[i]!, entry];
    draft.rows++;
    if (entry.isDeleted) return draft.skip(file, element.line, 'the entry is marked as deleted');
    if (!headword || !labelOf(entry)) return draft.skip(file, element.line, 'the entry has no headword');
    const own = row.checked('word', row.fields('word', row.kept('word', id)));
    const shown = Object.entries({ [STEM]: entry.stem?.text, [ETYMOLOGY]: etymologyOf(entry) });
    const word = draft.word({
      ipa: entry.ipa?.text ?? '',
      senses: entry.senses.map(({ value }) => value),
      note: noteOf(entry),
      sourceId: id,
      ...own,
      extra: { ...Object.fromEntries(shown.flatMap(([name, text]) => (text ? [[name, text]] : []))), ...own.extra },
      language: links.language(labelOf(entry)),
      concept: links.concept(row.cell('CONCEPT')),
      form: headword.text,
      line: element.line,
    });
    // A GUID that Kinword made begins and ends with the word's ID.
    const guid = element.attributes['guid']?.toLowerCase();
    if (guid) draft.exportedIds.set(word, guid.slice(0, 4) + guid.slice(-12));
    links.add(row, word, id);
  });
  links.finish();
}
