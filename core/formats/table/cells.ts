import { tidy } from '../../text/normalise.ts';

/** Stands for a missing word. With letters, as in "-abil", a hyphen marks an affix instead. */
export const isPlaceholder = (cell: string): boolean =>
  /^([-–—−?_.…*∅\s]*|#?[nN]\/[aA]|NA|NULL|NaN|#[A-Z/0]+[!?])$/.test(cell);

const GENDER = /^(.*\S{2})\s+(?:[({[]\s*)?(m|f|n|mf|m\/f|pl|[mfn]\.? ?pl)\.?(?:\s*[)}\]])?$/;
const OUTSIDE_BRACKETS = /\s*(?:(?<!\d),|,(?!\d)|[;~\n]|(?<!\sm|<)\/)\s*(?![^([{]*[)\]}])/;

export interface CellForm {
  form: string;
  original: string;
  extra: Record<string, string>;
}

/** The words in a cell such as "casa f, domo". */
export function formsInCell(cell: string): CellForm[] {
  if (isPlaceholder(cell)) return [];
  // Slashes around the whole cell mark a transcription and separate nothing.
  const parts = /^\/[^/]+\/$/.test(cell.trim()) ? [cell] : cell.split(OUTSIDE_BRACKETS);
  return parts
    .filter((part) => !isPlaceholder(part))
    .map((part): CellForm => {
      const [, form, gender] = GENDER.exec(tidy(part)) ?? [];
      return { form: form ?? part, original: part.trim(), extra: gender ? { gender } : {} };
    });
}

export const splitList = (cell: string): string[] =>
  cell
    .split(/;(?![^[]*\])/)
    .map(tidy)
    .filter(Boolean);
