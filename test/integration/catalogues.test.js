import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { loadMapper, mapperFor, searchConcepticon } from '#core/curation/concept-mapping.ts';
import { parseDegrees } from '#core/text/places.ts';
import { middleOf } from '../../renderer/screens/languages/map-layout.ts';
import { contentOf, wordsOf } from '../support/content.js';
import { commandLine, startEngine, tempFile, tempFolder } from '../support/kinword.js';

const firsts = (mapped) => mapped.map(({ candidates }) => candidates[0]?.gloss);

test('glosses are mapped by their part of speech, remarks and language, and doubt is admitted', async () => {
  const english = await loadMapper('en');
  const glosses = ['to fly', 'fly (n.)', '12. ASHES', 'bark_2', 'right (correct)', 'right (side)', 'xqzzy'];
  assert.deepEqual(firsts(english.map(glosses)), [
    ...['FLY (MOVE THROUGH AIR)', 'FLY (INSECT)', 'ASH', 'BARK', 'CORRECT (RIGHT)', 'RIGHT'],
    undefined,
  ]);
  assert.deepEqual(
    english.map(['water', 'hide', 'water', 'maize porridge']).map(({ sure }) => sure),
    [true, false, false, false],
  );
  for (const [language, list] of Object.entries({
    de: ['der Hund', 'Wasser', 'essen'],
    fr: ['chien', 'l’eau', 'manger'],
    ru: ['СОБАКА', 'вода', 'есть'],
    zh: ['狗', '水', '吃'],
  })) {
    const mapper = await mapperFor(list);
    assert.deepEqual([mapper.language, ...firsts(mapper.map(list))], [language, 'DOG', 'WATER', 'EAT']);
  }
  for (const text of ['2009', 'dog', 'perro']) assert.equal((await searchConcepticon(text, 1))[0].gloss, 'DOG');
});

test('coordinates are read as people write them, and the map keeps neighbours together', async () => {
  const read = ['-16,15', '16°09′S', '16.15 s', '91', '16 E', '-3 S', '1°60′', ''].map((text) =>
    parseDegrees(text, 'latitude'),
  );
  assert.deepEqual(read, [-16.15, -16.15, -16.15, ...Array(5).fill(undefined)]);
  await fc.assert(
    fc.property(fc.integer({ min: -180e4, max: 180e4 }), (n) => parseDegrees(String(n / 1e4), 'longitude') === n / 1e4),
    { seed: 1 },
  );
  assert.deepEqual([middleOf([175, -150, -172]), middleOf([-9, 25])], [180, 0]);
});

test('a standard list is filled in, linked and placed from the command line', async () => {
  const { json, run } = commandLine();
  const kinword = (line, ...more) =>
    json(...line.split(' ').map((word) => (word === 'P' ? 'p.kinword' : word)), ...more);
  kinword('new P');
  assert.deepEqual(kinword('concepts add P leipzig-jakarta --languages it,Village'), { added: 100 });
  kinword('concepts words P it night=notte', 'to go=andare, ire (old, rare)');
  kinword('add P concept moon');
  assert.equal(kinword('concepts map P --accept').linked, 1);
  assert.match(run('concepts', 'link', 'p.kinword', 'moon=999999').stderr, /no concept set with the ID 999999/);
  kinword('edit P language Village latitude=45,5 longitude=9°15′E');
  assert.deepEqual(
    kinword('places P').places.map((place) => Object.values(place).join(' ')),
    ['Italian ital1282 43.05 12.65 Glottolog', 'Village  45.5 9.25 project'],
  );
  assert.deepEqual(
    kinword('list P words').words.map(({ form }) => form),
    ['notte', 'andare', 'ire (old, rare)'],
  );
});

test('standard lists share their concepts, and a retyped word keeps its set', async (t) => {
  const kinword = await startEngine();
  t.after(kinword.close);
  const { call, file } = kinword;
  const added = [];
  for (const list of ['swadesh-200', 'swadesh-100', 'leipzig-jakarta', 'swadesh-100'])
    added.push(await call('concepts.addList', { list, languages: ['it'] }));
  const { concept: concepts, language } = contentOf(file);
  assert.deepEqual(
    [added[0], added[3], new Set(concepts.map(({ concepticon }) => concepticon)).size],
    [200, 0, concepts.length],
  );
  const type = (text) =>
    call('wordlist.type', { cells: [{ concept: concepts[0].id, language: language[0].id, text }] });
  const shown = async () => (await wordsOf(kinword)).map(({ form, sets }) => `${form} ${sets.length}`);
  await type('tesa; capo');
  await call('sets.move', { words: [(await wordsOf(kinword))[0].id], to: 'new' });
  assert.deepEqual([await type('testa, capo'), await shown()], [[], ['testa 1', 'capo 0']]);
  assert.deepEqual([await type('capo, zucca'), await shown()], [['testa'], ['capo 0', 'zucca 0']]);
});

test('glosses, subsets, catalogue IDs and places are in columns that other programs read, and come back', async (t) => {
  const list = `ID	DOCULECT	CONCEPT	FORM	TOKENS	MORPHEMES	COGIDS	CONCEPTICON_ID	GLOTTOLOG
1	Dashi	bark	tsɯpe	ts ɯ ³¹ p e ²¹	tree skin	1 2	1204	cent2004
2	Ega	bark	djɯpi	d j ɯ ⁴³ p i ²¹	? skin	1 2	1204.0	nort2724`;
  const { call, file, close } = await startEngine();
  t.after(close);
  await call('lexicon.import', { files: [tempFile('list.tsv', list)] });
  const { word: words, language: languages } = contentOf(file);
  const idOf = (records, name) => records.find((one) => [one.form, one.name].includes(name)).id;
  await call('sets.subset', { words: [{ word: idOf(words, 'djɯpi'), morpheme: 2 }], name: 'raised' });
  const values = { latitude: 26.5, longitude: 99.125 };
  await call('records.update', { changes: [{ table: 'language', id: idOf(languages, 'Ega'), values }] });
  const kept = (project) => {
    const { word, member, concept, language } = contentOf(project);
    return [
      word.map(({ morphemeGlosses, extra }) => [...morphemeGlosses, ...Object.keys(extra)].join()).sort(),
      member.flatMap(({ subset, morpheme }) => (subset ? `${subset} ${morpheme}` : [])),
      concept.map(({ concepticon }) => concepticon),
      language.map(({ glottocode, latitude, longitude }) => `${glottocode} ${latitude} ${longitude}`).sort(),
    ];
  };
  const expected = [[',skin', 'tree,skin'], ['raised 2'], ['1204'], ['cent2004 null null', 'nort2724 26.5 99.125']];
  assert.deepEqual(kept(file), expected);

  const outs = { edictor: path.join(tempFolder(), 'list.tsv'), cldf: path.join(tempFolder(), 'cldf') };
  for (const [format, out] of Object.entries(outs)) {
    await call('lexicon.export', { format, out });
    const other = await startEngine();
    await other.call('lexicon.import', { files: [out] }).finally(other.close);
    assert.deepEqual(kept(other.file), expected, format);
  }
  const text = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');
  assert.match(text(outs.edictor), /\tTOKENS\tMORPHEMES\t.*\tPART_SUBSET\t.*\td j ɯ ⁴³ \+ p i ²¹\t\? skin\t/s);
  assert.match(text(outs.cldf, 'forms.csv'), /Morpheme_Glosses.*,tree skin/s);
  assert.match(text(outs.cldf, 'cognates.csv'), /,Subset,.*,raised,/s);
  assert.match(text(outs.cldf, 'languages.csv'), /Dashi,cent2004,bca,2\d\.\d+,(99|100)\.\d+.*,26\.5,99\.125/s);
});
