// What other features may use of this one.
export { ArpaReader } from './arpa-read.ts';
export { writeArpa } from './arpa-write.ts';
export { trainNgram } from './kneser-ney.ts';
export {
  scoreSentences,
  type LanguageModel,
  type Piece,
  type ReadOptions,
  type Reading,
  type ScoreOptions,
  wordsOf,
} from './model.ts';
export type { NgramModel } from './ngram.ts';
export type { LetterMap } from './reader.ts';
