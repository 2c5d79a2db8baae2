import os from 'node:os';
import { bCubed, type Scores } from '#core/stats/agreement.ts';
import { range } from '#core/collections.ts';
import type { Evaluation, SuggestOptions } from '#core/contract/proposals.ts';
import { checkSize, groupConcept, knownPairs, type Decisions, type Group } from '#core/proposals/wordlist/detect.ts';
import {
  codingOf,
  decisionsOf,
  entriesOf,
  WORDLIST_TABLES,
  type WordEntry,
  type WordlistTables,
} from '#core/proposals/wordlist/entries.ts';
import {
  joinShares,
  learnExpectations,
  scoreShare,
  varietyPairs,
  type PairScores,
} from '#core/proposals/wordlist/scoring.ts';
import { encodeWordlist, type Wordlist } from '#core/proposals/wordlist/wordlist.ts';
import { UserError } from '#core/errors.ts';
import type { Store } from '#db/store.ts';
import { inParallel, type Job } from '../runtime/job.ts';
import { rounded, stored, type Found } from './found.ts';
import { chosenLanguages } from './languages.ts';

/** Fewer pairs of words than this are scored sooner than another process starts. */
const PAIRS_A_SHARE = 200_000;
const NOTHING_DECIDED = { cognateSet: [], member: [], pair: [] };

/** Scores a list's pairs, on every core if it is long. */
export async function scorePairs(job: Job, list: Wordlist, known?: Int8Array): Promise<PairScores> {
  checkSize(list);
  job.progress(0, 'Learning sound correspondences');
  const common = { list, known, expectations: learnExpectations(list, known) };
  const all = range(varietyPairs(list).length);
  const pairs = list.pairStarts.at(-1)!;
  // Shares stay small enough to send back whole.
  const parts = Math.max(
    Math.min(os.availableParallelism(), Math.floor(pairs / PAIRS_A_SHARE)),
    Math.ceil(pairs / 4e6),
  );
  if (parts <= 1) return joinShares(list, [scoreShare({ ...common, comparisons: all }, job.progress)]);
  const shares = await inParallel(range(parts), job.progress, (part, report) =>
    job.job('proposals', 'scorePart', { ...common, comparisons: all.filter((n) => n % parts === part) }, report),
  );
  return joinShares(list, shares);
}

async function groupEntries(job: Job, entries: WordEntry[], decisions: Decisions): Promise<Group[]> {
  const list = encodeWordlist(entries);
  checkSize(list);
  const known = knownPairs(list, decisions);
  const scores = await scorePairs(job, list, known);
  return list.concepts.flatMap((_, concept) => {
    job.progress(concept / list.concepts.length, 'Grouping words');
    return groupConcept(list, scores, concept, { known, setOf: decisions.setOf });
  });
}

export async function searchWordlist(job: Job, store: Store, options: SuggestOptions): Promise<Found> {
  const lexicon = store.tables(WORDLIST_TABLES);
  const languages = chosenLanguages(lexicon.language, options.languages);
  const ids = new Set(languages.map(({ id }) => id));
  const word = lexicon.word.filter(({ language }) => ids.has(language));
  const { entries, unreadable } = entriesOf({ ...lexicon, word }, options.partial);
  const decisions = decisionsOf(options.ignoreExisting ? NOTHING_DECIDED : lexicon, entries);
  const groups = await groupEntries(job, entries, decisions);
  const { threshold = 0 } = options;
  const suggestions = groups
    .filter((group) => group.confidence >= threshold && !group.entries.every(decisions.setOf))
    .map((group) => ({
      kind: 'set' as const,
      words: group.entries.map((entry) => {
        const { word, morpheme } = entries[entry]!;
        return { language: word.language, form: word.form, id: word.id, ...(morpheme && { morpheme }) };
      }),
      confidence: rounded(group.confidence, 3),
      features: stored({
        outside: group.outside,
        size: Math.log(group.entries.length),
        alone: Number(group.entries.length < 2),
      }),
    }));
  return {
    scope: options.partial ? 'wordlist:partial' : 'wordlist',
    languages,
    suggestions,
    threshold,
    numbers: 0,
    unreadable,
  };
}

/** What people and their sources have coded. Sets accepted in bulk are the detector's own work. */
export function curatedTables(store: Store): WordlistTables {
  const lexicon = store.tables(WORDLIST_TABLES);
  return { ...lexicon, member: lexicon.member.filter(({ basis }) => basis !== 'bulk') };
}

async function scoreBlind(job: Job, lexicon: WordlistTables, partial: boolean) {
  const { entries } = entriesOf(lexicon, partial);
  const coding = codingOf(lexicon, entries);
  const coded = range(entries.length).filter((entry) => coding[entry]);
  if (!coded.length) return undefined;
  const labels: string[] = [];
  const groups = await groupEntries(job, entries, decisionsOf(NOTHING_DECIDED, entries));
  groups.forEach((group, n) => group.entries.forEach((entry) => (labels[entry] = String(n))));
  const against = (labelOf: (entry: number) => string): Scores =>
    bCubed(
      coded.map((entry) => ({ language: entries[entry]!.language, gold: coding[entry]!.set, test: labelOf(entry) })),
    );
  return {
    ...against((entry) => labels[entry]!),
    words: coded.length,
    baseline: against((entry) => entries[entry]!.concept),
  };
}

export async function evaluate(job: Job, _: null): Promise<Evaluation> {
  const lexicon = curatedTables(await job.project());
  const whole = await scoreBlind(job, lexicon, false);
  if (!whole)
    throw new UserError(
      'There are no curated sets to score against: that takes words with a concept and a set not accepted in bulk.',
    );
  const parts = lexicon.member.some(({ morpheme }) => morpheme) ? await scoreBlind(job, lexicon, true) : undefined;
  return { ...whole, partial: parts ? { precision: parts.precision, recall: parts.recall, f: parts.f } : null };
}
