import { unique } from '#core/collections.ts';
import { distanceSettings, type DistanceSettings } from '#core/comprehension/distance/costs.ts';
import { UserError } from '#core/errors.ts';
import { answerName, withVerdict, type Answer } from '#core/comprehension/experiment/scoring.ts';
import type { Datum } from '#core/stats/design.ts';
import { surprisalColumn, VERSIONS, type Version } from '#core/comprehension/stimuli/columns.ts';
import { languageOf } from '#core/comprehension/stimuli/read.ts';
import { passageOf, type Passage } from '#core/comprehension/stimuli/surprisal.ts';
import { stimulusTable, type StimulusRow, type StimulusTable } from '#core/comprehension/stimuli/table.ts';
import { closestVariety } from '#db/corpus/corpus.ts';
import { derivedId } from '#db/ids.ts';
import { lexiconOf } from '#db/queries/kinship.ts';
import type { Store } from '#db/store.ts';
import type { PairAnalysis, PairInput } from './analyse-pair.ts';
import { bareLanguage } from './comparer.ts';
import { DISTANCE_SETTINGS, RESPONSES, STIMULI, SURPRISAL, VERDICTS } from './documents.ts';

export const pairsIn = (store: Store): string[] => unique(STIMULI.rows(store).map(({ name }) => name));

/** The name of a language pair that has stimuli, from "Polish,cs" or, if there is only one, from ''. */
export function requirePair(store: Store, text: string): string {
  const pairs = pairsIn(store);
  const wanted = text
    ? text
        .split(/[:,]/)
        .map((label) => languageOf(label.trim()))
        .join(':')
    : pairs.length === 1
      ? pairs[0]!
      : '';
  if (pairs.includes(wanted)) return wanted;
  if (!pairs.length) throw new UserError('The project has no stimuli. Import some first.');
  throw new UserError(
    `Choose one of the stimuli’s language pairs (--languages): ${pairs.join(' ').replaceAll(':', ',')}.`,
  );
}

export function sidesOf(store: Store, pair: string): PairInput['sides'] {
  const languages = store.all('language');
  const [foreign = '', native = ''] = pair.split(':');
  const side = (label: string) => closestVariety(languages, bareLanguage(label)) ?? bareLanguage(label);
  return [side(foreign), side(native)];
}

export const settingsOf = (store: Store, pair: string): DistanceSettings =>
  DISTANCE_SETTINGS.named(store, pair) ?? distanceSettings.parse({});

type Background = 'sides' | 'lexicon' | 'corpora';

/** What the project holds about a pair's two languages. */
export function backgroundOf(store: Store, pair: string): Pick<PairInput, Background> {
  const sides = sidesOf(store, pair);
  const corpora = store.where('resource', 'kind', ['corpus']);
  return { sides, corpora, lexicon: lexiconOf(store, [sides[0].id, sides[1].id]) };
}

export const passageKey = ({ text, before, target }: Passage): string => derivedId(text, before, target);

function surprisalColumns(store: Store, rows: readonly StimulusRow[]): [string, Datum[]][] {
  return [...SURPRISAL.all(store, 'name')].flatMap(([name, scores]) => {
    const [, version = '', model = ''] = /^(\w+) (.*)$/.exec(name) ?? [];
    if (!Object.hasOwn(VERSIONS, version)) return [];
    const found = rows.map((row) => scores[passageKey(passageOf(row, version as Version))]);
    return [0, 1].map((part): [string, Datum[]] => [
      surprisalColumn(version as Version, model, part === 1),
      found.map((one) => one?.[part] ?? null),
    ]);
  });
}

export interface Analysis {
  pairs: Map<string, PairAnalysis>;
  answers: Answer[];
  table: () => StimulusTable;
}

/** Everything that follows from a project's stimuli and responses. `run` does one language pair's slow part. */
export async function analyse(
  store: Store,
  run: (pair: string, input: Omit<PairInput, Background>) => Promise<PairAnalysis>,
): Promise<Analysis> {
  const responses = RESPONSES.rows(store);
  const pairs = new Map<string, PairAnalysis>();
  for (const [pair, stimuli] of Map.groupBy(STIMULI.rows(store), ({ name }) => name))
    pairs.set(pair, await run(pair, { settings: settingsOf(store, pair), stimuli, responses }));
  const verdicts = VERDICTS.all(store);
  const answers = [...pairs.values()].flatMap((pair) =>
    pair.answers.map((answer) => withVerdict(answer, verdicts.get(VERDICTS.id(answerName(answer))) ?? null)),
  );
  const items = [...pairs.values()].flatMap((pair) => pair.items);
  return { pairs, answers, table: () => stimulusTable(items, answers, surprisalColumns(store, items)) };
}
