import { range } from '../collections.ts';
import { trainNgram, wordsOf, type Piece, type NgramModel } from '../language-models/index.ts';
import { FOLDS, stretchOf } from './reference.ts';

const OPTIONS = { order: 5, characters: true };
/** Held-out sentences enough to give percentiles. */
const ENOUGH = 2000;
/** How many of a sentence's own characters the language's model is worth to a reader who expects repetition. */
const TRUST = 0.5;

/** The surprisal of a sentence to a reader who learns from it which character follows the last two, one or none. */
function adaptiveSurprisal(pieces: readonly Piece[]): number {
  // Contexts and their continuations are packed into integers, ten bits a character.
  const seen = new Map<number, number>();
  let [history, total] = [0, 0];
  for (const { text, surprisal } of pieces) {
    const character = 1 + (text.toLowerCase().codePointAt(0)! % 1023);
    let p = Math.exp(-(surprisal ?? 0));
    const longest = history >= 1024 ? 2 : history ? 1 : 0;
    for (let order = 0; order <= longest; order++) {
      const context = (history & ((1 << (10 * order)) - 1)) << 10;
      const [before, together] = [seen.get(context) ?? 0, seen.get(context | character) ?? 0];
      p = (together + TRUST * p) / (before + TRUST);
      seen.set(context, before + 1).set(context | character, together + 1);
    }
    total -= Math.log(p);
    history = ((history << 10) | character) & 0xfffff;
  }
  return total;
}

/**
 * Mean surprisal per character, in nats. A fixed model is astonished by every e of "eeeeee", so a sentence's
 * probability is the mean of that model's and an adaptive reader's. For prose the second is negligible.
 */
export function shannonScores(model: NgramModel, sentences: readonly string[]): number[] {
  return sentences.map((sentence) => {
    const pieces = model.read([wordsOf(sentence)])[0]!.words.flat();
    const fixed = pieces.reduce((total, { surprisal }) => total + (surprisal ?? 0), 0);
    const adaptive = adaptiveSurprisal(pieces);
    const mixed = Math.min(fixed, adaptive) + Math.LN2 - Math.log1p(Math.exp(-Math.abs(fixed - adaptive)));
    return mixed / (pieces.length || 1);
  });
}

/** A character model of the sentences, and the scores of some of them under models that did not see them. */
export function trainShannon(sentences: readonly string[]): { model: NgramModel; heldOut: number[] } {
  let heldOut: number[] = [];
  for (const fold of range(FOLDS)) {
    if (heldOut.length >= ENOUGH) break;
    const { held = [], rest = [] } = Object.groupBy(sentences, (_, i) =>
      stretchOf(i, sentences.length) % FOLDS === fold ? 'held' : 'rest',
    );
    heldOut = heldOut.concat(shannonScores(trainNgram(rest, OPTIONS), held));
  }
  return { model: trainNgram(sentences, OPTIONS), heldOut };
}
