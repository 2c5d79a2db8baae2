import { Argument, Option, type Command } from 'commander';
import type { Call } from '#core/contract/index.ts';
import {
  WORD_COLUMNS,
  WORD_STATES,
  type WordQuery,
  type PairRow,
  type WordBrief,
} from '#core/contract/curation/queries.ts';
import { UserError } from '#core/errors.ts';
import type { Cell } from '#core/formats/grid.ts';
import { unique } from '#core/collections.ts';
import { basisOf, glossOf, type Language } from '#core/lexicon/records.ts';
import { languageLabel, requireLanguage } from '#core/text/languages.ts';
import { commaList, define, print, table, when, withProject } from './support.ts';

interface Filters {
  search?: string;
  language?: string;
  state?: (typeof WORD_STATES)[number];
  since?: number;
  tag?: string;
  sort?: WordQuery['sort'];
}

/** A listing: its items for --json, and a row of cells for each. */
export type Listing = (
  call: Call,
  filters: Filters,
  languages: Language[],
) => Promise<{ items: object[]; rows: Cell[][] }>;

export const labeller = (languages: Language[]) => {
  const labels = new Map(languages.map((language) => [language.id, languageLabel(language)]));
  return (id: string) => labels.get(id) ?? '';
};

function pairListing(pairs: PairRow[], languages: Language[]) {
  const label = labeller(languages);
  const items = pairs.map(({ a, b, verdict }) => ({
    ...verdict,
    a: a.form,
    b: b.form,
    languages: [label(a.language), label(b.language)],
    words: [a.id, b.id],
  }));
  const basesOf = ({ verdict }: PairRow) =>
    unique(
      (['relation', 'meaning'] as const).flatMap((field) =>
        verdict?.[field] ? basisOf(verdict, field) || 'person' : [],
      ),
    );
  const rows = items.map((item, i) => [
    `${item.languages[0]}:${item.a}`,
    `${item.languages[1]}:${item.b}`,
    item.relation ?? '',
    item.meaning ?? '',
    basesOf(pairs[i]!).join(', '),
    item.note ?? '',
  ]);
  return { items, rows: [['a', 'b', 'relation', 'meaning', 'basis', 'note'], ...rows] };
}

/** What `list` can show. Another area adds its own when it registers. */
export const LISTINGS: Record<string, Listing> = {
  async words(call, { language, ...filters }, languages) {
    const label = labeller(languages);
    const found = await call('words.find', {
      ...filters,
      language: language && requireLanguage(languages, language).id,
    });
    const words = (await call('words.rows', { rows: [...found] })).filter((word) => word !== null);
    const items = words.map(({ conceptName, origin: _origin, n: _n, ...word }) => ({
      ...word,
      language: label(word.language),
      concept: conceptName,
      gloss: glossOf(word),
    }));
    const rows = items.map((word) => [
      word.id,
      word.language,
      word.form,
      word.ipa,
      word.concept,
      word.gloss,
      word.sets.map((set) => set.label).join('; '),
    ]);
    return { items, rows: [['id', 'language', 'form', 'ipa', 'concept', 'meanings', 'sets'], ...rows] };
  },
  async sets(call, { search, since }, languages) {
    const label = labeller(languages);
    const sets = (await call('sets.rows', { rows: [...(await call('sets.find', { search, since }))] })).filter(
      (set) => set !== null,
    );
    const items = sets.map(({ n: _n, ...set }) => ({
      ...set,
      words: set.words.map((word): WordBrief => ({ ...word, language: label(word.language) })),
    }));
    const rows = items.map((set) => [
      set.id,
      set.label,
      set.words.map(({ language, form }) => `${language}:${form}`).join(' '),
    ]);
    return { items, rows: [['id', 'set', 'words'], ...rows] };
  },
  cases: async (call, _, languages) => pairListing(await call('pairs.list', { cases: true }), languages),
  pairs: async (call, _, languages) => pairListing(await call('pairs.list', {}), languages),
  languages: (_call, _, items) =>
    Promise.resolve({ items, rows: [['id', 'tag', 'name'], ...items.map(({ id, tag, name }) => [id, tag, name])] }),
  async concepts(call) {
    const counts = await call('concepts.coded', {});
    const unchecked = new Set(await call('concepts.unchecked', {}));
    const items = (await call('concepts.list', {})).map((concept) => ({
      ...concept,
      coded: counts[concept.id] ?? 0,
      unchecked: unchecked.has(concept.id),
    }));
    return {
      items,
      rows: [
        ['id', 'concept', 'words', 'coded', 'unchecked'],
        ...items.map(({ id, name, words, coded, unchecked }) => [id, name, words, coded, unchecked ? 'yes' : '']),
      ],
    };
  },
  async tags(call) {
    const items = (await call('tags.list', {})).map((tag) => ({ tag }));
    return { items, rows: [['tag'], ...items.map(({ tag }) => [tag])] };
  },
  async sources(call) {
    const items = await call('sources.list', {});
    return { items, rows: [['key', 'citation'], ...items.map(({ key, citation }) => [key, citation])] };
  },
  async conflicts(call) {
    const items = await call('conflicts.list', {});
    const rows = items.map(({ subject, question, sides }, i) => [
      i + 1,
      subject,
      question,
      sides.map((side) => `${side.annotator}: ${side.value}`).join(' | '),
    ]);
    return { items, rows: [['number', 'about', 'question', 'sides'], ...rows] };
  },
  async history(call, { since }) {
    const items = await call('history.recent', { since });
    return {
      items,
      rows: [
        ['time', 'annotator', 'change', ''],
        ...items.map((step) => [when(step.time), step.annotator, step.label, step.undone ? 'undone' : '']),
      ],
    };
  },
};

function date(text: string): number {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(`${text}T00:00`) : NaN;
  if (Number.isNaN(time)) throw new UserError(`--since takes a date such as 2027-01-31, not "${text}".`);
  return time;
}

function sortKeys(text: string): WordQuery['sort'] {
  return commaList(text).map((key) => {
    const by = WORD_COLUMNS.find((column) => [column, `${column}:desc`].includes(key));
    if (!by) throw new UserError(`--sort takes ${WORD_COLUMNS.join(', ')}, not "${key}".`);
    return { by, descending: key !== by };
  });
}

export function register(program: Command): void {
  define(program, 'list <project>', 'List what a project holds.', 'list romance.kinword words --search noapte')
    .addArgument(new Argument('<what>', 'what to list').choices(Object.keys(LISTINGS)))
    .option('--search <text>', 'words or sets with this text, whatever its case and accents')
    .option('--language <language>', 'words of this language')
    .addOption(new Option('--state <state>', 'words in this state').choices(WORD_STATES.slice(1)))
    .option('--tag <tag>', 'words with this tag')
    .option('--sort <columns>', `sort words by ${WORD_COLUMNS.join(', ')}; "form:desc" reverses one`, sortKeys)
    .option('--since <date>', 'words, sets or history changed from this day on', date)
    .action((project: string, what: string, filters: Filters) =>
      withProject(project, 'read', async (call) => {
        const { items, rows } = await LISTINGS[what]!(call, filters, (await call('project.info', {}))?.languages ?? []);
        print({ [what]: items }, () => table(rows));
      }),
    );
}
