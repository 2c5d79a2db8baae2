import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '#core/errors.ts';
import { findLanguage, identifyLanguage } from '#core/text/languages.ts';
import { resourceId } from '#db/ids.ts';
import { hasNvidiaCard } from '#models/devices/availability.ts';
import { CUDA_POSSIBLE, cudaFolder, runtimeVersion } from '#models/devices/cuda.ts';
import { ModelStore } from '#models/store/models.ts';
import type { Context, Handlers } from '../runtime/context.ts';

const storeIfOpen = (context: Context) => (context.session.isOpen ? context.store : undefined);

export const handlers: Handlers<'models'> = {
  'models.list'(_, { home }) {
    const store = new ModelStore(home);
    const usual = store.defaultEncoder?.name;
    return store.list().map(({ folder, weights: _weights, ...model }) => ({
      ...model,
      isDefault: model.name === usual,
      external: folder !== store.folderFor(model.name),
    }));
  },
  'models.inspect': ({ name }, { job }) => job('models', 'inspect', name),
  'models.download': ({ name }, { job, announce }) => job('models', 'download', name).finally(() => announce('models')),
  'models.addFolder': ({ files }, { job, announce }) =>
    job('models', 'addFolder', files[0]!).finally(() => announce('models')),
  'models.remove'({ name }, { home, announce }) {
    new ModelStore(home).remove(name);
    announce('models');
  },
  'models.check': ({ name }, { job }) => job('models', 'check', name),
  'cuda.status': (_, { home }) => ({
    possible: CUDA_POSSIBLE,
    hasCard: hasNvidiaCard(),
    added: CUDA_POSSIBLE && fs.existsSync(cudaFolder(home)),
    version: CUDA_POSSIBLE ? runtimeVersion() : '',
  }),
  'cuda.inspect': (_, { job }) => job('models', 'inspectCuda', {}),
  async 'cuda.add'({ files }, context) {
    await context.job('models', 'addCuda', { file: files?.[0] });
    context.announce('models');
  },
  'cuda.remove'(_, { home, announce }) {
    fs.rmSync(path.dirname(cudaFolder(home)), { recursive: true, force: true });
    announce('models');
  },
  'storage.show': async (_, context) =>
    (await import('./storage.ts')).measureStorage(context.home, context.cache, storeIfOpen(context)),
  'storage.limit'({ bytes }, { cache, announce }) {
    cache.setLimit(bytes);
    announce('models');
  },
  'storage.clear'(_, { cache, announce }) {
    cache.shrinkTo(0);
    announce('models');
  },
  async 'storage.remove'({ id }, context) {
    (await import('./storage.ts')).removeData(id, context.cache, storeIfOpen(context));
    context.announce('resource');
  },
  async 'vectors.import'({ files: [file = '', ...more], language: label, encoding }, context) {
    context.requireAnnotator();
    if (more.length) throw new UserError('Import one file of vectors at a time, each with its language.');
    const { tag, name } = findLanguage(context.store.all('language'), label) ?? identifyLanguage(label);
    const { hash, ...summary } = await context.job('models', 'importVectors', { file, tag, encoding });
    await context.edit(`Import vectors for ${name}`, (writer) => {
      const id = resourceId('vectors', tag || name);
      const values = {
        name: `${name} vectors`,
        hash,
        languages: [{ tag, name }],
        size: summary.words,
        files: [path.basename(file)],
      };
      if (writer.store.get('resource', id)) writer.update('resource', id, values);
      else writer.create('resource', id, { ...values, kind: 'vectors' });
    });
    // Missing vectors that have been found again change no record.
    context.announce('resource');
    return summary;
  },
};
