// What a report shows of the runs of Divergence. Nothing here depends on a verdict.
import { caseOf, DIVERGENCE_RUN, type SavedRun, type ScoredCase } from '../../divergence/index.ts';
import type { Word } from '../../lexicon/records.ts';
import { runLabel } from '../../runs/index.ts';
import { languageLabel } from '../../text/languages.ts';
import { count, matchKey } from '../../text/normalise.ts';
import { whole } from '../../text/numbers.ts';
import { form, machine, numeric, paragraph, score, strong, type Block } from '../document.ts';
import type { Draft } from '../draft.ts';
import type { Section } from '../recipe.ts';

/** How many of a run's flagged pairs its table lists. */
const LEADING = 20;

export const FIGURES = { score: 'score', form: 'form', meaning: 'meaning', dli: 'D_LI' } as const;
export const figuresOf = (pair: ScoredCase | undefined) =>
  Object.keys(FIGURES).map((name) => pair?.[name as keyof typeof FIGURES]);

function runBlocks(draft: Draft, run: SavedRun): Block[] {
  const { totals, languages } = run;
  const flagged = run.cases
    .map((pair) => caseOf(pair))
    .filter(({ falseFriend }) => falseFriend)
    .slice(0, LEADING);
  const counts =
    totals &&
    `Of ${count(totals.pairs, 'pair')}, the program flagged ${whole(totals.flagged)} as probable false friends and had no evidence on ${whole(totals.unknown)}.`;
  const table: Block = {
    type: 'table',
    caption: `The first pairs that the program flagged in ${languages[0].name} and ${languages[1].name}, whatever the verdicts on them.`,
    columns: [
      ...languages.map(({ name }) => ({ title: name })),
      ...numeric('Score', 'Form', 'Meaning', 'D_LI'),
      { title: 'Rests on' },
    ],
    rows: flagged.map((pair) => [
      form(pair.a),
      form(pair.b),
      ...figuresOf(pair).map((value) => score(value)),
      machine(pair.basis),
    ]),
  };
  return [
    paragraph(strong(`${runLabel(run)}. `), machine(counts ?? '')),
    ...draft.show(run),
    ...(flagged.length ? [table] : []),
  ];
}

export interface ReportedRuns {
  blocks: Block[];
  /** What the latest of them that has a pair computed for it. */
  of: (a: Word, b: Word) => ScoredCase | undefined;
}

export function divergenceRuns(draft: Draft, section: Section): ReportedRuns {
  const all = [...draft.languages.values()];
  // The lexicon may have gained a language since the run was made.
  const idsOf = ({ languages }: SavedRun) =>
    languages.map(
      ({ id, ...own }) => id || (all.find((known) => languageLabel(known) === languageLabel(own))?.id ?? ''),
    );
  const runs = draft
    .runsFor(DIVERGENCE_RUN, section, ({ languages }) => String(languages.map(languageLabel).sort()))
    .filter((run) => draft.showsLanguages(...idsOf(run)));
  const byWords = Map.groupBy(
    runs.toReversed().flatMap((run) => run.cases.map((pair) => ({ pair, ids: idsOf(run) }))),
    ({ pair, ids }) => [...ids, ...pair.keys].join('\t'),
  );
  const find = (...words: Word[]) => {
    const keys = words.map((word) => matchKey(word.form, draft.languages.get(word.language)?.tag ?? ''));
    const found = byWords.get([...words.map(({ language }) => language), ...keys].join('\t'));
    return found?.find(({ pair }) => pair.words.every((id, side) => !id || id === words[side]!.id))?.pair;
  };
  return {
    blocks: runs.flatMap((run) => runBlocks(draft, run)),
    of(a, b) {
      const pair = find(a, b) ?? find(b, a);
      return pair && caseOf(pair);
    },
  };
}
