// A small study of Polish for Czech readers.
import path from 'node:path';
import { root, startEngine, tempFile } from './kinword.js';

export const STIMULI = path.join(root, 'test/fixtures/stimuli.tsv');
export const studyFile = (name) => path.join(root, 'test/fixtures/study', name);

/** An engine whose project has the stimuli of a file. `column` gives a column of their table. */
export async function startStudy(t, file = STIMULI, options = {}) {
  const kinword = await startEngine(options);
  t.after(kinword.close);
  const { call } = kinword;
  await call('stimuli.import', { files: [file], languages: ['Polish', 'ces'] });
  const ids = (await call('stimuli.table')).rows.map(({ id }) => id);
  return { ...kinword, ids, column: async (name) => (await call('stimuli.table')).data.get(name) };
}

/** What a respondent's page saves. `answers` are [stimulus ID, answer, other fields of the trial]. */
export const responses = (respondent, answers, more = {}) => ({
  ...{ format: 'kinword-responses', version: 1, respondent, foreign: 'pl', started: '2025-01-01', skill: 0 },
  trials: answers.map(([stimulus, answer, own]) => ({ stimulus, answer, task: 'context', milliseconds: 3000, ...own })),
  ...more,
});

export const responseFile = (...given) => tempFile(`responses-${given[0]}.json`, JSON.stringify(responses(...given)));

/** A WAV file of a tone. */
export function tone(seconds = 0.1, hertz = 440) {
  const samples = Buffer.from(
    Array.from({ length: 8000 * seconds }, (_, i) => 128 + 40 * Math.sin((i * hertz * Math.PI) / 4000)),
  );
  const head = Buffer.from(
    'RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data....',
    'latin1',
  );
  head.writeUInt32LE(36 + samples.length, 4);
  head.writeUInt32LE(samples.length, 40);
  return Buffer.concat([head, samples]);
}
