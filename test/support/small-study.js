// A project small enough to score by hand.
import { startEngine, tempFile } from './kinword.js';

export const TEXTS = {
  es: ['La casa y la noche.', 'Las casas, 12 casas.', 'El perro de noche.', 'El burro.'],
  it: ['La casa e la notte.', 'Le dimore, 12 palazzi.', 'Il cane di notte e il burro.', 'L’asino.'],
  pt: ['A casa e a noite.', 'As casas, 12 casas.', 'O cão de noite.', 'O burro.'],
};

export const LEXICON = 'es,it,pt\ncasa,casa,casa\nnoche,notte,noite\nburro,burro,burro\n';

/** D_LI as the paper writes it. */
export const published = (s, l) => (s * l === 1 ? 1 : (s * l * (2 - s - l)) / (1 - s * l));

export async function smallStudy(t, { lexicon = LEXICON, texts = TEXTS, ...options } = {}) {
  const kinword = await startEngine(options);
  t?.after(kinword.close);
  if (lexicon) await kinword.call('lexicon.import', { files: [tempFile('words.csv', lexicon)] });
  await kinword.call('corpus.import', {
    name: 'tiny',
    languages: Object.keys(texts),
    files: Object.entries(texts).map(([tag, lines]) => tempFile(`${tag}.txt`, lines.join('\n'))),
  });
  const word = (text) => ({ language: text.split(':')[0], form: text.split(':')[1] });
  /** `judge('es:casa', 'it:casa', { relation: 'unsure' })` */
  const judge = (a, b, values) => kinword.call('pairs.judge', { a: word(a), b: word(b), values });
  return { ...kinword, judge, score: (options) => kinword.call('intelligibility.score', options) };
}
