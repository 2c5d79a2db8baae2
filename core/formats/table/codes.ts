// Cognate codes as people write them, and what they mean in a given list.
import { obtain, unique } from '../../collections.ts';
import type { Draft, DraftMember, DraftSet, DraftWord } from '../draft.ts';
import { parseNumber } from '../grid.ts';
import { parseNumbers } from '../number-column.ts';
import { isPlaceholder, type CellForm } from './cells.ts';
import { areAlike } from './likeness.ts';

const CODE = /(?:-?\d+(?:(?:\.\d+)?[eE]\+?\d+|\.0+|[a-zA-Z])?|[A-Za-z]\d{0,3}|[A-Z]{2})\??/.source;
const CODES = new RegExp(`^[([]?${CODE}(?:(?: ?[,;&/+] ?|(?<=[\\dA-Z?]) (?=[-\\dA-Z]))${CODE})*[)\\]]?$`);

/** Whether a cell looks like one or more codes, such as "12", "B", "M2" or "1&3". */
export const looksLikeCodes = (cell: string): boolean => cell.length < 40 && CODES.test(cell);

export const isLoanCode = (code: string): boolean => /^-\d+(\.0+)?$/.test(code);

/** Splits the cells of a column into codes. A name such as "dog 1" stays whole, and "1,300" may be one number. */
export function codeSplitter(column: string[]): (cell: string) => string[] {
  const numbers = column.some((cell) => /\d[,. ]\d{3}/.test(cell)) ? parseNumbers(column) : [];
  const thousands = new Map(
    numbers.flatMap((n, i) => (Number.isInteger(n) && n >= 1000 ? [[column[i], String(n)]] : [])),
  );
  return (cell) => {
    if (/^\d*$/.test(cell)) return cell ? [cell] : [];
    const codes = looksLikeCodes(cell)
      ? cell.replace(/[()[\]]/g, '').split(/(?:[ ,;&/]|(?<!\de)\+)+/i)
      : cell.split(';');
    return (thousands.has(cell) ? [thousands.get(cell)!] : codes)
      .map((code) => code.trim())
      .filter((code) => !isPlaceholder(code));
  };
}

/** Each word's codes. They go one by one where their numbers agree. Undefined if it cannot be told which is whose. */
export function codesByForm(forms: CellForm[], codes: string[]): string[][] | undefined {
  if (!codes.length) return forms.map(({ code }) => (code ? [code] : []));
  if (codes.length === forms.length) return codes.map((code) => [code]);
  return forms.length < 2 || codes.length === 1 ? forms.map(() => codes) : undefined;
}

/** A spreadsheet or a script may have written 12 as 12.0 or 1.2e+01. */
export const plainCode = (code: string) =>
  /\.0+$|(e\+|\.\d+e)\d+$|[^ -~]/i.test(code) && Number.isInteger(parseNumber(code)) ? String(parseNumber(code)) : code;

/** Makes each set once, however many rows name it. */
export class NamedSets {
  readonly #draft: Draft;
  readonly #sets = new Map<string, DraftSet>();

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  get(code: string, scope = ''): DraftSet {
    const name = plainCode(code);
    return obtain(this.#sets, `${scope}\0${name}`, () => this.#draft.set({ name }));
  }

  /** LingPy codes a loan from set n as −n: a set of its own that points to n. */
  linkLoans(): void {
    for (const [key, set] of this.#sets) {
      const source = isLoanCode(set.name ?? '') && this.#sets.get(key.replace('\0-', '\0'));
      if (source) set.loanOf = source;
    }
  }
}

/** A word with one of its codes, and what else the file says of that membership and its set. */
export interface CodedWord extends Omit<DraftMember, 'cognateSet'> {
  code: string;
  set?: DraftSet;
}

const conceptOf = ({ word }: CodedWord) => word.concept?.name ?? '';

/** The share of neighbours within these groups that look alike. */
function shareAlike(groups: DraftWord[][]): number {
  const pairs = groups
    .slice(0, 300)
    .flatMap((words) => words.slice(1, 6).map((word, i) => areAlike(word.form, words[i]!.form)));
  return pairs.filter(Boolean).length / (pairs.length || 1);
}

/** Whether codes start again at each concept (A, B, … or 1, 2, …) instead of running through the list. */
function restartByConcept(coded: CodedWord[]): boolean {
  const concepts = unique(coded.map(conceptOf)).length;
  const spans = new Map(
    [...Map.groupBy(coded, ({ code }) => code)].map(([code, own]) => [
      code,
      [...Map.groupBy(own, conceptOf).values()].map(([first]) => first!.word),
    ]),
  );
  const isEverywhere = (code: string, { length }: DraftWord[]) =>
    length > 30 || (length > Math.max(1, concepts / 2) && (concepts > 4 || /^[01A]$/i.test(code)));
  if (![...spans].some(([code, words]) => isEverywhere(code, words))) return false;
  const shared = [...spans.values()].filter(({ length }) => length > 1);
  // In a very short list one set may well span most concepts, as "hand" and "arm" do.
  return concepts > 4 || coded.some(({ code }) => !/\d/.test(code)) || shareAlike(shared) < 1;
}

/** Whether 0 names a set like any other code, where most lists mean "not coded" by it. */
function zeroIsSet(coded: CodedWord[]): boolean {
  const groups = [...Map.groupBy(coded, conceptOf).values()].map((own) =>
    own.filter(({ code }) => code === '0').map(({ word }) => word),
  );
  const firsts = groups.filter((words) => words.length);
  return firsts.length > groups.length / 2 && coded.some(({ code }) => code !== '0') && shareAlike(firsts) >= 0.6;
}

/** Makes the sets that a table's codes name. In EDICTOR's files 0 is never a set. */
export function addCodedWords(given: CodedWord[], draft: Draft, isEdictor = false): void {
  const sets = new NamedSets(draft);
  for (const one of given) {
    if (/.\?$/.test(one.code)) one.doubt = true;
    one.code = plainCode(one.code.replace(/(?<=.)\?$/, ''));
  }
  for (const [isPartial, all] of Map.groupBy(given, ({ morpheme }) => Boolean(morpheme))) {
    const nonZero = all.filter(({ code }) => code !== '0');
    const countsZero = !isEdictor && nonZero.length < all.length && zeroIsSet(all);
    const coded = countsZero ? all : nonZero;
    const restart = restartByConcept(coded);
    if (restart) draft.notes.add('The cognate codes start again in each concept, so no set spans two concepts.');
    if (countsZero)
      draft.notes.add('The code 0 was read as a cognate set like any other, because its words look alike.');
    else if (!isEdictor && nonZero.length < all.length) draft.notes.add('The code 0 was read as "not coded".');
    for (const one of coded) {
      const { code, set, ...member } = one;
      const cognateSet = sets.get(code, `${isPartial} ${restart ? conceptOf(one) : ''}`);
      for (const field of ['etymon', 'etymonLanguage', 'gloss', 'note'] as const)
        if (set?.[field]) cognateSet[field] ||= set[field];
      draft.members.push({ ...member, cognateSet });
    }
  }
  sets.linkLoans();
}
