import { UserError } from '#core/errors.ts';
import { sum } from '#core/stats/basic.ts';
import { attach, withDraft } from '#db/imported/attachments.ts';
import { dataInUse } from '#db/imported/in-use.ts';
import type { Job } from '../../runtime/job.ts';
import { isPresent } from '../texts.ts';

/** Puts into a copy the imported data that it uses. */
export function attachData({ cache, progress }: Job, file: string): void {
  withDraft(file, (store) => {
    const recordings = store
      .all('stimulus')
      .flatMap((own) => [own.sentenceRecording ?? [], own.wordRecording ?? []].flat());
    const missing = [
      ...store.all('resource').filter((resource) => !isPresent(cache, resource)),
      ...recordings.filter(({ hash }) => !cache.imported.has('recording', hash)),
    ].map(({ name }) => name);
    const named = missing.length > 8 ? [...missing.slice(0, 8), `and ${missing.length - 8} more`] : missing;
    if (missing.length)
      throw new UserError(
        `No copy was saved, because some of the project’s data is not on this computer: ${named.join(', ')}. Import it again, or remove it from the project.`,
      );
    const items = dataInUse(store, cache);
    const total = sum(items.map((item) => cache.imported.bytesOf(item)));
    let done = 0;
    for (const item of items)
      attach(store, cache.imported, item, (bytes) => progress((done += bytes) / total, 'Adding the data to the copy'));
  });
}
