import { readerKey } from '#core/language-models/reader.ts';
import { settingsId } from '#db/queries/study.ts';
import { ModelStore } from '#models/store/models.ts';
import type { Handlers } from '../runtime/context.ts';
import { letterMapOf } from './letter-maps.ts';
import { findPython } from './python.ts';

export const handlers: Handlers<'language-models'> = {
  'lm.list': (_, { home }) =>
    new ModelStore(home)
      .list()
      .filter(({ kind }) => kind === 'language')
      .map(({ folder: _folder, weights: _weights, ...info }) => info),
  'lm.python': findPython,
  'lm.train': (input, { job, announce }) => job('language-models', 'train', input).finally(() => announce('models')),
  'lm.import': (input, { job, announce }) =>
    job('language-models', 'importArpa', input).finally(() => announce('models')),
  'lm.export': (input, { job }) => job('language-models', 'exportArpa', input),
  'lm.perplexity': (input, { job }) => job('language-models', 'perplexity', input),
  'surprisal.score': (input, { job }) => job('language-models', 'score', input),

  'reader.letters'({ reader, files: [file] = [] }, context) {
    const key = reader === undefined ? '' : readerKey(reader);
    if (file) return context.job('language-models', 'letters', { file, key });
    return key ? letterMapOf(context.session.isOpen ? context.store : undefined, key) : null;
  },

  'reader.save'({ reader, letters }, { edit }) {
    const pair = readerKey(reader);
    const id = settingsId('letterMap', pair);
    return edit(`Edit the letter map ${pair}`, (writer) => {
      if (letters) writer.affirm('letterMap', id, { pair, letters });
      else if (writer.store.has('letterMap', id)) writer.remove('letterMap', id);
    });
  },
};
