// Predictions from a table of questions, and into a list for the field.
import path from 'node:path';
import type { LanguagePredictor } from '#core/comparison/comparison.ts';
import { alignMembers, compareSet, type SetMember } from '#core/comparison/sets.ts';
import { each, type Work } from '#core/comparison/work.ts';
import type { PredictionRow } from '#core/contract/comparison.ts';
import type { Output } from '#core/contract/index.ts';
import { FileError } from '#core/errors.ts';
import { filled, toCsv, toCsvFile, type Cell, type Grid } from '#core/formats/grid.ts';
import { Orthography } from '#core/phonology/orthography.ts';
import { findLanguage } from '#core/text/languages.ts';
import { tidy } from '#core/text/normalise.ts';
import { writeFileAtomically } from '#db/files.ts';
import type { Current } from './current.ts';
import { predicted } from './predictions.ts';

const WANTED = '?';
const MOST_CELL = 500;

/** Each row is aligned and answered by itself, so nothing is learned from the table. */
export function* answerTable(
  { comparison, lexicon }: Current,
  { file, rows }: Grid,
): Work<Output<'comparison.predictTable'>> {
  const languagesIn = (cells: string[]) =>
    cells.map((cell) => (tidy(cell) ? findLanguage(lexicon.languages, tidy(cell)) : undefined));
  const start = rows.findIndex((row) => filled(row) > 1 && languagesIn(row.cells).filter(Boolean).length > 1);
  const header = rows[start];
  if (!header)
    throw new FileError(
      file,
      null,
      'no row names two of the project’s languages. It needs a column for each language, and a set in each row.',
    );
  const languages = languagesIn(header.cells);
  const orthographies = languages.map((language) => language && new Orthography(language));
  const body = rows.slice(start + 1).map(({ line, cells }) => ({ line, cells: cells.map(tidy) }));
  const isSegmented = body.some(
    ({ cells }) => cells.filter((cell, i) => languages[i] && /^\S{1,3} \S{1,3}( |$)/u.test(cell)).length > 1,
  );
  const questions = body.flatMap(({ line, cells }) => {
    if (cells.some(({ length }) => length > MOST_CELL))
      throw new FileError(file, line, 'a cell is too long to be a word.');
    return cells.flatMap((cell, column) => {
      if (cell !== WANTED) return [];
      if (!languages[column])
        throw new FileError(file, line, `the project has no language "${header.cells[column] ?? ''}".`);
      return { cells, set: cells[languages.indexOf(undefined)] || String(line), language: languages[column].id };
    });
  });
  if (!questions.length) throw new FileError(file, null, `no cell has a "${WANTED}", which marks a word to predict.`);

  const { align, usual } = comparison.aligned;
  const predictors = new Map<string, LanguagePredictor>();
  for (const { language } of questions)
    if (!predictors.has(language)) predictors.set(language, yield* comparison.predictor(language)());
  return yield* each(questions, ({ cells, set, language }) => {
    const members = cells.flatMap((cell, i): SetMember[] => {
      const word = { form: cell, ipa: '', segments: isSegmented ? cell : '' };
      return languages[i] && cell && cell !== WANTED
        ? [
            {
              id: '',
              language: languages[i].id,
              word,
              orthography: orthographies[i]!,
              member: { morpheme: 0, alignment: '' },
            },
          ]
        : [];
    });
    const prediction = members.length
      ? predictors.get(language)!.predict(compareSet('', alignMembers(members, align, usual)))
      : undefined;
    return { set, language, ...predicted(prediction ?? { sounds: [], confidence: 0, alternatives: [], sites: [] }) };
  });
}

/** Those with no word for the concept come first, and then the surest. */
export async function writeElicitation(
  { lexicon }: Current,
  rows: PredictionRow[],
  out: string,
): Promise<{ words: number }> {
  const names = new Map(lexicon.languages.map(({ id, name }) => [id, name]));
  const joined = (segments: string) => segments.replaceAll(' ', '');
  const table: Cell[][] = [
    [
      'Concept',
      'Predicted by Kinword',
      'Alternatives',
      'Confidence',
      'Cognates',
      'Recorded for this concept',
      'Like it in other meanings',
      'Set',
      'Elicited form',
      'Its meaning',
      'Notes',
    ],
    ...rows
      .toSorted((a, b) => Math.sign(a.present.length) - Math.sign(b.present.length) || b.confidence! - a.confidence!)
      .map((row) => [
        row.set.concept,
        joined(row.segments),
        row.alternatives.map(({ segments }) => joined(segments)).join(', '),
        Number(row.confidence!.toFixed(2)),
        row.cognates.map(({ language, form }) => `${names.get(language)} ${form}`).join('; '),
        row.present.map(({ form }) => form).join(', '),
        row.shifted.map(({ form, concept }) => (concept ? `${form} ‘${concept}’` : form)).join(', '),
        row.set.label,
        '',
        '',
        '',
      ]),
  ];
  const extension = path.extname(out).toLowerCase();
  const { workbookOf } = await import('../resources/table-files.ts');
  await writeFileAtomically(
    out,
    extension === '.xlsx'
      ? await workbookOf([{ name: 'Words to elicit', rows: table }])
      : extension === '.tsv'
        ? toCsv(table, '\t')
        : toCsvFile(table),
  );
  return { words: rows.length };
}
