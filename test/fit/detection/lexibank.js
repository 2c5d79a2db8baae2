// Lists whose words are coded by morpheme or by several codings, read straight from their files.
import fs from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { morphemes, parseSegments, withoutBoundaries } from '#core/phonology/segments.ts';
import { data } from '../../support/kinword.js';

const rowsOf = (text, options) => Papa.parse(text, { header: true, skipEmptyLines: true, ...options }).data;

/** The words of a CLDF dataset, each with the experts' sets for it: one, or one for each morpheme. */
export function datasetWords(name) {
  const files = unzipSync(fs.readFileSync(data(`comparative/${name}.zip`)));
  const table = (file) => rowsOf(strFromU8(files[file]));
  const experts = table('cognates.csv').filter((row) => row.Cognate_Detection_Method === 'expert');
  const links = Map.groupBy(experts, (row) => row.Form_ID);
  const languages = new Map(table('languages.csv').map((row) => [row.ID, row]));
  const concepts = new Map(table('parameters.csv').map((row) => [row.ID, row.Concepticon_Gloss || row.Name]));
  return table('forms.csv')
    .map((row) => ({
      language: row.Language_ID,
      family: languages.get(row.Language_ID).Family,
      concept: row.Parameter_ID,
      gloss: concepts.get(row.Parameter_ID),
      sounds: parseSegments(row.Segments),
      sets: (links.get(row.ID) ?? []).map((link) => link.Cognateset_ID),
    }))
    .filter(({ sounds, sets }) => sets.length && withoutBoundaries(sounds).length);
}

/** The words of a table in EDICTOR's layout, with the sets in one of its columns. */
export function tableWords(file, column) {
  const rows = rowsOf(fs.readFileSync(data(file), 'utf8'), {
    delimiter: '\t',
    comments: '#',
    fastMode: true,
    skipEmptyLines: 'greedy',
  });
  return rows
    .map((row) => ({
      language: row.DOCULECT,
      concept: row.CONCEPT,
      gloss: row.CONCEPT,
      sounds: parseSegments(row.TOKENS ?? ''),
      sets: (row[column] ?? '').split(' ').filter((set) => set && set !== '0'),
    }))
    .filter(({ sounds, sets }) => sets.length && withoutBoundaries(sounds).length);
}

/** Words with their first set. A set that spans concepts is one set in each. */
export const wholeWords = (words) => words.map((word) => ({ ...word, gold: `${word.concept} ${word.sets[0]}` }));

/** The morphemes of those words that have a set for each. `word` is the word's number among them. */
export const morphemesOf = (words) =>
  words
    .filter(({ sounds, sets }) => morphemes(sounds).length === sets.length)
    .flatMap((word, n) =>
      morphemes(word.sounds).map((sounds, i) => ({
        ...word,
        sounds,
        word: n,
        morpheme: i + 1,
        morphemes: word.sets.length,
        gold: `${word.concept} ${word.sets[i]}`,
        root: word.sets[i],
      })),
    );
