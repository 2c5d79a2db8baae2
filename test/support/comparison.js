import path from 'node:path';
import { startEngine, tempFile, tempFolder } from './kinword.js';
import { tableOf } from './sound-laws.js';

/** An engine with these words in a new project, or with `file` open. It is closed when the test ends. */
export async function comparing(t, { words, isCoded, ...options }) {
  const kinword = await startEngine(options);
  t.after(kinword.close);
  const { call } = kinword;
  if (words) await call('lexicon.import', { files: [tempFile('words.tsv', tableOf(words, isCoded))] });
  const { languages } = await call('project.info');
  const ids = Object.fromEntries(languages.map(({ name, id }) => [name, id]));
  const patterns = async () =>
    (await call('comparison.patterns')).patterns.map((row) => ({
      ...row,
      reflexes: languages.flatMap(({ id }) => row.sounds[id] ?? []).join(' '),
    }));
  return {
    ...kinword,
    ids,
    patterns,
    /** The pattern with these reflexes, in the order of the languages. */
    pattern: async (reflexes) => (await patterns()).find((row) => row.reflexes === reflexes),
    async copy(annotator) {
      const file = path.join(tempFolder(), 'copy.kinword');
      await call('project.copy', { out: file });
      return comparing(t, { file, annotator });
    },
  };
}
