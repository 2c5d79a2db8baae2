import type { Cache } from '../cache.ts';
import { readManifest } from '../corpus/corpus.ts';
import type { Store } from '../store.ts';
import type { ImportedItem } from './store.ts';

/** The records that refer to imported data. Each kind of run does so in its own way, so their text is searched. */
const REFERRING = ['resource', 'stimulus', 'experiment', 'run'] as const;

/** The hash of a dictionary or of vectors covers their languages, which only their own record gives. */
export const needsRecord = ({ kind }: ImportedItem): boolean => kind === 'dictionary' || kind === 'vectors';

/**
 * The imported data on this computer that a project uses: its resources, the recordings of its stimuli, and whatever
 * its runs read, even if that has been replaced since. A corpus comes after its texts.
 */
export function dataInUse(store: Store, cache: Cache): ImportedItem[] {
  const mentioned = new Set<string>();
  for (const table of REFERRING)
    for (const record of store.all(table))
      for (const [hash] of JSON.stringify(record).matchAll(/\b[0-9a-f]{16,64}\b/g)) mentioned.add(hash);
  const resources = new Set(store.all('resource').map(({ hash }) => hash));
  const all = cache.imported.list();
  const own = all.filter((item) => item.kind !== 'text' && (needsRecord(item) ? resources : mentioned).has(item.hash));
  const texts = new Set(
    own.flatMap(
      ({ kind, hash }) => (kind === 'corpus' && readManifest(cache, hash)?.sides.map((side) => side.hash)) || [],
    ),
  );
  return [...all.filter(({ kind, hash }) => kind === 'text' && texts.has(hash)), ...own];
}
