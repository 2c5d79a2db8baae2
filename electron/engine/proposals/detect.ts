// Detection in a word list, on several cores where that pays.
import os from 'node:os';
import { range } from '#core/collections.ts';
import {
  DETECTION_WEIGHTS,
  groupWordlist,
  knownFrom,
  NOTHING_DECIDED,
  type Decisions,
  type Group,
} from '#core/proposals/wordlist/detect.ts';
import { comparePairs, joinPairs, type ComparedPairs } from '#core/proposals/wordlist/evidence.ts';
import { encodeWordlist, type Entry, type Wordlist } from '#core/proposals/wordlist/wordlist.ts';
import { sum } from '#core/stats/basic.ts';
import { inParallel, type Job } from '../runtime/job.ts';

/** Fewer pairs of words than this are compared sooner than another process starts. */
const PAIRS_A_PART = 400_000;
/** Each process holds the whole list, so together they may hold only this many words. */
const WORDS_IN_MEMORY = 300_000;

interface Part {
  list: Wordlist;
  decisions: Decisions;
  part: [number, number];
}

export const comparePart = (job: Job, { list, decisions, part }: Part): ComparedPairs[] =>
  comparePairs(list, DETECTION_WEIGHTS.pairs, { known: knownFrom(decisions), part, progress: job.progress });

export async function compareOnCores(job: Job, list: Wordlist, decisions = NOTHING_DECIDED): Promise<ComparedPairs[]> {
  job.progress(0, 'Comparing words');
  const sizes = list.concepts.map(({ length }) => length);
  const pairs = sum(sizes.map((size) => (size * size) / 2));
  const parts = Math.floor(Math.min(os.availableParallelism(), pairs / PAIRS_A_PART, WORDS_IN_MEMORY / sum(sizes)));
  if (!(parts > 1)) return comparePart(job, { list, decisions, part: [0, 1] });
  const found = await inParallel(range(parts), job.progress, (part, report) =>
    job.job('proposals', 'comparePart', { list, decisions, part: [part, parts] }, report),
  );
  return list.concepts.map((_, concept) => joinPairs(found.map((own) => own[concept]!)));
}

export async function detect(job: Job, entries: readonly Entry[], decisions: Decisions): Promise<Group[]> {
  const list = encodeWordlist(entries);
  const compared = await compareOnCores(job, list, decisions);
  job.progress(null, 'Grouping words');
  return groupWordlist(list, compared, decisions);
}
