import { basisOf, type Word } from '../../lexicon/records.ts';
import { permutation, seeded } from '../../stats/random.ts';
import {
  form,
  gloss,
  heading,
  ipa,
  joined,
  note,
  paragraph,
  typed,
  type Block,
  type Inline,
  type Table,
} from '../document.ts';
import type { Draft } from '../draft.ts';
import { byLanguages, casesOf, isMachineMade, type Case } from '../pairs.ts';
import { HANDOUT_LABELS, type Section } from '../recipe.ts';

const falseFriends = (draft: Draft) =>
  casesOf(draft, ({ meaning }) => meaning === 'false-friend' || meaning === 'partial');

const labelOf = (draft: Draft, name: keyof typeof HANDOUT_LABELS) => draft.recipe.labels[name] || HANDOUT_LABELS[name];

const meaningsDiffer = ({ senseA, senseB }: Case) => Boolean(senseA && senseB && senseA !== senseB);

/** A dagger after whatever a machine gave and nobody has checked. */
const dagger = (item: Case, field: 'meaning' | `${'sense' | 'instead'}${'A' | 'B'}`) =>
  isMachineMade(basisOf(item, field)) ? '†' : '';

function table(draft: Draft, section: Section, cases: Case[]): Table {
  const row = (item: Case, side: 'a' | 'b'): Inline[][] => {
    const word = item[side];
    const [sense, instead, other] =
      side === 'a' ? [item.senseA, item.insteadA, item.b] : [item.senseB, item.insteadB, item.a];
    const letter = side === 'a' ? 'A' : 'B';
    const examples = section.quotes ? item.quotes.map((quote) => (quote[side] ? [form(quote[side])] : [])) : [];
    return [
      [typed(draft.languageName(word))],
      joined([[form(word.form), dagger(item, 'meaning')], word.ipa ? [ipa(word.ipa)] : []], ' '),
      sense ? [gloss(sense), dagger(item, `sense${letter}`)] : [],
      instead ? joined([[typed(draft.languageName(other))], [form(instead)], sense ? [gloss(sense)] : []], ' ') : [],
      joined(examples, '\n'),
      section.notes && item.note && side === 'b' ? [typed(item.note)] : [],
    ];
  };
  const rows = cases.flatMap((item) => [row(item, 'a'), row(item, 'b')]);
  const columns = (
    [
      ['language', 2.6],
      ['word', 2.6],
      ['meaning', 3.4],
      ['instead', 3],
      ['examples', 4.4],
      ['notes', 4.4],
    ] as const
  ).map(([name, width]) => ({ title: labelOf(draft, name), width }));
  const filled = (_: unknown, i: number) => i < 3 || rows.some((cells) => cells[i]?.length);
  return { type: 'table', group: 2, columns: columns.filter(filled), rows: rows.map((cells) => cells.filter(filled)) };
}

/** False friends for learners: no scores, and nothing that needs a corpus or a model. */
export function handoutSection(draft: Draft, section: Section): Block[] {
  const { shown, rest } = draft.limited(falseFriends(draft), section, 'pair');
  if (!shown.length) return [];
  const groups = [...byLanguages(draft, shown)];
  return [
    ...(shown.some((item) => (['meaning', 'senseA', 'senseB'] as const).some((field) => dagger(item, field)))
      ? [note('† Model-labelled: not checked by a linguist.')]
      : []),
    ...groups.flatMap(([languages, cases]) => [
      ...(groups.length > 1 ? [heading(2, typed(languages))] : []),
      table(draft, section, cases),
    ]),
    { ...table(draft, section, shown), caption: 'False friends', dataOnly: true },
    ...rest,
  ];
}

/** Each question sets a word's meaning against its false friend's. The order is shuffled, but the same in every export. */
export function exerciseSection(draft: Draft, section: Section): Block[] {
  const random = seeded(1);
  const cases = falseFriends(draft).filter(meaningsDiffer);
  const shuffled = [...permutation(cases.length, random)].slice(0, section.limit || undefined).map((i) => cases[i]!);
  const { shown, rest } = draft.limited(shuffled, section, 'question');
  if (!shown.length) return [];
  const named = (word: Word): Inline[] => [typed(draft.languageName(word)), ' ', form(word.form)];
  const questions = shown.map(({ a, b, senseA, senseB }) => {
    const [word, right, wrong] = random() < 0.5 ? [a, senseA, senseB] : [b, senseB, senseA];
    const [letter, first, second] = random() < 0.5 ? ['a', right, wrong] : ['b', wrong, right];
    return {
      question: [...named(word), ':\u2003(a) ', gloss(first), '\u2003(b) ', gloss(second)],
      answer: [`(${letter}) `, ...named(word), ' ', gloss(right)],
    };
  });
  return [
    paragraph(typed(labelOf(draft, 'prompt'))),
    { type: 'list', items: questions.map(({ question }) => question) },
    { ...heading(2, typed(labelOf(draft, 'key'))), newPage: true },
    { type: 'list', items: questions.map(({ answer }) => answer) },
    ...rest,
  ];
}
