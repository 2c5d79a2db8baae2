import { obtain } from '../../collections.ts';
import { sensesOf } from '../../lexicon/records.ts';
import type { Draft, DraftSet, DraftWord } from '../draft.ts';
import { isYes, parseNumber, type GridRow } from '../grid.ts';
import { formsInCell, isPlaceholder, splitList } from './cells.ts';
import { withGroupLabels } from './groups.ts';
import { NAME_THE_COLUMNS, NAME_THE_LANGUAGES, type RowReader } from './row.ts';

/** Makes each set once, however many rows name it. */
export class NamedSets {
  readonly #draft: Draft;
  readonly #sets = new Map<string, DraftSet>();

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  get(code: string, scope = ''): DraftSet {
    // A spreadsheet or a script may have written 12 as 12.0 or 1.2e+01.
    const name =
      /\.0+$|e\+\d+$|[^ -~]/i.test(code) && Number.isInteger(parseNumber(code)) ? String(parseNumber(code)) : code;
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

export const isLoanCode = (code: string): boolean => /^-\d+(\.0+)?$/.test(code);

const isUncoded = (code: string) => /^0(\.0+)?$/.test(code) || isPlaceholder(code);

/** Whether set codes start again at each concept (A, B, … or 1, 2, …) instead of running through the list. */
function restartsByConcept(table: RowReader, rows: GridRow[]): boolean {
  const concepts = new Map<string, Set<string>>();
  for (const row of rows)
    if (!isUncoded(table.raw(row, 'set')))
      obtain(concepts, table.raw(row, 'set'), () => new Set<string>()).add(table.raw(row, 'concept'));
  const all = new Set(rows.map((row) => table.raw(row, 'concept'))).size;
  return all > 1 && ['1', 'A', 'a'].some((first) => (concepts.get(first)?.size ?? 0) > Math.max(1, all / 2));
}

/** A word a row, which includes the files of EDICTOR and LingPy. */
export function readWords(table: RowReader, draft: Draft): void {
  const spelling = table.has('form') ? 'form' : table.has('ipa') ? 'ipa' : 'segments';
  if (!table.has(spelling)) table.require('form', NAME_THE_COLUMNS);
  if (!table.languageOf(spelling)) table.require('language', NAME_THE_LANGUAGES);
  const sets = new NamedSets(draft);
  const rows = withGroupLabels(table);
  const scoped = table.has('set') && table.has('concept') && restartsByConcept(table, rows);
  // A row with an ID or a transcription describes exactly one word.
  const single = table.has('id') || table.has('ipa') || table.has('segments');

  function join(word: DraftWord, row: GridRow): void {
    const codes = splitList(table.raw(row, 'set')).filter((code) => !isUncoded(code));
    const etymon = table.text(row, 'etymon');
    const alignment = table.text(row, 'alignment');
    const doubt = isYes(table.raw(row, 'doubt'));
    const whole = codes.map((code) => sets.get(code, scoped ? word.concept?.name : ''));
    if (!table.has('set') && !isPlaceholder(etymon)) whole.push(sets.get(etymon, 'etymon'));
    whole.forEach((set, i) => {
      draft.members.push({ word, cognateSet: set, doubt, alignment: i ? '' : alignment });
      if (i) return;
      set.etymon ||= etymon;
      set.etymonLanguage ||= table.text(row, 'etymonLanguage');
      set.gloss ||= table.text(row, 'setGloss');
      set.note ||= table.text(row, 'setNote');
    });
    const partial = table.text(row, 'partialSets').split(' ');
    partial.forEach((code, i) => {
      const own = whole.length ? '' : (alignment.split(/ ?\+ ?/)[i] ?? '');
      if (!isUncoded(code))
        draft.members.push({ word, cognateSet: sets.get(code, 'partial'), morpheme: i + 1, alignment: own });
    });
    if (alignment && !whole.length && partial.every(isUncoded)) word.extra = { ...word.extra, ALIGNMENT: alignment };
    const donor = table.text(row, 'donor');
    if (donor || isYes(table.raw(row, 'loan')) || codes.some(isLoanCode))
      draft.borrowings.push({ word, ...(donor && { donorLanguage: draft.language(donor) }) });
  }

  for (const row of rows) {
    const language = table.text(row, 'language') || table.languageOf(spelling);
    const segments = table.text(row, 'segments');
    const cell = table.raw(row, 'form') || table.raw(row, 'ipa') || segments.replaceAll(' ', '');
    const missing = table.has('id') ? !cell || (isPlaceholder(cell) && !segments) : isPlaceholder(cell);
    const problem = table.problem(row) ?? (missing ? 'it has no word' : language ? '' : 'it has no language');
    if (problem) {
      draft.skip(table.view.file, row.line, problem);
      continue;
    }
    const forms = single ? [{ form: cell, original: '', ipa: '', gloss: '', extra: {} }] : formsInCell(cell);
    for (const { form, original, ipa, gloss, extra } of forms) {
      const word = draft.word({
        language: draft.language(language),
        concept: draft.concept(table.raw(row, 'concept')),
        form,
        original: table.raw(row, 'original') || original,
        ipa: table.text(row, 'ipa') || ipa,
        segments,
        senses: sensesOf(gloss || table.text(row, 'gloss')),
        note: table.text(row, 'note'),
        tags: splitList(table.raw(row, 'tags')),
        sources: splitList(table.raw(row, 'sources')),
        sourceId: table.text(row, 'id'),
        extra: { ...table.extra(row), ...extra },
        line: row.line,
      });
      join(word, row);
    }
  }
  sets.linkLoans();
}
