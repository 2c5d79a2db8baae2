import { sensesOf } from '../../lexicon/records.ts';
import { identifyLanguage } from '../../text/languages.ts';
import type { Draft, DraftWord } from '../draft.ts';
import type { GridRow } from '../grid.ts';
import { formsInCell, IPA_ONLY, isPlaceholder } from './cells.ts';
import { withSynonymRows } from './groups.ts';
import { isLoanCode, NamedSets } from './read-words.ts';
import { NAME_THE_COLUMNS, NAME_THE_LANGUAGES, type RowReader } from './row.ts';
import { cellAt, isLabelRow } from './view.ts';

/** A language a column, with a cognate set or a concept a row. */
export function readWide(table: RowReader, draft: Draft): void {
  const { view, mapping } = table;
  const columns = mapping.columns.flatMap(({ role, language }, index) => (role === 'form' ? { language, index } : []));
  if (!columns.length) throw table.fault(`no column was recognised as holding words. ${NAME_THE_COLUMNS}`);
  if (columns.some(({ language }) => !language))
    throw table.fault(`the languages of the ${columns.length} word columns are not known. ${NAME_THE_LANGUAGES}`);
  const codeColumns = mapping.columns.filter(({ role }) => role === 'set');
  const stray = codeColumns.length > 1 && codeColumns.find(({ language }) => !language);
  if (stray)
    throw table.fault(
      `column ${mapping.columns.indexOf(stray) + 1} holds cognate codes, but follows no language's words. Give it a language in the preview.`,
    );
  const coded = new NamedSets(draft);
  const rowIsSet = mapping.layout === 'sets';
  const etymonLanguage = table.languageOf('etymon') && identifyLanguage(table.languageOf('etymon')).name;

  // Some spelling systems have a few of these letters, but none has them in most words of most languages.
  const cells = view.rows
    .slice(0, 300)
    .flatMap((row) => columns.flatMap(({ index }) => formsInCell(cellAt(row, index)).slice(0, 1)));
  const transcribed = cells.filter(({ form }) => IPA_ONLY.test(form)).length > cells.length * 0.4;

  function wordsOf(row: GridRow, { language, index }: (typeof columns)[number]): DraftWord[] {
    const forms = formsInCell(cellAt(row, index));
    const transcriptions =
      transcribed && table.column('ipa', language) < 0 ? forms : formsInCell(table.raw(row, 'ipa', language));
    const codes = table
      .text(row, 'set', language)
      .split(/ ?[,;] ?|(?<![nN])\/| /)
      .filter((code) => !isPlaceholder(code));
    const concept = draft.concept(table.raw(row, 'concept'));
    return forms.map(({ gloss, ...cell }, i) => {
      const word = draft.word({
        ...cell,
        language: draft.language(language),
        concept,
        ipa:
          (transcriptions.length === forms.length
            ? transcriptions[i]?.form.normalize('NFC')
            : table.text(row, 'ipa', language)) || cell.ipa,
        senses: sensesOf(gloss || table.text(row, 'gloss', language) || (rowIsSet ? '' : table.text(row, 'gloss'))),
        note: table.text(row, 'note', language) || (rowIsSet ? '' : table.text(row, 'note')),
        extra: { ...(rowIsSet ? {} : table.extra(row)), ...cell.extra },
        line: view.lineOf(row, index),
      });
      // Codes go with forms one by one where their numbers agree. They count within a concept.
      for (const code of codes.length === forms.length ? codes.slice(i, i + 1) : codes) {
        draft.members.push({ word, cognateSet: coded.get(code, concept?.name) });
        if (isLoanCode(code)) draft.borrowings.push({ word });
      }
      return word;
    });
  }

  for (const row of withSynonymRows(table)) {
    if (isLabelRow(row)) {
      for (const { language, index } of columns) draft.language(language).extra = { group: cellAt(row, index) };
      continue;
    }
    const problem = table.problem(row);
    const words = problem ? [] : columns.flatMap((column) => wordsOf(row, column));
    const etymon = isPlaceholder(table.text(row, 'etymon')) ? '' : table.text(row, 'etymon');
    if (problem || !(words.length || (rowIsSet && etymon))) {
      if (!mapping.transposed) draft.skip(view.file, row.line, problem ?? 'it has no words');
    } else if (rowIsSet) {
      const set = draft.set({
        name: table.text(row, 'set') || table.text(row, 'id'),
        etymon,
        etymonLanguage: etymon && etymonLanguage,
        gloss: table.text(row, 'gloss'),
        note: table.text(row, 'note'),
        extra: table.extra(row),
      });
      for (const word of words) draft.members.push({ word, cognateSet: set });
    }
  }
  coded.linkLoans();
}
