import type { Contribution } from '../../intelligibility/index.ts';
import type { Row, Word } from '../../lexicon/records.ts';
import { decimal } from '../../text/numbers.ts';
import {
  form,
  given,
  gloss,
  heading,
  ipa,
  joined,
  label,
  machine,
  note,
  numeric,
  paragraph,
  score,
  strong,
  typed,
  type Block,
  type Inline,
  type Table,
} from '../document.ts';
import { isoDate, type Draft } from '../draft.ts';
import { BASIS_NAMES, byLanguages, casesOf, isMachineMade, type Case } from '../pairs.ts';
import { VERDICT_NAMES, type Section } from '../recipe.ts';

/** What the latest current run says of a pair, and which run that is. */
export interface PairScores {
  source: string;
  of: (a: Word, b: Word) => Pick<Contribution, 'form' | 'meaning' | 'basis' | 'value'> | undefined;
}

/** A pair's verdicts with who gave them: a person may have judged the meaning of words that a model related. */
function verdictsOf(draft: Draft, item: Case): { verdict: string; credit: string; byMachine: boolean }[] {
  const authorship = draft.facts.authorship('pair', item.id);
  const parts = (['meaning', 'relation'] as const).flatMap((field) => {
    const [value, given] = [item[field], authorship[field]];
    if (!value || !given) return [];
    const basis = BASIS_NAMES[given.basis];
    const signed = `${basis && `${basis} by `}${given.annotator}, ${isoDate(given.time)}`;
    return {
      verdict: VERDICT_NAMES[value] + (field === 'meaning' && item.shift ? ` (${item.shift})` : ''),
      credit: (given.basis === 'model' ? basis : signed) + (given.disputed ? '; disputed' : ''),
      byMachine: isMachineMade(given.basis),
    };
  });
  return [...Map.groupBy(parts, ({ credit }) => credit).values()].map((alike) => ({
    ...alike[0]!,
    verdict: alike.map(({ verdict }) => verdict).join(', '),
  }));
}

const described = (draft: Draft, word: Word, sense: string): Inline[] =>
  joined(
    [
      [typed(draft.languageName(word))],
      [form(word.form)],
      word.ipa ? [ipa(word.ipa)] : [],
      sense ? [gloss(sense)] : [],
    ],
    ' ',
  );

/** A meaning similarity that a verdict or a median stands in for was not measured, and is not shown as if it were. */
function measured(item: Case, scores: PairScores | undefined) {
  const found = scores?.of(item.a, item.b);
  return found && { ...found, meaning: found.basis === 'source' ? found.meaning : null };
}

function entry(draft: Draft, section: Section, item: Case, comments: Row<'comment'>[], scores?: PairScores): Block[] {
  const found = measured(item, scores);
  const verdicts = verdictsOf(draft, item).map(({ verdict, credit, byMachine }) =>
    byMachine ? [machine(`${verdict} [${credit}]`)] : [strong(verdict), typed(` [${credit}]`)],
  );
  const facts: Inline[][] = verdicts.length ? [[label('Verdict: '), ...joined(verdicts, '; '), '.']] : [];
  if (item.override !== null) facts.push([label('Judged similarity of meaning: '), given(item.override, 2), '.']);
  if (item.tags.length) facts.push([label('Tags: '), typed(item.tags.join(', ')), '.']);
  if (found) {
    const meaning = found.meaning === null ? '' : `, meaning ${decimal(found.meaning)}`;
    facts.push([
      label('Computed: '),
      machine(`form ${decimal(found.form)}${meaning}, index ${decimal(found.value)}`),
      '.',
    ]);
  }
  const blocks: Block[] = [
    heading(3, ...described(draft, item.a, item.senseA), ' ~ ', ...described(draft, item.b, item.senseB)),
    ...(facts.length ? [paragraph(...joined(facts, ' '))] : []),
  ];
  if (section.notes) {
    if (item.note) blocks.push(paragraph(typed(item.note)));
    for (const { id, text } of comments) {
      const author = draft.facts.authorship('comment', id).annotators[0];
      blocks.push(note(label('Comment by '), typed(author ?? '')), paragraph(typed(text)));
    }
  }
  for (const { a, b, source } of section.quotes ? item.quotes : []) {
    const lines = [a, b].filter(Boolean).map((sentence): Inline[] => [form(sentence)]);
    if (source) lines.at(-1)?.push(' (', typed(source), ')');
    if (lines.length) blocks.push({ type: 'example', lines });
  }
  return blocks;
}

function sheet(draft: Draft, section: Section, cases: Case[], scores?: PairScores): Table {
  const sides = ['A', 'B'].flatMap((side) => [`Language ${side}`, `Word ${side}`, `Meaning ${side}`]);
  const titles = [
    ...sides,
    'Verdict',
    'Judged by',
    'Tags',
    ...(section.notes ? ['Note'] : []),
    ...(section.quotes ? ['Examples'] : []),
  ];
  return {
    type: 'table',
    dataOnly: true,
    caption: 'Annotated word pairs',
    columns: [
      ...titles.map((title) => ({ title })),
      ...(scores ? numeric('Form (computed)', 'Meaning (computed)', 'Index (computed)') : []),
    ],
    rows: cases.map((item) => {
      const [found, verdicts] = [measured(item, scores), verdictsOf(draft, item)];
      return [
        ...[draft.languageName(item.a), form(item.a.form), item.senseA],
        ...[draft.languageName(item.b), form(item.b.form), item.senseB],
        ...(['verdict', 'credit'] as const).map((part) => verdicts.map((given) => given[part]).join('; ')),
        item.tags.join(', '),
        ...(section.notes ? [item.note] : []),
        ...(section.quotes ? [item.quotes.flatMap(({ a, b }) => [a, b].filter(Boolean)).join('\n')] : []),
        ...(scores ? [score(found?.form), score(found?.meaning), score(found?.value)] : []),
      ];
    }),
  };
}

/** Pairs that someone has judged or written about. A bare imported link is no case, unless the filter asks for its verdict. */
export async function casesSection(
  draft: Draft,
  section: Section,
  findScores: (cases: Case[]) => Promise<PairScores | undefined>,
): Promise<Block[]> {
  const comments = Map.groupBy(draft.facts.comment, (comment) => comment.target);
  const { verdicts, tags } = draft.recipe.filter;
  const cases = casesOf(
    draft,
    (pair) =>
      Boolean(pair.meaning || pair.note || pair.quotes.length || comments.has(pair.id) || pair.override !== null) ||
      Boolean(verdicts.length || tags.length) ||
      (!pair.basis && Boolean(pair.relation || pair.tags.length)),
  );
  if (!cases.length) return [];
  const { shown, rest } = draft.limited(cases, section, 'pair');
  const scores = section.scores ? await findScores(shown) : undefined;
  return [
    ...(scores
      ? [note(`Computed scores run from 0 to 1, with the first word as the speaker’s (${scores.source}).`)]
      : []),
    ...[...byLanguages(draft, shown)].flatMap(([languages, items]) => [
      heading(2, typed(languages)),
      ...items.flatMap((item) => entry(draft, section, item, comments.get(item.id) ?? [], scores)),
    ]),
    sheet(draft, section, shown, scores),
    ...rest,
  ];
}
