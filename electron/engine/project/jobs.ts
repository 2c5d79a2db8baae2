import type { CopyKind } from '#core/contract/project.ts';
import { codeOf, FileError } from '#core/errors.ts';
import { migrate, openDatabase } from '#db/connection.ts';
import { shapeCopy } from '#db/copies.ts';
import type { Job } from '../runtime/job.ts';

export const fillSample = async (job: Job, _input: object) => (await import('./sample.ts')).fillSample(job);

export function shape(job: Job, { file, kind }: { file: string; kind: CopyKind }): void {
  job.progress(null, 'Saving a copy');
  shapeCopy(file, kind);
}

/** Checks a colleague's file and copies it in the current format. The file itself is only read. */
export async function prepareMerge(job: Job, { file, copy }: { file: string; copy: string }): Promise<void> {
  job.progress(null, 'Checking the other copy');
  const other = openDatabase(file, true);
  await other.backup(copy, { progress: () => 2 ** 30 }).finally(() => other.close());
  const db = openDatabase(copy, false);
  migrate(db);
  db.close();
}

/** Checks every page of a project too large to check while it opens. */
export async function checkPages(job: Job, { file }: { file: string }): Promise<void> {
  const sound = await job
    .project()
    .then(({ db }) => db.pragma('quick_check(1)', { simple: true }) === 'ok')
    .catch((error: unknown) => !codeOf(error).startsWith('SQLITE_CORRUPT'));
  if (!sound) throw new FileError(file, null, 'this project is damaged. Restore it from a backup before you go on.');
}
