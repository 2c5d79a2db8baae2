import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Cache } from '#db/cache.ts';
import { plainText } from '#core/corpus/concordance.ts';
import { commandLine, data, needsData, startEngine, tempFile, tempHome } from '../support/kinword.js';
import { hubModel } from '../support/models.js';

const languages = ['es', 'it'];
const scores = ({ cases }) => cases.map(({ a, b, meaning, score }) => [a, b, meaning, score]);

test('the command line answers every pair in order, with or without evidence', () => {
  const { json, run } = commandLine();
  json('new', 'p.kinword');
  const pairs = tempFile('pairs.tsv', 'oso\tosso\nxqzv\txqzw\nlibro\tlivro\noso\tosso\n');
  const { cases } = json('divergence', 'p.kinword', '--languages', 'Spanish,por', '--pairs', pairs);
  assert.deepEqual(
    cases.map(({ a, form, falseFriend, basis }) => [a, form, falseFriend, basis]),
    [
      ['oso', 0.75, true, 'built-in dictionary'],
      ['xqzv', 0.75, false, 'no evidence'],
      ['libro', 0.8, false, 'built-in dictionary'],
      ['oso', 0.75, true, 'built-in dictionary'],
    ],
  );
  assert.deepEqual([cases[1].meaning, cases[1].dli, cases[1].score], [null, null, null]);
  assert.match(run('divergence', 'p.kinword', '--languages', 'es,pt', '--model', 'absent').stderr, /models add absent/);
});

test('the built-in dictionary glosses, translates and tells apart, inflected words and other families too', async (t) => {
  const { call, close } = await startEngine();
  t.after(close);
  const flags = async (tags, ...pairs) =>
    (await call('divergence.score', { languages: tags, pairs: pairs.map((pair) => pair.split(' ')) })).cases.map(
      ({ falseFriend }) => falseFriend,
    );
  assert.deepEqual(await flags(['es', 'pt-BR'], 'polvo polvo', 'oficinas oficinas', 'libros livros'), [
    true,
    true,
    false,
  ]);
  assert.deepEqual(await flags(['de', 'en'], 'Gift gift', 'Hand hand'), [true, false]);
  assert.deepEqual(await flags(['pl', 'ru'], 'uroda урод', 'woda вода'), [true, false]);
  const { english, dictionary } = await call('divergence.evidence', {
    languages: ['es', 'pt'],
    a: 'polvo',
    b: 'polvo',
  });
  assert.ok(english[0].includes('dust') && dictionary[0].includes('pó'));
  assert.deepEqual([english[1][0], dictionary[1][0]], ['octopus', 'pulpo']);
});

test('a recorded verdict never changes a score; an override does', async (t) => {
  const { call, close } = await startEngine({ sample: true });
  t.after(close);
  const before = await call('divergence.score', { languages });
  const { a, b, words } = before.cases.at(-1);
  const judge = (values) => call('pairs.judge', { a: { id: words[1] }, b: { id: words[0] }, values });
  await judge({ meaning: 'false-friend', senseA: 'Italian sense', senseB: 'Spanish sense', note: 'quite different' });
  const after = await call('divergence.score', { languages });
  assert.deepEqual(scores(after), scores(before));
  assert.equal(after.cases.at(-1).verdict, 'false-friend');
  const record = (await call('divergence.records', { languages })).find(
    (pair) => pair.a === words[0] && pair.b === words[1],
  );
  assert.equal(record.senseA, 'Spanish sense');
  await judge({ override: 0.125 });
  assert.equal((await call('divergence.score', { languages, pairs: [[a, b]] })).cases[0].meaning, 0.125);
});

test('an imported dictionary is evidence for words in no corpus', async (t) => {
  const { call, close } = await startEngine();
  t.after(close);
  const files = [tempFile('cs-pl.tsv', 'Czech\tPolish\nsklep\tpiwnica\nobchod\tsklep\nvoda\twoda\n')];
  await call('lexicon.import', { files, as: 'dictionary' });
  const pairs = [
    ['sklep', 'sklep'],
    ['Woda', 'voda'],
  ];
  const { cases } = await call('divergence.score', { languages: ['pl', 'cs'], pairs });
  assert.deepEqual(
    cases.map(({ falseFriend, basis }) => [falseFriend, basis]),
    [
      [true, 'dictionary'],
      [false, 'dictionary'],
    ],
  );
});

test('in the Bible, salir and salire are seen to differ', needsData, async (t) => {
  const { call, close } = await startEngine();
  t.after(close);
  const files = ['Spanish', 'Italian'].map((name) => data(`corpora/bible/${name}.txt.gz`));
  await call('corpus.import', { name: 'bible', files, languages });
  const friends = ['entrar entrare', 'morir morire', 'venir venire', 'pasar passare', 'servir servire', 'beber bere'];
  const pairs = ['salir salire', ...friends].map((pair) => pair.split(' '));
  for (const meaning of ['corpus', 'combined']) {
    const [salir, ...rest] = (await call('divergence.score', { languages, pairs, meaning })).cases;
    assert.ok(
      salir.falseFriend && rest.every(({ score, priority }) => score < salir.score && priority < salir.priority),
    );
  }
  const subject = { languages, a: 'salir', b: 'salire' };
  const [{ translations, frequency, together }] = (await call('divergence.evidence', subject)).corpora;
  assert.match(`${translations[0][0].word} ${translations[1][0].word}`, /^usc\S+ sub/);
  const { counts, examples } = await call('divergence.concordance', { ...subject, showing: 'first', limit: 3 });
  assert.deepEqual(counts, { both: together, first: frequency[0] - together, second: frequency[1] - together });
  assert.ok(examples.every(({ first }) => first.some(({ text, marked }) => marked && /^sal/i.test(text))));
  const mined = (await call('divergence.score', { languages })).cases;
  assert.ok(mined.slice(0, 50).some(({ a, b }) => a.startsWith('sal') && b.startsWith('sal')));
});

test('with the default encoder', async (t) => {
  if (!(await hubModel(t, 'default'))) return;
  const { call, close, home } = await startEngine({ home: tempHome({ models: true }) });
  t.after(close);
  const lines = [
    ['Vamos a salir de la casa.', 'Usciamo dalla casa.'],
    ['Vamos a salir de la casa.', 'Andiamo fuori dalla casa.'],
    ['El gato quiere salir al jardín.', 'Il gatto vuole uscire in giardino.'],
    ['Hay que subir al monte.', 'Bisogna salire sul monte.'],
    ['El gato sube la escalera.', 'Il gatto sta per salire le scale.'],
  ];
  const files = languages.map((tag, side) => tempFile(`${tag}.txt`, lines.map((line) => line[side]).join('\n')));
  await call('corpus.import', { name: 'tiny', files, languages });

  await t.test('contextual meaning is computed once, and says what computed it', async () => {
    const request = {
      languages,
      meaning: 'contextual',
      pairs: [
        ['salir', 'salire'],
        ['gato', 'gatto'],
        ['perro', 'cane'],
      ],
    };
    const run = await call('divergence.score', request);
    const [salir, gato, perro] = run.cases;
    assert.ok(salir.meaning < gato.meaning);
    assert.equal(perro.meaning, null);
    assert.match(`${run.model} ${run.provider}`, /distiluse\S+ \w+ \(float32\)$/);
    const written = () => new Cache(home).bytes;
    const before = written();
    assert.deepEqual({ ...(await call('divergence.score', request)), time: 0 }, { ...run, time: 0 });
    assert.deepEqual(written(), before);
    const map = await call('divergence.senses', { languages, a: 'salir', b: 'salire' });
    assert.ok(Math.abs(map.similarity - salir.meaning) < 1e-6);
    assert.equal(map.clusters.flatMap(({ points }) => points).length, 4, 'a repeated sentence counts once');
    assert.match(plainText(map.clusters.at(-1).typical[0].second), /salire/);
  });

  await t.test('words that no corpus or dictionary has are told apart', async () => {
    const pairs = [
      ['czerstwy', 'čerstvý'],
      ['sklep', 'sklep'],
      ['telewizja', 'televize'],
      ['woda', 'voda'],
    ];
    const { cases } = await call('divergence.score', { languages: ['pl', 'cs'], pairs });
    assert.ok(cases.every(({ basis }) => basis === 'encoder'));
    assert.ok(Math.min(cases[0].score, cases[1].score) > Math.max(cases[2].score, cases[3].score));
  });
});
