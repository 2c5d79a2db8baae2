let row = new Uint16Array(64);

export function levenshtein<T>(a: ArrayLike<T>, b: ArrayLike<T>): number {
  if (row.length <= b.length) row = new Uint16Array(b.length * 2);
  const costs = row;
  for (let j = 0; j <= b.length; j++) costs[j] = j;
  for (let i = 0; i < a.length; i++) {
    let diagonal = i;
    let left = (costs[0] = i + 1);
    const letter = a[i];
    for (let j = 0; j < b.length; j++) {
      const above = costs[j + 1]!;
      left = costs[j + 1] = Math.min(above + 1, left + 1, diagonal + (letter === b[j] ? 0 : 1));
      diagonal = above;
    }
  }
  return costs[b.length]!;
}

/** 1 − edit distance / longer length. */
export function similarity<T>(a: ArrayLike<T>, b: ArrayLike<T>): number {
  const longer = Math.max(a.length, b.length);
  return longer ? 1 - levenshtein(a, b) / longer : 0;
}
