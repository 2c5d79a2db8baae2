/** Sentences of the first text, from `i`, that translate sentences of the second, from `j`. Either count may be 0. */
export interface Bead {
  i: number;
  j: number;
  first: number;
  second: number;
  /** The log odds that they are translations, from their lengths and words. */
  evidence: number;
  /** Whether it is part of a whole passage that the other text lacks. */
  isOmitted: boolean;
}

/** How many sentences of each text a bead may have, and how often it has before the texts show otherwise. */
export const SHAPES: [first: number, second: number, share: number][] = [
  [1, 0, 0.01],
  [0, 1, 0.01],
  [1, 1, 0.8],
  [2, 1, 0.07],
  [1, 2, 0.07],
  [2, 2, 0.01],
  [3, 1, 0.008],
  [1, 3, 0.008],
  [3, 2, 0.002],
  [2, 3, 0.002],
  [4, 1, 0.002],
  [1, 4, 0.002],
  [3, 3, 0.001],
  [4, 2, 0.0005],
  [2, 4, 0.0005],
];

/** The most sentences of one text in a bead. */
export const LONGEST = 4;

export const isPaired = ({ first, second }: Bead): boolean => first > 0 && second > 0;

export const shapeOf = ({ first, second }: Pick<Bead, 'first' | 'second'>): number =>
  SHAPES.findIndex(([a, b]) => a === first && b === second);
