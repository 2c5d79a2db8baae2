import { memoise, Vocabulary } from '../../collections.ts';
import { stripAccents } from '../../text/normalise.ts';
import { transliterate } from '../../text/transliterate.ts';

/** What is aligned: a sentence, or a line that is kept whole. */
export interface Sentence {
  text: string;
  endsParagraph: boolean;
}

/** The kinds of break between sentences: with or without a full stop, a small letter after it, a paragraph's end. */
export const BREAK_KINDS = 8;

/** What the aligner sees of a text. */
export interface Text {
  size: number;
  /** The characters in each sentence. */
  lengths: number[];
  /** The kind of break after each sentence. */
  breaks: number[];
  /** Each sentence's words and marks, as places in `stems`. */
  words: number[][];
  stems: Vocabulary;
  counts: number[];
}

const STEM_LETTERS = 4;
/** A Chinese character, a run of kana, a number, a word or a mark that translators keep. */
const TOKEN =
  /\p{Script=Han}|\p{Script=Hiragana}{1,3}|[\p{Script=Katakana}ー]+|\p{Nd}+|(?:(?![\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}])[\p{L}\p{M}])+|[?!:;(%…"“”«»„「」—–؟？！：；（]|\.\.\./gu;
const MARKS = new Map([...'"“”«»„「」'].map((mark) => [mark, '"'])).set('–', '—').set('؟', '?');
const NEEDS_DICTIONARY = /[\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}]/u;

/** The start of a word in plain Latin letters, so that names and cognates meet across scripts. */
function stemOf(word: string, tag: string): string {
  if (!/\p{L}/u.test(word)) return MARKS.get(word) ?? transliterate(word.normalize('NFKC'), tag);
  if (/\p{Script=Han}/u.test(word)) return word;
  const plain = stripAccents(transliterate(word.toLowerCase(), tag));
  return plain
    .replace(/[cq]/g, 'k')
    .replace(/[yj]/g, 'i')
    .replaceAll('w', 'v')
    .replace(/(?<=.)h|(.)(?=\1)/g, '')
    .slice(0, STEM_LETTERS);
}

export function textOf(sentences: readonly Sentence[], tag: string): Text {
  const [stems, counts]: [Vocabulary, number[]] = [new Vocabulary(), []];
  const idOf = memoise((word: string) => stems.id(stemOf(word, tag)));
  const segmenter = new Intl.Segmenter('und', { granularity: 'word' });
  const spaced = (text: string) =>
    NEEDS_DICTIONARY.test(text) ? Array.from(segmenter.segment(text), ({ segment }) => segment).join(' ') : text;
  const words = sentences.map(({ text }) => Array.from(spaced(text).match(TOKEN) ?? [], idOf));
  for (const own of words) for (const word of own) counts[word] = (counts[word] ?? 0) + 1;
  const breaks = sentences.map(({ text, endsParagraph }, i) => {
    const hasStop = /[\p{Sentence_Terminal}…][^\p{L}\p{N}]*$/u.test(text.slice(-6));
    return Number(hasStop) + 2 * Number(/^\p{Ll}/u.test(sentences[i + 1]?.text ?? '')) + 4 * Number(endsParagraph);
  });
  return {
    size: sentences.length,
    lengths: sentences.map(({ text }) => text.length + 1),
    breaks,
    words,
    stems,
    counts,
  };
}
