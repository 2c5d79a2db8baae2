import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import zlib from 'node:zlib';
import { plainText } from '#core/corpus/concordance.ts';
import { plainText as textOf } from '#core/reports/document.ts';
import { Cache } from '#db/cache.ts';
import { homeWithEncoder } from '../support/encoders.js';
import { commandLine, startEngine, tempFile } from '../support/kinword.js';

const languages = ['es', 'it'];
const pairsOf = (...pairs) => pairs.map((pair) => pair.split(' '));
const named = (cases) => cases.map(({ keys }) => keys.join(' '));

async function started(t, options) {
  const engine = await startEngine(options);
  t.after(engine.close);
  return engine;
}

const LINES = [
  ['Vamos a salir de la casa.', 'Usciamo dalla casa.'],
  ['Vamos a salir de la casa.', 'Andiamo fuori dalla casa.'],
  ['El gato salió al jardín sin sal.', 'Il gatto è uscito in giardino senza sale.'],
  ['Hay que subir al monte con Marta.', 'Bisogna salire sul monte con Marta.'],
  ['El gato sube la escalera de Marta.', 'Il gatto sta per salire le scale di Marta.'],
  ['Cantan «come home» en casa.', 'Cantano «come home» a casa.'],
];
const importLines = (call, lines = LINES, tags = languages) =>
  call('corpus.import', {
    name: 'tiny',
    languages: tags,
    files: tags.map((tag, side) => tempFile(`${tag}.txt`, lines.map((line) => line[side]).join('\n'))),
  });

test('the command line answers every pair in order, and without evidence says that it does not know', () => {
  const { json, run } = commandLine();
  json('new', 'p.kinword');
  const pairs = tempFile('pairs.tsv', 'oso\tosso\nxqzv\txqzw\nlibro\tlivro\noso\tosso\n');
  const command = ['divergence', 'p.kinword', '--languages', 'Spanish,por', '--pairs', pairs];
  const { cases } = json(...command);
  assert.deepEqual(
    cases.map(({ a, form, falseFriend, basis }) => [a, form, falseFriend, basis]),
    [
      ['oso', 0.75, true, 'built-in dictionary'],
      ['xqzv', 0.75, null, 'no evidence'],
      ['libro', 0.8, false, 'built-in dictionary'],
      ['oso', 0.75, true, 'built-in dictionary'],
    ],
  );
  assert.deepEqual([cases[1].meaning, cases[1].dli, cases[1].score], [null, null, null]);
  assert.match(run(...command).stdout, /oso +osso .* yes .* bear +bone\nxqzv .* unknown /);
  json('judge', 'p.kinword', 'es:oso', 'pt:osso', 'false-friend');
  assert.equal(
    json('cards', 'p.kinword', '--languages', 'es,pt', '--look-alikes-from', 'none', '--out', 'cards.txt').pairs,
    1,
  );
  assert.match(run(...command, '--model', 'absent').stderr, /models add absent/);
});

test('the built-in dictionary tells pairs apart in every family, inflected words too', async (t) => {
  const { call } = await started(t);
  for (const [tags, foes, friends] of [
    ['es pt-BR', ['polvo polvo', 'oficinas oficinas'], ['libros livros']],
    ['pl ru', ['uroda урод'], ['woda вода']],
    ['pl cs', ['sklepy sklepy', 'czerstwy čerstvý'], ['góra hora']],
    ['sk sl', ['otrok otrok'], ['voda voda']],
    ['hr ro', ['lud lut'], ['telefon telefon']],
    ['da sv', ['rolig rolig'], ['hund hund']],
  ]) {
    const { cases } = await call('divergence.score', {
      languages: tags.split(' '),
      pairs: pairsOf(...foes, ...friends),
    });
    assert.deepEqual(named(cases.filter(({ falseFriend }) => falseFriend)), foes);
  }
  const evidence = await call('divergence.evidence', { languages: ['es', 'pt'], a: 'polvo', b: 'polvo' });
  assert.ok(evidence.english[0].includes('dust') && evidence.dictionary[0].includes('pó'));
  assert.deepEqual([evidence.suggestions.senseB, evidence.suggestions.insteadB], ['octopus', 'pulpo']);
  assert.deepEqual(evidence.comparison.directions, ['false-friend', 'false-friend']);
});

test('a corpus is read by lemma, and a copy without it says so', async (t) => {
  const { call, file, close } = await startEngine();
  await importLines(call);
  const run = await call('divergence.score', { languages, save: true });
  const attested = named(run.cases.filter(({ frequency }) => frequency.every(Boolean)));
  assert.equal(named(run.cases)[0], 'salir salire');
  assert.ok(attested.includes('gato gatto'));
  assert.deepEqual(
    named(run.cases).filter((pair) => /marta|home|^con |^al /.test(pair)),
    [],
  );

  const subject = { languages, a: 'salir', b: 'salire' };
  const { corpora, comparison } = await call('divergence.evidence', subject);
  assert.deepEqual(corpora[0].forms[0], ['salir', 'salió']);
  const [out] = comparison.senses[0];
  assert.deepEqual([out.shared, out.translations[0], out.sentences], [false, 'uscire', 2]);
  assert.deepEqual(
    [out.attested.first, out.attested.second].map((line) => line.find(({ marked }) => marked).text),
    ['salió', 'uscito'],
  );
  await close();

  const elsewhere = commandLine();
  const { stdout, stderr } = elsewhere.run('divergence', file, '--languages', 'es,it', '--json');
  const copy = JSON.parse(stdout);
  assert.match(stderr, /computed without the corpus “tiny”/);
  assert.ok(copy.id !== run.id && copy.used.some(({ missing }) => missing));
  const saved = (await (await started(t, { file })).call('divergence.runs')).find(({ id }) => id === run.id);
  assert.deepEqual([saved.stale, saved.totals], [false, run.totals]);
});

test('a word that merely stands opposite another in a few sentences is not listed as its translation', async (t) => {
  const { call } = await started(t);
  await importLines(call, [
    ...LINES,
    ['El perro duerme.', 'Il cane dorme.'],
    ['Hay un perro.', 'Ecco un cane.'],
    ['Compro mantequilla.', 'Compro burro al mercato.'],
    ['Vende mantequilla.', 'Vende margarina al mercato.'],
    ...Array.from({ length: 30 }, (_, i) => [`Es el ${i}.`, `È il ${i}.`]),
  ]);
  const translations = async (a, b) =>
    (await call('divergence.evidence', { languages, a, b })).corpora[0].translations[0].map(({ word }) => word);
  assert.deepEqual([await translations('perro', 'però'), await translations('mantequilla', 'burro')], [['cane'], []]);
});

test('forms that were mined and accepted in bulk do not crowd out the false friends', async () => {
  const { call, file, home, close } = await startEngine();
  const quoting = ['Leen the times con el gato.', 'Leggono the times con il gatto.'];
  const lines = [...LINES, quoting].flatMap((line) => [1, 2, 3, 4].map((n) => line.map((text) => `${text} ${n}`)));
  await importLines(call, lines);
  await close();
  const { json } = commandLine({ home });
  json('suggest', file, '--accept');
  const { cases } = json('divergence', file, '--languages', 'es,it');
  assert.deepEqual(named(cases).slice(0, 3), ['salir salire', 'gatito gatto', 'subir subire']);
  const find = (pair) => cases.find(({ keys }) => keys.join(' ') === pair);
  assert.ok(find('gato gatto').lookAlike && find('gato gatto').relation === 'related');
  assert.ok(find('times times').importance <= 0.1);
});

test('look-alikes are found across scripts without a dictionary, and foreign words are left out', async (t) => {
  const { call } = await started(t);
  const lines = [
    ['вода тече the', 'voda teče the'],
    ['студена вода', 'hladna voda'],
    ['the грав и леб', 'the pasulj i hleb'],
    ['грав со сол', 'pasulj sa solju'],
  ];
  await importLines(call, lines, ['mk', 'bs']);
  assert.deepEqual(named((await call('divergence.score', { languages: ['mk', 'bs'] })).cases), ['вода voda']);
});

test('in the sample', async (t) => {
  const { call, home } = await started(t, { sample: true });
  const list = { languages, lookAlikes: 'none' };
  const before = await call('divergence.score', list);
  const { a, b, words } = before.cases.at(-1);
  const judge = (values) => call('pairs.judge', { a: { id: words[1] }, b: { id: words[0] }, values });
  const scores = ({ cases }) => cases.map(({ a, b, meaning, score }) => [a, b, meaning, score]);

  await t.test('a verdict never changes a score; an override does', async () => {
    await judge({ meaning: 'false-friend', senseA: 'Italian sense', senseB: 'Spanish sense', insteadB: 'invece' });
    const after = await call('divergence.score', list);
    assert.deepEqual(scores(after), scores(before));
    assert.equal(after.cases.at(-1).verdict, 'false-friend');
    await judge({ override: 0 });
    assert.equal((await call('divergence.score', { languages, pairs: [[a, b]] })).cases[0].meaning, 0);
  });

  await t.test('a report takes its figures from a saved run, and calls no verdict computed', async () => {
    const report = async () => {
      const { report } = await call('reports.preview', {
        recipe: { sections: [{ kind: 'cases' }, { kind: 'methods' }], filter: { annotators: ['Ana'] } },
      });
      return report.blocks.map(({ content = [] }) => textOf(content)).join('\n');
    };
    assert.doesNotMatch(await report(), /Computed/);
    await call('divergence.score', { ...list, save: true });
    const [text, { score, form, meaning, dli }] = [await report(), before.cases.at(-1)];
    const figures = Object.entries({ score, form, meaning, D_LI: dli }).map(
      ([name, value]) => `${name} ${value.toFixed(2)}`,
    );
    for (const part of [
      `Judged similarity of meaning: 0.00. Say instead: Italian invece for Spanish ${a}.`,
      `Of ${before.totals.pairs} pairs, the program flagged ${before.totals.flagged} `,
      `Computed: ${figures.join(', ')}; not flagged.`,
      'Saerens et al. 2002',
    ])
      assert.ok(text.includes(part), part);
    await judge({ relation: 'unrelated' });
    assert.match(await report(), /Out of date/);
  });

  await t.test('a set shows which senses each language keeps and gains', async () => {
    const [{ etymon, members }] = (await call('divergence.evidence', { languages, a: 'salir', b: 'salire' })).sets;
    const spanish = members.find(({ form }) => form === 'salir');
    assert.deepEqual([spanish.keeps, spanish.gained, spanish.lost], [[], spanish.senses, etymon.senses]);
    const [house] = (await call('divergence.evidence', { languages, a: 'noche', b: 'notte' })).sets;
    assert.ok(house.members.every(({ keeps, gained }) => keeps[0] === 'night' && !gained.length));
  });

  await t.test('flash cards hold the false friends on record, and mark what nobody has checked', async () => {
    const out = path.join(home, 'cards.txt');
    const { pairs } = await call('divergence.cards', { ...list, out });
    const cards = fs.readFileSync(out, 'utf8').trim().split('\n').slice(6);
    assert.equal(cards.length, 2 * pairs);
    assert.match(
      cards.find((card) => card.includes('\tSpanish <b>salir</b>')),
      /‘go out’ = Italian <b>uscire<\/b><br>Not Italian <b>salire<\/b> ‘go up’.*\tfalse-friend unchecked$/,
    );
  });
});

test('an imported dictionary is evidence, and an extract of Wiktionary stands in for the built-in one', async (t) => {
  const { call } = await started(t);
  await call('lexicon.import', {
    files: [tempFile('d.tsv', 'Estonian\tFinnish\nhallitus\thome\nvalitsus\thallitus\nkesi\tkäsi\n')],
    as: 'dictionary',
  });
  const listed = await call('divergence.score', {
    languages: ['fi', 'et'],
    pairs: pairsOf('hallitus hallitus', 'Käsi kesi'),
  });
  assert.deepEqual(
    listed.cases.map(({ falseFriend, basis }) => [falseFriend, basis]),
    [
      [true, 'dictionary'],
      [false, 'dictionary'],
    ],
  );

  const entry = (word, ...senses) => JSON.stringify({ word, pos: 'noun', lang: 'Ukrainian', lang_code: 'uk', senses });
  const extract = [
    entry('неділя', { glosses: ['Sunday (day of the week)'], examples: [{ text: 'Сьогодні неділя.' }] }),
    entry('неділі', { glosses: ['genitive of неділя'], form_of: [{ word: 'неділя' }] }),
    entry('тиждень', { glosses: ['a week'] }),
    entry('вода', { glosses: ['water'] }),
  ];
  const { parts } = (await call('catalogue.list')).find(({ id }) => id === 'wiktionary');
  const name = path.basename(parts.find(({ id }) => id === 'uk').url);
  assert.equal(name, 'kaikki.org-dictionary-Ukrainian.jsonl.gz');
  await call('lexicon.import', { files: [tempFile(name, zlib.gzipSync(extract.join('\n')))], as: 'dictionary' });
  const found = await call('divergence.score', { languages: ['uk', 'bg'] });
  assert.ok(found.cases.some(({ a, b, falseFriend }) => a === 'вода' && b === 'вода' && !falseFriend));
  const { cases } = await call('divergence.score', {
    languages: ['uk', 'ru'],
    pairs: pairsOf('неділі неделя', 'вода вода'),
  });
  assert.deepEqual(
    cases.map(({ falseFriend, basis }) => [falseFriend, basis]),
    [
      [true, 'Wiktionary'],
      [false, 'Wiktionary'],
    ],
  );
  const { comparison, suggestions } = await call('divergence.evidence', {
    languages: ['uk', 'ru'],
    a: 'неділя',
    b: 'неделя',
  });
  assert.deepEqual([comparison.senses[0][0].example, suggestions.insteadB], ['Сьогодні неділя.', 'тиждень']);
});

test('with an encoder', async (t) => {
  const { call, home } = await started(t, { home: await homeWithEncoder() });
  await importLines(call);

  await t.test('contextual meaning is computed once, and says what computed it', async () => {
    const request = { languages, meaning: 'contextual', pairs: pairsOf('salir salire', 'perro cane') };
    const run = await call('divergence.score', request);
    assert.equal(run.cases[1].meaning, null);
    assert.match(run.provider, /\(float32\)$/);
    const written = new Cache(home).bytes;
    assert.deepEqual({ ...(await call('divergence.score', request)), time: 0 }, { ...run, time: 0 });
    assert.equal(new Cache(home).bytes, written);
    const map = await call('divergence.clusters', { languages, a: 'salir', b: 'salire' });
    assert.ok(Math.abs(map.similarity - run.cases[0].meaning) < 1e-3);
    assert.equal(map.clusters.flatMap(({ points }) => points).length, 4, 'a repeated sentence counts once');
    assert.match(plainText(map.clusters.at(-1).typical[0].second), /salire/);
  });

  await t.test('it is asked about words that the dictionary lacks, but never about a transcription', async () => {
    const basis = async (...pairs) =>
      (await call('divergence.score', { languages: ['pl', 'cs'], pairs: pairsOf(...pairs) })).cases.map(
        ({ basis }) => basis,
      );
    assert.deepEqual(await basis('xqzv xqzw', 'sklep sklep'), ['encoder', 'built-in dictionary']);
    const romanised = await call('divergence.score', { languages: ['ru', 'bg'], pairs: pairsOf('voda voda') });
    assert.equal(romanised.cases[0].basis, 'no evidence');
    assert.deepEqual(await basis('ʒɔna ʒɛna', 'kost kost'), ['no evidence', 'no evidence']);
  });
});

test('a mined inflection is not judged by the entry of another word, nor by how rare its own is', async (t) => {
  const { call, close } = await startEngine();
  t.after(close);
  const lines = [
    ['Wczoraj posłano list', 'Včera posláno psaní'],
    ['Do króla posłano gońca', 'Ke králi posláno posla'],
    ['Dano chleb', 'Dáno pečivo'],
    ['Wszystko dano', 'Vše dáno'],
    ['Pies szczeka', 'Pes štěká'],
    ['Kot śpi', 'Kočka spí'],
    ['Pada deszcz', 'Venku prší'],
  ].flatMap((line) => [1, 2, 3, 4].map((n) => line.map((text) => `${text} ${n}`)));
  const files = ['pl', 'cs'].map((tag, side) => tempFile(`text.${tag}`, lines.map((line) => line[side]).join('\n')));
  await call('corpus.import', { name: 'text', files });
  await call('proposals.find', { from: 'corpus' });
  await call('proposals.acceptAll', {});
  const pairs = [
    ['posłano', 'posláno'],
    ['dano', 'dáno'],
  ];
  for (const request of [{}, { pairs }]) {
    const { cases } = await call('divergence.score', { languages: ['pl', 'cs'], ...request });
    for (const pair of pairs) {
      const { inflected, score, falseFriend } = cases.find(({ keys }) => keys.join() === pair.join());
      assert.deepEqual([inflected, score < 0.5, falseFriend], [true, true, false]);
    }
  }
});
