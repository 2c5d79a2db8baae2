import { count } from '../../text/normalise.ts';
import { given, machine, note, numeric, paragraph, typed, type Block } from '../document.ts';
import type { Draft } from '../draft.ts';
import { VERDICT_NAMES, type Verdict } from '../recipe.ts';
import { ORIGINS, verdictCounter } from '../verdicts.ts';
import { listOf } from '../wording.ts';

function filterNote({ recipe: { filter }, languages }: Draft): Block[] {
  const parts = Object.entries({
    languages: filter.languages.map((id) => languages.get(id)?.name ?? 'a deleted language'),
    tags: filter.tags,
    verdicts: filter.verdicts.map((verdict) => VERDICT_NAMES[verdict]),
    annotators: filter.annotators,
  }).flatMap(([name, chosen]) => (chosen.length ? `${name}: ${chosen.join(', ')}` : []));
  return parts.length ? [paragraph(`This report shows a selection (${parts.join('; ')}).`)] : [];
}

function languageTable({ facts, recipe: { filter } }: Draft): Block[] {
  const inSets = new Set(facts.member.map((member) => member.word));
  const loans = new Set(facts.borrowing.map((loan) => loan.word));
  const byLanguage = Map.groupBy(facts.word, (word) => word.language);
  const rows = facts.language
    .filter(({ id }) => byLanguage.has(id) && (!filter.languages.length || filter.languages.includes(id)))
    .map(({ id, name, tag, glottocode }) => {
      const words = byLanguage.get(id)!;
      const among = (ids: Set<string>) => given(words.filter((word) => ids.has(word.id)).length);
      return [
        typed(name),
        [tag, glottocode].filter(Boolean).join(', '),
        given(words.length),
        among(inSets),
        among(loans),
      ];
    });
  const columns = [{ title: 'Language' }, { title: 'Code' }, ...numeric('Words', 'In cognate sets', 'Borrowed')];
  return rows.length ? [{ type: 'table', caption: 'The lexicon by language.', columns, rows }] : [];
}

function verdictTable(draft: Draft): Block[] {
  const countOf = verdictCounter(draft);
  const origins = ORIGINS.filter(([basis]) => countOf(basis));
  const rows = (Object.keys(VERDICT_NAMES) as Verdict[]).flatMap((verdict) => {
    const cells = origins.map(([basis]) => countOf(basis, verdict));
    return cells.some(Boolean) ? [[VERDICT_NAMES[verdict], ...cells.map((n) => given(n))]] : [];
  });
  const columns = [{ title: 'Verdict' }, ...numeric(...origins.map(([, title]) => title))];
  return rows.length ? [{ type: 'table', caption: 'Verdicts on word pairs, by their origin.', columns, rows }] : [];
}

export function summarySection(draft: Draft): Block[] {
  const { name, word, cognateSet, borrowing, pair, resource } = draft.facts;
  const holdings = [
    ...(word.length
      ? [`${count(word.length, 'word')} in ${count(new Set(word.map((own) => own.language)).size, 'language')}`]
      : []),
    ...Object.entries({ 'cognate set': cognateSet, borrowing, 'word pair': pair }).flatMap(([noun, { length }]) =>
      length ? count(length, noun) : [],
    ),
  ];
  const corpora = resource
    .filter(({ kind }) => kind === 'corpus')
    .map(({ name, size }) => `${name} (${count(size, 'sentence')})`);
  if (corpora.length) holdings.push(`the ${corpora.length > 1 ? 'corpora' : 'corpus'} ${listOf(corpora)}`);
  if (!holdings.length) return [];
  return [
    paragraph(`The project “${name}” holds ${listOf(holdings)}.`),
    ...filterNote(draft),
    note(
      'Computed scores and labels from a model are set in ',
      machine('sans serif'),
      '. Counts and people’s judgements are not.',
    ),
    ...languageTable(draft),
    ...verdictTable(draft),
  ];
}
