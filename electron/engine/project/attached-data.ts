import path from 'node:path';
import { openDatabase, type Connection } from '#db/connection.ts';
import { readManifest } from '#db/corpus/corpus.ts';
import { TEXT_INDEX } from '#db/corpus/indexer.ts';
import { pendingData } from '../resources/attachments/pending.ts';
import type { Context } from '../runtime/context.ts';

function carriesNewData(file: string, { cache }: Context): boolean {
  let db: Connection | undefined;
  try {
    return pendingData((db = openDatabase(file, false)), cache).length > 0;
  } catch {
    // It is of an older format, or has a fault that opening it will name.
    return false;
  } finally {
    db?.close();
  }
}

/** Brings the data that a project file carries onto this computer. The judgements are of use even if it is damaged. */
export async function takeAttachedData(file: string, context: Context, name = file): Promise<void> {
  if (!carriesNewData(file, context)) return;
  const damaged = await context.job('project', 'takeAttached', { file });
  context.announce('resource');
  if (damaged.length)
    context.host.emit({
      type: 'warning',
      message: `Some of the data in ${path.basename(name)} is damaged, and was left out: ${damaged.join(', ')}. Ask for a new copy.`,
    });
}

/** Builds again, in the background, any index that the cache has lost, so that no screen has to wait for it. */
export function prepareCorpora({ store, cache, later }: Context): void {
  const hashes = store
    .where('resource', 'kind', ['corpus'])
    .flatMap(({ hash }) => readManifest(cache, hash)?.sides ?? [])
    .flatMap(({ hash }) => (cache.hasFolder(TEXT_INDEX, hash) ? [] : hash));
  if (hashes.length) later('models', 'indexTexts', hashes);
}
