import { unique } from '../../collections.ts';
import { stateIn } from '../computed.ts';
import { codesOf } from '../language-codes.ts';
import type { Draft } from '../draft.ts';
import type { Mapping } from '../table/mapping.ts';
import { cellAt, type View } from '../table/view.ts';
import { COMPUTED, EXTRA, fieldsUnder, HEADERS, isOwnTable, type Cells } from './columns.ts';
import { LinkReader } from './read-links.ts';
import { OwnRow } from './row-reader.ts';

/** Whether Kinword wrote a table, and the user has chosen no other column for its words or sets. */
export const readsAsOwn = ({ headers }: View, { layout, columns }: Mapping): boolean =>
  isOwnTable(headers) &&
  layout === 'words' &&
  columns.every(
    ({ role }, i) =>
      !['form', 'language', 'set', 'partialSets'].includes(role) || HEADERS.includes(headers[i]!.toUpperCase()),
  );

/** Reads a table that Kinword exported, with whatever has been changed in it since. Nothing in it is guessed. */
export function readOwnTable({ file, headers, rows: given }: View, { columns }: Mapping, draft: Draft): void {
  const kept = headers.flatMap((name, i) =>
    name && columns[i]?.role !== 'ignore' ? { name, i, isOurs: HEADERS.includes(name.toUpperCase()) } : [],
  );
  const extras: Cells[] = [];
  const rows = given.map((row) => {
    const [cells, extra]: [Cells, [string, string][]] = [{}, []];
    for (const { name, i, isOurs } of kept) {
      const cell = cellAt(row, i);
      if (cell && isOurs) cells[name.toUpperCase()] = cell;
      else if (cell) extra.push([name.startsWith(EXTRA) ? name.slice(EXTRA.length) : name, cell]);
    }
    extras.push(Object.fromEntries(extra));
    return new OwnRow(file, row.line, cells);
  });
  const wordsBefore = draft.words.length;
  const links = new LinkReader(rows, draft);
  rows.forEach((row, i) => {
    const [id, form, label] = [row.cell('ID'), row.cell('FORM'), row.cell('DOCULECT')];
    if (!form || !label) return draft.skip(file, row.line, form ? 'it has no language' : 'it has no word');
    const [language, concept] = [links.language(label), links.concept(row.cell('CONCEPT'))];
    const [glottocode, concepticon] = [row.cell('GLOTTOCODE'), row.cell('CONCEPTICON_ID')];
    if (glottocode && !language.glottocode && glottocode !== codesOf({ tag: language.tag, glottocode: '' }).glottocode)
      language.glottocode = glottocode;
    if (concept && concepticon) concept.concepticon ||= concepticon;
    const values = row.checked('word', { sourceId: id, ...row.fields('word', row.kept('word', id)), form });
    // The JSON has the exact text of a cell whose line breaks became spaces, which holds until the cell is changed.
    const words = (text = '') => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    const exact = Object.entries(values.extra ?? {}).filter(
      ([name, text]) => words(text) === words(extras[i]![words(name)]),
    );
    const extra = Object.fromEntries([
      ...Object.entries(extras[i]!).filter(([name]) => !exact.some(([own]) => words(own) === name)),
      ...exact,
    ]);
    links.add(row, draft.word({ ...values, extra, form, language, concept, line: row.line }), id);
  });
  links.finish();
  const [state, ...others] = unique(rows.flatMap(({ cells }) => stateIn(cells[COMPUTED]) ?? []));
  const fields = fieldsUnder(kept.map(({ name }) => name.toUpperCase()));
  if (state && !others.length) draft.exported = { state, words: draft.words.length - wordsBefore, fields };
}
