/** One thing for each word of a pair, or for each of two languages. */
export type Both<T> = [T, T];

export const mapBoth = <T, R>([a, b]: Both<T>, make: (item: T, side: 0 | 1) => R): Both<R> => [make(a, 0), make(b, 1)];

export const mapBothInTurn = async <T, R>([a, b]: Both<T>, make: (item: T, side: 0 | 1) => Promise<R>) =>
  [await make(a, 0), await make(b, 1)] as Both<R>;

export const swapped = <T>([a, b]: Both<T>): Both<T> => [b, a];
