import type { curationCatalogues } from '#core/contract/curation/catalogues.ts';
import { searchConcepticon } from '#core/curation/concept-mapping.ts';
import { UserError } from '#core/errors.ts';
import { CONCEPT_LISTS, loadConcepticon } from '#core/text/concepticon.ts';
import { loadGlottolog } from '#core/text/glottolog.ts';
import { count } from '#core/text/normalise.ts';
import { placeOf } from '#core/text/places.ts';
import { updateRecord } from '#db/gestures/records.ts';
import { addConcepts, typeCell, wordlistOf } from '#db/gestures/wordlist.ts';
import { obtainLanguage } from '#db/gestures/words.ts';
import type { HandlersOf } from '../runtime/context.ts';

export const catalogues: HandlersOf<typeof curationCatalogues> = {
  'concepticon.search': ({ text, limit }) => searchConcepticon(text, limit),
  'concepticon.get': async ({ id }) => (await loadConcepticon()).get(id) ?? null,
  'concepts.map': (input, { job }) => job('curation', 'mapConcepts', input),
  async 'concepts.link'({ links }, { edit }) {
    const catalogue = await loadConcepticon();
    const unknown = links.find(({ concepticon }) => concepticon && !catalogue.get(concepticon));
    if (unknown) throw new UserError(`Concepticon has no concept set with the ID ${unknown.concepticon}.`);
    const concepts = count(links.length, 'concept');
    const label = links[0]!.concepticon ? `Link ${concepts} to Concepticon` : `Unlink ${concepts} from Concepticon`;
    return edit(label, (writer) => {
      for (const { id, concepticon } of links)
        updateRecord(writer, { table: 'concept', id, values: { concepticon: catalogue.get(concepticon)?.id ?? '' } });
    });
  },
  async 'concepts.addList'({ list, languages }, { edit }) {
    const concepts = (await loadConcepticon()).list(list);
    return edit(`Add ${CONCEPT_LISTS[list].replace(/^The/, 'the')}`, (writer) => {
      for (const language of languages) obtainLanguage(writer, language);
      return addConcepts(writer, concepts);
    });
  },
  'wordlist.get': ({ languages }, { store }) => wordlistOf(store, languages),
  'wordlist.type': ({ cells }, { edit }) =>
    edit(`Type into ${count(cells.length, 'cell')} of the word list`, (writer) =>
      cells.flatMap(({ concept, language, text }) => typeCell(writer, concept, language, text)),
    ),
  async 'languages.places'(_, context) {
    const glottolog = await loadGlottolog();
    return context.store.all('language').map((language) => ({
      id: language.id,
      languoid: glottolog.of(language) ?? null,
      place: placeOf(language, glottolog),
    }));
  },
};
