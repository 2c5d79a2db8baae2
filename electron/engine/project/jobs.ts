import fs from 'node:fs';
import type { CopyKind } from '#core/contract/project.ts';
import { codeOf, FileError } from '#core/errors.ts';
import { formatOf, openDatabase } from '#db/connection.ts';
import { FORMAT } from '#db/schema.ts';
import { shapeCopy } from '#db/copies.ts';
import { detachData } from '#db/imported/attachments.ts';
import { openSnapshot, Store } from '#db/store.ts';
import { previewMerge } from '#db/team/index.ts';
import type { Job } from '../runtime/job.ts';

export const fillSample = async (job: Job, _input: object) => (await import('./sample/fill.ts')).fillSample(job);

export async function shape(job: Job, { file, kind, withData }: { file: string; kind: CopyKind; withData: boolean }) {
  job.progress(null, 'Saving a copy');
  detachData(file);
  shapeCopy(file, kind);
  if (withData) (await import('../resources/attachments/saving.ts')).attachData(job, file);
}

export const takeAttached = async (job: Job, { file }: { file: string }) =>
  (await import('../resources/attachments/taking.ts')).takeData(job, file);

/** Checks a project and copies it in the present format. The file itself is only read. */
export async function copyInPresentFormat(job: Job, { file, copy }: { file: string; copy: string }): Promise<void> {
  job.progress(null, 'Checking the project');
  // A job that crashed may have left half a copy.
  fs.rmSync(copy, { force: true });
  const db = openDatabase(file, true);
  try {
    if (formatOf(db) === FORMAT) await db.backup(copy, { progress: () => 2 ** 30 });
    else {
      const { upgrade } = await import('#db/upgrade/upgrade.ts');
      upgrade(db, copy, (fraction) => job.progress(fraction, 'Bringing the project up to date'));
    }
  } finally {
    db.close();
  }
}

/** Says what merging the checked `copy` of a file would do. */
export async function tryMerge(job: Job, { file, copy }: { file: string; copy: string }) {
  job.progress(null, 'Comparing the two copies');
  const [store, scratch] = [await job.project(), job.cache.scratch()];
  fs.copyFileSync(store.db.name, scratch);
  const [trial, other] = [new Store(openDatabase(scratch, false)), openSnapshot(copy)];
  try {
    return previewMerge(store, trial, other, file);
  } finally {
    for (const { db } of [trial, other]) db.close();
    fs.rmSync(scratch);
  }
}

/** Checks every page of a project too large to check while it opens. */
export async function checkPages(job: Job, { file }: { file: string }): Promise<void> {
  const sound = await job
    .project()
    .then(({ db }) => db.pragma('quick_check(1)', { simple: true }) === 'ok')
    .catch((error: unknown) => !codeOf(error).startsWith('SQLITE_CORRUPT'));
  if (!sound) throw new FileError(file, null, 'this project is damaged. Restore it from a backup before you go on.');
}
