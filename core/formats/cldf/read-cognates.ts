import { unique } from '../../collections.ts';
import { chooseCoding } from '../codings.ts';
import type { Draft, DraftMember, DraftSet, DraftWord } from '../draft.ts';
import { isYes } from '../grid.ts';
import { addCodedWords, NamedSets, type CodedWord } from '../table/codes.ts';
import { basisNamed } from '../unwritten.ts';
import type { CldfRow, Dataset } from './rows.ts';
import { countsMorphemes, givesPlaces, morphemeOf } from './slices.ts';

type Words = Map<string, DraftWord[]>;

export const isAutomatic = (method: string): boolean =>
  !/expert|manual|hand/i.test(method) &&
  /^auto|lexstat|\bsca\b|lingpy|lingrex|infomap|turchin|edit.?dist|upgma|svm/i.test(method);

/** One way of grouping the words: the rows of the CognateTable that one method made, or a column of the FormTable. */
interface Candidate {
  name: string;
  rows: CldfRow[];
  column?: string;
  /** The words that it codes, each with its codes. */
  codes: Map<DraftWord, string[]>;
}

const PARTIAL = 'Partial_Cognacy';

function candidatesIn(dataset: Dataset, words: Words): Candidate[] {
  const methodOf = (row: CldfRow) => (dataset.isOurs ? '' : row.peek('Cognate_Detection_Method').trim());
  const tables = [...Map.groupBy(dataset.rows('CognateTable'), methodOf)].map(([method, rows]): Candidate => {
    const codes = new Map<DraftWord, string[]>();
    for (const row of rows)
      for (const word of words.get(row.peek('formReference')) ?? [])
        codes.set(word, [...(codes.get(word) ?? []), row.peek('cognatesetReference')]);
    return { name: method || 'CognateTable', rows, codes };
  });
  // Lexibank repeats the CognateTable's codes under "Cognacy".
  const whole = tables.length ? [] : [dataset.headerOf('FormTable', 'cognatesetReference') ?? 'Cognacy'];
  const columns = (dataset.isOurs ? [] : [...whole, PARTIAL]).map((column): Candidate => {
    const coded = [...words.values()].flat().filter(({ extra }) => extra?.[column]?.trim());
    const split = (cell: string) => cell.trim().split(column === PARTIAL ? /[\s,;]+/ : /\s*[,;]\s*/);
    return { name: column, column, rows: [], codes: new Map(coded.map((word) => [word, split(word.extra![column]!)])) };
  });
  const isRepeat = ({ codes }: Candidate) =>
    tables.some(
      (table) =>
        [...codes].filter(([word, own]) => own.some((code) => table.codes.get(word)?.includes(code))).length >
        0.9 * codes.size,
    );
  return [...tables, ...columns.filter((column) => column.codes.size && !isRepeat(column))];
}

/** The codings to import. Where several code the same words, that is one of them, and the others stay beside each word. */
function choose(candidates: Candidate[], wanted: string | undefined, draft: Draft): Candidate[] {
  const overlaps = (a: Candidate, b: Candidate) =>
    a !== b &&
    [...a.codes.keys()].filter((word) => b.codes.has(word)).length > Math.min(a.codes.size, b.codes.size) / 2;
  const rivals = candidates.filter((a) => candidates.some((b) => overlaps(a, b)));
  if (!rivals.length) return candidates;
  const names = rivals.map(({ name }) => name);
  const chosen = chooseCoding(names, wanted, names.find((name) => !isAutomatic(name)) ?? names[0]!);
  for (const { name, column, codes } of rivals) {
    draft.codings.push({ name, automatic: isAutomatic(name), chosen: name === chosen });
    if (name !== chosen && !column)
      for (const [word, own] of codes) word.extra = { ...word.extra, [name]: own.join(' ') };
  }
  return candidates.filter((candidate) => !rivals.includes(candidate) || candidate.name === chosen);
}

function readJudgements(dataset: Dataset, chosen: Candidate[], words: Words, sets: NamedSets, draft: Draft): void {
  const rows = chosen.flatMap(({ rows: own, name }) =>
    own.map((row) => ({ row, basis: isAutomatic(name) && { basis: 'model' as const } })),
  );
  const judgements = rows.flatMap(({ row, basis }) => {
    const [ids, codes] = [row.references('formReference'), row.references('cognatesetReference')];
    const own = ids.flatMap((id) => words.get(id) ?? []);
    if (!own.length || !codes.length)
      draft.skip(row.file, row.line, own.length ? 'it names no cognate set' : `there is no form "${ids.join()}"`);
    row.raw('id');
    const [slice, index] = [row.list('segmentSlice', ' '), dataset.isOurs ? '' : row.text('Morpheme_Index')];
    const fields = {
      doubt: isYes(row.raw('Doubt')),
      alignment: row.list('alignment', ' ').join(' '),
      sources: row.list('source'),
      ...basis,
      ...(dataset.isOurs && {
        note: row.text('Comment'),
        subset: row.text('Subset'),
        basis: basisNamed(row.text('Basis')),
      }),
      ...row.rest('member'),
    };
    return own.flatMap((word) =>
      codes.map((code) => ({ word, code, slice, index, segments: word.segments ?? '', fields })),
    );
  });
  const byMorpheme = !dataset.isOurs && countsMorphemes(judgements);
  if (byMorpheme) draft.notes.add('Segment_Slice was read as counting morphemes, as Lexibank writes it.');
  const first = Number(!judgements.some(({ index }) => index === '0'));
  const isPlace = givesPlaces(judgements);
  if (!isPlace)
    draft.notes.add(
      'Morpheme_Index does not hold places in words here, so each word’s sets were given to its morphemes in the order of its Cognacy or, failing that, of its rows.',
    );
  const byWord = Map.groupBy(isPlace ? [] : judgements, ({ word }) => word);
  const indexed = (judgement: (typeof judgements)[number]) => {
    const { word, index } = judgement;
    if (isPlace) return Number(index) + 1 - first;
    return (
      (word.extra?.['Cognacy']?.trim().split(/\s+/).indexOf(index) ?? -1) + 1 ||
      byWord.get(word)!.indexOf(judgement) + 1
    );
  };
  const taken = new Map<DraftWord, number[]>();
  const members = judgements.map((judgement): DraftMember => {
    const { word, code, index, fields } = judgement;
    const listed = dataset.isOurs ? [] : (word.extra?.[PARTIAL]?.trim().split(/[\s,;]+/) ?? []);
    const place = listed.findIndex((other, i) => other === code && !taken.get(word)?.includes(i + 1)) + 1;
    const morpheme = /^\d+$/.test(index)
      ? indexed(judgement)
      : judgement.slice.length
        ? morphemeOf(judgement, byMorpheme)
        : place;
    if (place) taken.set(word, [...(taken.get(word) ?? []), morpheme]);
    return { morpheme, ...fields, word, cognateSet: sets.get(code) };
  });
  // A word of one morpheme whose slice covers it all belongs to a set of morphemes like the compounds do.
  const partial = new Set(members.flatMap(({ morpheme, cognateSet }) => (morpheme ? cognateSet : [])));
  for (const [i, member] of members.entries()) {
    const { slice, segments } = judgements[i]!;
    if (!dataset.isOurs && slice.length && partial.has(member.cognateSet) && !segments.includes('+'))
      member.morpheme ||= 1;
    draft.members.push(member);
  }
}

function readSets(dataset: Dataset, sets: NamedSets, isWanted: (id: string) => boolean): void {
  const loanSets: [DraftSet, string][] = [];
  for (const row of dataset.rows('CognatesetTable')) {
    const id = row.text('id');
    if (!isWanted(id)) continue;
    const fields = {
      ...(dataset.isOurs && dataset.headerOf('CognatesetTable', 'name') && { name: row.text('name') }),
      etymon: row.text('Root_Form'),
      etymonLanguage: row.text('Root_Language'),
      gloss: row.text('Root_Gloss'),
      note: row.text('description'),
      sources: row.list('source'),
    };
    const { loanOf, ...rest } = row.rest('cognateSet');
    const set = Object.assign(sets.get(id), fields, rest);
    if (loanOf) loanSets.push([set, loanOf]);
  }
  if (!dataset.isOurs) sets.linkLoans();
  for (const [set, source] of loanSets) set.loanOf = sets.get(source);
}

/** Reads the cognate sets, and says whether a program made them. */
export function readCognates(dataset: Dataset, words: Words, draft: Draft, coding: string | undefined) {
  const candidates = candidatesIn(dataset, words);
  const chosen = choose(candidates, coding, draft);
  const codesOf = (some: Candidate[]) => new Set(some.flatMap(({ codes }) => unique([...codes.values()].flat())));
  const [kept, left] = [codesOf(chosen), codesOf(candidates.filter((candidate) => !chosen.includes(candidate)))];
  const sets = new NamedSets(draft);
  const start = draft.members.length;
  readJudgements(dataset, chosen, words, sets, draft);
  for (const { column, codes } of chosen) {
    if (!column) continue;
    const coded = [...codes].flatMap(([word, own]) =>
      own.map((code, i): CodedWord => ({ word, code, morpheme: column === PARTIAL ? i + 1 : 0 })),
    );
    for (const word of codes.keys())
      word.extra = Object.fromEntries(Object.entries(word.extra!).filter(([name]) => name !== column));
    if (dataset.table('CognatesetTable') && column !== PARTIAL)
      for (const { code, word } of coded) draft.members.push({ word, cognateSet: sets.get(code) });
    else addCodedWords(coded, draft, true);
  }
  readSets(dataset, sets, (id) => kept.has(id) || !left.has(id));
  return {
    members: draft.members.slice(start),
    automatic: chosen.length > 0 && chosen.every(({ name }) => isAutomatic(name)),
  };
}
