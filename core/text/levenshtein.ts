/** Rows of the table that are worked out at once, one in each bit of a number. */
const BLOCK = 32;

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Works out a block of the table (Myers 1999), and gives the rise down its last column. `matches` gives the rows whose
 * item equals the second sequence's item j. Where there are several blocks, `rises` hands each one's last row to the next.
 */
function fillBlock(rows: number, columns: number, matches: (j: number) => number, rises?: Int8Array): number {
  let up = -1;
  let down = 0;
  for (let j = 0; j < columns; j++) {
    const rise = rises ? rises[j]! : 1;
    const vertical = matches(j) | down;
    const equal = vertical | (rise >>> 31);
    const level = (((equal & up) + up) ^ up) | equal;
    const more = down | ~(level | up);
    const fewer = up & level;
    if (rises) rises[j] = (more >>> 31) - (fewer >>> 31);
    const shifted = (more << 1) | ((rise + 1) >> 1);
    up = (fewer << 1) | (rise >>> 31) | ~(vertical | shifted);
    down = shifted & vertical;
  }
  return countBits(up << (BLOCK - rows)) - countBits(down << (BLOCK - rows));
}

export function levenshtein<T>(a: ArrayLike<T>, b: ArrayLike<T>): number {
  const rises = a.length > BLOCK ? new Int8Array(b.length).fill(1) : undefined;
  let edits = b.length;
  for (let top = 0; top < a.length; top += BLOCK) {
    const rows = Math.min(BLOCK, a.length - top);
    const matches = (j: number) => {
      let bits = 0;
      for (let i = 0; i < rows; i++) if (a[top + i] === b[j]) bits |= 1 << i;
      return bits;
    };
    edits += fillBlock(rows, b.length, matches, rises);
  }
  return edits;
}

const places = new Int32Array(2 ** 16);

/** Distances from one word to many others, for which its letters are looked up once. Use only the latest. */
export function editsFrom(word: string): (other: string) => number {
  if (!word || word.length > BLOCK) return (other) => levenshtein(word, other);
  places.fill(0);
  for (let i = 0; i < word.length; i++) places[word.charCodeAt(i)]! |= 1 << i;
  return (other) => other.length + fillBlock(word.length, other.length, (j) => places[other.charCodeAt(j)]!);
}

/** 1 − edit distance / longer length. */
export function similarity<T>(a: ArrayLike<T>, b: ArrayLike<T>): number {
  const longer = Math.max(a.length, b.length);
  return longer ? 1 - levenshtein(a, b) / longer : 0;
}
