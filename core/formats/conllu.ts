import { FileError } from '../errors.ts';

export interface ParsedSentence {
  id: string;
  text: string;
  lemmas: [form: string, lemma: string][];
}

/** Reads CoNLL-U a line at a time. */
export class ConlluReader {
  readonly #file: string;
  #line = 0;
  #sentence: ParsedSentence = { id: '', text: '', lemmas: [] };
  /** The sentence rebuilt from its tokens, for files with no "# text". */
  #surface = '';
  /** The last word that the current multiword token covers. */
  #coveredTo = 0;

  constructor(file: string) {
    this.#file = file;
  }

  /** Returns a sentence when this line ends one. Pass '' after the last line. */
  read(line: string): ParsedSentence | undefined {
    this.#line++;
    const sentence = this.#sentence;
    if (!line.trim()) {
      if (!this.#surface) return undefined;
      sentence.text ||= this.#surface;
      [this.#sentence, this.#surface, this.#coveredTo] = [{ id: '', text: '', lemmas: [] }, '', 0];
      return sentence;
    }
    if (line.trimStart().startsWith('#')) {
      const [, key, value = ''] = /^\s*#\s*(sent_id|text)\s*=\s*(.*)/.exec(line) ?? [];
      if (key) sentence[key === 'text' ? 'text' : 'id'] = value.trim();
      return undefined;
    }
    const fields = line.trim().split('\t');
    const [id = '', form = '', lemma = '_'] = fields;
    if (fields.length !== 10 || !/^\d+([-.]\d+)?$/.test(id))
      throw new FileError(
        this.#file,
        this.#line,
        `a CoNLL-U line has a number and nine more fields between tabs, but this one has ${fields.length} fields.`,
      );
    if (id.includes('.')) return undefined;
    const isRange = id.includes('-');
    if (isRange || Number(id) > this.#coveredTo)
      this.#surface += form + (fields[9]?.includes('SpaceAfter=No') ? '' : ' ');
    if (isRange) this.#coveredTo = Number(id.split('-')[1]);
    else if (lemma !== '_') sentence.lemmas.push([form, lemma]);
    return undefined;
  }
}
