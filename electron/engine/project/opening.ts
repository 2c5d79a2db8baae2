import fs from 'node:fs';
import { Backups } from '#db/backups.ts';
import { isOutdated } from '#db/connection.ts';
import { writeAtomically } from '#db/files.ts';
import { lockForWriting, type Access } from '#db/project.ts';
import type { Context } from '../runtime/context.ts';

/** Brings a project of an older format up to date, with a backup first. It is replaced only once the new one is whole. */
async function upgradeInPlace(file: string, { home, job }: Context): Promise<void> {
  await writeAtomically(fs.realpathSync(file), async (draft) => {
    await job('project', 'copyInPresentFormat', { file, copy: draft });
    await new Backups(home, file).add('before-upgrade', (backup) => fs.promises.copyFile(file, backup));
    fs.chmodSync(draft, fs.statSync(file).mode);
  });
}

/** Opens a project of any released format. An older one that cannot be changed is read through an upgraded copy. */
export async function openProject(file: string, access: Access, context: Context): Promise<void> {
  if (!isOutdated(file)) return context.session.open(file, access);
  let release: () => void;
  try {
    release = lockForWriting(file);
  } catch (error) {
    if (access === 'write') throw error;
    const copy = context.cache.scratch();
    await context.job('project', 'copyInPresentFormat', { file, copy });
    return context.session.open(file, { copy, reason: error });
  }
  await upgradeInPlace(file, context).finally(release);
  await context.session.open(file, access);
}
