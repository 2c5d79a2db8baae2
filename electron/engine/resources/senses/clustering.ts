import { once } from 'node:events';
import os from 'node:os';
import { Worker } from 'node:worker_threads';
import { best } from '#core/collections.ts';
import type { Senses } from '#core/meaning/senses.ts';
import { sum } from '#core/stats/basic.ts';
import { rowProducts } from '#models/products.ts';
import { clusterPacked, type PackedWord } from './packed-word.ts';

const SCRIPT = new URL(
  import.meta.url.endsWith('.ts') ? './cluster-thread.ts' : import.meta.resolve('#out/main/cluster.js'),
  import.meta.url,
);

/** With fewer occurrences, a call to the runtime takes longer than a loop. */
const WORTH_THE_RUNTIME = 12;
/** The work that takes about as long as starting a thread. */
const WORTH_A_THREAD = 200_000;

/** Clustering compares every two occurrences, and averages each. */
const workOf = ({ occurrences }: { occurrences: number }) => occurrences * (occurrences + 20);

async function pack(vectors: Float32Array[]): Promise<PackedWord> {
  const [occurrences, width] = [vectors.length, vectors[0]!.length];
  const matrix = new Float32Array(occurrences * width);
  vectors.forEach((vector, row) => matrix.set(vector, row * width));
  const products = occurrences < WORTH_THE_RUNTIME ? undefined : await rowProducts(matrix, occurrences);
  return { occurrences, matrix, products };
}

/** A thread answers in the order in which it was asked. */
class Thread {
  /** The work that it has been given and has not finished. */
  backlog = 0;
  readonly #worker = new Worker(SCRIPT, { execArgv: [] });
  readonly #waiting: ((senses: Senses[]) => void)[] = [];
  readonly #failure = once(this.#worker, 'error') as Promise<[Error]>;

  constructor() {
    this.#worker.on('message', (senses: Senses[]) => this.#waiting.shift()?.(senses));
  }

  cluster(words: PackedWord[]): Promise<Senses[]> {
    const answer = new Promise<Senses[]>((resolve) => this.#waiting.push(resolve));
    this.#worker.postMessage(
      words,
      words.map(({ matrix }) => matrix.buffer),
    );
    return Promise.race([answer, this.#failure.then(([error]) => Promise.reject(error))]).finally(
      () => (this.backlog -= sum(words.map(workOf))),
    );
  }

  stop(): void {
    void this.#worker.terminate();
  }
}

/** Clusters words on the other cores, while this thread keeps the model busy. */
export class Clustering {
  readonly #threads: Thread[];

  /** It is told how many occurrences each word will have, so that its threads start while the model opens. */
  constructor(sizes: number[]) {
    const work = sum(sizes.map((occurrences) => workOf({ occurrences })));
    const cores = Math.max(1, Math.min(16, os.availableParallelism()) - 1);
    this.#threads = Array.from({ length: Math.min(cores, Math.floor(work / WORTH_A_THREAD)) }, () => new Thread());
  }

  /** Resolves when the words have been handed out, with a promise of their senses. */
  async start(words: Float32Array[][]): Promise<{ senses: Promise<Senses[]> }> {
    const packed: PackedWord[] = [];
    for (const vectors of words) packed.push(await pack(vectors));
    if (!this.#threads.length) return { senses: Promise.resolve(packed.map(clusterPacked)) };
    const shares = Map.groupBy(packed, (word) => {
      const idlest = best(this.#threads, ({ backlog }) => -backlog)!;
      idlest.backlog += workOf(word);
      return idlest;
    });
    const found = new Map<PackedWord, Senses>();
    const asked = [...shares].map(async ([thread, share]) =>
      (await thread.cluster(share)).forEach((senses, i) => found.set(share[i]!, senses)),
    );
    return { senses: Promise.all(asked).then(() => packed.map((word) => found.get(word)!)) };
  }

  stop(): void {
    for (const thread of this.#threads) thread.stop();
  }
}
