// Detection, blind to the curated sets, scored against them.
import { range } from '#core/collections.ts';
import type { Evaluation } from '#core/contract/proposals.ts';
import { UserError } from '#core/errors.ts';
import type { Group } from '#core/proposals/wordlist/detect.ts';
import {
  codingOf,
  decisionsOf,
  entriesOf,
  UNCODED,
  WORDLIST_TABLES,
  type WordlistTables,
} from '#core/proposals/wordlist/entries.ts';
import { partialBCubed } from '#core/proposals/wordlist/partial-scores.ts';
import { bCubed } from '#core/stats/agreement.ts';
import type { Store } from '#db/store.ts';
import type { Job } from '../runtime/job.ts';
import { detect } from './detect.ts';
import { acrossConcepts } from './wordlist.ts';

/** What people and their sources have coded. Sets accepted in bulk are the detector's own work. */
export function curatedTables(store: Store): WordlistTables {
  const lexicon = store.tables(WORDLIST_TABLES);
  return { ...lexicon, member: lexicon.member.filter(({ basis }) => basis !== 'bulk') };
}

async function detectBlindly(job: Job, lexicon: WordlistTables, partial: boolean) {
  const { entries } = entriesOf(lexicon, partial);
  const coding = codingOf(lexicon, entries);
  const coded = range(entries.length).filter((entry) => coding[entry]);
  if (!coded.length) return undefined;
  const decisions = decisionsOf(UNCODED, entries);
  /** The coded entries with their curated sets and their places in some groups. */
  const beside = (groups: Pick<Group, 'entries'>[]) => {
    const labels: string[] = [];
    groups.forEach((group, n) => group.entries.forEach((entry) => (labels[entry] = String(n))));
    return coded.map((entry) => {
      const { language, concept, word } = entries[entry]!;
      return { language, concept, word: word.id, gold: coding[entry]!.set, test: labels[entry]! };
    });
  };
  return { entries, decisions, beside, groups: await detect(job, entries, decisions) };
}

export async function evaluate(job: Job, _: null): Promise<Evaluation> {
  const store = await job.project();
  const lexicon = curatedTables(store);
  const whole = await detectBlindly(job, lexicon, false);
  if (!whole)
    throw new UserError(
      'There are no curated sets to score against: that takes words with a concept and a set not accepted in bulk.',
    );
  const words = whole.beside(whole.groups);
  const parts = lexicon.member.some(({ morpheme }) => morpheme) ? await detectBlindly(job, lexicon, true) : undefined;
  const morphemes = parts?.beside(parts.groups) ?? [];
  const spansConcepts = Map.groupBy(morphemes, ({ gold }) => gold)
    .values()
    .some((set) => set.some(({ concept }) => concept !== set[0]!.concept));
  const joined =
    parts && spansConcepts && parts.beside(acrossConcepts(job, store, parts.entries, parts.groups, parts.decisions));
  return {
    ...bCubed(words),
    words: words.length,
    baseline: bCubed(words.map((word) => ({ ...word, test: word.concept }))),
    partial: parts ? partialBCubed(morphemes) : null,
    partialAcrossConcepts: joined ? partialBCubed(joined) : null,
  };
}
