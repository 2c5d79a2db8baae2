import { exclusionOf } from '#core/comprehension/experiment/exclusion.ts';
import {
  answerName,
  scoreTrials,
  withVerdict,
  type ScoredTrial,
  type ScreenedRespondent,
} from '#core/comprehension/experiment/scoring.ts';
import { changeNotes } from '#core/comprehension/experiment/shown.ts';
import { pairName, type Stimulus } from '#core/comprehension/stimuli/stimulus.ts';
import { stimulusTable } from '#core/comprehension/stimuli/table.ts';
import type { PairResults } from '#core/comprehension/summary.ts';
import { best, compare } from '#core/collections.ts';
import type { Output } from '#core/contract/index.ts';
import type { Resource } from '#core/lexicon/records.ts';

import { closestVariety, readManifest } from '#db/corpus/corpus.ts';
import { lexiconOf } from '#db/queries/kinship.ts';
import { answerVerdictId, settingsOf } from '#db/queries/study.ts';
import type { Store } from '#db/store.ts';
import type { PairAnalysis, PairInput } from './analyse-pair.ts';
import { stimuliOf, varietiesOf, type Workspace } from './records.ts';
import { surprisalColumns } from './surprisal.ts';

/** What the project holds about a pair's two languages. */
export type PairResources = Pick<PairInput, 'varieties' | 'lexicon' | 'corpus'> & {
  /** The corpus that should have supplied the readers' words, and is not on this computer. */
  missing: Resource | undefined;
};

export function lexiconFor(store: Store, pair: string): Pick<PairResources, 'varieties' | 'lexicon'> {
  const varieties = varietiesOf(store, pair);
  return { varieties, lexicon: lexiconOf(store, [varieties[0].id, varieties[1].id]) };
}

/** The readers' known words come from the project's longest corpus in their language. */
export function corpusFor({ store, cache }: Workspace, pair: string): Pick<PairResources, 'corpus' | 'missing'> {
  const [, readers] = varietiesOf(store, pair);
  const corpora = store
    .where('resource', 'kind', ['corpus'])
    .filter(({ languages }) => closestVariety(languages, readers));
  const longest = best(corpora, ({ size }) => size);
  const isHere = longest && readManifest(cache, longest.hash);
  return isHere ? { corpus: longest, missing: undefined } : { corpus: undefined, missing: longest };
}

/** Every respondent with why they do not count, by the language pair of the stimuli that they answered. */
function screenRespondents(store: Store, stimuli: Map<string, Stimulus>): Map<string, ScreenedRespondent[]> {
  const byPair = Map.groupBy(store.all('respondent'), ({ trials, foreign }) => {
    const answered = trials.find(({ stimulus }) => stimuli.has(stimulus));
    return answered ? pairName(stimuli.get(answered.stimulus)!) : `${foreign}:`;
  });
  return new Map(
    [...byPair].map(([pair, all]) => {
      const { excludeFrom } = settingsOf(store, 'experiment', pair);
      // A Prolific ID counts the first time that it gave answers.
      const latestFirst = all.toSorted((a, b) => compare(b.started, a.started) || compare(b.id, a.id));
      const firstOf = new Map(latestFirst.map(({ participant, id }) => [participant, id]));
      const hasRealAnswers = all.some(({ madeUp }) => !madeUp);
      const screened = all.map((one): ScreenedRespondent => {
        if (one.madeUp && hasRealAnswers) return { ...one, exclusion: 'made up' };
        const earlier = one.participant !== '' && firstOf.get(one.participant) !== one.id;
        return { ...one, exclusion: exclusionOf(one, { pair, excludeFrom, earlier }) };
      });
      return [pair, screened];
    }),
  );
}

export interface StudyResults {
  pairs: Map<string, PairResults & Pick<PairAnalysis, 'items'>>;
  respondents: ScreenedRespondent[];
  /** The answers that count. */
  trials: ScoredTrial[];
  /** It is made anew each time, as a language model may have been replaced since. */
  table: (workspace: Workspace) => Output<'stimuli.table'>;
}

export type PairRecords = Omit<PairInput, keyof PairResources>;

/** Everything that follows from a project's stimuli and responses. `run` does one language pair's slow part. */
export async function analyse(
  store: Store,
  run: (pair: string, input: PairRecords) => Promise<PairAnalysis>,
): Promise<StudyResults> {
  const stimuli = stimuliOf(store);
  const screened = screenRespondents(store, stimuli);
  const respondents = [...screened.values()].flat();
  const verdicts = new Map(store.all('answerVerdict').map(({ id, isRight }) => [id, isRight]));
  const pairs: StudyResults['pairs'] = new Map();
  for (const [pair, own] of Map.groupBy(stimuli, ([, stimulus]) => pairName(stimulus))) {
    const ids = new Set(own.map(([id]) => id));
    const answered = respondents.filter(({ trials }) => trials.some(({ stimulus }) => ids.has(stimulus)));
    const found = await run(pair, {
      settings: settingsOf(store, 'distanceSettings', pair),
      stimuli: own,
      respondents: answered,
    });
    const answers = found.answers.map((answer) =>
      withVerdict(answer, verdicts.get(answerVerdictId(answerName(answer))) ?? null),
    );
    const { excludeFrom } = settingsOf(store, 'experiment', pair);
    pairs.set(pair, { ...found, answers, excludeFrom, respondents: answered, trials: scoreTrials(answered, answers) });
  }
  const items = [...pairs].flatMap(([pair, { items }]) => {
    const { scores } = settingsOf(store, 'experiment', pair);
    return items.map((item) => ({ ...item, scores }));
  });
  const trials = [...pairs.values()].flatMap((pair) => pair.trials).filter(({ respondent }) => !respondent.exclusion);
  const changes = changeNotes(
    respondents.flatMap((one) => (one.exclusion ? [] : one.trials)),
    stimuli,
  );
  function table(workspace: Workspace) {
    const { columns, outdated } = surprisalColumns(workspace, items);
    const made = stimulusTable(items, trials, columns);
    const missing = new Set([...pairs.keys()].flatMap((pair) => corpusFor(workspace, pair).missing?.name ?? []));
    const gaps = [...missing].map(
      (name) =>
        `The corpus “${name}” is not on this computer, so rivals and the typos among the answers were worked out without it.`,
    );
    return { ...made, notes: [...made.notes, ...changes, ...gaps], outdated };
  }
  return { pairs, respondents, trials, table };
}
