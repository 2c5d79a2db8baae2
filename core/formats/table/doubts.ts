// Checks a reading against what a word list is like. Each doubt is put to the user before anything is imported.
import { quoted } from '../notes.ts';
import { areConcepts, basicConcepts, namesSomeLanguage, shareOf } from './likeness.ts';
import type { Mapping, Role } from './mapping.ts';
import { Profile, rowsAlike } from './profile.ts';
import { columnName, type View } from './view.ts';

/** Fewer rows show nothing. */
const ENOUGH_ROWS = 12;

export function doubtsAbout(view: View, mapping: Mapping, linking: boolean): string[] {
  if (view.isEdictor) return [];
  const having = (...roles: Role[]) =>
    mapping.columns.flatMap(({ role }, i) =>
      roles.includes(role) && i < view.headers.length ? new Profile(view, i) : [],
    );
  const [forms, [concept], [language]] = [having('form', 'formB'), having('concept'), having('language')];
  const isWide = mapping.layout === 'concepts' || mapping.layout === 'sets';
  const doubts: string[] = [];
  const doubtColumns = (what: string, test: (column: Profile) => boolean) => {
    const names = forms.filter(test).map(({ index }) => columnName(view, index));
    if (names.length)
      doubts.push(`${quoted(names)} would be read as words, but ${names.length > 1 ? 'hold' : 'holds'} ${what}.`);
  };
  const areNumbers = ({ kind, sample }: Profile) =>
    kind === 'number' || (kind === 'code' && (sample.length > 3 || /\d/.test(sample.join())));
  doubtColumns('numbers or codes', areNumbers);
  const names = isWide ? forms.map(({ index }) => mapping.columns[index]!.language) : (language?.values ?? []);
  const asConcepts = basicConcepts(names);
  if (asConcepts.count > (asConcepts.tag === 'en' ? 1 : 3) && areConcepts(asConcepts))
    doubts.push('The languages would have names that look like concepts. The table may run the other way.');
  else if (
    language &&
    !isWide &&
    language.distinct > 50 &&
    language.distinct > 0.8 * view.rows.length &&
    concept?.repeats === false &&
    !language.namesLanguages
  )
    doubts.push(`"${columnName(view, language.index)}" would give nearly every row a language of its own.`);
  if (concept && concept.distinct > 3 && !areConcepts(concept.concepts) && concept.namesLanguages)
    doubts.push('The concepts would have names that look like languages. The table may run the other way.');
  const [sets] = mapping.layout === 'sets' ? having('set') : [];
  if (sets && shareOf(sets.sample, (cell) => /^(\d+|[A-Z])([\s,;/|]+(\d+|[A-Z])){2,}$/.test(cell)) >= 0.5)
    doubts.push(
      `The words of each row would be one set, but "${columnName(view, sets.index)}" has several codes in a row. If there is one for each language, give each a column beside its words.`,
    );
  if (view.rows.length < ENOUGH_ROWS) return doubts;
  // Remarks under a heading that Kinword does not know come last, are few, and look like none of the row's words.
  const [last, others] = [forms.at(-1), forms.slice(0, -1)];
  if (isWide && last && others.length > 1 && !namesSomeLanguage(mapping.columns[last.index]!.language)) {
    const isSparse = others.every(({ values }) => values.length > 2 * last.values.length);
    const isUnlike = last.alike(others) < rowsAlike(others) / 3;
    doubtColumns('what may be remarks', (column) => column === last && isSparse && isUnlike && !areNumbers(last));
  }
  doubtColumns('sentences', (column) => column.isProse && shareOf(column.sample, (cell) => /[.!?]$/.test(cell)) > 0.5);
  if (isWide)
    doubtColumns(
      'a few labels over and over',
      (column) => !areNumbers(column) && column.values.length >= ENOUGH_ROWS && column.holdsLabels,
    );
  if (mapping.layout === 'concepts' && concept && concept.distinct < concept.values.length / 8 && forms.length > 1)
    doubts.push(
      'Each concept comes back on many rows, as in a list with a word a row, but the columns would be read as languages.',
    );

  const isStated = having('set', 'etymon', 'relation', 'falseFriend', 'score').length > 0;
  const linksRows = (mapping.layout === 'sets' || mapping.layout === 'pairs') && !isStated && !linking;
  const oneScript = forms.every(({ sample }) => shareOf(sample, (cell) => /\p{Script=Latin}/u.test(cell)) > 0.8);
  if (linksRows && oneScript && rowsAlike(forms) < 0.3)
    doubts.push(
      'The words of each row would be recorded as related, but few of them look alike. The file may be a dictionary, or a list with a concept a row.',
    );
  return doubts;
}
