import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEFAULTS } from '#core/lexicon/records.ts';
import { alignerFrom } from '#core/phonology/alignment/members.ts';
import { Orthography } from '#core/phonology/orthography.ts';
import { faultOf } from '#core/phonology/faults.ts';
import { soundKey, soundOf } from '#core/phonology/sounds.ts';
import { wordsOf } from '../support/content.js';
import { commandLine, startEngine, tempFile } from '../support/kinword.js';

const list = (header, rows) =>
  tempFile('words.tsv', [header, ...rows].map((row) => row.replaceAll('|', '\t')).join('\n'));
const segmented = (...rows) =>
  list(
    'ID|DOCULECT|CONCEPT|TOKENS|COGID',
    rows.map((row, i) => `${i + 1}|${row}`),
  );

async function projectWith(t, file) {
  const { call, close } = await startEngine();
  t.after(close);
  await call('lexicon.import', { files: [file] });
  const [a, b] = (await call('project.info')).languages.map(({ id }) => id);
  const counted = async (options) => {
    const { pairs, notes } = await call('sounds.correspondences', { a, b, ...options });
    return { notes, pairs: pairs.map((pair) => `${pair.a}:${pair.b} ${pair.uses.length}`).sort() };
  };
  return { call, counted, a };
}

test('sounds have the names that CLTS gives them', () => {
  const names = {
    tʰ: 'aspirated voiceless alveolar stop consonant',
    d̪͡z̪: 'voiced dental sibilant affricate consonant',
    mb: 'pre-nasalized voiced bilabial stop consonant',
    ç: 'voiceless palatal sibilant fricative consonant',
    ãː: 'long nasalized unrounded open front vowel',
    ǝ: 'unrounded mid central vowel',
    au: 'from unrounded open front to rounded close back diphthong',
    '²¹⁴': 'from-mid-low via-low to-mid-high tone',
  };
  for (const [sound, name] of Object.entries(names)) assert.equal(soundOf(sound.normalize('NFD')).name, name);
  for (const same of ['ʧ t͡ʃ tʃ', 'ɡ g', 'a: aː', '˥˩ ⁵¹ 51'])
    assert.equal(new Set(same.split(' ').map(soundKey)).size, 1);
  assert.equal(new Set('t tʰ tʼ tː tːː t̪ a ã aː á'.split(' ').map(soundKey)).size, 10);
  assert.deepEqual(
    ['a+', '@', '§', 'ǝ', 'st', 'a⁵⁵', 'ː', 'Q', 'tʰ', '+'].map((segment) => faultOf(segment)?.fix),
    ['a +', 'ə', '', 'ə', 's t', 'a ⁵⁵', 'ː', null, undefined, undefined],
  );
});

test('correspondences and inventories keep every contrast, and count two spellings of a sound as one', async (t) => {
  const { call, counted, a } = await projectWith(
    t,
    segmented(
      ...['A|1|tʰ a|1', 'B|1|tʰ aː|1', 'A|2|t a|2', 'B|2|t ã|2', 'A|3|kʷ a|3', 'B|3|kʼ a|3'],
      ...['A|4|ʧ o ⁴²|4', 'B|4|x ǝ ³³|4', 'A|5|t͡ʃ a|5', 'B|5|x a|5'],
    ),
  );
  assert.deepEqual(await counted(), {
    pairs: ['a:a 2', 'a:aː 1', 'a:ã 1', 'kʷ:kʼ 1', 'o:ǝ 1', 't:t 1', 'tʰ:tʰ 1', 'ʧ:x 2', '⁴²:³³ 1'].sort(),
    notes: [],
  });
  const [{ sounds }] = await call('sounds.inventories', { languages: [a] });
  assert.deepEqual(
    sounds.map(({ sound, count }) => `${sound} ${count}`),
    ['ʧ 2', 'kʷ 1', 't 1', 'tʰ 1', 'a 4', 'o 1', '⁴² 1'],
  );
});

test('words without a transcription are compared by pronunciation, or by spelling on request', async (t) => {
  const { counted } = await projectWith(
    t,
    list('language|form|concept|cogid', ['es|noche|night|1', 'it|noce|night|1']),
  );
  const [heard, spelled] = [await counted(), await counted({ spelling: true })];
  assert.ok(heard.pairs.includes('tʃ:tʃ 1') && spelled.pairs.includes('c:c 1'));
  assert.match(heard.notes[0], /Spanish: the sounds of 1 word were generated/);
  assert.match(spelled.notes[1], /Italian: the letters of 1 word stand in for sounds/);
});

test('generated long consonants are written like the language’s own, and typed IPA is not read as spelling', async (t) => {
  const words = ['ro|noapte|n o p t e|night|1', 'it|notte|n o t t e|night|1', 'ro|lapte||milk|2', 'it|latte||milk|2'];
  const romance = await projectWith(t, list('language|form|segments|concept|cogid', words));
  assert.ok((await romance.counted()).pairs.includes('p:t 2'));

  const { call, counted, a } = await projectWith(
    t,
    list('language|form|concept|cogid', ['es|noche|night|1', 'it|notte|night|1']),
  );
  const [{ id }] = (await wordsOf({ call })).filter(({ language }) => language === a);
  await call('records.update', { changes: [{ table: 'word', id, values: { form: 'notʃe' } }] });
  assert.equal((await counted()).notes[0], 'Spanish: the letters of 1 word stand in for sounds.');
});

test('faulty segments are listed and fixed in all their words, as one step', async (t) => {
  const file = list('ID|DOCULECT|CONCEPT|IPA|TOKENS', [
    '1|A|x|ta+ta|t a+ t a',
    '2|B|x|p@t|ˈp @ t §',
    '3|B|y|m@n|',
    '4|A|y|taːQ|t a ː Q',
    '5|A|z|saˈpeˌre|',
  ]);
  const { call } = await projectWith(t, file);
  const faults = await call('sounds.faults');
  assert.deepEqual(
    faults.map(({ segment, words, fix }) => [segment, words, fix]),
    [
      ['@', 2, 'ə'],
      ['a+', 1, 'a +'],
      ['§', 1, ''],
      ['ː', 1, 'ː'],
      ['Q', 1, null],
    ],
  );
  const replacements = faults.map(({ segment, fix }) => [segment, fix ?? 'ʔ']);
  assert.deepEqual(await call('sounds.replace', { replacements }), { words: 4 });
  const words = await Promise.all(faults[0].examples.map(({ id }) => call('word.get', { id })));
  assert.deepEqual(
    words.map(({ word }) => [word.ipa, word.segments]),
    [
      ['pət', 'ˈp ə t'],
      ['mən', ''],
    ],
  );
  assert.deepEqual(await call('sounds.faults'), []);
  await assert.rejects(call('sounds.replace', { replacements }), /would change no word/);
  await call('history.undo');
  assert.deepEqual(await call('sounds.faults'), faults);
});

test('the command line fixes a segment, trims an affix and marks metathesis', () => {
  const { json } = commandLine();
  json('new', 'p.kinword');
  json('import', 'lexicon', 'p.kinword', segmented('A|finger|p r @ s t|1', 'B|finger|p ə r s t i|1'));
  assert.deepEqual(json('segments', 'p.kinword', '--fix'), { words: 1 });
  json('sets', 'align', 'p.kinword', 'B:pərsti', '--trim-suffix', '7');
  const { rows } = json('sets', 'align', 'p.kinword', 'B:pərsti', '--metathesis', '2');
  assert.deepEqual(rows[1].marks, ['', 'moved', '', '', '', 'trimmed']);
  const { correspondences } = json('correspondences', 'p.kinword', '--languages', 'A,B');
  assert.deepEqual(
    correspondences.map(({ a, b }) => a + b),
    ['pp', 'rr', 'əə', 'ss', 'tt'],
  );
});

test('the ʻokina is a consonant, but not where it marks aspiration or an Uzbek vowel', () => {
  const spell = (form, tag = '') => new Orthography({ ...DEFAULTS.language, tag }).spell(form).join(' ');
  assert.deepEqual(
    [spell('ʻēʻa'), spell('iʻa'), spell('tʻai'), spell('koʻz', 'uz')],
    ['ʔ ē ʔ a', 'i ʔ a', 'tʻ a i', 'k oʻ z'],
  );
});

test('an alignment that was saved without the ʻokina keeps its columns, and takes in the glottal stops', () => {
  const orthography = new Orthography(DEFAULTS.language);
  const aligned = (...words) => {
    const { rows, saved } = alignerFrom([])(
      words.map(([form, alignment]) => ({ word: { form }, member: { alignment, morpheme: 0 }, orthography })),
    );
    assert.ok(saved.every(Boolean));
    return rows.map((row) => row.join(' '));
  };
  assert.deepEqual(aligned(['ika', 'i k a -'], ['iʻa', 'iʻ - - a']), ['i k a -', 'i ʔ - a']);
  assert.deepEqual(aligned(['ʻaʻa', 'aʻ a'], ['aa', 'a a'], ['ʻaa', 'a a']), ['ʔ a ʔ a', '- a - a', 'ʔ a - a']);
});
