// Merging a colleague's copy, a backup, or the file that has taken the open project's place.
import fs from 'node:fs';
import path from 'node:path';
import type { Checked } from '#core/contract/index.ts';
import { FileError, UserError } from '#core/errors.ts';
import { TABLES } from '#core/lexicon/records.ts';
import { UNMERGED } from '#db/backups.ts';
import { stampOf } from '#db/project.ts';
import { wouldMixProjects } from '#db/related.ts';
import { openSnapshot } from '#db/store.ts';
import { countConflicts, mergeLogs } from '#db/team/index.ts';
import type { Context } from '../runtime/context.ts';
import { takeAttachedData } from './attached-data.ts';

type Other = Checked<'project.previewMerge'>;

export const conflictsOf = ({ project }: Context): number =>
  project.remember('conflicts', TABLES, () => countConflicts(project.store));

export function backupFile({ project }: Context, name: string): string {
  const file = project.backups.file(name);
  if (!file) throw new UserError(`There is no backup "${name}".`);
  return file;
}

function otherFile({ files: [given] = [], backup }: Other, context: Context): string {
  const { project, session } = context;
  if (backup) return backupFile(context, backup);
  if (given && !session.holds(given)) return given;
  if (project.isReplaced) return project.file;
  throw new FileError(project.file, null, 'this is the project itself. Choose a colleague’s copy.');
}

/** Works with a checked copy of a file, in the present format. */
async function withCopy<T>(file: string, context: Context, work: (copy: string) => Promise<T>): Promise<T> {
  const copy = context.cache.scratch();
  try {
    await context.job('project', 'copyInPresentFormat', { file, copy });
    return await work(copy);
  } finally {
    fs.rmSync(copy, { force: true });
  }
}

export function previewMerge(other: Other, context: Context) {
  const file = otherFile(other, context);
  return withCopy(file, context, (copy) => context.job('project', 'tryMerge', { file, copy }));
}

/** Writes the open project back to the file that replaced it. What is there becomes a backup first. */
export async function putBack({ project }: Context, stamp = stampOf(project.file)): Promise<void> {
  if (!project.isReplaced) throw new UserError('The project’s file has not been replaced.');
  if (fs.existsSync(project.file))
    await project.backups.add('other-version', (draft) => fs.promises.copyFile(project.file, draft));
  await project.putBack(stamp);
}

export async function merge({ unrelated, ...other }: Checked<'project.merge'>, context: Context) {
  const { project, session } = context;
  const annotator = context.requireAnnotator();
  const file = otherFile(other, context);
  const [isOwnFile, stamp] = [file === project.file, stampOf(file)];
  const label = other.backup
    ? 'Merge a backup'
    : isOwnFile
      ? 'Merge the other version'
      : `Merge ${path.basename(file)}`;
  const added = await withCopy(file, context, async (copy) => {
    const theirs = openSnapshot(copy);
    try {
      if (!unrelated && wouldMixProjects(project.store, theirs))
        throw new FileError(
          file,
          null,
          'this is not a copy of your project, so nothing was merged. See what it would add with --preview, or add it all with --unrelated.',
        );
      await takeAttachedData(copy, context, file);
      await session.backUp('before-merge');
      return await project.write((store) => mergeLogs(store, theirs, file, { label, annotator }));
    } finally {
      theirs.db.close();
    }
  });
  if (isOwnFile) await putBack(context, stamp);
  if (other.backup) stopOffering(context, other.backup);
  return { added, conflicts: conflictsOf(context) };
}

/** Makes a backup with work that the project lacked an ordinary backup. */
export function stopOffering({ project, announce }: Context, name: string): void {
  const entry = project.backups.entries().find((backup) => backup.name === name && backup.reason === UNMERGED);
  if (entry) project.backups.adopt(entry.file, 'replaced');
  announce('project');
}
