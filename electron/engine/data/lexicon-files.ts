import fs from 'node:fs';
import path from 'node:path';
import type { ImportAs, LexiconOptions, ReadFile } from '#core/contract/data.ts';
import { FileError } from '#core/errors.ts';
import { Draft, type Skipped } from '#core/formats/draft.ts';
import { parseDelimited } from '#core/formats/grid.ts';
import { isReviewSheet, readReviewSheet, type ReviewedPair } from '#core/formats/review-sheet.ts';
import type { Remembered } from '#core/formats/table/remembered.ts';
import { readTables, type GivenTable } from '#core/formats/table/tables.ts';
import { isMdf, isToolbox, readMdf, toolboxGrid, toolboxRecords } from '#core/formats/toolbox.ts';
import { isWiktionary, WiktionaryReader } from '#core/formats/wiktionary.ts';
import { languagesInName } from '#core/text/languages.ts';
import { describe, extensionOf, sourcesAt, type InputFile } from '../resources/input-files.ts';
import { loadTables, isTextTable, type LoadedTable } from '../resources/table-files.ts';
import { TextFile } from '../resources/text-file.ts';
import type { Report } from '../runtime/job.ts';
import { besideMetadata, cldfInArchive, cldfInFolder, readCldfFiles, type CldfFiles } from './cldf-files.ts';

/** Reads lexicon files of any format into one draft. */
export class LexiconFiles {
  readonly draft = new Draft();
  readonly files: ReadFile[] = [];
  readonly reviews: ReviewedPair[] = [];
  questions: string[] = [];
  /** How the tables were read, where the user had a say in that. */
  chosen: Remembered[] = [];
  readonly #options: LexiconOptions;
  readonly #as: ImportAs;
  readonly #tables: GivenTable[] = [];

  constructor(options: LexiconOptions, as: ImportAs = 'judgements') {
    [this.#options, this.#as] = [options, as];
  }

  get skipped(): Skipped[] {
    return this.draft.skipped.map((row) => ({ ...row, file: row.file || (this.files[0]?.name ?? '') }));
  }

  async read(files: string[], remembered: Remembered[], report: Report): Promise<void> {
    for (const [i, file] of files.entries()) {
      report(i / files.length, `Reading ${path.basename(file)}`);
      await this.#readPath(file, (fraction) => report((i + fraction) / files.length));
    }
    if (!this.#tables.length) return;
    const { encoding: _encoding, sheet: _sheet, ...choices } = this.#options;
    const kind = { linking: this.#as !== 'judgements', falseFriends: this.#as === 'false-friends' };
    try {
      ({ questions: this.questions, chosen: this.chosen } = readTables(
        this.#tables,
        { ...choices, ...kind, remembered },
        this.draft,
      ));
    } finally {
      // The table that the preview shows comes first.
      this.files.sort((a, b) => Number(a.format === 'Table' && !a.table) - Number(b.format === 'Table' && !b.table));
    }
  }

  async #readPath(file: string, progress: (fraction: number) => void): Promise<void> {
    if (fs.statSync(file).isDirectory()) return this.#readCldf(cldfInFolder(file));
    const sources = await sourcesAt(file);
    const dataset = sources[0]?.entry && cldfInArchive(sources);
    if (dataset) return this.#readCldf(dataset);
    const usable = sources.filter(
      ({ entry, name }) => !entry || /\.(lift|csv|tsv|txt|bib|db|sfm|mdf|jsonl)$/i.test(name),
    );
    const lifts = usable.filter((source) => extensionOf(source) === '.lift');
    if (!usable.length)
      throw new FileError(file, null, 'the archive holds no lexicon. If it holds a workbook, unpack that first.');
    for (const source of lifts.length ? lifts : usable) await this.#readSource(source, progress);
  }

  async #readCldf(files: CldfFiles): Promise<void> {
    const name = await readCldfFiles(files, this.#options, this.draft);
    this.files.push({ name, format: 'CLDF Wordlist', encoding: this.#options.encoding || 'UTF-8' });
  }

  async #readSource(source: InputFile, progress: (fraction: number) => void): Promise<void> {
    const [name, ending] = [describe(source), extensionOf(source)];
    if (!isTextTable(source)) return this.#addTables(source, await loadTables(source, this.#options));
    if (ending === '.json' || ending === '.jsonl') return this.#readJson(source, progress);
    const file = new TextFile(source, this.#options.encoding);
    const text = await (['.lift', '.xml'].includes(ending) ? file.markup() : file.text());
    const { encoding } = file;
    if (['.lift', '.xml'].includes(ending)) {
      (await import('./lift-files.ts')).importLift(text, name, this.draft);
      this.files.push({ name, format: 'LIFT', encoding });
    } else if (ending === '.bib') {
      const sources = (await import('#core/formats/bibtex.ts')).readBibtex(text, name);
      this.draft.sources.push(...sources);
      this.draft.rows += sources.length;
      this.files.push({ name, format: 'BibTeX', encoding });
    } else {
      const records = isToolbox(text) ? toolboxRecords(text, name) : undefined;
      if (records && isMdf(records)) return this.#readMdf(records, { name, format: 'Toolbox', encoding });
      const grid = records ? toolboxGrid(records, name) : parseDelimited(text, name);
      this.#addTables(source, [{ grid, encoding, sheets: [], sheet: '' }]);
    }
  }

  #readMdf(records: ReturnType<typeof toolboxRecords>, file: ReadFile): void {
    this.files.push(file);
    const [language] =
      this.#options.languages ?? languagesInName(file.name).filter((_, __, all) => all.length === 1 && all[0] !== 'en');
    if (!language)
      throw new FileError(
        file.name,
        null,
        'a Toolbox file does not name its language. Type it in the preview, or give it with --languages.',
      );
    readMdf(records, file.name, language, this.draft);
  }

  async #readJson(source: InputFile, progress: (fraction: number) => void): Promise<void> {
    const file = new TextFile(source, this.#options.encoding || 'UTF-8');
    let isExtract = extensionOf(source) === '.jsonl';
    for await (const start of isExtract ? [] : file.pieces()) {
      isExtract = isWiktionary(start);
      break;
    }
    if (!isExtract) return this.#readCldf(besideMetadata(source));
    this.files.push({ name: file.name, format: 'Wiktionary', encoding: file.encoding });
    const reader = new WiktionaryReader(file.name, this.draft, this.#options.languages, this.#as === 'dictionary');
    file.progress = progress;
    for await (const lines of file.lines()) reader.read(lines);
    reader.end();
  }

  #addTables(source: InputFile, loaded: LoadedTable[]): void {
    const file: ReadFile = { name: describe(source), format: 'Table', encoding: loaded[0]!.encoding };
    this.files.push(file);
    const review = loaded.find(({ grid }) => isReviewSheet(grid));
    if (review) {
      const { reviews, skipped } = readReviewSheet(review.grid);
      this.reviews.push(...reviews);
      this.draft.skipped.push(...skipped);
      file.format = 'Review sheet';
      return;
    }
    for (const { grid, sheet, sheets } of loaded) {
      const stem = path.parse(source.name).name;
      this.#tables.push({
        grid: loaded.length > 1 ? { ...grid, file: `${grid.file}, sheet ${sheet}` } : grid,
        name: sheets.length > 1 ? sheet : stem,
        ...(loaded.length > 1 && { workbook: source.path }),
        show: (preview) => (file.table ??= { ...preview, sheets, sheet }),
      });
    }
  }
}
