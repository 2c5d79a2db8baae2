// Two annotators and their copies of one word list.
import path from 'node:path';
import { idsOf } from './content.js';
import { startEngine, tempFile, tempFolder } from './kinword.js';

export const UNCODED_LIST = `Language	Concept	Form
Italian	head	testa
French	head	tête
Sardinian	head	capo
Spanish	head	cabeza
Portuguese	head	cabeça
Catalan	head	cap
Italian	dog	cane
French	dog	chien
Spanish	dog	perro
Italian	rainbow	arco+baleno
Spanish	rainbow	arco+iris
French	rainbow	arc+ciel
`;

/** An engine with gestures that name words by their forms. Close it when done. */
export async function annotator(options) {
  const kinword = await startEngine(options);
  if (!options.file) await kinword.call('lexicon.import', { files: [tempFile('list.tsv', UNCODED_LIST)] });
  const { call } = kinword;
  const ids = await idsOf(kinword);
  const named = (forms) => forms.split(' ').map((form) => ids[form]);
  return {
    ...kinword,
    ids,
    code: (...groups) => call('sets.code', { groups: groups.map(named) }),
    split: (forms) => call('sets.move', { words: named(forms), to: 'new' }),
    async codeMorpheme(forms, morpheme) {
      let set = 'new';
      for (const word of named(forms)) set = await call('sets.join', { word, set, morpheme });
    },
    judge: (a, b, values) => call('pairs.judge', { a: { id: ids[a] }, b: { id: ids[b] }, values }),
    type: (form, fields) => call('words.type', { words: [{ id: ids[form], ...fields }] }),
    async copy(name, kind) {
      const file = path.join(tempFolder(), `${name}.kinword`);
      await call('project.copy', { out: file, kind });
      return annotator({ file, annotator: name });
    },
  };
}
