// Learns which differences between two languages' words are regular. The differences are those of SpSim (Gomes & Lopes 2011).
import { Vocabulary } from '../collections.ts';
import { sigmoid, sum } from '../stats/basic.ts';
import { permutation, seeded } from '../stats/random.ts';

/** A word as its letters or its sounds. */
type Symbols = ArrayLike<string>;

interface Difference {
  /** What each word has in this stretch, with marks for the start and the end of a word. */
  name: string;
  edits: number;
}

let costs = new Uint16Array(0);

/** The stretches in which two words differ, by an alignment with the fewest edits. */
export function differences(a: Symbols, b: Symbols): Difference[] {
  const width = b.length + 1;
  if (costs.length < (a.length + 1) * width) costs = new Uint16Array(2 * (a.length + 1) * width);
  const at = (i: number, j: number) => costs[i * width + j]!;
  for (let i = a.length; i >= 0; i--)
    for (let j = b.length; j >= 0; j--)
      costs[i * width + j] =
        i === a.length || j === b.length
          ? a.length - i + b.length - j
          : Math.min(at(i + 1, j + 1) + Number(a[i] !== b[j]), at(i + 1, j) + 1, at(i, j + 1) + 1);
  const found: Difference[] = [];
  let [i, j] = [0, 0];
  const matches = () => i < a.length && a[i] === b[j];
  while (i < a.length || j < b.length) {
    if (matches()) {
      [i, j] = [i + 1, j + 1];
      continue;
    }
    const [start, before] = [i + j ? '' : '^', a[i - 1]];
    let [left, right, edits] = ['', '', 0];
    for (; (i < a.length || j < b.length) && !matches(); edits++) {
      const replaces = i < a.length && j < b.length && at(i + 1, j + 1) < at(i, j);
      const deletes = !replaces && i < a.length && at(i + 1, j) < at(i, j);
      if (replaces || deletes) left += a[i++];
      if (!deletes) right += b[j++];
    }
    // A letter that one word doubles is told from one that it adds.
    const change = edits === 1 && left + right === before ? 'doubling' : `${left}>${right}`;
    found.push({ name: `${start}${change}${i === a.length && j === b.length ? '$' : ''}`, edits });
  }
  return found;
}

export interface WordForm {
  /** In Latin letters without accents. */
  letters: string;
  sounds: string[];
}

/** Each pair has these figures on how much its words have in common, in letters and in sounds, and a constant. */
const FIGURES = 7;

/** A pair's figures, and the numbers of its differences. */
function traitsOf(a: WordForm, b: WordForm, names: Vocabulary) {
  const [figures, found] = [[1], [] as number[]];
  for (const form of ['letters', 'sounds'] as const) {
    const own = differences(a[form], b[form]);
    const [edits, length] = [sum(own.map(({ edits }) => edits)), Math.max(a[form].length, b[form].length)];
    for (const { name } of own) found.push(FIGURES + names.id(form.charAt(0) + name));
    figures.push(edits / 2, own.length, 2 * Math.log((1 + length - edits) / 5));
  }
  return { figures, found };
}

/** A rarer difference is not learned, or it would tell only of the pairs that have it. */
const LEAST_PAIRS = 8;
const ROUNDS = 4;
const LEARNING_RATE = 0.3;

/**
 * How surely each pair would be taken for translations by its looks alone: a logistic regression of whether words
 * are translations on their differences, fitted to these very pairs by AdaGrad. A false friend looks like one.
 */
export function likenesses(pairs: readonly [WordForm, WordForm][], areTranslations: readonly boolean[]): number[] {
  const names = new Vocabulary();
  const rows = pairs.map(([a, b]) => traitsOf(a, b, names));
  const table = () => new Float64Array(FIGURES + names.items.length);
  const [counts, weights, squares] = [table(), table(), table().fill(1)];
  for (const { found } of rows) for (const trait of found) counts[trait]!++;
  function predict({ figures, found }: (typeof rows)[0]) {
    let logOdds = 0;
    for (let trait = 0; trait < FIGURES; trait++) logOdds += weights[trait]! * figures[trait]!;
    for (const trait of found) logOdds += weights[trait]!;
    return sigmoid(logOdds);
  }
  function learn(trait: number, gradient: number) {
    weights[trait]! += (LEARNING_RATE * gradient) / Math.sqrt((squares[trait]! += gradient ** 2));
  }
  const random = seeded(1);
  for (let round = 0; round < ROUNDS; round++)
    for (const i of permutation(rows.length, random)) {
      const error = Number(areTranslations[i]) - predict(rows[i]!);
      rows[i]!.figures.forEach((figure, trait) => learn(trait, error * figure));
      for (const trait of rows[i]!.found) if (counts[trait]! >= LEAST_PAIRS) learn(trait, error);
    }
  return rows.map(predict);
}
