import fs from 'node:fs';
import { unique } from '#core/collections.ts';
import { sum } from '#core/stats/basic.ts';
import type { Cache } from '#db/cache.ts';
import { openDatabase } from '#db/connection.ts';
import { corpusHash, writeManifest } from '#db/corpus/corpus.ts';
import { StoredText } from '#db/corpus/text-reader.ts';
import { unpack } from '#db/imported/attachments.ts';
import type { Job } from '../../runtime/job.ts';
import { pendingData, type Pending } from './pending.ts';
import { hashOfFiles, textsListedIn } from './verify.ts';

function takeCorpus(cache: Cache, hash: string, folder: string): boolean {
  const listed = textsListedIn(folder);
  if (corpusHash(listed) !== hash || !listed.every((side) => cache.imported.has('text', side.hash))) return false;
  const texts = listed.map((side) => new StoredText(cache, side.hash));
  if (unique(texts.map(({ sentences }) => sentences)).length !== 1) return false;
  const sides = listed.map((side, i) => ({ ...side, tokens: texts[i]!.starts.at(-1)! }));
  writeManifest(cache, sides, texts[0]!.sentences);
  return true;
}

/** Keeps an unpacked item as imported data, if it is what its hash stands for. */
function take(cache: Cache, { kind, hash, resource }: Pending, folder: string): boolean {
  if (kind === 'corpus') return takeCorpus(cache, hash, folder);
  if (hashOfFiles(kind, folder, resource?.languages ?? []) !== hash) return false;
  cache.imported.adopt(folder, kind, hash);
  return true;
}

/** Brings the data that a project file carries onto this computer. Returns the names of what was damaged. */
export function takeData({ cache, progress }: Job, file: string): string[] {
  const db = openDatabase(file, false);
  try {
    const items = pendingData(db, cache);
    const total = sum(items.map(({ parts }) => [...parts.values()].flat().length));
    let done = 0;
    const damaged = items.filter((item) => {
      const folder = cache.scratch();
      try {
        const report = () => progress(done++ / total, 'Unpacking the project’s data');
        return !(unpack(db, item, folder, report) && take(cache, item, folder));
      } finally {
        fs.rmSync(folder, { recursive: true, force: true });
      }
    });
    // A damaged text is named by its corpus, which is then refused too.
    return unique(damaged.flatMap(({ kind, resource }) => (kind === 'text' ? [] : (resource?.name ?? `a ${kind}`))));
  } finally {
    db.close();
  }
}
