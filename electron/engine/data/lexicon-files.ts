import fs from 'node:fs';
import path from 'node:path';
import type { ImportAs, LexiconOptions, ReadFile } from '#core/contract/data.ts';
import { FileError } from '#core/errors.ts';
import { COMPONENTS, parseMetadata, TERMS } from '#core/formats/cldf/metadata.ts';
import { readCldf } from '#core/formats/cldf/read.ts';
import { Draft, type Skipped } from '#core/formats/draft.ts';
import { filled } from '#core/formats/grid.ts';
import { readLift } from '#core/formats/lift.ts';
import { isReviewSheet, readReviewSheet, type ReviewedPair } from '#core/formats/review-sheet.ts';
import type { Mapping } from '#core/formats/table/mapping.ts';
import { readTable } from '#core/formats/table/read.ts';
import { recognise } from '#core/formats/table/recognise.ts';
import { cellAt, viewOf, withoutRemarks } from '#core/formats/table/view.ts';
import { describe, extensionOf, plainSource, sourcesAt, type Source } from '../resources/input-files.ts';
import { loadTable } from '../resources/table-files.ts';
import { TextFile } from '../resources/text-file.ts';

const isMetadata = (name: string) => /metadata\.json$/i.test(name);

/** Reads lexicon files of any format into one draft. */
export class LexiconFiles {
  readonly draft = new Draft();
  readonly files: ReadFile[] = [];
  readonly reviews: ReviewedPair[] = [];
  readonly #options: LexiconOptions & { linking: boolean };

  constructor(options: LexiconOptions, as: ImportAs = 'judgements') {
    this.#options = { ...options, linking: as !== 'judgements' };
  }

  get skipped(): Skipped[] {
    return this.draft.skipped.map((row) => ({ ...row, file: row.file || (this.files[0]?.name ?? '') }));
  }

  async read(file: string): Promise<void> {
    if (fs.statSync(file).isDirectory()) return this.#readFolder(file);
    const sources = await sourcesAt(file);
    const metadata = sources.find(({ name }) => isMetadata(name) || (sources.length === 1 && /\.json$/i.test(name)));
    if (metadata?.entry)
      return this.#readCldf(metadata, (url) =>
        sources.find(({ name }) => name === path.posix.join(path.posix.dirname(metadata.name), url)),
      );
    if (metadata) return this.#readCldf(metadata, (url) => inside(path.dirname(file), url));
    const usable = sources.filter(({ entry, name }) => !entry || /\.(lift|csv|tsv|txt|bib)$/i.test(name));
    const lifts = usable.filter((source) => extensionOf(source) === '.lift');
    if (!usable.length) throw new FileError(file, null, 'the archive holds no lexicon.');
    for (const source of lifts.length ? lifts : usable) await this.#readSource(source);
  }

  async #readFolder(folder: string): Promise<void> {
    for (const place of [path.join(folder, 'cldf'), folder].filter((name) => fs.existsSync(name))) {
      const names = fs.readdirSync(place).sort();
      const metadata = names.find((name) => name === 'cldf-metadata.json') ?? names.find(isMetadata);
      if (metadata) return this.read(path.join(place, metadata));
      if (names.includes('forms.csv')) return this.#readCldf(undefined, (url) => inside(place, url));
    }
    throw new FileError(folder, null, 'this folder holds no CLDF dataset: it has no metadata file and no forms.csv.');
  }

  async #readCldf(source: Source | undefined, find: (url: string) => Source | undefined): Promise<void> {
    const name = source ? describe(source) : 'forms.csv';
    const bare = Object.entries(COMPONENTS).filter(([, { url }]) => !source && find(url));
    const metadata = source
      ? parseMetadata(await new TextFile(source, 'UTF-8').markup(), name)
      : {
          tables: bare.map(([component, { url }]) => ({
            url,
            'dc:conformsTo': TERMS + component,
            tableSchema: { columns: [] },
          })),
        };
    const texts = new Map<string, string>();
    const text = (found: Source) => new TextFile(found, this.#options.encoding || 'UTF-8').text();
    for (const { url } of metadata.tables) {
      // Large tables are published zipped.
      const zipped = find(url) ? undefined : find(`${url}.zip`);
      const found = find(url) ?? (zipped && !zipped.entry ? (await sourcesAt(zipped.path))[0] : undefined);
      if (!found)
        throw new FileError(name, null, `its table "${url}" is missing, or lies outside the dataset's folder.`);
      texts.set(url, await text(found));
    }
    readCldf(metadata, name, texts, this.draft);
    const bibliography = find(
      'dc:source' in metadata && typeof metadata['dc:source'] === 'string' ? metadata['dc:source'] : 'sources.bib',
    );
    if (bibliography) await this.#readBibtex(await text(bibliography), describe(bibliography));
    this.files.push({ name, format: 'CLDF Wordlist', encoding: this.#options.encoding || 'UTF-8' });
  }

  async #readBibtex(text: string, name: string): Promise<void> {
    const { readBibtex } = await import('#core/formats/bibtex.ts');
    this.draft.sources.push(...readBibtex(text, name));
  }

  async #readSource(source: Source): Promise<void> {
    const name = describe(source);
    const text = new TextFile(source, this.#options.encoding);
    if (['.lift', '.xml'].includes(extensionOf(source))) {
      readLift(await text.markup(), name, this.draft);
      this.files.push({ name, format: 'LIFT', encoding: text.encoding });
    } else if (extensionOf(source) === '.bib') {
      const before = this.draft.sources.length;
      await this.#readBibtex(await text.text(), name);
      this.draft.rows += this.draft.sources.length - before;
      this.files.push({ name, format: 'BibTeX', encoding: text.encoding });
    } else await this.#readTable(source);
  }

  async #readTable(source: Source): Promise<void> {
    const { encoding, sheet, mapping: chosen, ...hints } = this.#options;
    const loaded = await loadTable(source, { encoding, sheet });
    const file: ReadFile = { name: describe(source), format: 'Table', encoding: loaded.encoding };
    this.files.push(file);
    if (isReviewSheet(loaded.grid)) {
      const { reviews, skipped } = readReviewSheet(loaded.grid);
      this.reviews.push(...reviews);
      this.draft.skipped.push(...skipped);
      file.format = 'Review sheet';
      return;
    }
    const grid = withoutRemarks(loaded.grid);
    // The preview's mapping is for the first file; the others are recognised on their own.
    const mapping: Mapping = (this.files.length === 1 && chosen) || recognise(grid, hints);
    const view = viewOf(grid, mapping);
    const rows = view.rows.slice(0, 8).map((row) => view.headers.map((_, column) => cellAt(row, column).slice(0, 80)));
    file.table = { mapping, headers: view.headers, rows, sheets: loaded.sheets, sheet: loaded.sheet };
    readTable(grid, mapping, this.draft);
    const kept = new Set(grid.rows);
    for (const row of loaded.grid.rows) {
      if (kept.has(row) || filled(row) < 2 || row.line < (grid.rows[0]?.line ?? 0)) continue;
      this.draft.rows++;
      this.draft.skip(grid.file, row.line, 'it starts with #, as a comment does');
    }
  }
}

/** A file of a dataset, unless its path or a link leads out of the dataset's folder. */
function inside(folder: string, url: string): Source | undefined {
  const file = path.resolve(folder, url);
  if (!fs.existsSync(file) || !fs.realpathSync(file).startsWith(fs.realpathSync(folder) + path.sep)) return undefined;
  return plainSource(file);
}
