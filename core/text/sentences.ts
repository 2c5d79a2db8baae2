import { memoise, range } from '../collections.ts';
import { baseTag, tidy } from './normalise.ts';
import { spokenForm } from './abbreviations.ts';

/** A mark that may end a sentence, with its closing quotes, where something other than a small letter follows. */
const END = /[.!?…؟۔।॥։።။។]{1,9}(?: ?[»”"’')\]]){0,9}(?= (?![\p{Ll},;:»])|$)|[。！？]+[」』”]*/gu;
const SPOKEN = /[\p{L}\p{N}]/u;

/** These stand before a name in a text of any language. */
const BEFORE_NAMES = /^(?:St|Dr|Mrs?|Prof|Ing|vs?)\.$/;

/** Languages that write an ordinal number with a full stop. */
const DOTTED_ORDINALS = new Set('bs cs da de et fi fo hr hu is lv nb nn no pl sk sl sr tr'.split(' '));

/** German capitalises the noun after an ordinal, so there the word before it tells: an article or a possessive. */
const GERMAN_DETERMINER =
  /(?:^|[^\p{L}])(?:[ai]m|vom|zu[mr]|beim|ins|d(?:e[mnrs]|ie|as)|(?:[dkms]?ein|ihr|unser|jed|dies)(?:e[mnrs]?)?) $/iu;

const monthsOf = memoise((tag: string) => {
  const format = new Intl.DateTimeFormat(tag, { month: 'long', timeZone: 'UTC' });
  return new Set(range(12).map((month) => format.format(Date.UTC(2000, month)).toLowerCase()));
});

/** Whether the full stop between two stretches of text is that of an ordinal: "3. Oktober", "1. 5. 2020", "Karel IV." */
function endsOrdinal(before: string, after: string, tag: string): boolean {
  const number = DOTTED_ORDINALS.has(tag) && /(?<![\p{L}\p{N},:])(?:\d{1,3}|[IVX]{2,5})$/u.exec(before);
  if (!number) return false;
  const next = /^ (\p{L}+|\d)/u.exec(after)?.[1] ?? '';
  if (/\d/.test(next) || monthsOf(tag).has(next.toLowerCase())) return true;
  // A Roman numeral is a ruler's, and an epithet may follow.
  if (/[IVX]/.test(number[0])) return tag !== 'de';
  return tag === 'de' && GERMAN_DETERMINER.test(before.slice(0, number.index));
}

/** Whether a lone small letter is an abbreviation or part of one: "z. B.", "т. е.", "v r. 1990", but not "1990 r." or "и т. д." */
function isShortened(before: string, after: string): boolean {
  if (!/(?:^|[ (])\p{Ll}$/u.test(before) || /(?:\d .|т\. [дп])$/u.test(before)) return false;
  return /^ \p{L}\./u.test(after) || /(?:^|[ (])\p{L}\. .$/u.test(before) || /[b-df-hj-np-tv-xzгдпрст]$/.test(before);
}

/** The sentences of one paragraph, in tidy text. An abbreviation, an initial or an ordinal number ends none. */
export function sentencesOf(paragraph: string, tag: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of paragraph.matchAll(END)) {
    if (mark === '.') {
      const last = `${/[\p{L}\p{N}.]*$/u.exec(paragraph.slice(Math.max(start, index - 12), index))![0]}.`;
      const numbering = /^\d+\.$/.test(last) && paragraph.slice(start, index).trim().length < last.length;
      if (numbering || /^(\p{Lu}\.)+$/u.test(last) || BEFORE_NAMES.test(last) || spokenForm(last, tag)) continue;
      const [before, after] = [
        paragraph.slice(Math.max(start, index - 20), index),
        paragraph.slice(index + 1, index + 20),
      ];
      if (endsOrdinal(before, after, baseTag(tag)) || isShortened(before, after)) continue;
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
