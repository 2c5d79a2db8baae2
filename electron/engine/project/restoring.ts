import fs from 'node:fs';
import { UserError } from '#core/errors.ts';
import { Backups } from '#db/backups.ts';
import { openDatabase } from '#db/connection.ts';
import { writeAtomically } from '#db/files.ts';
import { acquireLock } from '#db/lock.ts';
import { dropMirror, findMirror, mirrorFile } from '#db/mirror.ts';
import type { Context } from '../runtime/context.ts';
import { openProject } from './opening.ts';

function opens(file: string): boolean {
  try {
    openDatabase(file).close();
    return true;
  } catch {
    return false;
  }
}

/** Makes the mirror of a project that is not open one of its backups. */
function retireMirror(file: string, home: string, backups: Backups, reason: string): void {
  const mirror = findMirror(mirrorFile(home, file));
  mirror?.db.close();
  if (mirror) backups.adopt(mirror.db.name, reason);
}

/** For a file that is lost or damaged, the latest backup is the project as this computer last saved it. */
export function backupsOf(file: string, { session, home }: Context): Backups {
  if (session.holds(file)) return session.project.backups;
  const backups = new Backups(home, file);
  if (!opens(file)) retireMirror(file, home, backups, 'last-saved');
  return backups;
}

/** Puts a backup in the project's place. What was there becomes a backup itself, so this too can be taken back. */
export async function restore(file: string, name: string, context: Context): Promise<void> {
  const { session, home } = context;
  const backups = backupsOf(file, context);
  const backup = backups.file(name);
  if (!backup) throw new UserError(`There is no backup "${name}".`);
  openDatabase(backup, true).close();
  const wasReplaced = session.holds(file) && session.project.isReplaced;
  if (session.holds(file)) await session.close();
  const release = fs.existsSync(file) ? acquireLock(file) : undefined;
  try {
    await writeAtomically(release ? fs.realpathSync(file) : file, async (draft) => {
      // A new backup may push out an old one, so the chosen one is copied first.
      await fs.promises.copyFile(backup, draft);
      if (release) await backups.add('before-restore', (copy) => fs.promises.copyFile(file, copy));
      if (wasReplaced) retireMirror(file, home, backups, 'replaced');
      dropMirror(mirrorFile(home, file));
      // A journal left by the old file would be played into the new one.
      fs.rmSync(`${file}-journal`, { force: true });
    });
  } finally {
    release?.();
  }
  await openProject(file, 'either', context);
  session.project.backups.inherit(backups.uid);
}
