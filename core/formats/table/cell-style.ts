// A rule that rewrites a cell applies only where the column as a whole bears it out.
import { unique } from '../../collections.ts';
import { similarity } from '../../text/levenshtein.ts';
import { baseTag } from '../../text/normalise.ts';
import { LIMITS } from '../limits.ts';
import { WITH_CODE, GENDER, isPlaceholder, partsOf, TILDE, type CellStyle } from './cells.ts';

/** Languages whose dictionaries write m, f or n after a noun. */
const GENDERED = 'be bg bs ca cs de el es fr gl hr is it la lt lv mk nl oc pl pt ro ru sc sk sl sr uk'.split(' ');
const BLANKS = ['missing', 'unknown', 'unattested', 'none', 'null', 'nil', 'gap', 'x', 'xx', 'xxx'];

/** Whether the words are written as sounds with spaces between them, as in "tʰ a ⁵⁵". */
export function areSegmented(cells: string[]): boolean {
  const spaced = cells.slice(0, 500).filter((cell) => cell.includes(' '));
  if (!spaced.length || spaced.length < 0.7 * Math.min(500, cells.length)) return false;
  const sounds = spaced.flatMap((cell) => cell.split(/\s+/));
  const isOneSound = (sound: string) =>
    (sound.match(/[\p{Ll}\p{Lu}ʔʕ]/gu)?.length ?? 0) <= 1 && !/\p{L}.*[\d⁰-⁹¹²³]/u.test(sound);
  return sounds.filter(isOneSound).length >= 0.75 * sounds.length && !/\p{Script=Han}/u.test(spaced.join(''));
}

/** "to~tua" are variants of one word. In "bi~bili" the first part repeats the start of the second. */
function areVariants(cell: string): boolean {
  const [, first = '', second = ''] = TILDE.exec(cell) ?? [];
  return !second.startsWith(first) && !first.endsWith(second) && similarity(first, second) >= 0.3;
}

/** The conventions of one language's words. */
export function styleOf(column: string[], tag = ''): CellStyle {
  const cells = column.filter((cell) => cell.length <= LIMITS.formLength && !isPlaceholder(cell));
  const segmented = areSegmented(cells);
  const parts = cells
    .filter((cell) => /[\s~([{]/.test(cell))
    .slice(0, 2000)
    .flatMap((cell) => partsOf(cell, { segmented, tildes: false }));
  const tags = parts.flatMap((part) => GENDER.exec(part.replace(/ [/[‘“].*\p{L}{2}.*/u, ''))?.[2] ?? []);
  const tilded = parts.filter((part) => TILDE.test(part));
  const short = cells.filter((cell) => cell.length <= 10).map((cell) => cell.toLowerCase());
  const isBlank = (word: string) => {
    const times = short.includes(word) ? short.filter((cell) => cell === word).length : 0;
    // "None" is a word of Italian too, and the shorter ones are words of many languages.
    return tag === 'en' || (word.length < 5 && word !== 'xxx' && (word !== 'none' || tag === 'it'))
      ? times > 2 && times > cells.length / 100
      : times > 0;
  };
  return {
    segmented,
    genders: GENDERED.includes(baseTag(tag)) || (tags.includes('f') && unique(tags).length > 1),
    tildes: tilded.length > 1 && tilded.filter(areVariants).length > tilded.length / 2,
    codes: cells.length > 1 && cells.filter((cell) => WITH_CODE.test(cell)).length > 0.6 * cells.length,
    blanks: BLANKS.filter(isBlank),
  };
}
