import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { Spellings } from '../../core/corpus/spellings.ts';
import { parseDelimited } from '../../core/formats/grid.ts';
import { wordDifferences } from '../../core/intelligibility/asymmetry.ts';
import { chrF, nearest } from '../../core/intelligibility/baselines.ts';
import { dli } from '../../core/meaning/dli.ts';
import { languageMap, languageTree } from '../../core/intelligibility/geometry.ts';
import { broadLetters, broadSounds } from '../../core/intelligibility/hearing.ts';
import { readHumanScores } from '../../core/intelligibility/human.ts';
import { listenerModel } from '../../core/intelligibility/listener.ts';
import { Matcher } from '../../core/intelligibility/matching.ts';
import { DEFAULTS } from '../../core/lexicon/records.ts';
import { similarity } from '../../core/text/levenshtein.ts';
import { tokenise } from '../../core/text/tokenise.ts';
import { morphologyOf } from '../../native-models/morphology.ts';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });
const unit = fc.oneof(
  fc.double({ min: 0, max: 1, noNaN: true }),
  fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000),
  fc.integer({ min: 1, max: 53 }).map((n) => 1 - 2 ** -n),
);

test('D_LI lies between S·L and the lesser of the two, is symmetric and never falls as they rise', () => {
  holds(unit, unit, (s, l) => dli(s, l) >= s * l && dli(s, l) <= Math.min(s, l) + 1e-15);
  holds(unit, unit, (s, l) => Math.abs(dli(s, l) - dli(l, s)) < 1e-15);
  holds(unit, unit, unit, (s, t, l) => dli(Math.max(s, t), l) >= dli(Math.min(s, t), l) - 1e-15);
});

test('D_LI is the published formula wherever that is defined, and clamps what it is given', () => {
  holds(unit, unit, (s, l) => s * l > 0.99 || Math.abs(dli(s, l) - (s * l * (2 - s - l)) / (1 - s * l)) < 1e-13);
  assert.deepEqual([dli(1, 1), dli(-0.2, 0.9), dli(1.0000001, 0.5)], [1, 0, 0.5]);
});

test('elisions and clitics are split only where an apostrophe is no letter', () => {
  const keys = (text, tag) =>
    tokenise(text, tag)
      .map(({ key }) => key)
      .join(' ');
  assert.equal(keys('L’homme qu’aujourd’hui, dit-il, d`Israël', 'fr'), "l homme qu aujourd'hui dit il d israël");
  assert.equal(keys('Într-o ţară', 'ro'), 'într o țară');
  assert.equal(keys("м'ясо 'так' col·lecció 𐌰𐌱 soft\u00adware", 'uk'), "м'ясо так col·lecció 𐌰𐌱 software");
});

test('tokens are in order, and hold every letter of any text', () => {
  const letters = (text) => text.match(/[\p{Ll}\p{Lu}\p{N}]/gu)?.join('');
  holds(fc.string({ unit: 'grapheme' }), fc.constantFrom('fr', 'uk'), (text, tag) => {
    const tokens = tokenise(text, tag);
    assert.ok(tokens.every(({ start, end }, i) => start < end && start >= (tokens[i - 1]?.end ?? 0)));
    assert.equal(letters(tokens.map(({ start, end }) => text.slice(start, end)).join('')), letters(text));
  });
});

test('spellings keep their numbers through growth and colliding hashes', () => {
  const learned = [];
  const spellings = new Spellings((spelling) => learned.push(spelling) - 1);
  for (let i = 0; i < 40_000; i++) {
    const word = `word${i % 20_000}`;
    assert.equal(learned[spellings.value(` ${word} `, 1, word.length + 1, i % 5000)], word);
  }
  assert.equal(learned.length, 20_000);
});

test('a token is matched by exact form before stem, and a mined form serves its whole stem', async () => {
  const spanish = await morphologyOf({ ...DEFAULTS.language, tag: 'es' });
  const words = [{ form: 'casa' }, { form: 'caso' }, { form: 'casas', attested: true }];
  const matcher = new Matcher(
    words.map((word) => ({ ...word, id: word.form })),
    'es',
    spanish,
  );
  assert.deepEqual(matcher.match('caso'), { tier: 'exact', words: ['caso'], kin: ['casas'] });
  assert.deepEqual(matcher.match('casos'), { tier: 'stem', words: ['casa', 'caso', 'casas'], kin: [] });
  assert.equal(matcher.match('perro'), undefined);
});

test('a stop word of the lexicon matches its content forms, but not words that share a short stem with it', async () => {
  const match = async (tag, form, token) =>
    new Matcher([{ id: form, form }], tag, await morphologyOf({ ...DEFAULTS.language, tag })).match(token)?.words;
  assert.deepEqual([await match('ro', 'drept', 'dreptul'), await match('es', 'como', 'comer')], [['drept'], undefined]);
});

test('a language with no Snowball stemmer learns its endings', async () => {
  const vocabulary = ['škol', 'vlád', 'stran', 'cest', 'knih'].flatMap((stem) =>
    ['a', 'y', 'ou', 'ami'].map((end) => stem + end),
  );
  const { stem } = await morphologyOf({ ...DEFAULTS.language, tag: 'sk' }, { vocabulary: () => vocabulary });
  assert.deepEqual(['vodou', 'voda', 'školami'].map(stem), ['vod', 'vod', 'skol']);
});

test('the baselines agree with sacreBLEU and with plain edit distance', () => {
  const [forward, backward] = chrF(
    ['lacasaylanoche', 'elperrodenoche', 'unacasagrande'],
    ['lacasaelanotte', 'ilcanedinotteeilburro', 'unagrandecasa'],
  );
  assert.deepEqual([forward.toFixed(6), backward.toFixed(6)], ['0.389927', '0.350678']);
  const word = fc.string({ unit: fc.constantFrom(...'abcé'), minLength: 1, maxLength: 40, size: 'max' });
  holds(
    word,
    fc.array(word),
    (a, others) => nearest(a, others) === Math.max(0, ...others.map((b) => similarity(a, b))),
  );
});

test('the tree joins the nearest first, and the map keeps distances that fit in a plane', () => {
  const points = [
    [0, 0],
    [5, 0],
    [0, 1],
    [5, 2],
  ];
  const between = (all) => all.map(([x, y]) => all.map(([u, v]) => Math.hypot(x - u, y - v)));
  const { children } = languageTree(between(points));
  assert.deepEqual(
    children.map(({ leaves, height }) => [leaves, height]),
    [
      [[0, 2], 1],
      [[1, 3], 2],
    ],
  );
  const rounded = (all) =>
    between(all)
      .flat()
      .map((distance) => distance.toFixed(9));
  assert.deepEqual(rounded(languageMap(between(points)).points), rounded(points));
});

test('the words behind an asymmetry are matched across directions', () => {
  const pair = (formA, formB, contribution) => ({ formA, formB, contribution });
  assert.deepEqual(
    wordDifferences([pair('noche', 'notte', 0.5)], [pair('notte', 'noche', 0.25), pair('ago', 'aguja', 0.5)], true),
    [
      { formA: 'aguja', formB: 'ago', first: 0, second: 0.5, difference: -0.5 },
      { formA: 'noche', formB: 'notte', first: 0.5, second: 0.25, difference: 0.25 },
    ],
  );
  const causes = [pair('a', 'a', 0.25), pair('b', 'b', 0.375)];
  assert.deepEqual(
    wordDifferences(causes, [pair('c', 'c', 0.5)], true).map(({ formA }) => formA),
    ['b', 'a', 'c'],
  );
});

test('human scores keep empty apart from zero, and faults name their line', () => {
  const read = (text) => readHumanScores(parseDelimited(text, 'people.csv'));
  assert.deepEqual(read('Cloze test;;\nTest language;Listener;Correct\nes;pt;77,4\npt;es;\nro;it;0\n').rows, [
    { speaker: 'es', listener: 'pt', values: [77.4] },
    { speaker: 'pt', listener: 'es', values: [null] },
    { speaker: 'ro', listener: 'it', values: [0] },
  ]);
  const header = 'listener,test_language,score\n';
  assert.throws(() => read(`${header}pt,es,1\nes,pt,high\n`), /line 3: "high" is not a number/);
  assert.throws(() => read(`${header}pt,es,1\npor,Spanish,2\n`), /line 3: .* also on line 2/);
  assert.throws(() => read('a,b,score\npt,es,1\n'), /line 1: the header needs/);
  assert.deepEqual(read('id,participant,L1,test language,score\n1,7,es,pt,30\n2,8,pt,es,60\n'), {
    columns: ['score'],
    rows: [
      { speaker: 'pt', listener: 'es', values: [30] },
      { speaker: 'es', listener: 'pt', values: [60] },
    ],
  });
});

test('a listener hears broadly, may know a word by its spelling, and gains nothing from a false friend', () => {
  assert.equal(broadSounds(['t', 'ɑ̃', 'ʁ', 'tːʃ', 'ʔʌ', 'ss', 'ɐ̃ʊ̃']), 'tanrC@s@un');
  const { form, combine } = listenerModel({ extraSound: 0.5, lostVowel: 1.5, betterRoute: 1, power: 2, gate: 0.1 });
  const word = (sounds, letters = sounds) => ({ sounds: [sounds], letters: [letters] });
  // Spanish "parte" for a French listener, who says /paʁt/ but writes "partie"; then the other way round.
  assert.equal(form('parte', word('part', 'partie')), 1 - 0.5 / 5);
  assert.equal(form('part', word('parte')), 1 - 1.5 / 5);
  assert.equal(form('kasa', word('kaz@', 'casa')), 1);
  assert.deepEqual([combine(0, 1), combine(0.05, 1), combine(0.9, 0.5)], [0, 0.5, 0.25]);
  const text = fc.string({ unit: 'grapheme', maxLength: 100, size: 'max' }).map((own) => broadLetters([...own]));
  holds(text, text, (heard, known) => form(heard, word(known)) >= 0 && form(heard, word(known)) <= 1);
});
