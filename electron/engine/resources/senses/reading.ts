import { append, memoise } from '#core/collections.ts';
import type { TextIndex } from '#core/corpus/index.ts';
import {
  frequencyOf,
  OCCURRENCE_CAP,
  OccurrenceSampler,
  type Occurrence,
  type Senses,
  type TextWord,
} from '#core/meaning/senses.ts';
import { sum } from '#core/stats/basic.ts';
import type { Cache } from '#db/cache.ts';
import { derivedId } from '#db/ids.ts';
import type { Encoder } from '#models/encoder.ts';
import { Clustering } from './clustering.ts';
import { INTERVALS } from './intervals.ts';
import { WaitingVectors } from './waiting-vectors.ts';

/** Waiting vectors are saved early if they take this much memory. */
const WAITING_BYTES = 320e6;
/** Clustering may fall this many rounds behind the model before the model waits for it. */
const ROUNDS_AHEAD = 4;

/** What is being read in one text. */
interface Reading {
  sampler: OccurrenceSampler;
  /** The occurrences in each sentence that has yet to be put in a round. */
  unread: Map<number, Occurrence[]>;
  waiting: WaitingVectors;
}

interface Sampled<W> {
  word: W;
  sample: Occurrence[];
}

/** Some sentences, and the words whose every occurrence has been read once these have. */
interface Round<W> {
  sentences: { text: TextIndex; sentence: number; occurrences: Occurrence[] }[];
  letters: number;
  words: Sampled<W>[];
}

/** Takes the words in order, with the sentences that each still needs. A sentence is read once, for all its words. */
function roundsOf<W extends TextWord>(words: Sampled<W>[], readingOf: (text: TextIndex) => Reading, letters: number) {
  const rounds: Round<W>[] = [];
  for (const sampled of words) {
    if ((rounds.at(-1)?.letters ?? Infinity) >= letters) rounds.push({ sentences: [], letters: 0, words: [] });
    const [round, { text }] = [rounds.at(-1)!, sampled.word];
    const { unread } = readingOf(text);
    for (const { sentence } of sampled.sample) {
      const occurrences = unread.get(sentence);
      if (!occurrences) continue;
      unread.delete(sentence);
      round.sentences.push({ text, sentence, occurrences });
      round.letters += text.lengths[sentence]!;
    }
    round.words.push(sampled);
  }
  return rounds;
}

export interface SenseReader<W> {
  cache: Cache;
  /** Changes when the encoder's vectors do. */
  version: string;
  open(): Promise<Encoder>;
  /** Takes finished words, with the devices that computed their vectors. */
  found(words: [W, Senses][], providers: string[]): void;
  /** Called after each round, which waits for it. */
  pause(): Promise<void>;
  progress(fraction: number): void;
}

/**
 * Finds the senses of words, finishing them in the order given. While the model reads one round of sentences, other
 * threads tokenise the next and cluster the last.
 */
export async function readSenses<W extends TextWord>(words: W[], reader: SenseReader<W>): Promise<void> {
  const readings: Reading[] = [];
  const readingOf = memoise((text: TextIndex): Reading => {
    const waiting = new WaitingVectors(reader.cache, derivedId(reader.version, text.hash));
    return readings[readings.push({ sampler: new OccurrenceSampler(text), unread: new Map(), waiting }) - 1]!;
  });
  const clustering = new Clustering(words.map((word) => Math.min(OCCURRENCE_CAP, frequencyOf(word))));
  const clustered: Promise<void>[] = [];
  let finished = false;
  try {
    const encoder = await reader.open();
    const sampled = words.map((word) => ({ word, sample: readingOf(word.text).sampler.sample(word.types) }));
    for (const { word, sample } of sampled) {
      const { unread, waiting } = readingOf(word.text);
      for (const occurrence of sample)
        if (!waiting.isSaved(occurrence)) append(unread, occurrence.sentence, occurrence);
    }
    const present = sampled.filter(({ sample }) => sample.length);
    // A round is several batches, at about four letters to a token.
    const rounds = roundsOf(present, readingOf, Math.max(50_000, 16 * encoder.batchTokens));
    const prepare = (round: Round<W> | undefined) =>
      encoder.prepare(
        (round?.sentences ?? []).map(({ text, sentence, occurrences }) => ({
          text: text.sentence(sentence),
          spans: occurrences.map(({ span }) => span),
        })),
      );
    const providers = new Set(readings.flatMap(({ waiting }) => [...waiting.providers]));
    const total = sum(rounds.map(({ letters }) => letters));
    let [next, done, unsaved, savedAt] = [prepare(rounds[0]), 0, 0, performance.now()];
    for (const [index, round] of rounds.entries()) {
      const windows = await next;
      next = prepare(rounds[index + 1]);
      const vectors = await encoder.read(windows, (part) => reader.progress((done + part * round.letters) / total));
      if (vectors.length) providers.add(encoder.provider);
      let at = 0;
      for (const { text, occurrences } of round.sentences)
        for (const occurrence of occurrences) readingOf(text).waiting.put(occurrence, vectors[at++]!);
      const { senses } = await clustering.start(
        round.words.map(({ word, sample }) =>
          sample.map((occurrence) => readingOf(word.text).waiting.take(occurrence)),
        ),
      );
      const kept = senses.then((all) =>
        reader.found(
          all.map((own, i) => [round.words[i]!.word, own]),
          [...providers],
        ),
      );
      // Its failure is met where it is awaited, below.
      kept.catch(() => undefined);
      clustered.push(kept);
      done += round.letters;
      unsaved += vectors.length * (vectors[0]?.byteLength ?? 0);
      const due = unsaved > WAITING_BYTES || performance.now() - savedAt > INTERVALS.save;
      if (due && done < total) {
        for (const { waiting } of readings) waiting.save(encoder.provider);
        [unsaved, savedAt] = [0, performance.now()];
      }
      await clustered[index - ROUNDS_AHEAD];
      await reader.pause();
    }
    await Promise.all(clustered);
    finished = true;
  } finally {
    await Promise.allSettled(clustered);
    clustering.stop();
    for (const { waiting } of readings) waiting.close(finished);
  }
}
