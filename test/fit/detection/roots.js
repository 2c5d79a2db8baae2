// Lists whose sets are linked across concepts, and the meanings that the languages of many lists join.
import fs from 'node:fs';
import Papa from 'papaparse';
import { append, obtain, pairKey, unique } from '#core/collections.ts';
import { isTone, morphemes, parseSegments, withoutBoundaries } from '#core/phonology/segments.ts';
import { meaningOf } from '#core/proposals/morphemes/meanings.ts';
import { data } from '../../support/kinword.js';
import { datasetWords, morphemesOf, tableWords } from './lexibank.js';

/** IE-CoR's transcribed words. Sets with the same root form have one `root`. */
export function iecorWords() {
  const table = (name) =>
    Papa.parse(fs.readFileSync(data('wordlists/cldf/iecor', name), 'utf8'), { header: true, skipEmptyLines: true })
      .data;
  const roots = new Map(
    table('cognatesets.csv').map((set) => [set.ID, set.Root_Form.normalize('NFC').trim() || set.ID]),
  );
  const sets = new Map(table('cognates.csv').map((link) => [link.Form_ID, link.Cognateset_ID]));
  const glosses = new Map(table('parameters.csv').map((concept) => [concept.ID, concept.Name]));
  return table('forms.csv')
    .map(({ ID, Language_ID: language, Parameter_ID: concept, Segments }) => ({
      ...{ language, concept, gloss: glosses.get(concept), sounds: parseSegments(Segments) },
      ...{ gold: sets.get(ID), root: roots.get(sets.get(ID)) },
    }))
    .filter(({ sounds, gold }) => gold && withoutBoundaries(sounds).length);
}

export const siniticMorphemes = () => morphemesOf(datasetWords('liusinitic'));

/** The words of the openly licensed lists, by family. */
export function wordsByFamily() {
  const families = Map.groupBy(datasetWords('seabor'), ({ family }) => family);
  families.set('Indo-European', iecorWords()).set('Austronesian', datasetWords('walworthpolynesian'));
  families.set('Sino-Tibetan', [
    ...families.get('Sino-Tibetan'),
    ...['liusinitic', 'mannburmish'].flatMap(datasetWords),
    ...tableWords('raw-wordlists/sino-tibetan.tsv', 'COGID'),
  ]);
  return families;
}

/** The pairs of meanings for which a language has one word, or for which one's word is a morpheme of the other's. */
function joinedIn(words) {
  const meanings = new Map();
  for (const { gloss, sounds } of words) append(meanings, withoutBoundaries(sounds).join(' '), meaningOf(gloss));
  return unique(
    words.flatMap(({ gloss, sounds }) =>
      [withoutBoundaries(sounds), ...morphemes(sounds)]
        .filter((part) => part.filter((sound) => !isTone(sound)).length > 1)
        .flatMap((part) => meanings.get(part.join(' ')) ?? [])
        .flatMap((meaning) =>
          meaning && meaningOf(gloss) && meaning !== meaningOf(gloss) ? pairKey(meaning, meaningOf(gloss)) : [],
        ),
    ),
  );
}

/** Chance homophones seldom recur in another family, so only pairs that are joined in two families are kept. */
export function colexificationsIn(families) {
  const seen = new Map();
  for (const [family, words] of families)
    for (const own of Map.groupBy(words, ({ language }) => language).values())
      for (const pair of joinedIn(own)) obtain(seen, pair, () => new Set()).add(family);
  const kept = [...seen].flatMap(([pair, { size }]) => (size > 1 ? [[pair, size]] : []));
  return Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1)));
}
