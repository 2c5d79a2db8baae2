import { obtain } from '../collections.ts';
import { count } from '../text/normalise.ts';

/** What a reader may do to a cell or a row, as the end of a sentence that starts "In 3 cells". */
const CHANGES = {
  split: 'several words were told apart',
  whole: 'a comma or semicolon was kept in the word, because a row with an ID or a transcription is one word',
  gender: 'a gender tag was taken off the word and kept beside it',
  remark: 'a remark was moved from the word to its note',
  annotation: 'a transcription or a gloss was taken off the word and kept beside it',
  code: 'a cognate code was taken off the word',
  brackets: 'the brackets round a word were taken off',
  hedged: 'a word in brackets or with a question mark was read as a doubtful member of its set',
  loanRemark: 'a remark in the column of loans was read as marking a loan, and became its note',
  etymonPlaced: 'an etymon was given to the one set of its row whose words are like it',
  etymonKept: 'an etymon fits no single set of its row, and was kept beside the words as a further column',
  noData: 'a remark such as "no data" was read as no word',
  wide: 'full-width letters or signs were made ordinary ones',
  dittoAbove: 'a ditto mark was read as the cell above it',
  dittoLeft: 'a ditto mark was read as the cell to its left',
  reference: 'a remark such as "= Kikuyu" was read as the word of the language that it names',
  filled: 'a missing label was taken from the row above',
  evened: 'a label was given the letter case and punctuation that it has on other rows',
  unevenCodes:
    'the numbers of words and of cognate codes differ, so those words are left uncoded and keep the codes as a remark',
};
export type Change = keyof typeof CHANGES;

/** What was done to a file in reading it, for the user to check. */
export class Notes {
  readonly #sentences = new Set<string>();
  readonly #changes = new Map<Change, { cells: number; example: string }>();

  add(sentence: string): void {
    this.#sentences.add(sentence);
  }

  /** Counts one cell that a rule has changed. The first is quoted. */
  changed(change: Change, cell: string, line: number): void {
    obtain(this.#changes, change, () => ({
      cells: 0,
      example: `line ${line}${cell && `: ${cell.replace(/\s+/g, ' ').slice(0, 60)}`}`,
    })).cells++;
  }

  list(): string[] {
    const changes = [...this.#changes].map(
      ([change, { cells, example }]) =>
        `In ${count(cells, 'cell')}, ${CHANGES[change]} (${cells > 1 ? 'first on ' : ''}${example}).`,
    );
    return [...this.#sentences, ...changes];
  }
}

/** A few names in quotation marks, and the number of the rest. */
export function quoted(names: string[], most = 5): string {
  const shown = names.slice(0, most).map((name) => `"${name}"`);
  return new Intl.ListFormat('en-GB').format(names.length > most ? [...shown, `${names.length - most} more`] : shown);
}
