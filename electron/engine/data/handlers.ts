import path from 'node:path';
import { range } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import { readManifest } from '#db/corpus/corpus.ts';
import { writeFileAtomically } from '#db/files.ts';
import { applyReview } from '#db/gestures/reviews.ts';
import { resourceId } from '#db/ids.ts';
import { commit } from '#db/steps.ts';
import type { Handlers } from '../runtime/context.ts';

export const handlers: Handlers<'data'> = {
  'lexicon.preview': (request, { job }) => job('data', 'previewLexicon', request),
  async 'lexicon.import'(request, context) {
    context.requireAnnotator();
    const { summary, reviews } = await context.job('data', 'importLexicon', request);
    for (const [annotator, own] of Map.groupBy(reviews, ({ reviewer }) => reviewer))
      await context.project.write((store) =>
        commit(store, { label: `Import the review by ${annotator}`, annotator }, (writer) =>
          own.forEach((review) => applyReview(writer, review)),
        ),
      );
    return summary;
  },
  'lexicon.export': (request, { job }) => job('data', 'exportLexicon', request),
  'corpus.preview': (request, { job }) => job('data', 'previewCorpus', request),
  async 'corpus.import'({ name, licence, genre, replace, ...request }, context) {
    context.requireAnnotator();
    const { hash, sides, summary, encodings } = await context.job('data', 'indexCorpus', request);
    await context.edit(`Import the corpus ${name}`, (writer) => {
      const id = resourceId('corpus', name);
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
      if (known) writer.update('resource', id, { ...(known.hash !== hash && values), licence, genre });
      else writer.create('resource', id, { ...values, licence, genre });
    });
    // A missing corpus that has been found again changes no record.
    context.announce('resource');
    return { ...summary, encodings };
  },
  async 'corpus.lines'({ corpus: name, from, count }, { store, cache }) {
    const corpus = new (await import('../resources/texts.ts')).Texts(store, cache).corpus(name);
    const { languages } = store.require('resource', resourceId('corpus', corpus.name));
    const lines = range(count)
      .map((i) => from - 1 + i)
      .filter((line) => line < corpus.manifest.sentences);
    return lines.map((line) => languages.map((side) => corpus.text(side).sentence(line)));
  },
  'resources.list': (_, { store, cache }) =>
    store.all('resource').map((resource) => {
      const summary = resource.kind === 'corpus' ? readManifest(cache, resource.hash)?.summary : undefined;
      return {
        ...resource,
        summary,
        present: resource.kind === 'corpus' ? summary !== undefined : cache.imported.has(resource.kind, resource.hash),
      };
    }),
  'resources.remove': ({ id }, { edit, store }) =>
    edit(`Remove ${store.require('resource', id).name}`, (writer) => writer.remove('resource', id)),
  async 'glottolog.search'({ text, limit }) {
    const { loadGlottolog } = await import('#core/text/glottolog.ts');
    return (await loadGlottolog()).search(text, limit);
  },
  'catalogue.list': async () => (await import('#core/formats/catalogue.ts')).CATALOGUE,
  'catalogue.size': (choice, { job }) => job('data', 'downloadSize', choice),
  'catalogue.download': (choice, { job }) => job('data', 'download', choice),
  'file.save': ({ out, data }) => writeFileAtomically(out, data),
};
