import { unique } from '../../collections.ts';
import { readGlosses } from '../../phonology/boundaries.ts';
import type { Draft, DraftWord } from '../draft.ts';
import { isYes, type GridRow } from '../grid.ts';
import { deniesLoan, DOUBTFUL, loanReader, splitDonor } from '../loans.ts';
import { styleOf } from './cell-style.ts';
import { isPlaceholder, splitList, type CellForm } from './cells.ts';
import { addCodedWords, codeSplitter, codesByForm, isLoanCode, NamedSets, type CodedWord } from './codes.ts';
import { isAutomatic } from './codings.ts';
import { withEvenLabels, withGroupLabels } from './groups.ts';
import { NAME_THE_COLUMNS, NAME_THE_LANGUAGES, wordFields, type RowReader } from './row.ts';
import { cellAt, columnName } from './view.ts';

const SURE = /^(0|false|no|n|sure|certain|falsch|faux|falso|nein|non)$/i;
const isDoubtful = (cell: string) => isYes(cell) || (DOUBTFUL.test(cell) && !/^no\b|^not (?!sure)/i.test(cell));

/** Gives a word's concept and language the catalogue IDs in its further columns. One that cannot be theirs stays there. */
function linkToCatalogues(word: DraftWord): void {
  const isTaken = ([header, cell]: [string, string]) => {
    // Some programs write whole numbers as "1204.0".
    const id = /^(\d+)([.,]0+)?$/.exec(cell)?.[1];
    if (word.concept && id && /^concepticon[ _]?id$/i.test(header)) return (word.concept.concepticon ||= id) === id;
    const isGlottocode = /^glotto(code|log)$/i.test(header) && /^[a-z\d]{4}\d{4}$/.test(cell);
    return isGlottocode && (word.language.glottocode ||= cell) === cell;
  };
  const columns = Object.entries(word.extra ?? {});
  const kept = columns.filter((column) => !isTaken(column));
  if (kept.length < columns.length) word.extra = Object.fromEntries(kept);
}

/** A word a row, which includes the files of EDICTOR and LingPy. */
export function readWords(table: RowReader, draft: Draft): void {
  const spelling = table.has('form') ? 'form' : table.has('ipa') ? 'ipa' : 'segments';
  if (!table.has(spelling)) table.require('form', NAME_THE_COLUMNS);
  if (!table.languageOf(spelling)) table.require('language', NAME_THE_LANGUAGES);
  const { isEdictor, headers, file } = table.view;
  const rows = withEvenLabels(withGroupLabels(table, draft.notes), table, draft.notes);
  const labelOf = (row: GridRow) => table.raw(row, 'language') || table.languageOf(spelling);
  const cellOf = (row: GridRow) =>
    table.raw(row, 'form') || table.raw(row, 'ipa') || table.text(row, 'segments').replaceAll(' ', '');
  const byLanguage = Map.groupBy(
    rows.filter((row) => !isPlaceholder(cellOf(row)) && !table.problem(row)),
    labelOf,
  );
  const donors = table.has('donor') ? unique(rows.map((row) => splitDonor(table.text(row, 'donor'))[0])) : [];
  draft.nameLanguages([...byLanguage.keys(), ...donors.filter((label) => !isPlaceholder(label))]);
  // A row with an ID, or a transcription beside its spelling, describes exactly one word.
  const single = table.has('segments') || (table.has('ipa') && spelling !== 'ipa') || table.has('id');
  const styles = new Map(
    [...(isEdictor ? [] : byLanguage)].map(([label, own]) => [
      label,
      { ...styleOf(own.map(cellOf), label && draft.language(label).tag), single },
    ]),
  );
  const splitCodes = codeSplitter(table.has('set') ? rows.map((row) => table.raw(row, 'set')) : []);
  const basis = (['set', 'partialSets'] as const).some((role) => isAutomatic(headers[table.column(role)] ?? '')) && {
    basis: 'model' as const,
  };
  const [coded, etyma, loanIn] = [[] as CodedWord[], new NamedSets(draft), loanReader(draft)];

  function formsOf(row: GridRow): CellForm[] {
    const [cell, style] = [cellOf(row), styles.get(labelOf(row))];
    const column = [table.column('form'), table.column('ipa')].find((i) => i >= 0 && cellAt(row, i));
    if (!style || column === undefined || isPlaceholder(cell)) return [{ form: cell, original: '' }];
    return table.forms(row, column, style);
  }

  function join(word: DraftWord, row: GridRow, codes: string[]): void {
    const [etymon, alignment, doubt] = [
      table.text(row, 'etymon'),
      table.text(row, 'alignment'),
      isDoubtful(table.raw(row, 'doubt')),
    ];
    // What is no plain yes or no says more than the mark does.
    const said = table.text(row, 'doubt');
    if (!isYes(said) && !isPlaceholder(said) && !SURE.test(said))
      word.extra = { ...word.extra, [columnName(table.view, table.column('doubt'))]: said };
    const set = {
      etymon,
      etymonLanguage: table.text(row, 'etymonLanguage'),
      gloss: table.text(row, 'setGloss'),
      note: table.text(row, 'setNote'),
    };
    const isWhole = codes.some((code) => code !== '0');
    codes.forEach((code, i) => coded.push({ word, code, doubt, ...basis, ...(i ? {} : { alignment, set }) }));
    if (!table.has('set') && !isPlaceholder(etymon)) {
      const cognateSet = etyma.get(etymon);
      for (const field of ['etymon', 'etymonLanguage', 'gloss', 'note'] as const) cognateSet[field] ||= set[field];
      draft.members.push({ word, cognateSet, doubt, alignment });
    }
    const partial = table.has('partialSets') ? table.text(row, 'partialSets').split(' ') : [];
    const isPart = (code: string) => code !== '0' && !isPlaceholder(code);
    partial.forEach((code, i) => {
      const own = isWhole ? '' : (alignment.split(/ ?\+ ?/)[i] ?? '');
      if (isPart(code)) coded.push({ word, code, morpheme: i + 1, alignment: own, ...basis });
    });
    if (alignment && !isWhole && !partial.some(isPart) && (table.has('set') || !etymon))
      word.extra = { ...word.extra, ALIGNMENT: alignment };
    const [mark, [donor, remark]] = [table.raw(row, 'loan'), splitDonor(table.text(row, 'donor'))];
    const donorLanguage = isPlaceholder(donor) || deniesLoan(mark) ? undefined : draft.language(donor);
    const loan = mark ? loanIn(word, mark) : undefined;
    if (loan ?? donorLanguage ?? codes.some(isLoanCode))
      draft.borrowings.push({
        word,
        ...loan,
        ...(donorLanguage && { donorLanguage }),
        ...(donorLanguage && remark && { note: [loan?.note, remark].filter(Boolean).join('; ') }),
      });
  }

  for (const row of rows) {
    const [language, cell, segments] = [labelOf(row), cellOf(row), table.text(row, 'segments')];
    const missing = isPlaceholder(cell) && !(cell && segments && table.has('id'));
    const problem = table.problem(row) ?? (missing ? 'it has no word' : language ? '' : 'it has no language');
    const forms = problem ? [] : formsOf(row);
    if (!forms.length) draft.skip(file, row.line, problem || 'it has no word');
    const about = { gloss: table.text(row, 'gloss'), note: table.text(row, 'note'), extra: table.extra(row) };
    const codes = codesByForm(forms, splitCodes(table.raw(row, 'set')));
    if (!codes) draft.notes.changed('unevenCodes', cell, row.line);
    for (const [i, form] of forms.entries()) {
      const fields = wordFields(form, about);
      const ipa = spelling === 'ipa' && !isEdictor ? form.form.normalize('NFC') : table.text(row, 'ipa');
      const word = draft.word({
        ...fields,
        language: draft.language(language),
        concept: draft.concept(table.raw(row, 'concept')),
        original: table.raw(row, 'original') || fields.original,
        ipa: ipa || fields.ipa,
        segments: segments || fields.segments,
        ...(table.has('morphemeGlosses') && { morphemeGlosses: readGlosses(table.raw(row, 'morphemeGlosses')) }),
        tags: splitList(table.raw(row, 'tags')),
        sources: splitList(table.raw(row, 'sources')),
        sourceId: table.text(row, 'id'),
        line: row.line,
      });
      linkToCatalogues(word);
      if (!codes) word.extra = { ...word.extra, 'cognate codes': table.raw(row, 'set') };
      join(word, row, codes?.[i] ?? []);
    }
  }
  addCodedWords(coded, draft, isEdictor);
}
