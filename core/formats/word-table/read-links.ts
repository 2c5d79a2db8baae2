import { obtain, unique } from '../../collections.ts';
import { RECORDS } from '../../lexicon/records.ts';
import { identifyLanguage } from '../../text/languages.ts';
import type { Draft, DraftConcept, DraftLanguage, DraftMember, DraftSet, DraftWord } from '../draft.ts';
import { deniesLoan } from '../loans.ts';
import { quoted } from '../notes.ts';
import { isLoanCode, NamedSets, plainCode } from '../table/codes.ts';
import { SET_REFERENCES } from '../unwritten.ts';
import { splitParts } from './columns.ts';
import type { OwnRow } from './row-reader.ts';

const isCode = (code: string) => /[^0\s?-]/.test(code);
const codesIn = (cell: string) =>
  cell
    .split(/[\s;,]+/)
    .filter(Boolean)
    .map(plainCode);

/** Reads what Kinword's own table says of languages, concepts, sets, donors and pairs. */
export class LinkReader {
  readonly #draft: Draft;
  readonly #sets: NamedSets;
  readonly #described = { language: new Map<string, OwnRow>(), concept: new Map<string, OwnRow>() };
  readonly #languages = new Map<string, DraftLanguage>();
  readonly #words = new Map<string, DraftWord>();
  readonly #rows: [OwnRow, DraftWord][] = [];
  /** For each set, the rows' say on it, and its members with the alignments that the file shows. */
  readonly #said = new Map<
    DraftSet,
    { values: Partial<DraftSet>; member: DraftMember; shown: string; isRealigned: boolean; isPlain: boolean }[]
  >();

  constructor(rows: OwnRow[], draft: Draft) {
    [this.#draft, this.#sets] = [draft, new NamedSets(draft)];
    for (const row of rows)
      for (const kind of ['language', 'concept'] as const)
        for (const key of row.keys(kind)) this.#described[kind].set(key, row);
  }

  language(label: string): DraftLanguage {
    return obtain(this.#languages, label, () => {
      const row = this.#described.language.get(label);
      return this.#draft.variety({
        ...identifyLanguage(label),
        ...row?.checked('language', row.kept('language', label)),
      });
    });
  }

  concept(name: string): DraftConcept | undefined {
    const [concept, row] = [this.#draft.concept(name), this.#described.concept.get(name)];
    this.#described.concept.delete(name);
    return concept && Object.assign(concept, row?.checked('concept', row.kept('concept', name)));
  }

  /** Takes a word, under the ID by which other rows refer to it. */
  add(row: OwnRow, word: DraftWord, id: string): void {
    this.#rows.push([row, word]);
    if (id && !this.#words.has(id)) this.#words.set(id, word);
  }

  #readSets(row: OwnRow, word: DraftWord): void {
    const [whole, ...others] = codesIn(row.cell('COGID')).filter(isCode);
    const join = (code: string, morpheme: number, hasColumns: boolean) => {
      const fields = (table: 'member' | 'cognateSet', kept: Record<string, unknown>) =>
        hasColumns ? row.fields(table, kept, morpheme, Boolean(whole)) : kept;
      const cognateSet = this.#sets.get(code);
      const member = {
        ...row.checked('member', fields('member', row.kept('member', `${code}:${morpheme}`))),
        word,
        cognateSet,
        morpheme,
      };
      const column = morpheme && whole ? 'PART_ALIGNMENT' : 'ALIGNMENT';
      const cell = (hasColumns && row.cells[column]) || '';
      const { loanOf: _loanOf, ...values } = row.checked('cognateSet', fields('cognateSet', {}));
      const shown = morpheme ? (splitParts(cell)[morpheme - 1] ?? '') : cell;
      obtain(this.#said, cognateSet, () => []).push({
        values,
        member,
        shown,
        isPlain: hasColumns && !row.computed.keys().some((name) => /SET_|ETYMON/.test(name)),
        isRealigned: Boolean(shown) && row.computed.get(column) === false,
      });
      this.#draft.members.push(member);
    };
    if (whole) join(whole, 0, true);
    codesIn(row.cell('COGIDS')).forEach((code, i) => isCode(code) && join(code, i + 1, true));
    for (const place of [...others, ...codesIn(row.cell('FURTHER_SETS'))]) {
      const [, code = place, morpheme = 0] = /^(.+):(\d{1,3})$/.exec(place) ?? [];
      join(code, Number(morpheme), false);
    }
  }

  /**
   * A set's fields are repeated in the rows of its words. A word that was moved still has its old set's, so a value
   * counts only where no other set has it in more rows, or most of the set's rows agree.
   */
  #describeSets(): void {
    const counts = new Map<string, Map<DraftSet, number>>();
    const countsOf = (entry: [string, unknown]) =>
      obtain(counts, JSON.stringify(entry), () => new Map<DraftSet, number>());
    for (const [set, said] of this.#said)
      for (const { values } of said)
        for (const entry of Object.entries(values)) countsOf(entry).set(set, (countsOf(entry).get(set) ?? 0) + 1);
    for (const [set, said] of this.#said) {
      const rows = said.filter(({ isPlain }) => isPlain).length;
      const isOwn = (entry: [string, unknown]) => {
        const own = countsOf(entry).get(set)!;
        return (
          own * 2 > rows ||
          countsOf(entry)
            .values()
            .every((count) => count <= own)
        );
      };
      const entries = said.flatMap(({ values }) => Object.entries(values).filter(isOwn));
      for (const [field, given] of Map.groupBy(entries, ([name]) => name)) {
        const [first, ...others] = unique(given.map(([, value]) => String(value)));
        if (others.length)
          this.#draft.notes.add(
            `The rows of set ${set.name} disagree: "${first}" was taken, and not ${quoted(others)}. Give all its rows the same value.`,
          );
        Object.assign(set, { [field]: given[0]![1] });
      }
      // Whoever changed one row of an alignment has made the whole of it their own.
      if (said.some(({ isRealigned }) => isRealigned))
        for (const { member, shown: row } of said) if (row) member.alignment = row;
    }
  }

  #readKeptSets(): void {
    const byCode = new Map([...this.#said.keys()].map((set) => [set.name!, set]));
    this.#sets.linkLoans();
    for (const [row] of this.#rows)
      for (const code of row.keys('set')) {
        const [set, values] = [byCode.get(code), row.checked('cognateSet', row.kept('set', code))];
        const references = SET_REFERENCES.flatMap((field) =>
          field in values ? [[field, byCode.get(values[field]!)]] : [],
        );
        if (set) Object.assign(set, values, Object.fromEntries(references));
      }
  }

  #readLoans(row: OwnRow, word: DraftWord): void {
    const mark = row.cell('LOAN');
    if (mark ? deniesLoan(mark) : !row.cell('DONOR') && !codesIn(row.cell('COGID')).some(isLoanCode)) return;
    const first = {
      ...row.fields('borrowing', row.kept('loan', '0')),
      donorLanguage: row.cell('DONOR'),
      donorWord: row.cell('DONOR_ID'),
    };
    for (const values of [
      first,
      ...row
        .keys('loan')
        .filter((key) => key !== '0')
        .map((key) => row.kept('loan', key)),
    ]) {
      const { donorLanguage, donorWord = '', ...rest } = row.checked('borrowing', values);
      const donor = this.#words.get(donorWord);
      this.#draft.borrowings.push({
        ...rest,
        word,
        ...(donor && { donorWord: donor }),
        ...(donorLanguage && { donorLanguage: this.language(donorLanguage) }),
      });
    }
  }

  #readVerdicts(row: OwnRow, a: DraftWord): void {
    for (const verdict of row
      .cell('VERDICTS')
      .split(';')
      .filter((text) => text.trim())) {
      const [, id = '', said = ''] = /^\s*(.*):([^:]*)$/.exec(verdict) ?? [];
      const [b, words] = [this.#words.get(id), said.split(/[\s,]+/)];
      const [relation = '', meaning = ''] = (['relation', 'meaning'] as const).map((field) =>
        words.find((word) => word && RECORDS.pair.shape[field].safeParse(word).success),
      );
      if (b) this.#draft.pairs.push({ ...row.checked('pair', { ...row.kept('pair', id), relation, meaning }), a, b });
      else this.#draft.skip(row.file, row.line, `its verdict "${verdict.trim()}" is on a word that the file lacks`);
    }
  }

  finish(): void {
    for (const [row, word] of this.#rows) {
      this.#readSets(row, word);
      this.#readLoans(row, word);
      this.#readVerdicts(row, word);
    }
    this.#readKeptSets();
    this.#describeSets();
  }
}
