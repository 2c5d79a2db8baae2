import type { Resource } from '#core/lexicon/records.ts';
import type { Cache } from '#db/cache.ts';
import type { Connection } from '#db/connection.ts';
import { attachedItems, type Attached } from '#db/imported/attachments.ts';
import { needsRecord } from '#db/imported/in-use.ts';
import { Store } from '#db/store.ts';

export type Pending = Attached & { resource: Resource | undefined };

/** What a project carries and this computer lacks, with each corpus after its texts. */
export function pendingData(db: Connection, cache: Cache): Pending[] {
  const lacking = attachedItems(db).filter(({ kind, hash }) => !cache.imported.has(kind, hash));
  const resources = lacking.length ? new Store(db).all('resource') : [];
  return lacking
    .map((item) => ({
      ...item,
      resource: resources.find(({ kind, hash }) => kind === item.kind && hash === item.hash),
    }))
    .filter((item) => item.resource || !needsRecord(item))
    .sort((a, b) => Number(a.kind === 'corpus') - Number(b.kind === 'corpus'));
}
