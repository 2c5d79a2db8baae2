import { similarity } from '../../text/levenshtein.ts';
import { fold, tidy } from '../../text/normalise.ts';

/** Stands for a missing word. With letters, as in "-abil", a hyphen marks an affix instead. */
export const isPlaceholder = (cell: string): boolean =>
  /^([-–—−?_.…*∅\s]*|#?[nN]\/[aA]|NA|NULL|NaN|#[A-Z/0]+[!?])$/.test(cell);

const GENDER = /^(.*\S{2})\s+(?:[({[]\s*)?(m|f|n|mf|m\/f|pl|[mfn]\.? ?pl)\.?(?:\s*[)}\]])?$/;
const OUTSIDE_BRACKETS = /(\s*(?:(?<!\d),|,(?!\d)|[;~\n]|(?<!\sm|<)\/)\s*)(?![^([{]*[)\]}])/;
/** What linguists write after a word: its transcription between slashes or brackets, and its gloss in quotes. */
const TRANSCRIPTION = /\/([^\s/](?:[^/]*[^\s/])?)\/|\[([^[\]]+)\]/u;
const GLOSS = /‘([^‘’]{2,})’|“([^“”]+)”|"([^"]+)"|'([a-z][a-z ,;()-]{2,})'/u;
const ANNOTATIONS = new RegExp(
  `(?<=[^\\s,;~/]) (?=\\S)(?:${TRANSCRIPTION.source})?(?: ?(?:${GLOSS.source}))?(?=\\s*(?:[,;~\\n]|$))(?<! )`,
  'gu',
);

export const IPA_ONLY = /[\u0250-\u02af\u02c8\u02d0]/;

export interface CellForm {
  form: string;
  original: string;
  ipa: string;
  gloss: string;
  extra: Record<string, string>;
}

/** A cell's parts between the separators that are outside brackets and annotations. */
function partsOf(cell: string): string[] {
  // Slashes around the whole cell mark a transcription and separate nothing.
  if (/^\/[^/]+\/$/.test(cell.trim())) return [cell];
  const masked = cell.replace(ANNOTATIONS, (found) => '_'.repeat(found.length));
  let at = 0;
  // Parts and separators come in turns.
  const pieces = masked.split(OUTSIDE_BRACKETS).map(({ length }) => cell.slice(at, (at += length)));
  return pieces.filter((_, i) => i % 2 === 0);
}

function annotated(part: string): { word: string; ipa: string; gloss: string } {
  const [found] = part.includes(' ') ? part.matchAll(ANNOTATIONS) : [];
  const [, slashed, bracketed, ...glosses] = found ?? [];
  const [word, gloss] = [part.slice(0, found?.index), tidy(glosses.find(Boolean) ?? '')];
  // Brackets also hold genders, references and remarks such as "rare".
  if (bracketed && !IPA_ONLY.test(bracketed) && similarity(fold(word), fold(bracketed)) < 0.5)
    return { word: `${word} [${bracketed}]`, ipa: '', gloss };
  return { word, ipa: tidy(slashed ?? bracketed ?? ''), gloss };
}

/** The words in a cell such as "casa f, domo /ˈdɔmo/ ‘house’". */
export function formsInCell(cell: string): CellForm[] {
  if (isPlaceholder(cell)) return [];
  return partsOf(cell)
    .filter((part) => !isPlaceholder(part))
    .map((part): CellForm => {
      const { word, ipa, gloss } = annotated(part);
      const [, form, gender] = GENDER.exec(tidy(word)) ?? [];
      return {
        form: form ?? word,
        original: part.trim(),
        ipa,
        gloss,
        extra: gender ? { gender } : {},
      };
    });
}

export const splitList = (cell: string): string[] =>
  cell
    .split(/;(?![^[]*\])/)
    .map(tidy)
    .filter(Boolean);
