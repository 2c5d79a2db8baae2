import type { curationEdits, PartRef } from '#core/contract/curation/edits.ts';
import { count } from '#core/text/normalise.ts';
import { addBorrowing, judgePair } from '#db/gestures/links.ts';
import { glossMorpheme, requireMorpheme, splitWord } from '#db/gestures/morphemes.ts';
import { removeRecords, updateRecord } from '#db/gestures/records.ts';
import {
  codeWords,
  doubtWords,
  joinSet,
  mergeSets,
  moveWords,
  newSet,
  partOf,
  putInSubset,
} from '#db/gestures/sets.ts';
import { obtainConcept, obtainLanguage, obtainWord, typeWord } from '#db/gestures/words.ts';
import { pairId } from '#db/ids.ts';
import { fieldName } from '#db/queries/describe.ts';
import { oriented } from '#db/queries/pairs.ts';
import type { Store } from '#db/store.ts';
import type { HandlersOf } from '../runtime/context.ts';

const several = (n: number, table: string) => count(n, table === 'member' ? 'membership' : fieldName(table));

const countParts = (parts: PartRef[]) =>
  count(parts.length, parts.some((part) => partOf(part).morpheme) ? 'morpheme' : 'word');

function requireMorphemes(store: Store, parts: PartRef[]): void {
  for (const { word, morpheme } of parts.map(partOf)) if (morpheme > 1) requireMorpheme(store, word, morpheme);
}

export const edits: HandlersOf<typeof curationEdits> = {
  'records.update': ({ changes }, { edit }) =>
    edit(`Edit ${several(changes.length, changes[0]!.table)}`, (writer) =>
      changes.forEach((change) => updateRecord(writer, change)),
    ),
  'records.remove': ({ table, ids }, { edit }) =>
    edit(`Delete ${several(ids.length, table)}`, (writer) => removeRecords(writer, table, ids)),
  'languages.add': ({ name }, { edit }) => edit(`Add the language ${name}`, (writer) => obtainLanguage(writer, name)),
  'concepts.add': ({ name }, { edit }) => edit(`Add the concept ${name}`, (writer) => obtainConcept(writer, name)),
  'words.type': ({ words }, { edit }) =>
    edit(`${words.some(({ id }) => id) ? 'Edit' : 'Add'} ${count(words.length, 'word')}`, (writer) =>
      words.map((word) => typeWord(writer, word)),
    ),
  'sets.move': ({ words, to, from }, { edit }) =>
    edit(`Move ${countParts(words)} ${{ new: 'to a new set', none: 'out of a set' }[to] ?? 'to a set'}`, (writer) => {
      // A membership by a morpheme that its word lacks can still be moved.
      if (!from) requireMorphemes(writer.store, words);
      const set = to === 'none' ? null : to === 'new' ? newSet(writer, words) : to;
      moveWords(writer, words, set, from);
      return set;
    }),
  'sets.join': ({ word, set, morpheme }, { edit }) =>
    edit('Add a word to a set', (writer) => {
      const id = set === 'new' ? newSet(writer, [word]) : writer.require('cognateSet', set).id;
      joinSet(writer, word, id, morpheme);
      return id;
    }),
  'sets.merge': ({ sets }, { edit }) => edit(`Merge ${count(sets.length, 'set')}`, (writer) => mergeSets(writer, sets)),
  'sets.code': ({ groups, sets }, { edit }) =>
    edit(`Code ${countParts(groups.flat())}`, (writer) => {
      requireMorphemes(writer.store, groups.flat());
      codeWords(writer, groups, sets);
    }),
  'sets.subset': ({ words, name, set }, { edit }) =>
    edit(name.trim() ? `Put ${countParts(words)} in a subset` : `Take ${countParts(words)} out of a subset`, (writer) =>
      putInSubset(writer, words, name, set),
    ),
  'morphemes.split': ({ words }, { edit }) =>
    edit(`Change the morphemes of ${count(words.length, 'word')}`, (writer) =>
      words.forEach(({ id, boundaries }) => splitWord(writer, id, boundaries)),
    ),
  'morphemes.gloss': ({ glosses }, { edit }) =>
    edit(`Gloss ${count(glosses.length, 'morpheme')}`, (writer) =>
      glosses.forEach(({ word, morpheme, gloss }) => glossMorpheme(writer, word, morpheme, gloss)),
    ),
  'words.doubt': ({ words, doubt, set }, { edit }) =>
    edit(`Mark as ${doubt === undefined ? 'doubtful or sure' : doubt ? 'doubtful' : 'sure'}`, (writer) =>
      doubtWords(writer, words, doubt, set),
    ),
  'borrowings.add': ({ words, donorWord, donorLanguage }, { edit }) =>
    edit('Mark as borrowed', (writer) => {
      const language = donorLanguage.trim() && obtainLanguage(writer, donorLanguage);
      for (const word of words) addBorrowing(writer, word, donorWord, language);
    }),
  'pairs.judge': ({ a: first, b: second, values }, { edit }) =>
    edit('relation' in values || 'meaning' in values ? 'Judge a pair' : 'Annotate a pair', (writer) => {
      const [a, b] = [obtainWord(writer, first), obtainWord(writer, second)];
      judgePair(writer, a, b, values);
      return { a, b };
    }),
  'pairs.pin': ({ a: first, b: second, quote, pinned }, { edit }) =>
    edit(pinned ? 'Pin a sentence' : 'Unpin a sentence', (writer) => {
      const [a, b] = [obtainWord(writer, first), obtainWord(writer, second)];
      const pair = writer.store.get('pair', pairId(a, b));
      const quotes = pair ? oriented(pair, a).quotes : [];
      const others = quotes.filter(({ source }) => source !== quote.source);
      if (!pinned) judgePair(writer, a, b, { quotes: others });
      else if (others.length === quotes.length) judgePair(writer, a, b, { quotes: [...quotes, quote] });
    }),
};
