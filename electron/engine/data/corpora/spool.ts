import fs from 'node:fs';
import { obtain } from '#core/collections.ts';
import { LEFT_OUT } from '#core/contract/corpora.ts';
import type { Cache } from '#db/cache.ts';
import { plainSource } from '../../resources/input-files.ts';
import { TextFile } from '../../resources/text-file.ts';

/** One language's lines from a file that holds several, each with the row it belongs in. */
export interface Spool {
  language: string;
  file: string;
  inOrder: boolean;
}

/** Splits a table or a translation memory into one temporary file a language. */
export class Spools {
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

  clear(): void {
    for (const spool of this.all.values()) {
      fs.writeFileSync(spool.file, '');
      Object.assign(spool, { inOrder: true, last: -1 });
    }
  }

  flush(): void {
    for (const spool of this.all.values()) fs.appendFileSync(spool.file, spool.pending.splice(0).join(''));
  }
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
