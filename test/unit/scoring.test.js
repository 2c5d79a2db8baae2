import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLASSES, classify } from '#core/comprehension/experiment/classify.ts';
import { exclusionOf } from '#core/comprehension/experiment/exclusion.ts';
import { BLANK_STIMULUS, fillGap } from '#core/comprehension/stimuli/stimulus.ts';
import { translationsGiven } from '#core/comprehension/stimuli/translations.ts';
import { builtInDictionary } from '../../electron/engine/resources/dictionaries.ts';

const ONE = { count: 1, typesAccents: false };
const keyOf = (translation, more = {}) => ({
  ...{ tag: 'cs', target: 'x', translations: [translation], accepted: [], synonyms: [] },
  ...{ stem: (text) => text.slice(0, 4), vocabulary: new Set(), dictionary: () => undefined, ...more },
});

test('answers are classified by the published rules', () => {
  const key = keyOf('pracovala', {
    target: 'pracowała',
    accepted: ['makala'],
    synonyms: ['dřela'],
    vocabulary: new Set(['pracovna']),
  });
  const expected = {
    ...{ ' Pracovala!': 'exact', makala: 'accepted', dřela: 'synonym', pracoval: 'gender' },
    ...{ pracova: 'cut-off', parcovala: 'typo', pracuje: 'form', pracovna: 'form', nepracovala: 'near' },
    ...{ ｐｒａｃｏｖａｌａ: 'exact', pracowała: 'copied', '?': 'blank', prala: 'other' },
  };
  for (const [answer, kind] of Object.entries(expected)) assert.equal(classify(answer, key, ONE), kind, answer);
  assert.equal(classify('prala', key, { ...ONE, count: 3 }), 'shared');
  assert.equal(classify('korova', keyOf('корова', { tag: 'ru' }), ONE), 'accents');
  assert.equal(classify('не раз', keyOf('не раз, неоднократно', { tag: 'ru' }), ONE), 'part');
});

test('an article or a usual respelling does not make an answer wrong', () => {
  const kind = (tag, answer, translation) =>
    classify(answer, keyOf(translation, { tag }), { count: 1, typesAccents: true });
  for (const [tag, answer, translation, expected] of [
    ['de', 'Strasse', 'Straße', 'accents'],
    ['de', 'Tuer', 'Tür', 'accents'],
    ['de', 'Maße', 'Masse', 'other accent'],
    ['da', 'roed', 'rød', 'accents'],
    ['fr', 'coeur', 'cœur', 'accents'],
    ['de', 'ein Buch', 'Buch', 'article'],
    ['de', 'kein Buch', 'Buch', 'near'],
    ['fr', 'l’eau', 'eau', 'article'],
    ['en', 'swim', 'to swim', 'article'],
  ])
    assert.equal(kind(tag, answer, translation), expected, answer);
});

test('a word of the dictionary is not taken for a typo', () => {
  const dictionary = () => builtInDictionary({ tag: 'de', name: 'German' });
  const kind = (answer, translation) => classify(answer, keyOf(translation, { tag: 'de', dictionary }), ONE);
  assert.deepEqual(
    [kind('Schüssel', 'Schlüssel'), kind('Schlüsel', 'Schlüssel'), kind('Fahrra', 'Fahrrad')],
    ['near', 'typo', 'cut-off'],
  );
});

test('an accent may make another word, so only typing without any passes unflagged', () => {
  const verdict = (answer, translation, typesAccents) => {
    const { right, doubtful } = CLASSES[classify(answer, keyOf(translation), { count: 1, typesAccents })];
    return (right ? 'right' : 'wrong') + (doubtful ? '?' : '');
  };
  assert.deepEqual(
    [
      verdict('být', 'byt', true),
      verdict('řáda', 'ráda', true),
      verdict('byt', 'být', true),
      verdict('byt', 'být', false),
    ],
    ['wrong?', 'wrong?', 'right?', 'right'],
  );
});

test('a translation’s alternatives are told from its own commas', () => {
  const given = (translation, more) =>
    translationsGiven({ ...BLANK_STIMULUS, foreign: 'pl', native: 'cs', target: 'x', translation, ...more });
  assert.deepEqual(given('kolo, bicykl; velocipéd/bajk'), ['kolo', 'bicykl', 'velocipéd', 'bajk']);
  assert.deepEqual(given('kolo, bicykl', { correct: 'Má nový bicykl.' }), ['bicykl', 'kolo']);
  assert.deepEqual(given('učit (se)'), ['učit', 'učit se']);
  assert.deepEqual(given('proto, že', { correct: 'Přišel proto, že musel.' }), ['proto, že']);
  assert.deepEqual(given('v tom, že', { target: 'w tym że' }), ['v tom, že']);
});

test('a gap of any length takes the target, and the full stop stays', () => {
  for (const gap of ['___.', '....', '….', '..... .', '[…].', '…… .'])
    assert.equal(fillGap(`To jest ${gap}`, 'kot', 'pl').sentence, 'To jest kot.', gap);
});

test('a native speaker is recognised however they name the language, and no neighbour is taken for one', () => {
  const excluded = (pair, background, more = {}) =>
    exclusionOf(
      { excluded: null, skill: more.skill ?? 0, background },
      { pair, excludeFrom: 'conversation', earlier: false, ...more },
    );
  const natives = {
    'pl:cs': ['polština', 'Czech and Polish', 'polstina', 'česky a polsky', 'POLSKI', 'język polski', 'CZ + PL', 'pl'],
    'sk:cs': ['slovenština', 'slovensky', 'slovenčina'],
    'ru:bg': ['руски', 'български и руски', 'русский', 'Russian'],
    'ru:cs': ['rusky', 'ruština'],
    'nl:de': ['Deutsch und Niederländisch', 'Nederlands', 'Dutch', 'Deutsch und Holländisch', 'Flämisch'],
    'Goral:cs': ['čeština a goral'],
  };
  const others = {
    'pl:cs': ['čeština', 'Czech', 'portugalština', 'napůl česky'],
    'sl:cs': ['slovenština', 'slovensky', 'Slovak'],
    'ru:cs': ['rusínština', 'Rusyn', 'běloruština', 'rumunština'],
    'nl:de': ['Deutsch', 'Niederdeutsch'],
    'it:en': ['English, it is my only one'],
  };
  for (const [answers, expected] of [
    [natives, 'knows the language'],
    [others, ''],
  ])
    for (const [pair, texts] of Object.entries(answers))
      for (const native of texts) assert.equal(excluded(pair, { native }), expected, `${native} for ${pair}`);

  const learner = [
    [{}, { skill: 1 }],
    [{ others: 'anglicky, trochu polsky' }, {}],
  ];
  for (const [background, more] of learner)
    assert.deepEqual(
      ['conversation', 'few-words'].map((excludeFrom) => excluded('pl:cs', background, { ...more, excludeFrom })),
      ['', 'knows a few words'],
    );
});
