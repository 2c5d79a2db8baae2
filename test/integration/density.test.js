import assert from 'node:assert/strict';
import { test } from 'node:test';
import { commandLine, startEngine, tempFile } from '../support/kinword.js';

const PROSE = 'Everyone in the village knew that the old bridge would not last another winter.';

test('syllables and density need no project', () => {
  const { json, run } = commandLine();
  const { words } = json(
    'syllables',
    tempFile('words.txt', '\ufeffbonjour\r\n\r\nl’homme\r\n1\tchat\t250\r\nchien,12\r\n'),
    '--language',
    'French',
  );
  assert.deepEqual(
    words.map(({ word, syllables }) => [word, syllables]),
    [
      ['bonjour', 2],
      ['l’homme', 1],
      ['chat', 1],
      ['chien', 1],
    ],
  );
  const density = json('density', tempFile('a.txt', 'Vlk běžel v lese. Pak usnul.'), '--language', 'ces');
  assert.deepEqual([density.syllables, density.sentences.length, density.language], [8, 2, 'cs']);
  const translated = tempFile('b.txt', 'Todos en el pueblo sabían que el viejo puente no duraría otro invierno.');
  const { texts, passages } = json(
    'texts',
    tempFile('a.txt', PROSE),
    translated,
    '--methods',
    'shannon',
    '--translation',
  );
  assert.deepEqual([texts.map(({ language }) => language), passages.map(({ text }) => text)], [['en', 'es'], [PROSE]]);
  assert.match(run('density', tempFile('a.txt', ' … '), '--language', 'en').stderr, /The text has no words/);
  assert.match(
    run('density', tempFile('a.txt', PROSE), '--language', 'en', '--method', 'vectors').stderr,
    /models add/,
  );
});

test('a text’s language is found, and one that does not fit is named', async (t) => {
  const { call, close } = await startEngine();
  t.after(close);
  const czech = 'Kočka seděla na rohožce. Byl slunečný den. Šli jsme na trh a koupili jablka pro celou rodinu.';
  const analyse = (text, language, rest) => call('density.analyse', { text, language, method: 'shannon', ...rest });
  const [found, wrong] = [await analyse(czech), await analyse(czech, 'en', { keep: 'Story' })];
  assert.deepEqual([found.language, found.warning, found.syllables], ['cs', '', 31]);
  assert.match(wrong.warning, /seems to be Czech, but it was measured as English/);
  const { report } = await call('reports.preview', { recipe: { sections: [{ kind: 'density' }] } });
  assert.equal(report.blocks.find(({ role }) => role === 'warning').content[0], wrong.warning);
  assert.equal(await call('density.language', { text: `Contents. ${czech.normalize('NFD').repeat(40)}` }), 'cs');
  await assert.rejects(analyse('12 34.'), /cannot tell which language/);
});

test('the sample is enough for Shannon density, the forest and imported vectors', async (t) => {
  const { call, close, file } = await startEngine({ sample: true });
  t.after(close);
  const analyse = (text, method, rest) => call('density.analyse', { text, language: 'en', method, ...rest });
  const scores = [];
  for (const text of ['eeeeee', 'abababababababab', PROSE, 'xqzjk vbwpf qhrtz mnxcy'])
    scores.push((await analyse(text, 'shannon')).score);
  assert.deepEqual(
    scores.toSorted((a, b) => a - b),
    scores,
  );

  const first = await analyse(PROSE, 'forest', { keep: 'Bridge' });
  assert.ok(first.reference.sentences < 100 && first.percentile >= 0 && first.percentile <= 1);
  assert.deepEqual(await analyse(PROSE, 'forest'), first);
  const { report } = await call('reports.preview', { recipe: { sections: [{ kind: 'density' }] } });
  assert.equal(report.blocks.find(({ type }) => type === 'table').rows[0][3].value, first.score);

  await call('vectors.import', {
    files: [tempFile('en.vec', '3 2\nthe 1 0\neveryone 0 1\nright 1 1\n')],
    language: 'en',
  });
  assert.ok(Number.isFinite((await analyse(`${PROSE} Zzz.`, 'vectors')).score));
  await assert.rejects(
    analyse(PROSE, 'forest', { language: 'pl', source: { corpus: 'UDHR' } }),
    /"UDHR" has no Polish text/,
  );

  // On a computer that lacks the vectors, the measure stops and does not turn to an encoder.
  await close();
  const other = await startEngine({ file });
  t.after(other.close);
  const request = { text: PROSE, method: 'vectors', source: { builtIn: true } };
  await assert.rejects(other.call('density.analyse', request), /word vectors .* are not on this computer/);
  assert.deepEqual(
    (await other.call('runs.list')).map(({ stale }) => stale),
    [false],
  );
});
