import path from 'node:path';
import { range } from '#core/collections.ts';
import type { corpusCommands } from '#core/contract/corpora.ts';
import { UserError } from '#core/errors.ts';
import { resourceId } from '#db/ids.ts';
import type { HandlersOf } from '../../runtime/context.ts';
import { countDoubts, removeAlignment, saveAlignment, storedAlignment } from './stored-alignment.ts';

export const corpusHandlers: HandlersOf<typeof corpusCommands> = {
  'corpus.preview': (request, { job }) => job('data', 'previewCorpus', request),
  async 'corpus.import'({ name, licence, genre, replace, ...request }, context) {
    context.requireAnnotator();
    const id = resourceId('corpus', name);
    const earlier = replace ? undefined : storedAlignment(context.store, context.store.get('resource', id));
    const { hash, sides, summary, alignment, ...found } = await context.job('data', 'indexCorpus', {
      ...request,
      earlier,
    });
    await context.edit(`Import the corpus ${name}`, (writer) => {
      const known = writer.store.get('resource', id);
      if (known && known.hash !== hash && !replace)
        throw new UserError(
          `The project has a corpus "${known.name}" with other text. Choose another name, or replace it (--replace).`,
        );
      const languages = sides.map(({ tag, name }) => ({ tag, name }));
      const values = {
        name,
        hash,
        languages,
        size: summary.sentences,
        files: request.files.map((file) => path.basename(file)),
      };
      if (known && known.hash !== hash) removeAlignment(writer, known);
      if (known) writer.update('resource', id, { ...(known.hash !== hash && values), licence, genre });
      else writer.create('resource', id, { ...values, licence, genre });
      if (alignment && known?.hash !== hash) saveAlignment(writer, writer.require('resource', id), alignment);
    });
    // A missing corpus that has been found again changes no record.
    context.announce('resource');
    return { ...summary, ...found, doubtful: alignment ? countDoubts(alignment) : 0 };
  },
  async 'corpus.lines'({ corpus: name, from, count }, { store, cache }) {
    const corpus = new (await import('../../resources/texts.ts')).Texts(store, cache).corpus(name);
    const { languages } = store.require('resource', resourceId('corpus', corpus.name));
    const lines = range(count)
      .map((i) => from - 1 + i)
      .filter((line) => line < corpus.manifest.sentences);
    return lines.map((line) => languages.map((language) => corpus.text(language).sentence(line)));
  },
  'corpus.alignment': (request, { job }) => job('data', 'alignedRows', request),
  async 'corpus.correct'(request, context) {
    context.requireAnnotator();
    const { id, name, hash, size, alignment } = await context.job('data', 'correctAlignment', request);
    await context.edit(`Correct the alignment of ${name}`, (writer) => {
      const known = writer.require('resource', id);
      if (known.hash !== request.hash)
        throw new UserError(`The corpus ${name} has changed meanwhile. Open its alignment again.`);
      if (known.hash !== hash) removeAlignment(writer, known);
      writer.update('resource', id, { hash, size });
      saveAlignment(writer, { ...known, hash }, alignment);
    });
    return { hash, sentences: size, doubtful: countDoubts(alignment) };
  },
};
