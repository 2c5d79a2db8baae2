// A word list as a table of concepts and languages, into which words are typed.
import { unique } from '#core/collections.ts';
import { tidy } from '#core/text/normalise.ts';
import type { Store } from '../store.ts';
import type { Writer } from '../writer.ts';
import { correctWord } from './corrections.ts';
import { removeRecords } from './records.ts';
import { addWord, cleanForm, obtainConcept } from './words.ts';

/** Adds the concepts that the project lacks, and gives their number. */
export function addConcepts(writer: Writer, list: { name: string; concepticon: string }[]): number {
  const known = writer.store.all('concept');
  const missing = list.filter(({ name, concepticon }) =>
    known.every((concept) => (concept.concepticon ? concept.concepticon !== concepticon : concept.name !== name)),
  );
  const names = new Set(known.map(({ name }) => name));
  for (const { name, concepticon } of missing) {
    const id = obtainConcept(writer, names.has(name) ? `${name} (${concepticon})` : name);
    writer.update('concept', id, { concepticon });
    names.add(name);
  }
  return missing.length;
}

export function wordlistOf(store: Store, languages: string[]): Record<string, string[][]> {
  const sql = "SELECT concept, form FROM word WHERE language = ? AND +concept <> '' ORDER BY place";
  const cells: Record<string, string[][]> = {};
  for (const [column, language] of languages.entries())
    for (const [concept, form] of store.cells(sql, language) as [string, string][])
      (cells[concept] ??= languages.map(() => []))[column]!.push(form);
  return cells;
}

/** A comma or semicolon that is not in brackets. */
const SEPARATOR = /[,;，；](?![^(]*\))/;

/** A word that is retyped in its place keeps all that is recorded about it. Gives the forms of those that were deleted. */
export function typeCell(writer: Writer, concept: string, language: string, text: string): string[] {
  writer.require('concept', concept);
  const words = writer.store.select('word', 'concept = ? AND +language = ?', concept, language);
  // An imported form may have a comma in it.
  const whole = words.map(({ form }) => form).filter((form) => SEPARATOR.test(form) && text.includes(form));
  const pieces = whole
    .reduce((rest, form) => rest.replace(form, ';'), text)
    .split(SEPARATOR)
    .filter(tidy);
  const typed = unique([
    ...whole,
    ...pieces.map((form) =>
      words.some((word) => word.form === form.trim()) ? form.trim() : cleanForm(writer, language, form),
    ),
  ]);
  const dropped = new Set(words.filter(({ form }) => !typed.includes(form)));
  for (const [i, form] of typed.entries()) {
    if (words.some((word) => word.form === form)) continue;
    if (words[i] && dropped.delete(words[i])) correctWord(writer, words[i].id, { form });
    else addWord(writer, { language, concept, form });
  }
  const spare = [...dropped];
  removeRecords(
    writer,
    'word',
    spare.map(({ id }) => id),
  );
  return spare.map(({ form }) => form);
}
