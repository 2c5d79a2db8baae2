const SIZE = 624;

/** The Mersenne Twister (Matsumoto & Nishimura 1998) from the seed 0. */
function* twister(): Generator<number, never> {
  const state = new Uint32Array(SIZE);
  for (let i = 1; i < SIZE; i++) state[i] = Math.imul(1812433253, state[i - 1]! ^ (state[i - 1]! >>> 30)) + i;
  for (let i = 0; ; i = (i + 1) % SIZE) {
    const mixed = (state[i]! & 0x80000000) | (state[(i + 1) % SIZE]! & 0x7fffffff);
    let y = state[(i + 397) % SIZE]! ^ (mixed >>> 1) ^ (mixed & 1 ? 0x9908b0df : 0);
    state[i] = y;
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9d2c5680;
    y ^= (y << 15) & 0xefc60000;
    yield (y ^ (y >>> 18)) >>> 0;
  }
}

const words = twister();
const uniform = () => ((words.next().value >>> 5) * 2 ** 26 + (words.next().value >>> 6)) / 2 ** 52 - 1;
const normals: number[] = [];

/**
 * At least so many normal numbers, the same as NumPy's RandomState(0) gives. Ties are common among a rare word's few
 * occurrences, and with these they break as in scikit-learn with random_state=0.
 */
export function tieNoise(count: number): readonly number[] {
  while (normals.length < count) {
    const [x, y] = [uniform(), uniform()];
    const square = x * x + y * y;
    const factor = Math.sqrt((-2 * Math.log(square)) / square);
    if (square < 1 && square > 0) normals.push(factor * y, factor * x);
  }
  return normals;
}
