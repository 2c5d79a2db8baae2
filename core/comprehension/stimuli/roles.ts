import type { HeaderClues } from '../../formats/header.ts';
import { mean } from '../../stats/basic.ts';
import { findColumn } from '../../stats/design.ts';
import { columnOf, type HeadedTable } from '../../stats/table.ts';
import { knownLanguage, namesLanguage } from '../../text/languages.ts';
import { fold } from '../../text/normalise.ts';
import type { Role, Roles } from './stimulus.ts';

const FOREIGN = /\b(l2|lx|foreign|source|original)\b/;
const NATIVE = /\b(l1|native|readers?)\b/;
const ALONE = /\b(without|no context|out of context|alone|isolat\w+|baseline|single)\b/;
const LANGUAGE = /^(language|lang|l2|lx|(foreign|source|stimulus) language)$/;

const wordsOf = (header: string) =>
  fold(header.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

const tagOf = (text: string) => knownLanguage(text)?.tag ?? [];

/** The foreign and the readers' language as far as the sheet's name, the headers or the pairs in use tell; else ''. */
export function guessLanguages(table: HeadedTable, sheet: string, inUse: readonly (readonly string[])[]): string[] {
  const parts = sheet.split(/\s*[-–_:>→]+\s*/);
  if (parts.length === 2 && parts.flatMap(tagOf).length === 2) return parts.flatMap(tagOf);
  const headers = table.headers.map(wordsOf);
  const labelled = (side: RegExp) =>
    headers
      .filter((words) => words.length === 2 && side.test(words.join(' ')))
      .flatMap((words) => words.flatMap(tagOf))[0];
  const named = table.headers
    .filter((header) => header.length !== 3 && !/^(id|no|nr|rt)$/i.test(header))
    .flatMap(tagOf);
  const hasColumn = headers.some((words) => LANGUAGE.test(words.join(' ')));
  const [foreign = '', native = ''] = [
    labelled(FOREIGN),
    labelled(NATIVE) ?? (hasColumn && named.length === 1 ? named[0] : ''),
  ];
  if (foreign || native) return [foreign, native];
  const fitting = inUse.filter((pair) => named.every((tag) => pair.includes(tag)));
  return fitting.length === 1 ? [...fitting[0]!] : ['', ''];
}

function numericRole(text: string, hasSentences: boolean): Role | undefined {
  if (/\b(distance|surprisal|length|time|rt|id)\b/.test(text)) return undefined;
  const task = ALONE.test(text) ? 'alone' : /\b(context|cloze)\b/.test(text) || hasSentences ? 'context' : 'alone';
  if (/\b(n|answers|responses|respondents|trials)\b/.test(text) && !/\b(right|correct)\b/.test(text))
    return `${task}Answers`;
  const isScore = /\b(context|cloze|intelligib\w+|accepted|human|accuracy)\b|^(score|correct|right)$/.test(text);
  return isScore || ALONE.test(text) ? task : undefined;
}

function textRole(text: string, side: 'foreign' | 'native' | undefined, isLong: boolean): Role | undefined {
  if (/^(readers?|(native|readers?) language)$/.test(text)) return 'native';
  if (/\b(accepted|synonyms|alternatives|variants)\b/.test(text)) return 'accepted';
  if (/\b(base|lemma)\b/.test(text)) return side === 'native' ? 'accepted' : 'base';
  if (/\b(literal|word for word|gloss)\b/.test(text)) return isLong ? 'literal' : 'literalTarget';
  const translates = side === 'native' || /\b(translation|correct|good|answer|solution)\b/.test(text);
  if (translates) return isLong || /\bsentence\b/.test(text) ? 'correct' : 'translation';
  if (/\b(target|word|phrase|expression)\b/.test(text)) return 'target';
  if (/\b(sentence|context)\b/.test(text)) return 'sentence';
  return side || /^(stimulus|stimuli|text)$/.test(text) ? (isLong ? 'sentence' : 'target') : undefined;
}

/** What marks the header of a table of stimuli: the headings of roles and languages, and those that the user named. */
export const stimulusHeadings = (chosen: Roles): HeaderClues => ({
  isHeading(cell) {
    const text = wordsOf(cell).join(' ');
    const isKnown = knownLanguage(cell) ?? textRole(text, undefined, false) ?? numericRole(text, false);
    return Boolean(isKnown) || FOREIGN.test(text) || NATIVE.test(text) || LANGUAGE.test(text);
  },
  isHeader: (cells) =>
    cells.some((cell) => Object.values(chosen).some((name) => /\D/.test(name) && fold(name) === fold(cell))) ||
    undefined,
});

/** Tells the columns' roles from their headers, from whether they hold numbers and from their texts' lengths. */
export function guessRoles(table: HeadedTable, [foreign = '', native = '']: readonly string[], chosen: Roles): Roles {
  const taken = Object.values(chosen).flatMap((header) => findColumn(table.headers, header) ?? []);
  const columns = table.headers.map((header, j) => {
    const cells = table.rows.slice(0, 500).flatMap((row) => row.cells[j] || []);
    const words = wordsOf(header);
    const text = words.join(' ');
    const says = (tag: string) => Boolean(tag) && [header, ...words].some((word) => namesLanguage(word, tag));
    const side =
      says(native) || NATIVE.test(text) ? 'native' : says(foreign) || FOREIGN.test(text) ? 'foreign' : undefined;
    // "L2" heads a column of language codes in one file, and of words in another.
    const isLanguage = LANGUAGE.test(text) && (text.includes('lang') || cells.every((cell) => knownLanguage(cell)));
    const length = mean(cells.map((cell) => cell.split(' ').length)) || 0;
    return {
      header,
      text,
      side,
      length,
      isLanguage,
      isNumeric: columnOf(cells).some((datum) => typeof datum === 'number'),
    } as const;
  });
  const longest = Math.max(...columns.map(({ length }) => length));
  // With no header, the stimulus comes first and its translation second.
  if (table.headers.every((header, j) => header === `column ${j + 1}`))
    columns
      .filter(({ isNumeric, length }) => !isNumeric && length)
      .slice(0, 2)
      .forEach((column, i) => Object.assign(column, { side: i ? 'native' : 'foreign' }));
  const roles = { ...chosen };
  const give = (role: Role | undefined, header: string) => role && !taken.includes(header) && (roles[role] ??= header);
  for (const { header, text, side, length, isLanguage, isNumeric } of columns)
    if (!isNumeric && length)
      give(
        isLanguage ? 'foreign' : textRole(text, side, length >= 3 && length > longest / 2 && !/\btarget\b/.test(text)),
        header,
      );
  for (const { header, text, isNumeric } of columns)
    if (isNumeric) give(numericRole(text, Boolean(roles.sentence)), header);
  // These two are known by their headers alone, and a new edition may have emptied them.
  for (const { header, text, side, length } of columns) {
    const role = length ? undefined : textRole(text, side, false);
    if (role === 'accepted' || role === 'base') give(role, header);
  }
  return roles;
}
