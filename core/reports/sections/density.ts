import {
  COUNTED,
  DENSITY_RUN,
  describeReference,
  EXTREMES_NOTE,
  METHOD_NAMES,
  type Efficiency,
  type KeptText,
  type ScoredSentence,
} from '../../density/index.ts';
import { runLabel } from '../../runs/index.ts';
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
  warning,
  type Block,
} from '../document.ts';
import type { Draft } from '../draft.ts';
import type { Section } from '../recipe.ts';
import { captioned } from '../wording.ts';

function efficiencyBlocks(draft: Draft, { languages, base, lines, totalLines }: Efficiency, stale: boolean): Block[] {
  const baseName = languages.find(({ language }) => language === base)?.name ?? base;
  const estimated = languages.filter(({ counting }) => counting === 'letters').map(({ name }) => name);
  const hasStudies = languages.some(({ published, coupe }) => published !== null || coupe !== null);
  const studies = hasStudies
    ? `, beside the published ratios for Europarl (by letter rules) and those of ${draft.cite('coupe')}`
    : '';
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
      caption: captioned(stale, `Syllables as a ratio to ${baseName}${studies}.`),
      columns: [
        { title: 'Language' },
        ...numeric('Ratio', '95% interval', ...(hasStudies ? ['Published', 'Coupé et al.'] : [])),
      ],
      rows: languages.map(({ name, syllables: { ratio, low, high }, published, coupe }) => [
        name,
        score(ratio, 3),
        interval(low, high, 3),
        ...(hasStudies ? [given(published, 3), given(coupe, 3)] : []),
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

function textBlocks(text: KeptText, stale: boolean): Block[] {
  const quoted = (title: string, sentences: ScoredSentence[]): Block[] =>
    sentences.flatMap((sentence, i): Block[] => [
      ...(i ? [] : [paragraph(label(title))]),
      { type: 'example', lines: [[form(sentence.text), ' ', machine(`(${decimal(sentence.score)})`)]] },
    ]);
  return [
    ...(text.warning ? [warning(text.warning)] : []),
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
    ...(text.densest.length ? [note(EXTREMES_NOTE)] : []),
    {
      type: 'figure',
      caption: captioned(stale, 'The sentences’ scores.'),
      chart: {
        kind: 'histogram',
        x: `Score (${METHOD_NAMES[text.method]})`,
        y: 'Sentences',
        bars: text.bins.map(({ from, to, count }) => ({ label: decimal((from + to) / 2), value: count })),
      },
    },
  ];
}

/** Every result was kept for reports, so each is a subject of its own. */
export const densitySection = (draft: Draft, section: Section): Block[] =>
  draft
    .runsFor(DENSITY_RUN, section, ({ id }) => id)
    .flatMap((run) => [
      heading(2, typed(runLabel(run))),
      ...draft.show(run),
      ...('text' in run ? textBlocks(run.text, run.stale) : efficiencyBlocks(draft, run.efficiency, run.stale)),
    ]);
