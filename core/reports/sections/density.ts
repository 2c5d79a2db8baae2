import {
  METHOD_NAMES,
  type CorpusUsed,
  type DensityRun,
  type Efficiency,
  type ScoredSentence,
} from '../../contract/density.ts';
import { COUNTED, describeReference } from '../../density/index.ts';
import { count } from '../../text/normalise.ts';
import { decimal } from '../../text/numbers.ts';
import {
  form,
  given,
  heading,
  interval,
  label,
  machine,
  note,
  numeric,
  paragraph,
  score,
  typed,
  type Block,
} from '../document.ts';
import type { Draft } from '../draft.ts';
import { captioned, shortHash, staleWarning } from '../wording.ts';

type Text = Extract<DensityRun, { text: unknown }>['text'];

function efficiencyBlocks(
  draft: Draft,
  { languages, base, lines, totalLines, shortest }: Efficiency,
  stale: boolean,
): Block[] {
  const baseName = languages.find(({ language }) => language === base)?.name ?? base;
  draft.methods.add(
    `Languages were compared over the lines that all of them have${shortest ? ` with at least ${shortest} characters` : ''}; intervals resample runs of neighbouring lines.`,
  );
  const estimated = languages.filter(({ counting }) => counting === 'letters').map(({ name }) => name);
  return [
    {
      type: 'table',
      caption: captioned(
        stale,
        `What each language spends on the same content (${decimal(lines, 0)} of ${count(totalLines, 'line')}).`,
      ),
      columns: [{ title: 'Language' }, ...numeric('Syllables', 'Characters', 'Words', 'Sentences')],
      rows: languages.map((row) => [
        row.name,
        ...COUNTED.map((what) => (what === 'syllables' ? score : given)(row[what].total, 0)),
      ]),
    },
    {
      type: 'table',
      caption: captioned(
        stale,
        `Syllables as a ratio to ${baseName}, beside the published ratios for Europarl (by letter rules) and those of ${draft.cite('coupe')}.`,
      ),
      columns: [{ title: 'Language' }, ...numeric('Ratio', '95% interval', 'Published', 'Coupé et al.')],
      rows: languages.map(({ name, syllables: { ratio, low, high }, published, coupe }) => [
        name,
        score(ratio, 3),
        interval(low, high, 3),
        given(published, 3),
        given(coupe, 3),
      ]),
    },
    ...(estimated.length ? [note(`Syllables were estimated from letters for: ${estimated.join(', ')}.`)] : []),
    {
      type: 'figure',
      caption: captioned(stale, `Syllables for the same content, as a ratio to ${baseName}, with 95% intervals.`),
      chart: {
        kind: 'bars',
        axis: `Syllables ÷ ${baseName}`,
        bars: languages.map(({ name, syllables: { ratio, low, high } }) => ({ label: name, value: ratio, low, high })),
      },
    },
  ];
}

function describeMeasure(draft: Draft, { method, reference: { vectors, translations } }: Text): string {
  if (method === 'shannon')
    return `Shannon density is the mean surprisal per character, in nats, under a Kneser–Ney character 5-gram model mixed with an adaptive one (${draft.cite('shannon')}).`;
  const predictor = vectors
    ? `A ridge regression on sentence vectors from ${vectors.name} (hash ${shortHash(vectors.hash)}; licence: ${vectors.licence || 'not recorded'})`
    : `A random forest (${draft.cite('forest')})`;
  return `${predictor} predicted the standardised log ratio of the syllables of a sentence’s translations (${translations.join(', ')}) to its own, and was tested by five-fold cross-validation over stretches of the corpus.`;
}

function textBlocks(draft: Draft, text: Text, stale: boolean): Block[] {
  draft.methods.add(describeMeasure(draft, text));
  const quoted = (title: string, sentences: ScoredSentence[]): Block[] =>
    sentences.flatMap((sentence, i): Block[] => [
      ...(i ? [] : [paragraph(label(title))]),
      { type: 'example', lines: [[form(sentence.text), ' ', machine(`(${decimal(sentence.score)})`)]] },
    ]);
  return [
    {
      type: 'table',
      caption: captioned(
        stale,
        'The text’s density. Higher is denser; the percentile is among the reference’s sentences.',
      ),
      columns: numeric('Sentences', 'Words', 'Syllables', 'Score', 'Percentile'),
      rows: [
        [
          given(text.count),
          given(text.words),
          score(text.syllables, 0),
          score(text.score),
          score(100 * text.percentile, 0),
        ],
      ],
    },
    note(describeReference(text.reference)),
    ...quoted('Densest sentences', text.densest),
    ...quoted('Least dense sentences', text.loosest),
    {
      type: 'figure',
      caption: captioned(stale, 'The sentences’ scores.'),
      chart: {
        kind: 'histogram',
        x: METHOD_NAMES[text.method],
        y: 'Sentences',
        bars: text.bins.map(({ from, to, count }) => ({ label: decimal((from + to) / 2), value: count })),
      },
    },
  ];
}

export const densitySection = (draft: Draft, runs: DensityRun[]): Block[] =>
  runs.flatMap((run) => {
    const corpora: CorpusUsed[] = 'text' in run ? run.text.reference.corpora : run.efficiency.corpora;
    const stale = corpora.some(({ hash }) => hash && !draft.facts.resource.some((resource) => resource.hash === hash));
    for (const { hash } of corpora) draft.resources.add(hash);
    draft.methods.add(
      `Syllables were counted as the nuclei of eSpeak NG phonemes (${draft.cite('espeak')}), with numbers and abbreviations as spoken.`,
    );
    return [
      heading(2, typed(run.name)),
      ...(stale ? [staleWarning(run.time)] : []),
      ...('text' in run ? textBlocks(draft, run.text, stale) : efficiencyBlocks(draft, run.efficiency, stale)),
    ];
  });
