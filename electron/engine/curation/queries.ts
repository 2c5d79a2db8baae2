import type { curationQueries } from '#core/contract/curation/queries.ts';
import { partOf } from '#db/gestures/sets.ts';
import { findWord } from '#db/gestures/words.ts';
import { pairId } from '#db/ids.ts';
import { alikeSets } from '#db/queries/alike-sets.ts';
import { conceptCoding } from '#db/queries/coding.ts';
import { codedCounts, listConcepts, uncheckedConcepts } from '#db/queries/concepts.ts';
import { judgedPairs, oriented, wordDetail } from '#db/queries/pairs.ts';
import { findSets, setDetail, setRows } from '#db/queries/sets.ts';
import { findWords, idsOfRows, listMorphemeGlosses, listTags, wordRows } from '#db/queries/words.ts';
import { offeredGroups } from '../proposals/index.ts';
import type { HandlersOf } from '../runtime/context.ts';

export const queries: HandlersOf<typeof curationQueries> = {
  'words.find': (query, { store }) => findWords(store, query),
  'words.rows': ({ rows }, { store }) => wordRows(store, idsOfRows(store, 'word', rows)),
  'row.of': ({ table, id }, { store }) => store.value<number>(`SELECT n FROM ${table} WHERE id = ?`, id) ?? null,
  'word.get': ({ id }, { store }) => wordDetail(store, id),
  'word.pronounce': ({ language, form }, { store, job }) =>
    job('curation', 'pronounce', { language: store.require('language', language), form }),
  'sets.find': ({ search, since }, { store }) => findSets(store, search, since),
  'sets.rows': ({ rows }, { store }) => setRows(store, rows),
  'set.get': ({ id }, { store }) => setDetail(store, id),
  'concepts.list': (_, { store }) => listConcepts(store),
  'concepts.coded': (_, { store }) => codedCounts(store),
  'concepts.unchecked': (_, { store }) => uncheckedConcepts(store),
  'concept.coding': ({ id, offer, byMorpheme }, { store, project }) =>
    conceptCoding(store, id, { offer, byMorpheme }, (partial) => offeredGroups(project, id, partial)),
  'sets.alike': ({ words, search }, { store }) => alikeSets(store, words.map(partOf), search),
  'morphemes.glosses': (_, { store }) => listMorphemeGlosses(store),
  'pair.get': (words, { store }) => {
    const [a = '', b = ''] = [findWord(store, words.a), findWord(store, words.b)];
    const pair = store.get('pair', pairId(a, b));
    return pair ? oriented(pair, a) : null;
  },
  'pairs.verdicts': ({ pairs }, { store }) => pairs.map(([a, b]) => store.get('pair', pairId(a, b)) ?? null),
  'pairs.list': ({ cases }, { store }) => judgedPairs(store, cases),
  'pairs.queue': (input, { job }) => job('curation', 'reviewQueue', input),
  'sources.list': (_, { store }) => store.all('source'),
  'tags.list': (_, { store }) => listTags(store),
  'language.resources': async ({ id }, { store, job }) => ({
    words: store.value<number>('SELECT count(*) FROM word WHERE language = ?', id) ?? 0,
    ...(await job('curation', 'languageResources', store.require('language', id))),
  }),
};
