// Syllables, density and intelligibility on the real dictionaries and corpora.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from '@playwright/test';
import { syllableCounter } from '#models/syllables.ts';
import { data, needsData, startEngine, tempHome } from '../support/kinword.js';

test.skip(Boolean(needsData.skip), 'the test data is not beside the checkout');

test('counts agree with the dictionaries', async () => {
  for (const file of fs.readdirSync(data('syllables')).filter((name) => name.endsWith('.tsv'))) {
    const tag = file.slice(0, 2);
    const counter = await syllableCounter({ tag, voice: '' });
    const rows = fs
      .readFileSync(data('syllables', file), 'utf8')
      .trim()
      .split('\n')
      .filter((_, i) => i % 4 === 2);
    const right = rows
      .map((row) => row.split('\t'))
      .filter(([word, gold]) => gold.split('|').includes(String(counter.count(word))));
    assert.ok(
      right.length / rows.length >= (/es|it|pl|cs/.test(tag) ? 0.97 : 0.93),
      `${tag}: ${right.length / rows.length}`,
    );
  }
});

test('on Europarl English is the shortest, then French, and the forest beats length', async () => {
  const { call, close } = await startEngine();
  const files = ['it', 'es', 'fr', 'en'].map((tag) => data('corpora/europarl-sample', `${tag}_sents.txt`));
  await call('corpus.import', { files, name: 'europarl', languages: ['it', 'es', 'fr', 'en'] });
  const { languages, lines } = await call('density.efficiency');
  assert.deepEqual([languages.map(({ language }) => language), lines], [['en', 'fr', 'es', 'it'], 598]);
  const text = fs.readFileSync(data('corpora/petit-prince/le_petit_prince_en.txt'), 'utf8').slice(0, 2000);
  assert.equal((await call('density.analyse', { text, language: 'en' })).reference.accuracy.verdict, 'better');
  await close();
});

test('Ab Antiquo and NTREX give all 20 scores, by spelling and by sound', async () => {
  const { call, close } = await startEngine({ home: tempHome() });
  await call('lexicon.import', { files: [data('romance/ab-antiquo/romance-ortography.txt')] });
  const files = ['ron', 'ita', 'fra', 'spa', 'por'].map((code) => data(`corpora/ntrex/newstest2019-ref.${code}.txt`));
  await call('corpus.import', { name: 'ntrex', files });
  const [spelled, heard] = [
    await call('intelligibility.score'),
    await call('intelligibility.score', { form: 'sound' }),
  ];
  assert.equal(heard.scores.length, 20);
  spelled.scores.forEach(({ score }, i) => assert.ok(heard.scores[i].score > 0 && heard.scores[i].score < score));
  const [top] = spelled.scores.toSorted((a, b) => b.score - a.score);
  assert.deepEqual([top.speaker, top.listener], ['es', 'pt']);
  await close();
});
