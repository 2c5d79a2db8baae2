import { similarity } from '../../text/levenshtein.ts';
import { fold, tidy } from '../../text/normalise.ts';
import type { Change } from '../notes.ts';

/** Stands for a missing word. With letters, as in "-abil", a hyphen marks an affix instead. */
export const isPlaceholder = (cell: string): boolean =>
  /^([-–—−?？_.…*∅Ø/#\s]*|#?[nN]\/[aA]|NA|NULL|NaN|#[A-Z/0]+[!?])$/.test(cell);

const NO_DATA =
  /^(no (data|entry|word|form|term|info\w*|answer|response|equivalent|record)|not (attested|available|known|recorded|found|elicited|given|applicable)|n\. ?[da]\.|k\. ?a\.|x{4,}|keine (angabe|daten)|sin datos?|sem dados?|pas de données|brak danych|нет данных)$/i;

export const GENDER = /^(.*\S{2})\s+(?:[({[]\s*)?(m|f|n|mf|m\/f|pl|[mfn]\.? ?pl)\.?(?:\s*[)}\]])?$/;
/** A code follows its word in brackets or, as in the reports of dialect surveys, stands before it. */
export const WITH_CODE = /^(?:(?<word>.*\S)\s*[([{](?<code>\d{1,4}|[A-Z]\d?)[)\]}]|(?<first>\d{1,2})\s+(?<rest>\D.*))$/;
export const TILDE = /^([^~\s]+)~([^~\s]+)$/;
export const IPA_ONLY = /[\u0250-\u02af\u02c8\u02d0]/;

/** A slash before a short ending, as in "bueno/a", separates nothing. */
const SLASH = /(?<!\sm|<)\/(?!(?<=\p{L}{4}\/)-?\p{L}{1,2}(?:$|[,;]))/u.source;
const separators = (tilde: string) =>
  new RegExp(`(\\s*(?:(?<!\\d),|,(?!\\d)|[;\\n]|${tilde}|${SLASH})\\s*)(?![^([{]*[)\\]}])`, 'u');
const [WITH_TILDES, WITH_SPACED_TILDES] = [separators('~'), separators('(?<=\\s)~|~(?=\\s)')];
/** What linguists write after a word: its transcription between slashes or brackets, and its gloss in quotes. */
const TRANSCRIPTION = /\/([^\s/](?:[^/]*[^\s/])?)\/|\[([^[\]]+)\]/u;
const GLOSS = /‘([^‘’]{2,})’|“([^“”]+)”|"([^"]+)"|'([a-z][a-z ,;()-]{2,})'/u;
const ANNOTATIONS = new RegExp(
  `(?<=[^\\s,;~/]) (?=\\S)(?:${TRANSCRIPTION.source})?(?: ?(?:${GLOSS.source}))?(?=\\s*(?:[,;~\\n]|$))(?<! )`,
  'gu',
);
/** Brackets that touch the word hold an optional part of it, as in "tán(ɔ)", unless they hold an abbreviation. */
const REMARK = /^(.*?[^\s([{])(?:\s+[([{](.+)[)\]}]|[([]([a-z]{2,}\.|\?)[)\]]|\s+(\?+))$/su;
/** These belong to the word, as in "lavar (se)". */
const PARTICLE = /^(\p{L}{1,2}|sich|się|zich)$/u;
const ENCLOSED = /^(?:\(([^()]+)\)|\[([^[\]]+)\]|\/([^/]+)\/)$/;

/** The conventions that a column of words follows. */
export interface CellStyle {
  /** Sounds are parted by spaces. */
  segmented: boolean;
  genders: boolean;
  /** A tilde parts variants even with no spaces round it, and is not the sign of reduplication. */
  tildes: boolean;
  /** Each word has its cognate code in the same cell. */
  codes: boolean;
  /** Words such as "missing" that stand for no word here. */
  blanks: string[];
  /** A cell holds one word, whatever its commas. */
  single?: boolean;
}

export interface CellForm {
  form: string;
  original: string;
  ipa?: string;
  segments?: string;
  gloss?: string;
  note?: string;
  gender?: string;
  code?: string;
  /** It stands in round brackets, or has a question mark for its remark. */
  isHedged?: boolean;
}

/** A cell's parts between the separators that are outside brackets and annotations. */
export function partsOf(cell: string, style: Pick<CellStyle, 'segmented' | 'tildes'>): string[] {
  // In segments, "í/i" is one sound.
  if (style.segmented) return cell.split(/\s*[,;\n]\s*/);
  // Slashes around a word mark a transcription and separate nothing.
  const masked = cell
    .replace(/(?<=^|[,;~] ?)\/[^/\s][^/]*\/(?=$|\s*[,;~])/g, (found) => '_'.repeat(found.length))
    .replace(ANNOTATIONS, (found) => '_'.repeat(found.length));
  let at = 0;
  // Parts and separators come in turns.
  const pieces = masked
    .split(style.tildes ? WITH_TILDES : WITH_SPACED_TILDES)
    .map(({ length }) => cell.slice(at, (at += length)));
  return pieces.filter((_, i) => i % 2 === 0);
}

function annotated(part: string): { word: string; ipa: string; gloss: string } {
  const [found] = part.includes(' ') ? part.matchAll(ANNOTATIONS) : [];
  const [, slashed, bracketed, ...glosses] = found ?? [];
  const [word, gloss] = [part.slice(0, found?.index), tidy(glosses.find(Boolean) ?? '')];
  // Brackets also hold genders, references and remarks such as "rare".
  const isRemark = (text: string) =>
    /^\p{L}+\. /u.test(text) || (!IPA_ONLY.test(text) && similarity(fold(word), fold(text)) < 0.5);
  if (bracketed && isRemark(bracketed)) return { word: `${word} [${bracketed}]`, ipa: '', gloss };
  return { word, ipa: tidy(slashed ?? bracketed ?? ''), gloss };
}

/** Whether a cell says in words that there is no word, as "no data" and "(see 12)" do. */
export function saysNoWord(cell: string, style: CellStyle): boolean {
  const [, round, square] = ENCLOSED.exec(cell) ?? [];
  const text = (round ?? square ?? cell).trim();
  if (NO_DATA.test(text) || style.blanks.includes(text.toLowerCase())) return true;
  return text !== cell && /^((see|cf|same|no|not|none|missing|unknown|loan|borrowed|lacking|gap)\b|[=?])/i.test(text);
}

function formOf(part: string, style: CellStyle, changed: (change: Change) => void): CellForm {
  const original = part.trim();
  if (style.segmented) return { form: part, original, segments: tidy(part) };
  const coded = (style.codes && WITH_CODE.exec(original)?.groups) || {};
  const [uncoded, code] = [coded['word'] ?? coded['rest'] ?? original, coded['code'] ?? coded['first']];
  const { word, ipa, gloss } = annotated(uncoded);
  const [, round, square, slashed] = ENCLOSED.exec(word) ?? [];
  const [, bare = round ?? square ?? slashed ?? word, gender] = (style.genders && GENDER.exec(tidy(word))) || [];
  const [, stem, ...remarks] = REMARK.exec(bare) ?? [];
  const remark = remarks.find(Boolean) ?? '';
  const note = PARTICLE.test(remark) && !/^[mfnv]$|^(pl|sg)$/.test(remark) ? '' : tidy(remark);
  if (code) changed('code');
  if (ipa || gloss) changed('annotation');
  if (gender) changed('gender');
  if (note) changed('remark');
  if (round) changed('brackets');
  const isHedged = Boolean(round) || /^\?+$/.test(note);
  return { form: note ? stem! : bare, original, ipa: ipa || tidy(slashed ?? ''), gloss, note, gender, code, isHedged };
}

/** The words in a cell such as "casa f, domo /ˈdɔmo/ ‘house’". `changed` hears of each rule that was applied. */
export function formsInCell(cell: string, style: CellStyle, changed: (change: Change) => void = () => {}): CellForm[] {
  if (isPlaceholder(cell)) return [];
  if (saysNoWord(cell, style)) {
    changed('noData');
    return [];
  }
  if (!style.segmented && /^[\p{L}\p{M}'-]+$/u.test(cell)) return [{ form: cell, original: cell }];
  const parts = (style.single ? [cell] : partsOf(cell, style)).filter(
    (part) => !isPlaceholder(part) && !saysNoWord(part, style),
  );
  if (parts.length > 1) changed('split');
  if (style.single && /[,;]/.test(cell)) changed('whole');
  return parts.map((part) => formOf(part, style, changed));
}

export const splitList = (cell: string): string[] =>
  cell
    .split(/;(?![^[]*\])/)
    .map(tidy)
    .filter(Boolean);
