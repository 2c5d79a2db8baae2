import { entered, type ScoredCase } from '../../divergence/index.ts';
import { basisOf, type Row, type Word } from '../../lexicon/records.ts';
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
import { divergenceRuns, FIGURES, figuresOf, type ReportedRuns } from './divergence.ts';

/** A pair's verdicts with who gave them: a person may have judged the meaning of words that a model related. */
function verdictsOf(draft: Draft, item: Case): { verdict: string; credit: string; byMachine: boolean }[] {
  const authorship = draft.facts.authorship('pair', item.id);
  const parts = (['meaning', 'relation'] as const).flatMap((field) => {
    const [value, given] = [item[field], authorship[field]];
    if (!value || !given) return [];
    const basis = BASIS_NAMES[given.basis];
    const signed = `${basis && `${basis} by `}${given.annotator}, ${isoDate(given.time)}`;
    return {
      verdict: VERDICT_NAMES[value] + (field === 'meaning' && entered(item.shift) ? ` (${item.shift})` : ''),
      credit: (given.basis === 'model' ? basis : signed) + (given.disputed ? '; disputed' : ''),
      byMachine: isMachineMade(given.basis),
    };
  });
  return [...Map.groupBy(parts, ({ credit }) => credit).values()].map((alike) => ({
    ...alike[0]!,
    verdict: alike.map(({ verdict }) => verdict).join(', '),
  }));
}

const SIDES = ['A', 'B'] as const;

/** A field of a case, set apart if a machine gave it. */
const fieldOf = (item: Case, field: `${'sense' | 'instead'}${'A' | 'B'}`, style: typeof form): Inline[] =>
  entered(item[field])
    ? [
        style(item[field]),
        isMachineMade(basisOf(item, field)) ? machine(` [${BASIS_NAMES[basisOf(item, field)]}]`) : '',
      ]
    : [];

const senseOf = (item: Case, side: 'A' | 'B') => entered(item[`sense${side}`]) || item.glosses[side === 'A' ? 0 : 1];

function described(draft: Draft, item: Case, side: 'A' | 'B'): Inline[] {
  const [word, sense] = [side === 'A' ? item.a : item.b, senseOf(item, side)];
  const field = `sense${side}` as const;
  const style = item[field] && isMachineMade(basisOf(item, field)) ? (text: string) => machine(`‘${text}’`) : gloss;
  return joined(
    [
      [typed(draft.languageName(word))],
      [form(word.form)],
      word.ipa ? [ipa(word.ipa)] : [],
      sense ? [style(sense)] : [],
    ],
    ' ',
  );
}

function insteadWords(draft: Draft, item: Case): Inline[] {
  const parts = SIDES.map((side): Inline[] => {
    const [word, other]: Word[] = side === 'A' ? [item.a, item.b] : [item.b, item.a];
    const instead = fieldOf(item, `instead${side}`, form);
    return instead.length
      ? [
          typed(`${draft.languageName(other!)} `),
          ...instead,
          typed(` for ${draft.languageName(word!)} `),
          form(word!.form),
        ]
      : [];
  });
  return joined(parts, '; ');
}

function computed(pair: ScoredCase): Inline[] {
  const figures = figuresOf(pair).flatMap((value, i) =>
    value == null ? [] : `${Object.values(FIGURES)[i]} ${decimal(value)}`,
  );
  const flag = pair.falseFriend === null ? 'no evidence of meaning' : pair.falseFriend ? 'flagged' : 'not flagged';
  return [label('Computed: '), machine(`${figures.join(', ')}; ${flag}`), '.'];
}

function entry(draft: Draft, section: Section, item: Case, comments: Row<'comment'>[], runs?: ReportedRuns): Block[] {
  const [found, instead] = [runs?.of(item.a, item.b), insteadWords(draft, item)];
  const verdicts = verdictsOf(draft, item).map(({ verdict, credit, byMachine }) =>
    byMachine ? [machine(`${verdict} [${credit}]`)] : [strong(verdict), typed(` [${credit}]`)],
  );
  const facts: Inline[][] = verdicts.length ? [[label('Verdict: '), ...joined(verdicts, '; '), '.']] : [];
  if (item.override !== null) facts.push([label('Judged similarity of meaning: '), given(item.override, 2), '.']);
  if (instead.length) facts.push([label('Say instead: '), ...instead, '.']);
  if (item.tags.length) facts.push([label('Tags: '), typed(item.tags.join(', ')), '.']);
  if (found) facts.push(computed(found));
  const blocks: Block[] = [
    heading(3, ...described(draft, item, 'A'), ' ~ ', ...described(draft, item, 'B')),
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

function sheet(draft: Draft, section: Section, cases: Case[], runs?: ReportedRuns): Table {
  const sides = SIDES.flatMap((side) => [
    `Language ${side}`,
    `Word ${side}`,
    `Meaning ${side}`,
    `Say instead for ${side}`,
  ]);
  const titles = [
    ...sides,
    'Verdict',
    'Judged by',
    'Similarity of meaning (judged)',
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
      ...(runs ? numeric('Score (computed)', 'Form (computed)', 'Meaning (computed)', 'D_LI (computed)') : []),
    ],
    rows: cases.map((item) => {
      const verdicts = verdictsOf(draft, item);
      return [
        ...[draft.languageName(item.a), form(item.a.form), senseOf(item, 'A'), fieldOf(item, 'insteadA', form)],
        ...[draft.languageName(item.b), form(item.b.form), senseOf(item, 'B'), fieldOf(item, 'insteadB', form)],
        ...(['verdict', 'credit'] as const).map((part) => verdicts.map((given) => given[part]).join('; ')),
        item.override === null ? '' : given(item.override, 2),
        item.tags.join(', '),
        ...(section.notes ? [item.note] : []),
        ...(section.quotes ? [item.quotes.flatMap(({ a, b }) => [a, b].filter(Boolean)).join('\n')] : []),
        ...(runs ? figuresOf(runs.of(item.a, item.b)).map((value) => score(value)) : []),
      ];
    }),
  };
}

/** Pairs that someone has judged or written about. A bare imported link is no case, unless the filter asks for its verdict. */
export function casesSection(draft: Draft, section: Section): Block[] {
  const comments = Map.groupBy(draft.facts.comment, (comment) => comment.target);
  const { verdicts, tags } = draft.recipe.filter;
  const cases = casesOf(
    draft,
    (pair) =>
      Boolean(
        pair.meaning ||
        pair.note ||
        pair.insteadA ||
        pair.insteadB ||
        pair.quotes.length ||
        comments.has(pair.id) ||
        pair.override !== null,
      ) ||
      Boolean(verdicts.length || tags.length) ||
      (!pair.basis && Boolean(pair.relation || pair.tags.length)),
  );
  const found = section.scores ? divergenceRuns(draft, section) : undefined;
  const runs = found?.blocks.length ? found : undefined;
  const { shown, rest } = draft.limited(cases, section, 'pair');
  return [
    ...(runs?.blocks ?? []),
    ...[...byLanguages(draft, shown)].flatMap(([languages, items]) => [
      heading(2, typed(languages)),
      ...items.flatMap((item) => entry(draft, section, item, comments.get(item.id) ?? [], runs)),
    ]),
    ...(shown.length ? [sheet(draft, section, shown, runs)] : []),
    ...rest,
  ];
}
