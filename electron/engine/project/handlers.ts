import fs from 'node:fs';
import path from 'node:path';
import { FileError } from '#core/errors.ts';
import { TABLES, type Table } from '#core/lexicon/records.ts';
import { UNMERGED } from '#db/backups.ts';
import { CHECKED_ON_OPENING, createDatabase } from '#db/connection.ts';
import { writeAtomically } from '#db/files.ts';
import { countSets } from '#db/queries/sets.ts';
import { SAMPLE_ANNOTATOR } from '#db/schema.ts';
import { nextStep, travel } from '#db/steps.ts';
import type { Handlers } from '../runtime/context.ts';
import { prepareCorpora, takeAttachedData } from './attached-data.ts';
import { conflictsOf, merge, previewMerge, putBack, stopOffering } from './merging.ts';
import { openProject } from './opening.ts';
import { backupsOf, restore } from './restoring.ts';

function requireFreeName(file: string): void {
  if (fs.existsSync(file))
    throw new FileError(file, null, 'there is already a file of this name, and it was left as it is.');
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
    await takeAttachedData(file, context);
    await openProject(file, access, context);
    if (context.host.interactive) prepareCorpora(context);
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
      replaced: project.isReplaced,
      unmerged: project.backups.entries().find(({ reason }) => reason === UNMERGED)?.name ?? null,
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
  async 'project.copy'({ out, ...wanted }, { project, job }) {
    requireFreeName(out);
    await writeAtomically(out, async (draft) => {
      await project.copyTo(draft);
      await job('project', 'shape', { file: draft, ...wanted });
    });
  },
  'project.previewMerge': previewMerge,
  'project.merge': merge,
  'project.putBack': (_, context) => putBack(context),
  'history.undo': (_, { project }) => project.write((store) => travel(store, 'undo')),
  'history.redo': (_, { project }) => project.write((store) => travel(store, 'redo')),
  'backups.list': ({ files }, context) => backupsOf(files?.[0] ?? context.project.file, context).list(),
  'backups.dismiss': ({ name }, context) => stopOffering(context, name),
  'backups.restore': ({ files, name }, context) => restore(files?.[0] ?? context.project.file, name, context),
};
