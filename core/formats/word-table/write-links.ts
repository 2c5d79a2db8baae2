import { byId, range, unique } from '../../collections.ts';
import {
  basisOf,
  type Borrowing,
  type CognateSet,
  type Language,
  type Member,
  type Word,
} from '../../lexicon/records.ts';
import { identifyLanguage, languageLabel } from '../../text/languages.ts';
import type { ExportedLexicon } from '../exported-lexicon.ts';
import { assignNames, numberSets } from '../names.ts';
import { machineBasis, SET_REFERENCES, unwritten, withExportedBases } from '../unwritten.ts';
import type { RowWriter } from './row-writer.ts';

const PLACED = ['word', 'cognateSet', 'slot', 'morpheme'];

/** Writes what links each word with others: its language, its sets, its donors and the verdicts on its pairs. */
export class LinkWriter {
  readonly #lexicon: ExportedLexicon;
  readonly #ids: Map<string, string>;
  readonly #words: Map<string, Word>;
  readonly #languages: Map<string, Language>;
  readonly #labels: Map<string, string>;
  readonly #sets: Map<string, CognateSet>;
  readonly #codes: Map<string, string>;
  readonly #named: Map<string, string>;
  readonly #members: Map<string, Member[]>;
  readonly #loans: Map<string, ExportedLexicon['borrowing']>;
  readonly #pairs: Map<string, ExportedLexicon['pair']>;
  readonly #hasParts: boolean;
  /** The records whose remaining fields an earlier row has. */
  readonly #described = new Set<object>();

  /** `ids` has what the file calls each word. */
  constructor(lexicon: ExportedLexicon, ids: Map<string, string>) {
    const used = new Set(lexicon.member.map(({ cognateSet }) => cognateSet));
    const sets = lexicon.cognateSet.filter(({ id }) => used.has(id));
    [this.#lexicon, this.#ids, this.#words, this.#languages] = [
      lexicon,
      ids,
      byId(lexicon.word),
      byId(lexicon.language),
    ];
    [this.#sets, this.#codes] = [byId(sets), numberSets(sets)];
    this.#named = new Map([...this.#codes].map(([id, code]) => [code, id]));
    this.#labels = assignNames(
      lexicon.language,
      ({ name }) => name,
      /\S/,
      (n, language) => (n > 1 ? `${language.name} ${n}` : languageLabel(language)),
    );
    this.#members = Map.groupBy(
      lexicon.member.toSorted((a, b) => a.slot - b.slot),
      ({ word }) => word,
    );
    this.#loans = Map.groupBy(lexicon.borrowing, ({ word }) => word);
    this.#pairs = Map.groupBy(lexicon.pair, ({ a }) => a);
    this.#hasParts = lexicon.member.some(({ morpheme }) => morpheme);
  }

  isFirst(record: object): boolean {
    return !this.#described.has(record) && Boolean(this.#described.add(record));
  }

  hasParts(word: Word): boolean {
    return this.#members.get(word.id)?.some(({ morpheme }) => morpheme) ?? false;
  }

  setOf(word: Word): CognateSet | undefined {
    return this.#sets.get(this.#members.get(word.id)?.find(({ morpheme }) => !morpheme)?.cognateSet ?? '');
  }

  /** What the file calls a language. The first row to name it also describes it. */
  language(row: RowWriter, id: string): string {
    const [language, label = ''] = [this.#languages.get(id), this.#labels.get(id)];
    if (!language || !this.isFirst(language)) return label;
    const guessed = identifyLanguage(label);
    const names = (guessed.name !== language.name || guessed.tag !== language.tag) && {
      name: language.name,
      tag: language.tag,
    };
    row.keep('language', label, { ...unwritten('language', language, ['name', 'tag']), ...names });
    return label;
  }

  #code(member: Member | undefined): string {
    return this.#codes.get(member?.cognateSet ?? '') ?? '0';
  }

  /** A set whose name is its code needs no other, and LingPy's code −n says by itself that it was borrowed from n. */
  #written(member: Member | undefined): CognateSet | undefined {
    const set = this.#sets.get(member?.cognateSet ?? '');
    const references = SET_REFERENCES.map((field) => [field, this.#codes.get(set?.[field] ?? '') ?? ''] as const);
    // Citations may be long, so only a set's first row has them.
    return (
      set && {
        ...set,
        ...(this.#described.has(set) && { sources: [] }),
        ...Object.fromEntries(references),
        name: set.name === this.#code(member) ? '' : set.name,
      }
    );
  }

  #keep(row: RowWriter, member: Member, ownRest: object, setRest: Record<string, unknown>): void {
    const code = this.#code(member);
    row.keep('member', `${code}:${member.morpheme}`, { ...ownRest });
    const implied = code.startsWith('-') && this.#named.has(code.slice(1)) ? code.slice(1) : '';
    const { loanOf = '', ...rest } = setRest;
    if (this.isFirst(this.#sets.get(member.cognateSet)!))
      row.keep('set', code, { ...rest, ...(loanOf !== implied && { loanOf }) });
  }

  /** `oneCode` keeps COGID to one number, as LingPy needs it. */
  sets(row: RowWriter, word: Word, oneCode: boolean): void {
    const own = this.#members.get(word.id) ?? [];
    if (!own.length) return;
    const whole = own.find(({ morpheme }) => !morpheme);
    const pieces = this.#hasParts ? this.#lexicon.morphemesOf(word) : [];
    const count = this.hasParts(word) ? Math.max(pieces.length, ...own.map(({ morpheme }) => morpheme)) : 0;
    const parts = range(count).map((i) => own.find(({ morpheme }) => morpheme === i + 1));
    const plain = (member: Member | undefined) => member && { ...member, basis: machineBasis(member.basis) };
    for (const [members, isPart] of [
      [whole ? [whole] : [], false],
      [parts, true],
    ] as const) {
      if (!members.length) continue;
      const placing = { isPart, hasWhole: Boolean(whole) };
      const alignment = members.map((member, i) =>
        member ? this.#lexicon.alignmentOf(member) : (pieces[i]?.join(' ') ?? ''),
      );
      const rests = row.describe('member', members.map(plain), { ...placing, written: PLACED, shown: { alignment } });
      const setRests = row.describe(
        'cognateSet',
        members.map((member) => this.#written(member)),
        placing,
      );
      members.forEach((member, i) => member && this.#keep(row, member, rests[i]!, setRests[i]!));
    }
    const further = own.filter((member) => member !== whole && !parts.includes(member));
    for (const member of further)
      this.#keep(
        row,
        member,
        unwritten('member', plain(member)!, PLACED),
        unwritten('cognateSet', this.#written(member)!, []),
      );
    const listed = further.filter(({ morpheme }) => !oneCode && !morpheme);
    row.put('COGID', whole && [whole, ...listed].map((member) => this.#code(member)).join('; '));
    const place = (member: Member) => this.#code(member) + (member.morpheme ? `:${member.morpheme}` : '');
    row.put(
      'FURTHER_SETS',
      further
        .filter((member) => !listed.includes(member))
        .map(place)
        .join('; '),
    );
    if (parts.length) row.put('COGIDS', parts.map((member) => this.#code(member)).join(' '));
    // A word of one morpheme stands in its set beside the compounds that contain it.
    else if (this.#hasParts)
      row.put('COGIDS', pieces.length > 1 ? pieces.map(() => '0').join(' ') : this.#code(whole), true);
  }

  loans(row: RowWriter, word: Word): void {
    // Only the first has columns, so one that names its donor goes before one that does not.
    const isNamed = ({ donorLanguage, donorWord }: Borrowing) => Number(Boolean(donorLanguage || donorWord));
    const loans = (this.#loans.get(word.id) ?? []).toSorted((a, b) => isNamed(b) - isNamed(a));
    const isImplied = this.#members
      .get(word.id)
      ?.some((member) => !member.morpheme && this.#code(member).startsWith('-'));
    row.put('LOAN', loans.length ? '1' : isImplied ? '0' : '');
    loans.forEach((stored, k) => {
      const loan = { ...stored, basis: machineBasis(stored.basis) };
      const [donorLanguage, donorWord = ''] = [this.language(row, loan.donorLanguage), this.#ids.get(loan.donorWord)];
      if (k)
        return row.keep('loan', String(k), { ...unwritten('borrowing', loan, ['word']), donorLanguage, donorWord });
      row.put('DONOR', donorLanguage);
      row.put('DONOR_ID', donorWord);
      row.put('DONOR_FORM', this.#words.get(loan.donorWord)?.form, true);
      row.keep('loan', '0', row.describe('borrowing', [loan], { written: ['word', 'donorWord', 'donorLanguage'] })[0]);
    });
  }

  /** Each verdict is the other word's ID and what was said, as in "17: unrelated; 22: related, false-friend (model)". */
  verdicts(row: RowWriter, word: Word): void {
    const verdicts = (this.#pairs.get(word.id) ?? []).map((pair) => {
      const other = this.#ids.get(pair.b)!;
      row.keep('pair', other, unwritten('pair', withExportedBases(pair), ['a', 'b', 'relation', 'meaning']));
      const said = (['relation', 'meaning'] as const).flatMap((field) => {
        const basis = machineBasis(basisOf(pair, field));
        return pair[field] ? pair[field] + (basis && ` (${basis})`) : [];
      });
      return `${other}: ${said.join(', ')}`.trim();
    });
    row.put('VERDICTS', unique(verdicts).join('; '));
  }
}
