import { expect, test } from '@playwright/test';
import { spread } from '../../core/formats/table/likeness.ts';
import { LexiconFiles } from '../../electron/engine/data/lexicon-files.ts';
import { data, needsData } from '../support/kinword.js';
import { layoutsOf } from '../support/layouts.js';

test.skip(Boolean(needsData.skip), needsData.skip || '');

/** Some languages and concepts of a published list, with one plain word for each at most. */
function partOf({ words, members }, languageCount, conceptCount) {
  const setOf = new Map(members.toReversed().map(({ word, cognateSet }) => [word, cognateSet]));
  const plain = words.filter((word) => setOf.has(word) && /^(?=.*\p{L})[\p{L}\p{M}\p{N} .'-]+$/u.test(word.form));
  const languages = spread([...new Set(plain.map(({ language }) => language))], languageCount);
  const byConcept = Map.groupBy(
    plain.filter(({ language }) => languages.includes(language)),
    ({ concept }) => concept,
  );
  const rows = spread([...byConcept], conceptCount).map(([concept, own]) => {
    const cells = languages.map((language) => own.find((word) => word.language === language));
    const sets = [...new Set(cells.filter(Boolean).map((word) => setOf.get(word)))];
    return {
      concept: concept.name,
      forms: cells.map((word) => word?.form ?? ''),
      codes: cells.map((word) => (word ? String(sets.indexOf(setOf.get(word)) + 1) : '')),
    };
  });
  return { languages: languages.map(({ name }) => name), rows };
}

for (const file of [
  'wordlists/gold/GER.csv',
  'wordlists/gold/ROM.csv',
  'wordlists/cldf/iecor',
  'comparative/liusinitic.zip',
  'comparative/grollemundbantu.zip',
  'raw-wordlists/sino-tibetan.tsv',
])
  test(`${file} is read right however it is laid out`, async () => {
    const files = new LexiconFiles({});
    await files.read([data(file)], [], () => {});
    for (const size of [
      [25, 100],
      [6, 30],
      [2, 20],
    ])
      for (const { name, expected, read } of layoutsOf(partOf(files.draft, ...size)))
        expect(read(), `${size.join(' × ')}: ${name}`).toEqual(expected);
  });
