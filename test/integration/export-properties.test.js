import assert from 'node:assert/strict';
import { test } from 'node:test';
import { byId, range } from '#core/collections.ts';
import { basisOf, DEFAULTS, LEXICON_TABLES, swapSides } from '#core/lexicon/records.ts';
import { projectOf } from '../support/lexicon-files.js';
import { randomLexicon } from '../support/random-lexicon.js';

const SEEDS = range(Number(process.env.KINWORD_SEEDS ?? 6));
const TABLES = [...LEXICON_TABLES, 'comment'];

const sorted = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part,
  );

/** Each record as a line of text that names other records by their content, since IDs and numbers may differ. */
function linesOf(tables) {
  const [languages, concepts, words] = [tables.language, tables.concept, tables.word].map(byId);
  const language = (id) => id && `${languages.get(id).name}/${languages.get(id).tag}`;
  const word = (id) =>
    id && [language(words.get(id).language), concepts.get(words.get(id).concept)?.name, words.get(id).form].join();
  const set = (id) =>
    id &&
    tables.member
      .flatMap((own) => (own.cognateSet === id ? `${word(own.word)}:${own.morpheme}` : []))
      .sort()
      .join();
  const pair = ({ a, b, ...own }) => {
    const turned = word(a) < word(b) ? own : { ...own, ...swapSides(own) };
    const given = Object.keys(DEFAULTS.pair).filter(
      (field) => !/^bas/.test(field) && sorted(turned[field] ?? DEFAULTS.pair[field]) !== sorted(DEFAULTS.pair[field]),
    );
    return {
      ...turned,
      bases: {},
      words: [word(a), word(b)].sort(),
      basis: given.map((field) => basisOf(turned, field)),
    };
  };
  const named = {
    language: (own) => own,
    concept: (own) => own,
    word: (own) => ({ ...own, language: language(own.language), concept: concepts.get(own.concept)?.name, origin: '' }),
    cognateSet: (own) => ({ ...own, words: set(own.id), loanOf: set(own.loanOf) }),
    member: (own) => ({ ...own, word: word(own.word), cognateSet: set(own.cognateSet), slot: 0 }),
    borrowing: (own) => ({
      ...own,
      word: word(own.word),
      donorWord: word(own.donorWord),
      donorLanguage: language(own.donorLanguage),
    }),
    pair,
    source: (own) => own,
    comment: (own) => own,
  };
  return Object.entries(named)
    .flatMap(([table, name]) => tables[table].map((row) => `${table} ${sorted({ ...name(row), id: undefined })}`))
    .sort();
}

/** A file numbers what has no ID or name, and that number is no loss. */
function withoutNewNumbers(again, before) {
  const strip = (table, field, isSame) =>
    again[table].map((row) =>
      before[table].some((old) => !old[field] && isSame(old, row)) ? { ...row, [field]: '' } : row,
    );
  const placed = (tables) => (row) =>
    [tables.language.find(({ id }) => id === row.language).name, row.language, row.concept, row.form].join();
  const wordsOf = (tables, { id }) =>
    tables.member
      .flatMap((own) => (own.cognateSet === id ? `${own.word}:${own.morpheme}` : []))
      .sort()
      .join();
  return {
    ...again,
    language: strip('language', 'sourceId', (a, b) => a.id === b.id),
    concept: strip('concept', 'sourceId', (a, b) => a.id === b.id),
    word: strip('word', 'sourceId', (a, b) => placed(before)(a) === placed(again)(b)),
    cognateSet: strip('cognateSet', 'name', (a, b) => wordsOf(before, a) && wordsOf(before, a) === wordsOf(again, b)),
  };
}

const usedIn =
  (rows, ...fields) =>
  ({ id }) =>
    rows.some((row) => fields.some((field) => row[field] === id));
const imported = (basis) => basis || 'imported';

/** What each declared loss does to a project. */
const LOSSES = {
  judgements: ({ member, borrowing, pair }) => ({
    borrowing: borrowing.map((own) => ({ ...own, basis: imported(own.basis) })),
    member: member.map((own) => ({ ...own, basis: imported(own.basis) })),
    pair: pair.map((own) => ({
      ...own,
      basis: imported(own.basis),
      bases: Object.fromEntries(Object.entries(own.bases).map(([field, basis]) => [field, imported(basis)])),
    })),
  }),
  comments: () => ({ comment: [] }),
  bibliography: () => ({ source: [] }),
  languages: ({ language, word, borrowing }) => ({
    language: language.filter(usedIn([...word, ...borrowing], 'language', 'donorLanguage')),
  }),
  concepts: ({ concept, word }) => ({ concept: concept.filter(usedIn(word, 'concept')) }),
  sets: ({ cognateSet, member }) => ({ cognateSet: cognateSet.filter(usedIn(member, 'cognateSet')) }),
};

/** An empty set with nothing written in it is no part of the lexicon. */
const lexiconOf = ({ store }) => {
  const tables = store.tables(TABLES);
  const says = ({ etymon, gloss, note, tags, sources, extra }) =>
    [etymon, gloss, note, tags, sources, Object.keys(extra)].some(({ length }) => length);
  return {
    ...tables,
    cognateSet: tables.cognateSet.filter((set) => says(set) || usedIn(tables.member, 'cognateSet')(set)),
  };
};

for (const format of ['edictor', 'csv', 'xlsx', 'cldf', 'lift'])
  test(`random projects come back from ${format} with exactly the declared losses`, async () => {
    for (const seed of SEEDS) {
      const [project, other] = [projectOf(randomLexicon(seed)), projectOf()];
      const [before, file] = [lexiconOf(project), await project.export(format)];
      let expected = before;
      for (const { kind } of await project.losses(format)) {
        const less = { ...expected, ...LOSSES[kind](expected) };
        assert.notDeepEqual(
          linesOf(less),
          linesOf(expected),
          `seed ${seed}: "${kind}" is declared, but nothing is lost`,
        );
        expected = less;
      }
      assert.deepEqual((await other.import(file)).skipped, []);
      const [found, wanted] = [withoutNewNumbers(lexiconOf(other), before), expected].map(linesOf);
      const only = (lines, others) => lines.filter((line) => !others.includes(line)).slice(0, 3);
      assert.deepEqual(
        { seed, lines: only(found, wanted), count: found.length },
        { seed, lines: only(wanted, found), count: wanted.length },
      );

      assert.deepEqual((await project.import(file)).differences, [], `seed ${seed}`);
      assert.equal(
        linesOf(lexiconOf(project)).join('\n'),
        linesOf(before).join('\n'),
        `seed ${seed}: its own export changes the project`,
      );
    }
  });
