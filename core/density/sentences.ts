import { tidy } from '../text/normalise.ts';
import { spokenForm } from './abbreviations.ts';

/** A mark that may end a sentence, with its closing quotes, where something other than a small letter follows. */
const END = /[.!?…؟।]{1,9}(?: ?[»”"’')\]]){0,9}(?= (?![\p{Ll},;:»])|$)|[。！？]+[」』”]*/gu;
const SPOKEN = /[\p{L}\p{N}]/u;

/** The sentences of one paragraph, in tidy text. An abbreviation or an initial ends none. */
export function sentencesOf(paragraph: string, tag: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of paragraph.matchAll(END)) {
    if (mark === '.') {
      const last = `${/[\p{L}\p{N}.]*$/u.exec(paragraph.slice(Math.max(start, index - 12), index))![0]}.`;
      const numbering = /^\d+\.$/.test(last) && paragraph.slice(start, index).trim().length < last.length;
      if (numbering || /^(\p{Lu}\.)+$/u.test(last) || spokenForm(last, tag)) continue;
    }
    const sentence = paragraph.slice(start, (start = index + mark.length));
    if (SPOKEN.test(sentence)) sentences.push(sentence.trim());
    else if (sentences.length) sentences[sentences.length - 1] += sentence;
  }
  const rest = paragraph.slice(start).trim();
  return SPOKEN.test(rest) ? [...sentences, rest] : sentences;
}

/** A text's paragraphs. Each line is one, unless the lines were wrapped to a width, as in e-mail and old e-books. */
export function paragraphsOf(text: string): string[] {
  const lines = text.replace(/\r\n?/g, '\n');
  const breaks = lines.match(/\S[^\S\n]*\n[^\S\n]*(?=\S)/g)?.length ?? 0;
  const midSentence = lines.match(/[\p{L},;][^\S\n]*\n[^\S\n]*(?=\p{Ll})/gu)?.length ?? 0;
  // Lines of one word are a list.
  const wrapped = midSentence > breaks * 0.3 && (lines.match(/ /g)?.length ?? 0) > breaks * 4;
  return lines
    .split(wrapped ? /\n\s*\n/ : '\n')
    .map(tidy)
    .filter(Boolean);
}
