// Reads the tables of one import together: the sheets of a workbook, and files that belong with each other.
import { sameData, unique } from '../../collections.ts';
import type { TablePreview } from '../../contract/data.ts';
import { UserError } from '../../errors.ts';
import { isLanguageName } from '../../text/language-names.ts';
import { slug } from '../../text/normalise.ts';
import type { Draft } from '../draft.ts';
import { filled, type Grid } from '../grid.ts';
import { isPlaceholder } from './cells.ts';
import { codeSheetFor, holdsCodes, type CodeSheet } from './code-sheet.ts';
import { doubtsAbout } from './doubts.ts';
import { shareOf, spread } from './likeness.ts';
import { wordColumns, type Hints, type Mapping } from './mapping.ts';
import { readTable } from './read.ts';
import { recognise, type Recognised } from './recognise.ts';
import { asBefore, recall, toRemember, type Remembered } from './remembered.ts';
import { cellAt, viewOf, withoutRemarks } from './view.ts';

export interface GivenTable {
  grid: Grid;
  /** The name of its sheet, or of its file without the ending. */
  name: string;
  /** The workbook that it is one of several sheets of. Such a sheet may be left out, and a file may not. */
  workbook?: string;
  /** Hears how the table is read, before any fault in it stops the import. */
  show: (preview: Omit<TablePreview, 'sheet' | 'sheets'>) => void;
}

export interface TableChoices extends Hints {
  /** How the user wants the first table read. It holds for every table with the same header. */
  mapping?: Mapping;
  remembered?: Remembered[];
  /** The user has checked the reading, so doubts about it are settled. */
  confirmed?: boolean;
}

interface Reading extends Recognised {
  table: GivenTable;
  grid: Grid;
  isRemembered: boolean;
}

const headerOf = ({ rows }: Grid) =>
  rows
    .find((row) => filled(row) > 1)
    ?.cells.map(slug)
    .filter(Boolean) ?? [];

/** Whether a table's name says what it is about: it is a language's, or its fellows have the same header and labels. */
function isLabel(table: GivenTable, all: GivenTable[]): boolean {
  const columns = ({ grid }: GivenTable) =>
    [0, 1].map((i) =>
      unique(spread(grid.rows.slice(1), 2000).map((row) => cellAt(row, i))).filter((cell) => /\p{L}/u.test(cell)),
    );
  const sharesLabels = (other: GivenTable) =>
    columns(table).some((cells, i) => {
      const theirs = new Set(columns(other)[i]);
      return shareOf(cells, (cell) => theirs.has(cell)) >= 0.5;
    });
  const fellows = all.filter((other) => other !== table && sameData(headerOf(other.grid), headerOf(table.grid)));
  const isPlain =
    /^(sheet|tabelle|feuil(le)?|hoja|foglio|planilha|arkusz|list|лист|data|words?|table|lexicon|wordlist)?\d*$/.test(
      slug(table.name),
    );
  return (
    !isPlain &&
    (fellows.slice(0, 3).some(sharesLabels) || (/^\p{Lu}.{3}/u.test(table.name) && isLanguageName(table.name)))
  );
}

function readingOf(table: GivenTable, all: GivenTable[], hints: Hints, remembered: Remembered[] = []): Reading {
  const grid = { ...withoutRemarks(table.grid), name: table.name };
  const earlier = recall(remembered, grid);
  const { layout, transposed, hasHeader, headerRows } = earlier?.mapping ?? {};
  const shape = earlier && { layout, transposed, hasHeader, headerRows };
  const found = recognise(grid, { ...hints, ...shape, isLabelled: () => isLabel(table, all) });
  const before = earlier && { mapping: asBefore(found.mapping, found.view.headers, earlier), notes: [], questions: [] };
  return { ...found, ...before, table, grid, isRemembered: Boolean(earlier) };
}

/** The languages, the concepts and the pairs of both that a table has words for. */
function coverageOf({ view, mapping: { columns } }: Reading) {
  const [language, concept] = ['language', 'concept'].map((role) =>
    columns.findIndex((column) => column.role === role),
  );
  const forms = wordColumns(columns).map((column) => columns.indexOf(column));
  const spelt = forms.length ? forms : [columns.findIndex(({ role }) => role === 'ipa' || role === 'segments')];
  const cells = view.rows.flatMap((row) =>
    spelt
      .filter((i) => !isPlaceholder(cellAt(row, i)))
      .map((i) =>
        [cellAt(row, language!) || columns[i]!.language, cellAt(row, concept!) || cellAt(row, i)].map((text) =>
          text.toLowerCase(),
        ),
      ),
  );
  const named = cells.filter(([name]) => name);
  return {
    languages: unique(named.map(([name]) => name!)),
    concepts: unique(named.map(([, name]) => name!)),
    cells: named.map(String),
  };
}

/** The sheets of a workbook that hold its word list: the first large one, and those that continue it. */
function chooseSheets(sheets: Reading[], draft: Draft, linking: boolean): Reading[] {
  const coverage = new Map(sheets.map((sheet) => [sheet, coverageOf(sheet)]));
  const sizeOf = (sheet: Reading) => coverage.get(sheet)!.cells.length;
  const sound = sheets.filter(
    (sheet) => sizeOf(sheet) && !sheet.questions.length && !doubtsAbout(sheet.view, sheet.mapping, linking).length,
  );
  const cellsOf = ({ grid }: Reading) => grid.rows.reduce((sum, row) => sum + (filled(row) > 1 ? filled(row) : 0), 0);
  const largest = Math.max(...sheets.map(cellsOf));
  const main =
    sound.find((sheet) => cellsOf(sheet) >= largest / 2) ?? sheets.find((sheet) => cellsOf(sheet) === largest)!;
  const own = coverage.get(main)!;
  const [languages, concepts, read] = [new Set(own.languages), new Set(own.concepts), new Set(own.cells)];
  const chosen = sheets.filter((sheet) => {
    if (sheet === main) return true;
    const theirs = coverage.get(sheet)!;
    const sharesAxis =
      shareOf(theirs.languages, (name) => languages.has(name)) >= 0.5 ||
      shareOf(theirs.concepts, (name) => concepts.has(name)) >= 0.5;
    const continues =
      sameData(headerOf(sheet.grid), headerOf(main.grid)) ||
      (sound.includes(sheet) && sharesAxis && sheet.mapping.columns.some(({ role }) => role === 'concept'));
    const repeats = shareOf(theirs.cells, (cell) => read.has(cell)) >= 0.5;
    if (continues && !repeats) for (const cell of theirs.cells) read.add(cell);
    else
      leaveOut(
        sheet.table,
        draft,
        continues ? 'has the same languages and concepts as another' : 'does not continue the word list',
      );
    return continues && !repeats;
  });
  return [main, ...chosen.filter((sheet) => sheet !== main)];
}

const leaveOut = ({ name }: GivenTable, draft: Draft, reason: string) =>
  draft.notes.add(`The sheet "${name}" was left out, because it ${reason}. It can be imported on its own.`);

/** Skips the rows that start as comments do but may have been meant as words. */
function skipRemarks({ table, grid }: Reading, draft: Draft): void {
  if (grid.rows.length === table.grid.rows.length) return;
  const kept = new Set(grid.rows);
  for (const row of table.grid.rows) {
    if (kept.has(row) || filled(row) < 2 || row.line < (grid.rows[0]?.line ?? 0)) continue;
    draft.rows++;
    draft.skip(grid.file, row.line, 'it starts with #, as a comment does');
  }
}

export interface TablesRead {
  /** What the user must confirm before the tables are imported. */
  questions: string[];
  /** How the tables were read, where the user had a say in that. */
  chosen: Remembered[];
}

/** Codes may be in a second table under the words, which starts with the same header. */
function withCodesApart(table: GivenTable): GivenTable[] {
  const { rows } = table.grid;
  const header = rows.find((row) => filled(row) > 2)?.cells.slice(1) ?? [];
  const at = rows.findIndex(({ cells }, i) => i > 2 && cells[1] === header[0] && sameData(cells.slice(1), header));
  const codes = { ...table.grid, rows: rows.slice(at) };
  if (at < 0 || !holdsCodes(codes)) return [table];
  return [
    { ...table, grid: { ...table.grid, rows: rows.slice(0, at) } },
    { ...table, grid: codes, name: `line ${rows[at]!.line} on` },
  ];
}

export function readTables(files: GivenTable[], choices: TableChoices, draft: Draft): TablesRead {
  const { mapping: given, remembered, confirmed, ...hints } = choices;
  const { linking: _linking, falseFriends: _falseFriends, ...told } = hints;
  const isTold = Boolean(given) || Object.values(told).some((value) => value !== undefined);
  const earlier = isTold ? [] : remembered;
  const tables = files.flatMap(withCodesApart);
  const coded = tables.length > 1 ? tables.filter(({ grid }) => holdsCodes(grid)) : [];
  const lists = coded.length < tables.length ? tables.filter((table) => !coded.includes(table)) : tables;
  const linking = Boolean(hints.linking);
  const readings = [...Map.groupBy(lists, (table) => table.workbook ?? table).values()].flatMap((own) => {
    if (own.length === 1) return readingOf(own[0]!, lists, hints, earlier);
    const sheets = own.flatMap((table) => {
      try {
        return readingOf(table, lists, hints, earlier);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        leaveOut(table, draft, 'lacks the columns or languages that were named');
        return [];
      }
    });
    return sheets.length ? chooseSheets(sheets, draft, linking) : readingOf(own[0]!, lists, hints);
  });

  const [questions, chosen] = [[] as string[], [] as Remembered[]];
  const unused = new Set(lists === tables ? [] : coded);

  const read = (reading: Reading) => {
    const { table, grid } = reading;
    const isFirst =
      reading === readings[0] ||
      (reading.mapping.hasHeader && sameData(reading.view.headers, readings[0]!.view.headers));
    const own = given &&
      isFirst && { ...given, skipRows: reading === readings[0] ? given.skipRows : reading.mapping.skipRows };
    const mapping = own || reading.mapping;
    const view = viewOf(grid, mapping, draft.notes);
    const rows = view.rows.slice(0, 8).map((row) => view.headers.map((_, column) => cellAt(row, column).slice(0, 80)));
    table.show({ mapping, headers: view.headers, rows });
    if (isTold || confirmed) chosen.push(toRemember(table.name, view, mapping));
    if (reading.isRemembered) draft.notes.add('The columns were read as you had them read in an earlier edition.');
    const isSettled = reading.isRemembered || Boolean(hints.columns);
    const doubts = [
      ...(mapping === reading.mapping ? reading.questions : []),
      ...(isSettled ? [] : doubtsAbout(view, mapping, linking || Boolean(hints.layout && hints.layout !== 'concepts'))),
    ];
    questions.push(...doubts.map((doubt) => (readings.length > 1 ? `${grid.file}: ${doubt}` : doubt)));
    for (const note of mapping === reading.mapping ? reading.notes : []) draft.notes.add(note);
    const sheets = [...unused].map(
      (other) => [other, codeSheetFor(view, mapping, other.grid)] as [GivenTable, CodeSheet | undefined],
    );
    const [source, codes] = sheets.find(([, found]) => found) ?? [];
    if (source && unused.delete(source)) draft.notes.add(`The cognate codes were read from "${source.name}".`);
    readTable(view, mapping, draft, codes);
    skipRemarks(reading, draft);
  };
  readings.forEach(read);
  for (const table of unused)
    if (table.workbook) leaveOut(table, draft, 'holds numbers or codes that fit no word list');
    else read(readingOf(table, tables, hints));
  return { questions, chosen };
}
