import { languageModelsCommands } from '#core/contract/language-models.ts';
import { READER_PRESETS, readerKey, type LetterMap } from '#core/language-models/reader.ts';
import { documentId } from '#db/ids.ts';
import type { Store } from '#db/store.ts';
import { ModelStore } from '#models/store/models.ts';
import type { Handlers } from '../runtime/context.ts';
import { findPython } from './python.ts';

const KIND = 'letter-map';

function savedLetters(store: Store, key: string): LetterMap | null {
  const body = store.get('document', documentId(KIND, key))?.body;
  return body ? languageModelsCommands['reader.save'].input.shape.letters.parse(JSON.parse(body)) : null;
}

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
    return (context.session.isOpen ? savedLetters(context.store, key) : null) ?? READER_PRESETS[key] ?? null;
  },

  'reader.save'({ reader, letters }, { edit }) {
    const name = readerKey(reader);
    const id = documentId(KIND, name);
    return edit(`Edit the letter map ${name}`, (writer) => {
      if (letters) writer.affirm('document', id, { kind: KIND, name, body: JSON.stringify(letters) });
      else if (writer.store.get('document', id)) writer.remove('document', id);
    });
  },
};
