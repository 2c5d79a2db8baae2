// Lists with known loans, read straight from their files.
import fs from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { parseSegments } from '#core/phonology/segments.ts';
import { data } from '../../support/kinword.js';

const rowsOf = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;

function listOf(table) {
  const families = new Map(table('languages.csv').map((row) => [row.ID, row.Family]));
  const concepts = table('parameters.csv').map((row) => ({ id: row.ID, name: row.Name }));
  const words = table('forms.csv').map((row) => ({
    id: row.ID,
    language: row.Language_ID,
    family: families.get(row.Language_ID),
    concept: row.Parameter_ID,
    sounds: parseSegments(row.Segments),
    row,
  }));
  return { concepts, words: words.filter(({ sounds }) => sounds.length) };
}

/** Spanish and four languages that have borrowed from it (Miller & List 2023). `isLoan` marks the loans from Spanish. */
export function spanishLoans() {
  const list = listOf((file) => rowsOf(fs.readFileSync(data('comparative/loans', file), 'utf8')));
  for (const word of list.words) word.isLoan = word.row.Donor_Language === 'Spanish' && word.row.Borrowed === 'True';
  return list;
}

/** 48 languages of southern China (List & Forkel 2022), with the groups of words that span families, by the experts and as published. */
export function southChinaLoans() {
  const files = unzipSync(fs.readFileSync(data('comparative/seabor.zip')));
  const table = (file) => rowsOf(strFromU8(files[file]));
  const byForm = (rows, form, value) => new Map(rows.map((row) => [row[form], row[value]]));
  const [loans, cognates] = [table('borrowings.csv'), table('cognates.csv')];
  const [gold, published] = ['expert', 'auto'].map((kind) =>
    byForm(
      loans.filter((row) => row.Xenolog_Cluster_ID.startsWith(kind)),
      'Target_Form_ID',
      'Xenolog_Cluster_ID',
    ),
  );
  const [sets, detected] = ['expert', 'auto-full'].map((kind) =>
    byForm(
      cognates.filter((row) => row.Cognateset_ID.startsWith(kind)),
      'Form_ID',
      'Cognateset_ID',
    ),
  );
  const { concepts, words } = listOf(table);
  return {
    concepts,
    words: words.map(({ id, ...word }) => ({
      id,
      ...word,
      gold: gold.get(id),
      published: published.get(id),
      expertSet: sets.get(id),
      detectedSet: detected.get(id),
    })),
  };
}
