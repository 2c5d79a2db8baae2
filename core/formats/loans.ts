import { isLanguageName } from '../text/language-names.ts';
import { knownLanguage } from '../text/languages.ts';
import { slug, tidy } from '../text/normalise.ts';
import type { Draft, DraftBorrowing, DraftLanguage, DraftWord } from './draft.ts';
import { isPlaceholder } from './table/cells.ts';

/** These include the five grades of the World Loanword Database. */
const NOT_BORROWED =
  /^(0(\.0+)?|false|falsch|faux|falso|no|n|non|nein|none|native|inherited|not (borrowed|a loan)|([45]\. )?(very little|no) evidence.*)$/i;
/** A remark that begins by denying it, as "no (checked)" and "probably not" do. "No. 12" and "not from Latin" do not. */
const DENIAL =
  /^(((probably|prob\.|likely|certainly|definitely|almost certainly) )?(no|not|not (a )?(loan(word)?|borrow(ed|ing))|inherited|native)|(very )?(unlikely|improbable))\s*([(,;:!?–-]|$)/i;
const BORROWED =
  /^(1(\.0+)?|true|wahr|vrai|vero|verdadero|yes|y|ja|oui|s[ií]|x|\+|l|b|loan(word)?|borrow(ed|ing)|([12]\. )?(clearly|probably) borrowed)$/i;
/** Whether a remark expresses doubt. */
export const DOUBTFUL =
  /\?|\b(perhaps|possibl[ey]|maybe|doubtful|dubious|questionable|tentative|unclear|uncertain|unsure|not sure|unsicher|fraglich|incertain|douteux|dudoso|dubbio)|^(probabl[ey]|likely)$/i;

/** The language that a remark such as "< Nepali" or "Tibetan[tɕʰu]" begins with. An abbreviation could be anything. */
function donorIn(text: string, draft: Draft): DraftLanguage | undefined {
  const [, name = '', rest = ''] = /^(?:<|(?:loan |borrowed )?from )?\s*([\p{L}' -]*)(.*)$/isu.exec(text) ?? [];
  if (/^\s*[/,]/.test(rest) || / or /.test(name)) return undefined;
  const words = name.trim().split(' ');
  for (let length = Math.min(3, words.length); length > 0; length--) {
    const label = words.slice(0, length).join(' ');
    const own = draft.languages.values().find((language) => slug(language.name) === slug(label));
    if (own) return own;
    if (label.length > 3 && knownLanguage(label)) return draft.language(label);
    if (label.length > 4 && length === words.length && /^\p{Lu}/u.test(label) && isLanguageName(label))
      return draft.language(label);
  }
  return undefined;
}

/**
 * Reads the cells of a column that marks loans, whether by yes and no, by a grade, or by a remark that may name the
 * donor. Call it once the file's own languages are in the draft. A remark is kept as the loan's note.
 */
export function loanReader(draft: Draft): (word: DraftWord, cell: string) => DraftBorrowing | undefined {
  const donors = new Map<string, DraftLanguage | undefined>();
  return (word, cell) => {
    const text = tidy(cell);
    if (NOT_BORROWED.test(text) || (isPlaceholder(text) && text !== '?')) return undefined;
    if (DENIAL.test(text)) return void (word.extra = { ...word.extra, 'remark on borrowing': text });
    const doubt = DOUBTFUL.test(text) && { doubt: true };
    if (text === '?' || BORROWED.test(text.replace(/ ?\?$/, ''))) return { word, ...doubt };
    if (!donors.has(text)) donors.set(text, donorIn(text.slice(0, 200), draft));
    const donorLanguage = donors.get(text);
    if (!donorLanguage) draft.notes.changed('loanRemark', text, word.line);
    const saysMore = !donorLanguage || slug(text) !== slug(donorLanguage.name);
    return { word, ...doubt, ...(donorLanguage && { donorLanguage }), ...(saysMore && { note: text }) };
  };
}

/** Whether a cell says that a word is no loan, whatever a donor column beside it holds. */
export const deniesLoan = (cell: string): boolean => NOT_BORROWED.test(cell.trim()) || DENIAL.test(cell.trim());

/** A cell in a column of donors as a language and what follows it, as the source word does in "English pussy". */
export function splitDonor(cell: string): [label: string, remark: string] {
  const [, name = '', rest = ''] = /^((?:\p{Lu}[\p{L}-]+ )*\p{Lu}[\p{L}-]+):? ([\p{Ll}*<‘'"].*)$/u.exec(cell) ?? [];
  return name && knownLanguage(name) && !isLanguageName(cell) && !/^(or|and)\b/.test(rest) ? [name, cell] : [cell, ''];
}
