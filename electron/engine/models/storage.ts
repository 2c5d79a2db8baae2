// What Kinword keeps on this computer, and how much room it takes.
import fs from 'node:fs';
import path from 'node:path';
import type { Storage, StoredData } from '#core/contract/models.ts';
import { UserError } from '#core/errors.ts';
import { sum } from '#core/stats/basic.ts';
import { count } from '#core/text/normalise.ts';
import type { Cache } from '#db/cache.ts';
import { bytesIn } from '#db/cache/scratch.ts';
import { readManifest } from '#db/corpus/corpus.ts';
import { readStart } from '#db/files.ts';
import { attachedBytes } from '#db/imported/attachments.ts';
import { dataInUse } from '#db/imported/in-use.ts';
import type { ImportedItem } from '#db/imported/store.ts';
import type { Store } from '#db/store.ts';

/** Items that the user knows as one thing, such as a corpus and its texts. */
interface Group {
  id: string;
  about: string;
  items: ImportedItem[];
}

/** Nothing here has a name, which only projects give, so it is described by what it holds. */
function groupsIn(cache: Cache): Group[] {
  const { imported } = cache;
  const firstWords = ({ kind, hash }: ImportedItem, name: string) => {
    const start = readStart(path.join(imported.folder(kind, hash), name), 2000).toString();
    return `${(start.match(/\p{L}[\p{L}\p{M}]{3,}/gu) ?? []).slice(0, 4).join(', ')}…`;
  };
  const all = imported.list();
  const groups = all.flatMap((item): Group | [] => {
    const one = (about: string, more: ImportedItem[] = []) => ({ id: item.hash, about, items: [item, ...more] });
    if (item.kind === 'dictionary') return one(`A dictionary: ${firstWords(item, 'entries.json')}`);
    if (item.kind === 'hunspell') return one(`A Hunspell dictionary: ${firstWords(item, 'words')}`);
    if (item.kind === 'vectors') return one(`Word vectors: ${firstWords(item, 'words')}`);
    if (item.kind !== 'corpus') return [];
    const { sides = [], sentences = 0 } = readManifest(cache, item.hash) ?? {};
    return one(
      `A corpus of ${count(sentences, 'line')} in ${sides.map(({ name }) => name).join(', ')}`,
      sides.map(({ hash }) => ({ kind: 'text', hash })),
    );
  });
  const listed = new Set(groups.flatMap(({ items }) => items.map(({ hash }) => hash)));
  const [texts, recordings] = ['text', 'recording'].map((kind) =>
    all.filter((item) => item.kind === kind && !listed.has(item.hash)),
  );
  return [
    ...groups,
    { id: 'recordings', about: count(recordings!.length, 'recording'), items: recordings! },
    { id: 'leftovers', about: 'Texts left by imports that did not finish', items: texts! },
  ].filter(({ items }) => items.length);
}

const hashesInUse = (store: Store | undefined, cache: Cache) =>
  new Set(store && dataInUse(store, cache).map(({ hash }) => hash));

export function measureStorage(home: string, cache: Cache, store: Store | undefined): Storage {
  const used = hashesInUse(store, cache);
  const names = new Map(store?.all('resource').map(({ hash, name }) => [hash, name]));
  const data = groupsIn(cache).map(({ id, about, items }): StoredData => {
    const [first] = items as [ImportedItem];
    return {
      id,
      about: names.get(id) ?? about,
      bytes: sum(items.map((item) => cache.imported.bytesOf(item))),
      time: fs.statSync(cache.imported.folder(first.kind, first.hash)).mtimeMs,
      inUse: items.some(({ kind, hash }) => kind !== 'text' && used.has(hash)),
    };
  });
  // The closing separator follows a link, as when the models have been moved to another disk.
  const inHome = (...names: string[]) => sum(names.map((name) => bytesIn(path.join(home, name, path.sep))));
  return {
    folder: home,
    importedBytes: bytesIn(cache.imported.root),
    cacheBytes: cache.bytes,
    cacheLimit: cache.limit,
    modelBytes: inHome('models', 'cuda'),
    downloadBytes: inHome('downloads'),
    backupBytes: inHome('backups'),
    attachedBytes: store ? attachedBytes(store) : 0,
    data: data.sort((a, b) => b.bytes - a.bytes),
  };
}

/** Deletes imported data, but neither what the open project uses nor a text that another corpus has too. */
export function removeData(id: string, cache: Cache, store: Store | undefined): void {
  const groups = groupsIn(cache);
  const group = groups.find((known) => known.id === id);
  if (!group) throw new UserError(`No imported data has the ID "${id}". To list it, run: kinword storage`);
  const kept = hashesInUse(store, cache);
  if (group.items.every(({ hash }) => kept.has(hash)))
    throw new UserError('The project or one of its saved results uses this data, so it was not deleted.');
  for (const other of groups) if (other !== group) for (const { hash } of other.items) kept.add(hash);
  for (const { kind, hash } of group.items) if (!kept.has(hash)) cache.imported.remove(kind, hash);
}
