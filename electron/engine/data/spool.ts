import fs from 'node:fs';
import { obtain } from '#core/collections.ts';
import { LEFT_OUT } from '#core/contract/data.ts';
import { FileError } from '#core/errors.ts';
import { slug } from '#core/text/normalise.ts';
import type { Cache } from '#db/cache.ts';
import { derivedId } from '#db/ids.ts';
import { plainSource } from '../resources/input-files.ts';
import { TextFile } from '../resources/text-file.ts';
import { tableRows, tmxLanguage, tmxUnits, type CorpusLayout } from './corpus-layout.ts';

/** One language's lines from a file that holds several, each with the row it belongs in. */
export interface Spool {
  language: string;
  file: string;
  inOrder: boolean;
}

class Spools {
  readonly all = new Map<string, Spool & { pending: string[]; last: number }>();
  readonly #cache: Cache;

  constructor(cache: Cache) {
    this.#cache = cache;
  }

  open(language: string) {
    return obtain(this.all, language, () => ({
      language,
      file: this.#cache.scratch(),
      inOrder: true,
      pending: [],
      last: -1,
    }));
  }

  add(language: string, row: number, text: string): void {
    if (language === LEFT_OUT) return;
    const spool = this.open(language);
    spool.inOrder &&= row > spool.last;
    spool.last = row;
    spool.pending.push(`${row}\t${text.replace(/[\r\n]/g, ' ')}\n`);
  }

  flush(): void {
    for (const spool of this.all.values()) fs.appendFileSync(spool.file, spool.pending.splice(0).join(''));
  }
}

async function spoolTable(layout: CorpusLayout, file: TextFile, spools: Spools): Promise<number> {
  const { skipRows = 0, columns = [] } = layout.table ?? {};
  let row = -skipRows;
  for await (const rows of tableRows(file)) {
    for (const cells of rows) {
      if (row >= 0) columns.forEach((column, i) => spools.add(layout.streams[i]!.language, row, cells[column] ?? ''));
      row++;
    }
    spools.flush();
  }
  return row;
}

/** Pair-wise files are joined where their pivot texts have the same letters; a repeated text joins in order. */
async function spoolTmx(layout: CorpusLayout, files: TextFile[], spools: Spools): Promise<number> {
  const chosen = new Map(layout.streams.map(({ label, language }) => [label, language]));
  const labels = new Map<string, string>();
  const rowsByPivot = new Map<string, number>();
  const repeats = new Map<string, Map<string, number>>();
  let rows = 0;
  for (const file of files)
    for await (const units of tmxUnits(file)) {
      for (const unit of units) {
        const texts = new Map(
          [...unit.texts].map(([code, text]) => [obtain(labels, code, () => tmxLanguage(code)), text]),
        );
        let row = rows;
        const pivot = texts.get(layout.pivot ?? '');
        if (pivot) {
          const seen = obtain(repeats, [...texts.keys()].sort().join(), () => new Map<string, number>());
          const text = derivedId(slug(pivot));
          const repeat = seen.get(text) ?? 0;
          seen.set(text, repeat + 1);
          row = obtain(rowsByPivot, text + repeat, () => rows);
          if (row < rows) texts.delete(layout.pivot ?? '');
        }
        if (row === rows) rows++;
        for (const [label, text] of texts)
          spools.add(chosen.get(label) ?? (layout.closed ? LEFT_OUT : label), row, text);
      }
      spools.flush();
    }
  return rows;
}

/** Splits a table or TMX files into one temporary file a language. */
export async function spoolCorpus(
  layout: CorpusLayout,
  files: TextFile[],
  cache: Cache,
): Promise<{ spools: Spool[]; rows: number }> {
  const spools = new Spools(cache);
  for (const { language } of layout.streams) if (language !== LEFT_OUT) spools.open(language);
  const rows = await (layout.table ? spoolTable(layout, files[0]!, spools) : spoolTmx(layout, files, spools));
  if (rows <= 0) throw new FileError(files[0]?.name ?? '', null, 'the file has no text.');
  return { rows, spools: [...spools.all.values()].map(({ language, file, inOrder }) => ({ language, file, inOrder })) };
}

/** A spool's lines in row order, with a blank for each row that it lacks. */
export async function* spooledLines(spool: Spool, rows: number): AsyncGenerator<string[]> {
  let lines: string[] = [];
  let done = 0;
  const filled = (count: number) => Array.from({ length: count }, (_, i) => lines[i] ?? '');
  for await (const batch of new TextFile(plainSource(spool.file), 'UTF-8').lines()) {
    for (const line of batch) lines[parseInt(line) - done] = line.slice(line.indexOf('\t') + 1);
    if (!spool.inOrder) continue;
    yield filled(lines.length);
    [done, lines] = [done + lines.length, []];
  }
  fs.rmSync(spool.file);
  const rest = filled(rows - done);
  for (let i = 0; i < rest.length; i += 10_000) yield rest.slice(i, i + 10_000);
}
