import type { Agreement } from '../../contract/team.ts';
import { count } from '../../text/normalise.ts';
import { decimal } from '../../text/numbers.ts';
import { given, numeric, paragraph, score, typed, type Block } from '../document.ts';
import type { Draft } from '../draft.ts';
import type { Section } from '../recipe.ts';

export function agreementSection(draft: Draft, agreement: Agreement): Block[] {
  const pairs = agreement.pairs.filter(({ a, b }) => draft.showsWorkOf(a, b));
  if (!pairs.length) return [];
  draft.methods.add(
    `Agreement on verdicts is Cohen’s κ (${draft.cite('kappa')}) for two annotators and α (${draft.cite('alpha')}) for all; agreement on cognate sets is the B-cubed F-score.`,
  );
  const overall = Object.entries({ relatedness: agreement.relation, meaning: agreement.meaning }).flatMap(
    ([what, { alpha, n }]) => (alpha === null ? [] : `${decimal(alpha)} for ${what} (${count(n, 'pair')})`),
  );
  return [
    ...(overall.length
      ? [paragraph(`Over all annotators and the whole project, Krippendorff’s α is ${overall.join(' and ')}.`)]
      : []),
    {
      type: 'table',
      caption: 'Agreement between annotators. Each n counts the pairs or words that both have judged.',
      columns: [{ title: 'Annotators' }, ...numeric('Relatedness κ', 'n', 'Meaning κ', 'n', 'Sets F', 'n')],
      rows: pairs.map(({ a, b, relation, meaning, sets }) => [
        [typed(a), ' and ', typed(b)],
        ...[relation, meaning].flatMap(({ kappa, n }) => [score(kappa), given(n)]),
        score(sets?.f),
        given(sets?.n ?? 0),
      ]),
    },
  ];
}

/** One gesture of the project's history. */
export interface LogEntry {
  time: number;
  annotator: string;
  label: string;
  undone: boolean;
  records: number;
  /** What it changed, in a few words; only worked out for the entries that are shown. */
  subject: () => string;
}

export function logSection(draft: Draft, section: Section, log: LogEntry[]): Block[] {
  const { shown, rest } = draft.limited(
    log.filter(({ annotator }) => draft.showsWorkOf(annotator)),
    section,
    'step',
  );
  if (!shown.length) return [];
  const widths = { Time: 3.4, Annotator: 2.6, Action: 3, Change: 6.5 };
  return [
    {
      type: 'table',
      caption: 'Changes to the project, newest first.',
      columns: [
        ...Object.entries(widths).map(([title, width]) => ({ title, width })),
        { title: 'Records', align: 'right', width: 1.7 },
      ],
      rows: shown.map(({ time, annotator, label, undone, records, subject }) => [
        new Date(time).toLocaleString('sv').slice(0, 16),
        annotator,
        undone ? `${label} (undone)` : label,
        subject(),
        given(records),
      ]),
    },
    ...rest,
  ];
}
