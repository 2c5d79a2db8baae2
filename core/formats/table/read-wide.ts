import { identifyLanguage } from '../../text/languages.ts';
import { tidy } from '../../text/normalise.ts';
import type { Draft, DraftConcept, DraftWord } from '../draft.ts';
import type { GridRow } from '../grid.ts';
import { loanReader } from '../loans.ts';
import { quoted } from '../notes.ts';
import { areSegmented, styleOf } from './cell-style.ts';
import { formsInCell, IPA_ONLY, isPlaceholder, splitList, type CellStyle } from './cells.ts';
import type { CodeSheet } from './code-sheet.ts';
import { addCodedWords, codesByForm, codeSplitter, isLoanCode, type CodedWord } from './codes.ts';
import { withSynonymRows } from './groups.ts';
import { describesVarieties, type VarietyLabel } from './header-rows.ts';
import { areAlike, shareOf, spread } from './likeness.ts';
import { wordColumns } from './mapping.ts';
import { referenceReader } from './references.ts';
import { lineOf } from './reshape.ts';
import { NAME_THE_COLUMNS, NAME_THE_LANGUAGES, wordFields, type RowReader } from './row.ts';
import { cellAt, columnName, plainCellAt } from './view.ts';

interface WordColumn {
  language: string;
  index: number;
  style: CellStyle;
}

function checkedColumns(table: RowReader): Omit<WordColumn, 'style'>[] {
  const all = table.mapping.columns;
  const columns = wordColumns(all).map((column) => ({ language: column.language, index: all.indexOf(column) }));
  if (!columns.length) throw table.fault(`no column was recognised as holding words. ${NAME_THE_COLUMNS}`);
  if (columns.some(({ language }) => !language))
    throw table.fault(`the languages of the ${columns.length} word columns are not known. ${NAME_THE_LANGUAGES}`);
  const codeColumns = all.filter(({ role }) => role === 'set');
  const stray = codeColumns.find(({ language }) =>
    language ? !columns.some((column) => column.language === language) : codeColumns.length > 1,
  );
  if (stray)
    throw table.fault(
      `column ${all.indexOf(stray) + 1} holds cognate codes, but follows no language's words. Give it a language in the preview.`,
    );
  return columns;
}

function describeVarieties({ name, cells }: VarietyLabel, columns: WordColumn[], draft: Draft): void {
  for (const { language, index } of columns) {
    const [variety, value] = [draft.language(language), tidy(cells[index] ?? '')];
    if (/^[a-z\d]{4}\d{4}$/.test(value)) variety.glottocode = value;
    else if (value) variety.extra = { ...variety.extra, [name]: value };
  }
}

/** Names each row's concept. One that comes back after others, as "fly" or "bark" may, is a second concept. */
function conceptNamer(table: RowReader, first: WordColumn, draft: Draft): (row: GridRow) => DraftConcept | undefined {
  const isList = table.mapping.layout === 'concepts';
  if (isList && !table.has('concept')) draft.notes.add(`The concepts were named after the ${first.language} words.`);
  const labelOf = (row: GridRow) =>
    table.has('concept') ? table.raw(row, 'concept') : isList ? cellAt(row, first.index) : '';
  const times = new Map<string, number>();
  let last = '';
  return (row) => {
    const label = labelOf(row);
    if (label !== last) times.set(label, (times.get(label) ?? 0) + 1);
    last = label;
    if (!isList || !label || times.get(label) === 1) return draft.concept(label);
    draft.notes.add(`A concept that comes back further on was numbered to keep it apart, as "${label} (2)" is.`);
    return draft.concept(`${label} (${times.get(label)})`);
  };
}

/** A language a column, with a cognate set or a concept a row. Its codes may be on a sheet of their own. */
export function readWide(table: RowReader, draft: Draft, codeSheet?: CodeSheet): void {
  const { view, mapping } = table;
  const found = checkedColumns(table);
  draft.nameLanguages(found.map(({ language }) => language));
  const cellsOf = (index: number) =>
    view.rows.map((row) => plainCellAt(row, index)).filter((cell) => !isPlaceholder(cell));
  const cells = found.map(({ index }) => cellsOf(index));
  const sample = cells.flatMap((own) => spread(own, 50));
  const segmented = areSegmented(spread(sample, 500));
  if (segmented) draft.notes.add('The words have spaces between their sounds, and were read as segments.');
  const columns = found.map((column, i) => ({
    ...column,
    style: { ...styleOf(cells[i]!, draft.language(column.language).tag), segmented },
  }));
  // Some spelling systems have a few of these letters, but none has them in most words of most languages.
  const transcribed = !segmented && shareOf(sample, (cell) => IPA_ONLY.test(cell)) > 0.4;
  const codeColumns = [...mapping.columns.keys()].filter((i) => mapping.columns[i]!.role === 'set');
  const splitCodes = codeSplitter(codeColumns.flatMap(cellsOf));
  const rowIsSet = mapping.layout === 'sets';
  const etymonLanguage = table.languageOf('etymon') && identifyLanguage(table.languageOf('etymon')).name;
  const [coded, loanIn, conceptOf] = [[] as CodedWord[], loanReader(draft), conceptNamer(table, columns[0]!, draft)];

  const hedged = new Set<DraftWord>();
  const columnMeant = referenceReader(view.rows, columns, draft);

  function wordsOf(
    row: GridRow,
    place: number,
    concept: DraftConcept | undefined,
    { language, index, style }: WordColumn,
  ): DraftWord[] {
    const ipaColumn = table.column('ipa', language);
    const column = isPlaceholder(cellAt(row, index)) && ipaColumn >= 0 ? ipaColumn : columnMeant(row, index);
    const line = lineOf(row, column ?? index);
    if (column === undefined) {
      draft.skip(view.file, line, `"${cellAt(row, index)}" under ${language} does not say which word it repeats`);
      return [];
    }
    if (/^\d+([.,]\d+)?$/.test(cellAt(row, column))) {
      draft.skip(view.file, line, `"${cellAt(row, column)}" under ${language} is a number, not a word`);
      return [];
    }
    const forms = table.forms(row, column, style);
    if (!forms.length) return [];
    const ipa = table.text(row, 'ipa', language);
    const transcriptions =
      ipaColumn < 0
        ? transcribed
          ? forms.filter(({ form }) => /\p{Script=Latin}/u.test(form))
          : []
        : formsInCell(ipa, { ...style, segmented: false, genders: false });
    const codeCell = table.raw(row, 'set', language) || (codeSheet?.(place, language) ?? '');
    const codes = codesByForm(forms, splitCodes(codeCell));
    if (!codes) draft.notes.changed('unevenCodes', `${cellAt(row, column)}, ${codeCell}`, line);
    const shared = (role: 'gloss' | 'note') =>
      table.text(row, role, language) || (rowIsSet ? '' : table.text(row, role));
    const extra = {
      ...(!rowIsSet && table.extra(row)),
      ...table.extra(row, language),
      ...(!codes && { 'cognate codes': codeCell }),
    };
    return forms.map((form, i) => {
      const fields = wordFields(form, { gloss: shared('gloss'), note: shared('note'), extra });
      const word = draft.word({
        ...fields,
        language: draft.language(language),
        concept,
        ipa:
          (transcriptions.length === forms.length
            ? tidy(transcriptions[i]!.form)
            : forms.length > 1 || isPlaceholder(ipa)
              ? ''
              : ipa) || fields.ipa,
        segments: (forms.length === 1 && table.text(row, 'segments', language)) || fields.segments,
        sources: splitList(table.raw(row, 'sources', language) || table.raw(row, 'sources')).map((source) =>
          source.slice(0, 1000),
        ),
        line,
      });
      if (ipa && !word.ipa && !isPlaceholder(ipa)) word.extra = { ...word.extra, transcriptions: ipa };
      const loan = loanIn(word, table.raw(row, 'loan', language)) ?? (codes?.[i]!.some(isLoanCode) && { word });
      if (loan) draft.borrowings.push(loan);
      if (form.isHedged && rowIsSet) {
        hedged.add(word);
        draft.notes.changed('hedged', form.original, line);
      }
      for (const code of codes?.[i] ?? []) coded.push({ word, code });
      return word;
    });
  }

  /** A concept's row may have several sets. Its etymon goes to the only one that is like it, or else stays beside the words. */
  function placeEtymon(etymon: string, row: GridRow, words: DraftWord[], own: CodedWord[]): void {
    const sets = [
      ...Map.groupBy(
        own.filter(({ code }) => !/^(0|-)/.test(code)),
        ({ code }) => code.replace(/\?$/, ''),
      ).values(),
    ];
    const [set, rival] = sets.filter(
      (members) => shareOf(members, ({ word }) => areAlike(word.form, etymon.replace(/^\*/, ''))) >= 0.5,
    );
    draft.notes.changed(set && !rival ? 'etymonPlaced' : 'etymonKept', etymon, row.line);
    if (set && !rival) set[0]!.set = { etymon, etymonLanguage };
    else for (const word of words) word.extra = { ...word.extra, [columnName(view, table.column('etymon'))]: etymon };
  }

  const labels = [...view.labels];
  for (const [place, row] of withSynonymRows(table, draft.notes).entries()) {
    const label = table.raw(row, 'concept');
    const said = { line: row.line, cells: columns.map(({ index }) => cellAt(row, index)) };
    if (columns.length > 1 && label && describesVarieties(label, said, mapping.transposed)) {
      labels.push({ name: label, cells: row.cells });
      continue;
    }
    const problem = table.problem(row);
    const hasWords =
      !problem &&
      columns.some(({ index, language }) => !isPlaceholder(cellAt(row, index)) || table.raw(row, 'ipa', language));
    const concept = hasWords ? conceptOf(row) : undefined;
    const codedBefore = coded.length;
    const words = hasWords ? columns.flatMap((column) => wordsOf(row, place, concept, column)) : [];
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
      for (const word of words) draft.members.push({ word, cognateSet: set, doubt: hedged.has(word) });
    } else if (etymon) placeEtymon(etymon, row, words, coded.slice(codedBefore));
  }
  for (const label of labels) describeVarieties(label, columns, draft);
  if (labels.length)
    draft.notes.add(
      `What the table says of its languages was kept with them: ${quoted(labels.map(({ name }) => name))}.`,
    );
  addCodedWords(coded, draft);
}
