import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '#db/files.ts';
import { documentId } from '#db/ids.ts';
import { RECIPE, savedRecipes } from '#db/queries/reports.ts';
import { allRuns } from '../runs/index.ts';
import type { Context, Handlers } from '../runtime/context.ts';

/** Only the engine can tell which runs are stale. */
const about = async (context: Context) => ({
  name: path.parse(context.project.file).name,
  runs: await allRuns(context),
});

export const handlers: Handlers<'reports'> = {
  'reports.list': (_, { store }) => savedRecipes(store),
  'reports.choices': (_, { job }) => job('reports', 'choices', {}),
  'reports.save': ({ name, recipe }, { edit, store }) =>
    edit(`Save the report “${name}”`, (writer) => {
      const [id, body] = [documentId(RECIPE, name), JSON.stringify(recipe)];
      if (store.get('document', id)) writer.update('document', id, { body });
      else writer.create('document', id, { kind: RECIPE, name, body });
      return id;
    }),
  'reports.delete': ({ id }, { edit }) =>
    edit('Delete a saved report', (writer) => {
      if (writer.require('document', id).kind === RECIPE) writer.remove('document', id);
    }),
  'reports.preview': async ({ recipe }, context) =>
    context.job('reports', 'preview', { recipe, ...(await about(context)) }),

  async 'reports.export'({ recipe, format, out }, context) {
    const request = { recipe, ...(await about(context)) };
    if (format !== 'pdf') return context.job('reports', 'exportReport', { ...request, format, out });
    const html = `${context.cache.scratch()}.html`;
    try {
      const exported = await context.job('reports', 'exportReport', { ...request, format: 'html', out: html });
      context.progress(null, 'Laying out the pages');
      await writeAtomically(path.resolve(out), (draft) => context.host.printPdf(html, draft, context.signal));
      return { ...exported, format };
    } finally {
      await fs.promises.rm(html, { force: true });
    }
  },
};
