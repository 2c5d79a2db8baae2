import { range, Vocabulary } from '../../collections.ts';
import { stripAccents } from '../../text/normalise.ts';
import { isNumeric } from '../../text/tokenise.ts';
import { transliterate } from '../../text/transliterate.ts';
import { Alphabet } from './alphabet.ts';
import { LONGEST_WORD } from './letter-model.ts';

/** What mining needs to know of one language's words. */
export interface Words {
  tag: string;
  /** Match keys. */
  keys: readonly string[];
  stems: readonly string[];
  names: ReadonlySet<number>;
}

const ROMAN_NUMERAL = /^(?=..)x{0,3}(ix|iv|v?i{0,3})$/;

/** One language's words, prepared once for every language that it is compared with. */
export class MiningVocabulary {
  readonly tag: string;
  readonly keys: readonly string[];
  readonly names: ReadonlySet<number>;
  readonly alphabet: Alphabet;
  /** The words that are searched: not numbers, and of a word's length. */
  readonly searched: number[];
  readonly numbers: number;
  /** Latin letters without accents, of each word and of each stem. */
  readonly plain: string[];
  readonly plainStems: string[];
  /** Each word's own number and its stem's, or −1 for a word that is not searched. */
  readonly wordOf: Int32Array;
  readonly stemOf: Int32Array;
  readonly forms: number[][] = [];

  constructor({ tag, keys, stems, names }: Words) {
    [this.tag, this.keys, this.names] = [tag, keys, names];
    const isNumber = keys.map((key, word) => isNumeric(key) || (names.has(word) && ROMAN_NUMERAL.test(key)));
    const latin = keys.map((key, word) => (isNumber[word] ? '' : transliterate(key, tag)));
    this.numbers = isNumber.filter(Boolean).length;
    this.searched = range(keys.length).filter((word) => latin[word] && latin[word].length <= LONGEST_WORD);
    this.alphabet = new Alphabet(latin);
    this.plain = latin.map(stripAccents);
    this.wordOf = new Int32Array(keys.length).fill(-1);
    this.stemOf = this.wordOf.slice();
    const known = new Vocabulary();
    for (const word of this.searched) {
      this.wordOf[word] = word;
      (this.forms[(this.stemOf[word] = known.id(stems[word] || keys[word]!))] ??= []).push(word);
    }
    this.plainStems = known.items.map((stem) => stripAccents(transliterate(stem, tag)));
  }
}
