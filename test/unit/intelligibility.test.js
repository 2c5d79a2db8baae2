import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { Spellings } from '../../core/corpus/spellings.ts';
import { parseDelimited } from '../../core/formats/grid.ts';
import { wordDifferences } from '../../core/intelligibility/asymmetry.ts';
import { chrF, nearest } from '../../core/intelligibility/baselines.ts';
import { dli } from '../../core/meaning/dli.ts';
import { languageMap, languageTree } from '../../core/intelligibility/geometry.ts';
import { codeLetters, codeSounds, likeness } from '../../core/intelligibility/hearing.ts';
import { readHumanScores } from '../../core/intelligibility/human.ts';
import { usualTranslation } from '../../core/intelligibility/usual-translation.ts';
import { builtInDictionary } from '../../electron/engine/resources/dictionaries.ts';
import { listenerModel } from '../../core/intelligibility/listener.ts';
import { Matcher } from '../../core/intelligibility/matching.ts';
import { DEFAULTS } from '../../core/lexicon/records.ts';
import { similarity } from '../../core/text/levenshtein.ts';
import { tokenise } from '../../core/text/tokenise.ts';
import { speech } from '../../native-models/espeak.ts';
import { morphologyOf } from '../../native-models/morphology.ts';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });
const unit = fc.oneof(
  fc.double({ min: 0, max: 1, noNaN: true }),
  fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000),
  fc.integer({ min: 1, max: 53 }).map((n) => 1 - 2 ** -n),
);

test('D_LI lies between S·L and the lesser of the two, is symmetric and never falls as they rise', async () => {
  await holds(unit, unit, (s, l) => dli(s, l) >= s * l && dli(s, l) <= Math.min(s, l) + 1e-15);
  await holds(unit, unit, (s, l) => Math.abs(dli(s, l) - dli(l, s)) < 1e-15);
  await holds(unit, unit, unit, (s, t, l) => dli(Math.max(s, t), l) >= dli(Math.min(s, t), l) - 1e-15);
});

test('D_LI is the published formula wherever that is defined, and clamps what it is given', async () => {
  await holds(unit, unit, (s, l) => s * l > 0.99 || Math.abs(dli(s, l) - (s * l * (2 - s - l)) / (1 - s * l)) < 1e-13);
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

test('tokens are in order, and hold every letter of any text', async () => {
  const letters = (text) => text.match(/[\p{Ll}\p{Lu}\p{N}]/gu)?.join('');
  await holds(fc.string({ unit: 'grapheme' }), fc.constantFrom('fr', 'uk'), (text, tag) => {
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

test('the baselines agree with sacreBLEU and with plain edit distance', async () => {
  const [forward, backward] = chrF(
    ['lacasaylanoche', 'elperrodenoche', 'unacasagrande'],
    ['lacasaelanotte', 'ilcanedinotteeilburro', 'unagrandecasa'],
  );
  assert.deepEqual([forward.toFixed(6), backward.toFixed(6)], ['0.389927', '0.350678']);
  const word = fc.string({ unit: fc.constantFrom(...'abcé'), minLength: 1, maxLength: 40, size: 'max' });
  await holds(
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

const GAPS = { extraEnding: 0.5, lostSound: 2 };
const heard = (ipa, stress) => codeSounds(ipa.split(' '), stress);
const alike = (a, b, stresses = []) => likeness(heard(a, stresses[0]), heard(b, stresses[1]), GAPS);

test('sounds are alike by their features, and stress and reduction count', async () => {
  assert.deepEqual([alike('r o s a', 'ʁ o sː a'), alike('t ɑ̃', 't a n'), alike('p i k', 'p ɪ k')], [1, 1, 1]);
  const [voice, place, manner] = ['b a', 'k a', 'l a'].map((other) => alike('p a', other));
  assert.ok(1 > voice && voice > place && place > manner);
  assert.deepEqual([alike('k a z ə', 'k a z ɐ') > 0.98, alike('k a z ə', 'k a z a').toFixed(3)], [true, '0.925']);
  assert.ok(alike('p a p a', 'p a p a', [1, 3]) < alike('p a p a', 'p a p a', [1, 1]));
  assert.ok(alike('k a s o', 'k a s i', [1, 1]) > alike('k a s o', 'k a s i', [3, 3]));
  assert.deepEqual([alike('p a r t e', 'p a r t'), alike('p a r t', 'p a r t e')], [1 - 0.5 / 4.5, 1 - 2 / 4.5]);
  const text = fc.string({ unit: 'grapheme', maxLength: 12 }).map((own) => [...own]);
  await fc.assert(
    fc.property(text, text, (a, b) =>
      [codeSounds, codeLetters].every((code) => {
        const value = likeness(codeSounds(a), code(b), GAPS);
        return value >= 0 && value <= 1;
      }),
    ),
    { seed: 1, numRuns: 20 },
  );
});

test('a listener may know a word by its spelling, loses it to a commoner rival, and gains nothing from a false friend', () => {
  const common = [
    { sounds: heard('p a r'), type: 1, tokens: 400 },
    { sounds: heard('b a r'), type: 2, tokens: 100 },
    { sounds: heard('s i l'), type: 3, tokens: 900 },
  ];
  const { form, rivals, chance, combine } = listenerModel(common, { ...GAPS, power: 2, gate: 0.1, rivalWeight: 0.5 });
  assert.equal(form(heard('k a s a'), { sounds: [heard('ʃ e')], letters: [codeLetters([...'casa'])] }), 1);
  const found = rivals(heard('p a r'));
  assert.deepEqual(
    found.map(({ type }) => type),
    [1, 2],
  );
  // The relative is type 2, and type 1 sounds just as alike and is four times as common.
  assert.equal(chance(1, { types: [2], tokens: 100 }, found), 1 / (1 + 0.5 * 2));
  assert.deepEqual([combine(0, 1), combine(0.05, 1), combine(0.9, 0.5)], [0, 0.5, 0.25]);
});

test('short words are pronounced as in a sentence, not as the names of letters', async () => {
  const { pronounce } = await speech();
  const said = {
    'cs z': 'z',
    'cs k': 'k',
    'pl w': 'v',
    'bg в': 'v',
    'fr l': 'l',
    'fr c': 's',
    'fr y': 'i',
    'it l': 'l',
  };
  Object.assign(said, { 'ro s': 's', 'pt é': 'ɛ', 'pt o': 'ʊ', 'en a': 'ɐ', 'cs pes': 'p e s', 'cs dům': 'd uː m' });
  for (const [given, sounds] of Object.entries(said)) {
    const [voice, word] = given.split(' ');
    assert.equal(pronounce(word, voice).phonemes.join(' '), sounds, given);
  }
  assert.deepEqual(pronounce('camino', 'es'), { phonemes: [...'kamino'], stress: 3 });
});

test('a word that only shares the topic of another is not given as its translation', () => {
  const dictionaries = ['da', 'sv'].map((tag) => builtInDictionary({ tag, name: '' }));
  const companions = (...all) => all.map(([word, share]) => ({ word, share, count: 5 }));
  assert.equal(
    usualTranslation(['uafhængige'], companions(['skolor', 0.6], ['oberoende', 0.2]), dictionaries),
    'oberoende',
  );
  assert.equal(usualTranslation(['bevæger'], companions(['rosa', 0.4]), dictionaries), '');
  assert.equal(usualTranslation(['uge'], companions(['veckan', 0.7]), [undefined, undefined]), 'veckan');
});
