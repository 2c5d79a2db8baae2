import { readManifest } from '#db/corpus/corpus.ts';
import { writeFileAtomically } from '#db/files.ts';
import { applyReview } from '#db/gestures/reviews.ts';
import { commit } from '#db/steps.ts';
import type { Handlers } from '../runtime/context.ts';
import { corpusHandlers } from './corpora/handlers.ts';
import { doubtfulPlaces, removeAlignment } from './corpora/stored-alignment.ts';

export const handlers: Handlers<'data'> = {
  ...corpusHandlers,
  'lexicon.losses': (request, { job }) => job('data', 'exportLosses', request),
  'lexicon.export': (request, { job }) => job('data', 'exportLexicon', request),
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
  'resources.list': (_, { store, cache }) =>
    store.all('resource').map((resource) => {
      const summary = resource.kind === 'corpus' ? readManifest(cache, resource.hash)?.summary : undefined;
      return {
        ...resource,
        summary,
        doubtful: doubtfulPlaces(store, resource),
        present: resource.kind === 'corpus' ? summary !== undefined : cache.imported.has(resource.kind, resource.hash),
      };
    }),
  'resources.remove': ({ id }, { edit, store }) =>
    edit(`Remove ${store.require('resource', id).name}`, (writer) => {
      removeAlignment(writer, store.require('resource', id));
      writer.remove('resource', id);
    }),
  async 'glottolog.search'({ text, limit }) {
    const { loadGlottolog } = await import('#core/text/glottolog.ts');
    return (await loadGlottolog()).search(text, limit);
  },
  'catalogue.list': async () => (await import('#core/formats/catalogue.ts')).CATALOGUE,
  'catalogue.size': (choice, { job }) => job('data', 'downloadSize', choice),
  'catalogue.download': (choice, { job }) => job('data', 'download', choice),
  'file.save': ({ out, data }) => writeFileAtomically(out, data),
};
