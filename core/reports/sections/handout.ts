import { lessonOf, misleads, type Statement, type TeachingAids } from '../../divergence/index.ts';
import { basisOf, type Word } from '../../lexicon/records.ts';
import { permutation, seeded } from '../../stats/random.ts';
import {
  form,
  gloss,
  heading,
  ipa,
  joined,
  label,
  note,
  paragraph,
  strong,
  typed,
  type Block,
  type Inline,
  type Table,
} from '../document.ts';
import type { Draft } from '../draft.ts';
import { byLanguages, casesOf, isMachineMade, type Case } from '../pairs.ts';
import { HANDOUT_LABELS, type Section } from '../recipe.ts';

type Lesson = Case & { taught: ReturnType<typeof lessonOf> };

const SIDES = [0, 1] as const;
const UNCHECKED = '† Model-labelled or suggested by the dictionary: not checked by a linguist.';

const falseFriends = (draft: Draft) => casesOf(draft, ({ meaning }) => misleads(meaning));

const withLesson = (item: Case, aids: TeachingAids): Lesson => ({
  ...item,
  taught: lessonOf(item, item.glosses, aids.suggest(item.a, item.b)),
});

const hasMeanings = ({ taught }: Lesson) => taught.every(({ meaning }) => meaning.text);

const labelOf = (draft: Draft, name: keyof typeof HANDOUT_LABELS) => draft.recipe.labels[name] || HANDOUT_LABELS[name];

const dagger = ({ text, unchecked }: Statement) => (text && unchecked ? '†' : '');

const isLabelled = (item: Case) => isMachineMade(basisOf(item, 'meaning'));

const hasDagger = (item: Lesson) =>
  isLabelled(item) || item.taught.some(({ meaning, instead }) => dagger(meaning) || dagger(instead));

const wordOf = (item: Case, side: 0 | 1) => (side ? item.b : item.a);

const named = (draft: Draft, word: Word): Inline[] => [typed(draft.languageName(word)), ' ', form(word.form)];

function wordCells(draft: Draft, item: Lesson, side: 0 | 1): Inline[][] {
  const [word, other, { meaning, instead }] = [wordOf(item, side), wordOf(item, side ? 0 : 1), item.taught[side]];
  return [
    [typed(draft.languageName(word))],
    joined([[form(word.form), isLabelled(item) ? '†' : ''], word.ipa ? [ipa(word.ipa)] : []], ' '),
    meaning.text ? [gloss(meaning.text), dagger(meaning)] : [],
    instead.text ? [typed(draft.languageName(other)), ' ', form(instead.text), dagger(instead)] : [],
  ];
}

/** Columns after the meaning are left out where they would be empty. */
function table(draft: Draft, widths: Partial<Record<keyof typeof HANDOUT_LABELS, number>>, rows: Inline[][][]): Table {
  const columns = Object.entries(widths).map(([name, width]) => ({
    title: labelOf(draft, name as keyof typeof widths),
    width,
  }));
  const filled = (_: unknown, i: number) => i < 3 || rows.some((cells) => cells[i]?.length);
  return { type: 'table', group: 2, columns: columns.filter(filled), rows: rows.map((cells) => cells.filter(filled)) };
}

const WIDTHS = { language: 2.2, word: 2.6, meaning: 4.4, instead: 3.8, notes: 4 };

const noteCell = (section: Section, item: Case, side: 0 | 1) =>
  section.notes && item.note && !side ? [typed(item.note)] : [];

/** Sentences need the width of the page, so they follow the table. */
const examples = (draft: Draft, aids: TeachingAids, items: Lesson[]): Block[] =>
  items.flatMap((item) =>
    item.quotes.flatMap(({ a, b }): Block | [] => {
      const lines = SIDES.flatMap((side): Inline[][] => {
        const [word, sentence] = [wordOf(item, side), side ? b : a];
        const pieces = aids.mark(word, sentence).map(({ text, marked }) => (marked ? strong(text) : form(text)));
        return sentence ? [[label(`${draft.languageName(word)}: `), ...pieces]] : [];
      });
      return lines.length ? { type: 'example', lines } : [];
    }),
  );

function languagePart(draft: Draft, section: Section, aids: TeachingAids, items: Lesson[]): Block[] {
  const title = (name: keyof typeof HANDOUT_LABELS) => heading(3, strong(labelOf(draft, name)));
  const [ready, others] = [items.filter(hasMeanings), items.filter((item) => !hasMeanings(item))];
  const kinds = (['false-friend', 'partial'] as const).flatMap((kind) => {
    const own = ready.filter(({ meaning }) => meaning === kind);
    const rows = own.flatMap((item) =>
      SIDES.map((side) => [...wordCells(draft, item, side), noteCell(section, item, side)]),
    );
    return own.length ? [title(kind === 'partial' ? kind : 'full'), table(draft, WIDTHS, rows)] : [];
  });
  const pairs = others.map((item) => [
    ...named(draft, item.a),
    ' and ',
    ...named(draft, item.b),
    isLabelled(item) ? '†' : '',
  ]);
  const sentences = section.quotes ? examples(draft, aids, items) : [];
  return [
    ...kinds,
    ...(pairs.length ? [title('others'), paragraph(...joined(pairs, '; '), '.')] : []),
    ...(sentences.length ? [title('examples'), ...sentences] : []),
  ];
}

/** For a spreadsheet, which has no headings: the kind and the examples are columns. */
function sheet(draft: Draft, section: Section, items: Lesson[]): Table {
  const rows = items.flatMap((item) =>
    SIDES.map((side) => [
      ...wordCells(draft, item, side),
      noteCell(section, item, side),
      section.quotes
        ? joined(
            item.quotes.map(({ a, b }) => ((side ? b : a) ? [form(side ? b : a)] : [])),
            '\n',
          )
        : [],
    ]),
  );
  const base = table(draft, { ...WIDTHS, examples: 8 }, rows);
  const kinds = items.flatMap((item) => {
    const kind = labelOf(draft, item.meaning === 'partial' ? 'partial' : 'full');
    return [kind, kind].map((text) => [text, hasDagger(item) ? UNCHECKED : '']);
  });
  const columns = [...base.columns, { title: 'Kind', width: 4 }, { title: 'Checked', width: 4 }];
  return {
    ...base,
    columns,
    rows: base.rows.map((cells, i) => [...cells, ...kinds[i]!]),
    caption: 'False friends',
    dataOnly: true,
  };
}

/** False friends for learners: no scores, and nothing that needs a corpus or a model. */
export function handoutSection(draft: Draft, section: Section, aids: TeachingAids): Block[] {
  const { shown, rest } = draft.limited(falseFriends(draft), section, 'pair');
  if (!shown.length) return [];
  const items = shown.map((item) => withLesson(item, aids));
  const groups = [...byLanguages(draft, items)];
  return [
    ...groups.flatMap(([languages, own]) => [
      ...(groups.length > 1 ? [heading(2, typed(languages))] : []),
      ...languagePart(draft, section, aids, own),
    ]),
    ...(items.some(hasDagger) ? [note(UNCHECKED)] : []),
    sheet(draft, section, items),
    ...rest,
  ];
}

/**
 * Each question sets a word's meaning against its false friend's, so a partial one, for which both might be right,
 * is left out. The order is shuffled, but the same in every export.
 */
export function exerciseSection(draft: Draft, section: Section, aids: TeachingAids): Block[] {
  const random = seeded(1);
  const items = casesOf(draft, ({ meaning }) => meaning === 'false-friend')
    .map((item) => withLesson(item, aids))
    .filter((item) => hasMeanings(item) && item.taught[0].meaning.text !== item.taught[1].meaning.text);
  const shuffled = [...permutation(items.length, random)].slice(0, section.limit || undefined).map((i) => items[i]!);
  const { shown, rest } = draft.limited(shuffled, section, 'question');
  if (!shown.length) return [];
  const questions = shown.map((item) => {
    const side = random() < 0.5 ? 0 : 1;
    const [word, right, wrong] = [
      named(draft, wordOf(item, side)),
      item.taught[side].meaning,
      item.taught[side ? 0 : 1].meaning,
    ];
    const [letter, first, second] = random() < 0.5 ? ['a', right, wrong] : ['b', wrong, right];
    return {
      question: [...word, ':\u2003(a) ', gloss(first.text), '\u2003(b) ', gloss(second.text)],
      answer: [`(${letter}) `, ...word, ' ', gloss(right.text), dagger(right)],
      unchecked: right.unchecked,
    };
  });
  return [
    paragraph(typed(labelOf(draft, 'prompt'))),
    { type: 'list', items: questions.map(({ question }) => question) },
    { ...heading(2, typed(labelOf(draft, 'key'))), newPage: true },
    { type: 'list', items: questions.map(({ answer }) => answer) },
    ...(questions.some(({ unchecked }) => unchecked) ? [note(UNCHECKED)] : []),
    ...rest,
  ];
}
