// What a study's figures follow from, as the inputs of a run.
import { compare, unique } from '#core/collections.ts';
import { surprisalColumn } from '#core/comprehension/stimuli/columns.ts';
import { pairName } from '#core/comprehension/stimuli/stimulus.ts';
import { resourceInput, type RunInput } from '#core/runs/index.ts';
import { slug } from '#core/text/normalise.ts';
import { derivedId } from '#db/ids.ts';
import { settingsOf } from '#db/queries/study.ts';
import { corpusFor, type lexiconFor } from './analysis.ts';
import { stimuliOf, type Workspace } from './records.ts';
import { surprisalRuns } from './surprisal.ts';

const input = (kind: string, content: unknown): RunInput => ({
  kind,
  name: '',
  hash: derivedId(JSON.stringify(content)),
});

/** Copies of a project hold the same records in different orders. */
const inOrder = <T extends { id: string }>(rows: T[]) => rows.toSorted((a, b) => compare(a.id, b.id));

type LexiconOf = (pair: string) => ReturnType<typeof lexiconFor>;

export function studyInputs(workspace: Workspace, lexiconOf: LexiconOf): RunInput[] {
  const { store } = workspace;
  const stimuli = inOrder(
    [...stimuliOf(store)].map(([id, { sentenceRecording, wordRecording, edits, ...fields }]) => ({ id, ...fields })),
  );
  const pairs = unique(stimuli.map(pairName));
  const settings = pairs.map((pair) => {
    const { excludeFrom, scores } = settingsOf(store, 'experiment', pair);
    return [settingsOf(store, 'distanceSettings', pair), excludeFrom, scores];
  });
  const lexicons = pairs
    .map(lexiconOf)
    .map(({ varieties, lexicon }) => [
      varieties.map(({ tag, voice, stemmer, affixes }) => [tag, voice, stemmer, affixes]),
      lexicon.word.map(({ id, form, concept }) => `${id} ${form} ${concept}`).sort(),
      lexicon.member.map(({ id, cognateSet }) => `${id} ${cognateSet}`).sort(),
      lexicon.pair.map(({ id, relation, meaning }) => `${id} ${relation} ${meaning}`).sort(),
      [...lexicon.borrowing.map(({ id }) => id), ...lexicon.cognateSet.map(({ id, loanOf }) => id + loanOf)].sort(),
    ]);
  const corpora = pairs.flatMap((pair) => {
    const { corpus, missing } = corpusFor(workspace, pair);
    return corpus ? resourceInput(corpus) : missing ? { ...resourceInput(missing), missing: true } : [];
  });
  return [
    input('stimuli', [stimuli, inOrder(store.all('stimulusWord'))]),
    input('responses', inOrder(store.all('respondent'))),
    input('verdicts on answers', inOrder(store.all('answerVerdict'))),
    input('settings of the study', settings),
    input('lexicon', lexicons),
    ...new Map(corpora.map((corpus) => [corpus.name, corpus])).values(),
  ];
}

/** The language models behind the columns that some texts name, or behind all columns, and how they were used. */
export function surprisalInputs(
  workspace: Workspace,
  texts?: readonly string[],
): { used: RunInput[]; method: string[] } {
  const named = surprisalRuns(workspace).filter(({ run: { options } }) =>
    texts ? texts.some((text) => slug(text).includes(slug(options.text + options.model))) : true,
  );
  const right = named.flatMap(({ run, wrong }) => (wrong ? [] : run));
  const models = right.flatMap(({ used }) => used.filter(({ about }) => about));
  return {
    used: [
      ...named.map(({ run: { id, options }, wrong }) => ({
        kind: 'column',
        name: surprisalColumn(options.text, options.model, false),
        hash: wrong ? 'out of date' : id,
      })),
      ...new Map(models.map((model) => [model.name, model])).values(),
    ],
    method: right.flatMap(({ method, title }) =>
      method.text.length
        ? method.text
        : `${title} was computed by an earlier version of Kinword, which recorded only the model’s name.`,
    ),
  };
}
