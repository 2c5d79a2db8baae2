import fs from 'node:fs';
import path from 'node:path';
import { FileError, UserError } from '#core/errors.ts';
import { TABLES, type Table } from '#core/lexicon/records.ts';
import { Backups } from '#db/backups.ts';
import { countConflicts } from '#db/conflicts.ts';
import { CHECKED_ON_OPENING, createDatabase, openDatabase } from '#db/connection.ts';
import { writeAtomically } from '#db/files.ts';
import { acquireLock } from '#db/lock.ts';
import { mergeLogs } from '#db/merge.ts';
import { countSets } from '#db/queries/sets.ts';
import { SAMPLE_ANNOTATOR } from '#db/schema.ts';
import { nextStep, travel } from '#db/steps.ts';
import { openSnapshot } from '#db/store.ts';
import type { Context, Handlers } from '../runtime/context.ts';
import { openProject } from './opening.ts';

function requireFreeName(file: string): void {
  if (fs.existsSync(file))
    throw new FileError(file, null, 'there is already a file of this name, and it was left as it is.');
}

const conflictsOf = ({ project }: Context) =>
  project.remember('conflicts', TABLES, () => countConflicts(project.store));

/** Puts a backup in the project's place. What was there becomes a backup itself, so this too can be taken back. */
async function restore(file: string, name: string, context: Context): Promise<void> {
  const backups = new Backups(context.home, file);
  if (!backups.list().some((backup) => backup.name === name)) throw new UserError(`There is no backup "${name}".`);
  openDatabase(backups.file(name), true).close();
  if (context.session.holds(file)) await context.session.close();
  const release = fs.existsSync(file) ? acquireLock(file) : undefined;
  try {
    if (release) await fs.promises.copyFile(file, backups.next('before-restore'));
    await writeAtomically(file, async (draft) => {
      await fs.promises.copyFile(backups.file(name), draft);
      // A journal left by the old file would be played into the new one.
      fs.rmSync(`${file}-journal`, { force: true });
    });
  } finally {
    release?.();
  }
  await openProject(file, 'either', context);
}

export const handlers: Handlers<'project'> = {
  async 'project.create'({ out, sample }, context) {
    requireFreeName(out);
    await writeAtomically(out, createDatabase);
    await context.session.open(out, 'write');
    if (!sample) return;
    await context.job('project', 'fillSample', {});
    // Undo starts from the sample as it is given.
    await context.keep((store) => store.run('UPDATE step SET stack = NULL'));
    context.announce('project');
  },
  async 'project.open'({ files: [file = ''], access }, context) {
    await openProject(file, access, context);
    if (context.host.interactive && fs.statSync(file).size > CHECKED_ON_OPENING)
      context.later('project', 'checkPages', { file });
  },
  async 'project.close'(_, { session, announce }) {
    await session.close();
    announce('project');
  },
  'project.info'(_, context) {
    if (!context.session.isOpen) return null;
    const { store, project } = context;
    return {
      name: path.parse(project.file).name,
      uid: store.uid,
      readOnly: project.readOnly,
      languages: store.all('language'),
      undo: nextStep(store, 'undo')?.label ?? null,
      redo: nextStep(store, 'redo')?.label ?? null,
      conflicts: conflictsOf(context),
      sample: store.value('SELECT annotator FROM step ORDER BY n LIMIT 1') === SAMPLE_ANNOTATOR,
    };
  },
  'project.counts': (_, { store }) => ({
    ...(Object.fromEntries(TABLES.map((table) => [table, store.count(table)])) as Record<Table, number>),
    cognateSet: countSets(store),
  }),
  async 'project.copy'({ out, kind }, { project, job }) {
    requireFreeName(out);
    await writeAtomically(out, async (draft) => {
      await project.copyTo(draft);
      await job('project', 'shape', { file: draft, kind });
    });
  },
  async 'project.merge'({ files: [file = ''] }, context) {
    const { project, session, cache } = context;
    const annotator = context.requireAnnotator();
    if (session.holds(file)) throw new FileError(file, null, 'this is the project itself. Choose a colleague’s copy.');
    const copy = cache.scratch();
    try {
      await context.job('project', 'copyInPresentFormat', { file, copy });
      await session.backUp('before-merge');
      const other = openSnapshot(copy);
      const label = `Merge ${path.basename(file)}`;
      const added = await project
        .write((store) => mergeLogs(store, other, file, { label, annotator }))
        .finally(() => other.db.close());
      return { added, conflicts: conflictsOf(context) };
    } finally {
      fs.rmSync(copy, { force: true });
    }
  },
  'history.undo': (_, { project }) => project.write((store) => travel(store, 'undo')),
  'history.redo': (_, { project }) => project.write((store) => travel(store, 'redo')),
  'backups.list': ({ files }, context) => new Backups(context.home, files?.[0] ?? context.project.file).list(),
  'backups.restore': ({ files, name }, context) => restore(files?.[0] ?? context.project.file, name, context),
};
