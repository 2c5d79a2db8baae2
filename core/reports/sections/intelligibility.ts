import { chunks, unique } from '../../collections.ts';
import {
  asymmetries,
  cellOf,
  describeOptions,
  INDEX_NAMES,
  isPublished,
  KEPT_CHOICES,
  type ListedRun,
  BASELINE_NAMES,
  type Agreement,
  type Validation,
} from '../../intelligibility/index.ts';
import { count } from '../../text/normalise.ts';
import { decimal, pValue } from '../../text/numbers.ts';
import { given, heading, interval, machine, numeric, score, typed, type Block } from '../document.ts';
import { isoDate, type Draft } from '../draft.ts';
import { captioned, listOf, shortHash, staleWarning } from '../wording.ts';

/** A run with the name and licence of its encoder, if it used one. */
export interface ReportedRun extends ListedRun {
  encoder?: { name: string; licence: string };
}

/** More bars than this would not fit on a page, and more languages than this not across one. */
const [MOST_BARS, MOST_COLUMNS] = [42, 12];

function meaningSource(draft: Draft, { options, meaningHash, encoder }: ReportedRun): string {
  if (options.meaning === 'corpus') return 'the words’ distribution over aligned sentences';
  if (options.meaning === 'static') {
    for (const { kind, hash } of draft.facts.resource) if (kind === 'vectors') draft.resources.add(hash);
    return `the cosine of aligned word vectors (hash ${shortHash(meaningHash)})`;
  }
  const model = `${encoder?.name ?? (options.model || 'the default encoder')} (hash ${shortHash(meaningHash)}; licence: ${encoder?.licence || 'not recorded'})`;
  return `contextual embeddings from ${model}, clustered by affinity propagation (${draft.cite('affinity')})`;
}

export function describeMethod(draft: Draft, run: ReportedRun): void {
  const { options, languages, scores } = run;
  draft.resources.add(run.corpus.hash);
  const index =
    options.index === 'dli'
      ? `the lexical intelligibility index D_LI (${draft.cite('dli')})`
      : `Kinword’s listener index, a variant of D_LI (${draft.cite('dli')})`;
  const sounds = `eSpeak NG phonemes, unless a transcription had been entered`;
  const form =
    options.index === 'listener'
      ? `the speaker’s sounds (${draft.cite('espeak')}) and the listener’s spelling`
      : options.form === 'sound'
        ? `${sounds} (${draft.cite('espeak')})`
        : 'spellings without accents';
  const coverage = scores.map((cell) => 100 * cell.coverage);
  const choices = [
    `matching: ${listOf(unique(languages.map(({ matching, name }) => matching.replace(` for ${name}`, ''))))}`,
    `${options.stopList === 'published' ? 'spaCy’s' : 'the project’s'} stop words`,
    options.inflected ? 'inflected tokens' : 'dictionary forms',
    `doubtful links ${options.doubtful ? 'included' : 'excluded'}`,
    `proposals accepted in bulk ${options.proposals ? 'included' : 'excluded'}`,
    `seed ${options.seed}`,
    ...(isPublished(options) ? KEPT_CHOICES : []),
  ];
  draft.methods.add(
    `Intelligibility was scored on ${isoDate(run.time)}${run.stale ? ' (now out of date)' : ''} with ${index}, over ${count(run.corpus.size, 'sentence')} of ${options.corpus} (hash ${shortHash(run.corpus.hash)}). ` +
      `Form similarity compared ${form}; meaning similarity came from ${meaningSource(draft, run)}. Options were as follows: ${choices.join('; ')}. ` +
      `Related words with evidence of their meaning covered ${decimal(Math.min(...coverage), 0)}–${decimal(Math.max(...coverage), 0)}% of content tokens. Intervals are 95% bootstrap intervals.`,
  );
}

function selected(draft: Draft, run: ReportedRun): ReportedRun {
  const chosen = draft.recipe.filter.languages;
  const languages = run.languages.filter(({ id }) => chosen.length < 2 || chosen.includes(id));
  const idOf = (label: string) => run.languages.find((language) => language.label === label)?.id ?? '';
  const scores = run.scores.filter((cell) => draft.showsLanguages(idOf(cell.speaker), idOf(cell.listener)));
  return { ...run, languages, scores };
}

const namer = (run: ListedRun) => (label: string) =>
  run.languages.find((language) => language.label === label)?.name ?? label;

function matrix(run: ReportedRun): Block[] {
  const known = run.scores.flatMap((cell) => cell.score ?? []);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  return [...chunks(run.languages, MOST_COLUMNS)].map((listeners) => ({
    type: 'table',
    caption: captioned(
      run.stale,
      `${INDEX_NAMES[run.options.index]} for a text in the speaker’s language (row) and a listener of another (column). Darker is higher.`,
    ),
    columns: [
      { title: 'Speaker' },
      ...listeners.map(({ name, label }) => ({
        title: run.languages.length > 6 ? label : name,
        align: 'center' as const,
      })),
    ],
    rows: run.languages.map((speaker) => [
      typed(speaker.name),
      ...listeners.map((listener) => {
        const value = cellOf(run, speaker.label, listener.label)?.score ?? null;
        return {
          content: [score(value, 3)],
          shade: value === null ? undefined : 0.1 + (0.9 * (value - least)) / (most - least || 1),
        };
      }),
    ]),
  }));
}

function details(run: ReportedRun): Block[] {
  const [name, gaps] = [namer(run), asymmetries(run)];
  const roles = [{ title: 'Speaker' }, { title: 'Listener' }];
  const bars = run.scores
    .flatMap(({ speaker, listener, score: value, low, high }) =>
      value === null
        ? []
        : { label: `${name(speaker)} → ${name(listener)}`, value, low: low ?? value, high: high ?? value },
    )
    .sort((a, b) => b.value - a.value);
  const blocks: Block[] = [
    {
      type: 'table',
      caption: captioned(
        run.stale,
        'Scores with their 95% intervals. Coverage is the share of content tokens with a related word whose meaning has evidence.',
      ),
      columns: [...roles, ...numeric('Score', '95% interval', 'Coverage', 'Content tokens')],
      rows: run.scores.map((cell) => [
        name(cell.speaker),
        name(cell.listener),
        score(cell.score, 3),
        interval(cell.low, cell.high, 3),
        score(cell.coverage),
        given(cell.contentTokens),
      ]),
    },
  ];
  if (bars.length && bars.length <= MOST_BARS)
    blocks.unshift({
      type: 'figure',
      caption: captioned(run.stale, 'Computed intelligibility from speaker to listener, with 95% intervals.'),
      chart: { kind: 'bars', axis: INDEX_NAMES[run.options.index], bars },
    });
  if (gaps.length)
    blocks.push({
      type: 'table',
      caption: captioned(
        run.stale,
        'Asymmetries, widest first. In each row the listener understands the speaker better than the reverse.',
      ),
      columns: [...roles, ...numeric('Score', 'Reverse', 'Mean', 'Gap', 'Ratio'), { title: 'Intervals' }],
      rows: gaps.map((gap) => [
        name(gap.speaker),
        name(gap.listener),
        ...[gap.score, gap.reverse, gap.mean, gap.gap].map((value) => score(value, 3)),
        score(gap.ratio),
        machine(gap.clear ? 'apart' : 'overlap'),
      ]),
    });
  return blocks;
}

const opening = (run: ListedRun, title: string): Block[] => [
  heading(2, typed(title)),
  ...(run.stale ? [staleWarning(run.time)] : []),
];

export const intelligibilitySection = (draft: Draft, runs: ReportedRun[]): Block[] =>
  runs.flatMap((whole) => {
    const run = selected(draft, whole);
    if (!run.scores.length) return [];
    describeMethod(draft, whole);
    return [...opening(run, describeOptions(run.options)), ...matrix(run), ...details(run)];
  });

const significance = (p: number | null) => ({ ...score(p), text: pValue(p) });

export interface Validated {
  run: ReportedRun;
  /** Where the human scores come from. */
  source: string;
  validation: Validation;
}

export const validationSection = (draft: Draft, validated: Validated[]): Block[] =>
  validated.flatMap(({ run, source, validation }): Block[] => {
    const { column, points, baselines, n } = validation;
    if (n < 3) return [];
    describeMethod(draft, run);
    const origin = /gooskens/i.test(source) ? `${source} (${draft.cite('gooskens')})` : source;
    draft.methods.add(
      `Scores were correlated with the human scores “${column}” of ${origin}, over ${count(n, 'directed language pair')}.`,
    );
    const row = (title: string, { n, spearman, low, high, p, pearson }: Agreement) => [
      title,
      given(n),
      score(spearman),
      interval(low, high),
      significance(p),
      score(pearson),
    ];
    const [index, name] = [INDEX_NAMES[run.options.index], namer(run)];
    return [
      ...opening(run, `${describeOptions(run.options)}: ${column}`),
      {
        type: 'table',
        caption: captioned(run.stale, `Correlation with the human scores of ${source}, over all the run’s languages.`),
        columns: [{ title: 'Measure' }, ...numeric('n', 'Spearman’s ρ', '95% interval', 'p', 'Pearson’s r')],
        rows: [
          row(index, validation),
          row(BASELINE_NAMES.chrF, baselines.chrF),
          row(BASELINE_NAMES.levenshtein, baselines.levenshtein),
        ],
      },
      {
        type: 'figure',
        caption: captioned(run.stale, 'Human against computed scores. Each point is labelled speaker→listener.'),
        chart: {
          kind: 'scatter',
          x: `${index} (computed)`,
          y: `${column} (human)`,
          points: points.map(({ speaker, listener, score: x, human: y }) => ({
            x,
            y,
            label: `${speaker}→${listener}`,
          })),
        },
      },
      {
        type: 'table',
        dataOnly: true,
        caption: captioned(run.stale, 'Human and computed scores.'),
        columns: [{ title: 'Speaker' }, { title: 'Listener' }, ...numeric('Human', 'Computed')],
        rows: points.map((point) => [
          name(point.speaker),
          name(point.listener),
          given(point.human, 2),
          score(point.score, 3),
        ]),
      },
    ];
  });
