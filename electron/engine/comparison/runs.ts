// Saves comparisons and trees as runs, and tells when they are stale.
import { Comparison } from '#core/comparison/comparison.ts';
import { AlignedSets } from '#core/comparison/lexicon.ts';
import { comparisonMethod, comparisonTitle, treeMethod, treeTitle } from '#core/comparison/methods.ts';
import {
  COMPARISON_RUN,
  TREE_RUN,
  treeOptions,
  type ComparisonFigures,
  type TreeFigures,
} from '#core/comparison/runs.ts';
import { finish } from '#core/comparison/work.ts';
import type { Checked } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import type { RunBody, RunHeader, RunInput, RunKind } from '#core/runs/index.ts';
import { alignerOf } from '#db/alignments.ts';
import { derivedId } from '#db/ids.ts';
import { makeRun, prepareToSave, savedRuns, saveRuns, type Analysis, type Saving } from '../resources/saved-runs.ts';
import type { Context } from '../runtime/context.ts';
import type { Job } from '../runtime/job.ts';
import { changesFrom } from './changes.ts';
import { Citer } from './cite.ts';
import type { Current } from './current.ts';
import { lexiconOf, readLexicon, type Lexicon } from './lexicon.ts';
import { patternTable } from './patterns.ts';
import { pronounce, untranscribedIn, withSounds } from './sounds.ts';

const MOST_PATTERNS = 120;
/** A pattern or a change with fewer examples is no table's business, unless someone has judged it. */
const LEAST_SITES = 3;

/** Neither the order of entry nor the IDs that a merge gives sets change the hash. */
const input = (kind: string, rows: Iterable<unknown>): RunInput => ({
  kind,
  name: '',
  hash: derivedId(
    [...rows]
      .map((row) => JSON.stringify(row))
      .sort()
      .join(),
  ),
});

const codingOf = (
  { members, borrowed, rejected }: Lexicon,
  fields: (member: Lexicon['members'][number]) => unknown[],
) => [
  input(
    'cognate sets',
    [...Map.groupBy(members, ({ cognateSet }) => cognateSet).values(), ...rejected.map(({ a, b }) => a + b)].map(
      (own) => (typeof own === 'string' ? own : own.map((member) => fields(member).join(' ')).sort()),
    ),
  ),
  input('loans', borrowed),
];

const usedByTree = (lexicon: Lexicon): RunInput[] => [
  input(
    'languages',
    lexicon.languages.map(({ id, name, proto }) => [id, name, proto]),
  ),
  ...codingOf(lexicon, ({ word, morpheme }) => [
    word,
    morpheme,
    lexicon.words.get(word)?.language,
    lexicon.words.get(word)?.concept,
  ]),
];

const usedByComparison = (lexicon: Lexicon): RunInput[] => [
  input(
    'languages',
    lexicon.languages.map(({ id, name, tag, voice, orthography, affixes, proto, daughters }) => [
      id,
      name,
      tag,
      voice,
      orthography,
      affixes,
      proto,
      daughters,
    ]),
  ),
  input(
    'words',
    lexicon.members.map(({ word }) => lexicon.words.get(word)),
  ),
  ...codingOf(lexicon, ({ word, morpheme, alignment, doubt, cognateSet }) => [
    word,
    morpheme,
    alignment,
    doubt,
    cognateSet,
  ]),
  input(
    'etyma',
    lexicon.sets
      .filter(({ etymon }) => etymon)
      .map(({ id, etymon, etymonLanguage, tags }) => [id, etymon, etymonLanguage, tags]),
  ),
  input('judgements on patterns and exceptions', [...lexicon.judgements, ...lexicon.exceptions]),
];

export const treeAnalysis: Analysis<TreeFigures> = {
  ...TREE_RUN,
  usedNow: (_, context) => usedByTree(lexiconOf(context)),
};
export const comparisonAnalysis: Analysis<ComparisonFigures> = {
  ...COMPARISON_RUN,
  usedNow: (_, context) => usedByComparison(lexiconOf(context)),
};

/** The project's comparison, made afresh in a job. */
export async function compareAfresh(job: Job, spelling: boolean, ignoreLoans = false): Promise<Current> {
  const store = await job.project();
  const read = readLexicon(store);
  const generated = await pronounce(job, { bare: untranscribedIn(read), spelling });
  const lexicon = { ...withSounds(read, generated), ...(ignoreLoans && { borrowed: new Set<string>() }) };
  const origins = { notes: generated.notes, hasUntranscribed: generated.notes.length > 0 };
  return {
    comparison: new Comparison(lexicon, new AlignedSets(alignerOf(store), lexicon)),
    lexicon,
    origins,
    cite: new Citer(lexicon),
  };
}

export async function summarise(job: Job, options: { spelling: boolean }): Promise<ComparisonFigures> {
  const current = await compareAfresh(job, options.spelling);
  const { languages, patterns, totals, notes } = finish(patternTable(current), (fraction) =>
    job.progress(fraction, 'Finding patterns'),
  );
  if (!totals.sets) throw new UserError('No cognate set has words of two languages yet.');
  const nameOf = (id: string) => current.lexicon.languages.find((language) => language.id === id)!.name;
  const changes = current.lexicon.languages
    .filter(({ proto }) => proto)
    .flatMap((proto) =>
      [...finish(changesFrom(current, proto.id))].flatMap(([daughter, rows]) =>
        rows
          // Where a sound stayed under a condition, that tells what its "elsewhere" is.
          .filter(({ from, to, environment }) => from !== to || (environment && environment !== 'elsewhere'))
          .filter(({ examples }) => examples.length >= LEAST_SITES)
          .map(({ examples, exceptions, ...change }) => {
            const { protoForm, word } = examples.find((own) => own.protoForm) ?? examples[0]!;
            const example = [
              protoForm && `*${protoForm.replace(/^\*/, '')} >`,
              word.form,
              word.concept && `‘${word.concept}’`,
            ]
              .filter(Boolean)
              .join(' ');
            return {
              ...change,
              proto: proto.name,
              daughter: nameOf(daughter),
              sites: examples.length,
              exceptions: exceptions.filter(({ explanation }) => explanation === null).length,
              example,
            };
          }),
      ),
    );
  return {
    options,
    languages: languages.map((id) => ({ id, name: nameOf(id) })),
    notes,
    totals,
    patterns: patterns
      .filter(({ isJudged, sites }, i) => isJudged || (i < MOST_PATTERNS && sites >= LEAST_SITES))
      .map(({ sounds, conditioned, ...pattern }) => ({
        ...pattern,
        reflexes: languages.map((id) => sounds[id] ?? ''),
        conditioned: conditioned.map((own) => ({ ...own, language: languages.indexOf(own.language) })),
      })),
    soundChanges: changes,
    regularity: Object.fromEntries(
      [...finish(current.comparison.scored())].flatMap(([id, { score }]) => (score === null ? [] : [[id, score]])),
    ),
  };
}

/** A run takes the place of the unnamed ones of its kind, since a report shows only one of those. */
const saving = <Body extends RunBody>({ store }: Context, kind: RunKind<Body>, run: RunHeader): Saving => ({
  run,
  replaces: savedRuns(store, kind).flatMap(({ id, name }) => (name || id === run.id ? [] : id)),
});

/** `lexicon` is the one that the tree was made from. */
export const treeToSave = (context: Context, lexicon: Lexicon, figures: TreeFigures): Saving =>
  saving(
    context,
    TREE_RUN,
    makeRun(TREE_RUN, { title: treeTitle(figures), method: treeMethod(figures), used: usedByTree(lexicon) }, figures),
  );

export async function prepare(given: Checked<'comparison.prepare'>, context: Context): Promise<void> {
  if (context.project.readOnly) return;
  prepareToSave(context);
  const lexicon = lexiconOf(context);
  const spelling = given.spelling ?? savedRuns(context.store, COMPARISON_RUN)[0]?.options.spelling ?? false;
  const options = given.tree ?? savedRuns(context.store, TREE_RUN)[0]?.options ?? treeOptions.parse({});
  const figures = await context.job('comparison', 'summarise', { spelling });
  const run = makeRun(
    COMPARISON_RUN,
    { title: comparisonTitle(figures), method: comparisonMethod(figures), used: usedByComparison(lexicon) },
    figures,
  );
  const hasTree = figures.languages.filter(({ id }) => !context.store.get('language', id)?.proto).length > 2;
  const trees = hasTree ? [treeToSave(context, lexicon, await context.call('comparison.tree', options))] : [];
  await saveRuns(context, [saving(context, COMPARISON_RUN, run), ...trees]);
}
