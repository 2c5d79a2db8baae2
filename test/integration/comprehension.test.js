import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { commandLine, startEngine, tempFile, tempFolder } from '../support/kinword.js';
import { startStudy, STIMULI } from '../support/study.js';

const near = (actual, expected, margin = 1e-9) =>
  assert.ok(Math.abs(actual - expected) <= margin, `${actual} ≠ ${expected}`);

test('regress reads a table as a spreadsheet saves it, predicts, and names a mistyped number', () => {
  const { json } = commandLine();
  const table = 'Pilot study\n\nY;X;group\n1,5;1;a\n3,5;2;a\n;9;a\n6,5;3;b\n8,5;4;B\n10,5;5;b\n';
  const options = ['--outcome', 'y', '--predictors', 'x,group'];
  const model = json(
    'regress',
    tempFile('t.csv', table),
    ...options,
    '--predict',
    tempFile('n.csv', 'x,group\n10,b\n1,c\n'),
  );
  assert.deepEqual([model.n, model.missing, model.predictions[1]], [5, [{ column: 'Y', rows: 1 }], null]);
  near(model.predictions[0], 20.5);
  assert.throws(
    () => json('regress', tempFile('t.csv', table.replace(';4;', ';4o;')), ...options),
    /t\.csv, line 8: "4o"/,
  );
});

test('marks follow the lexicon, and a person’s edits outlast a new sentence and a new import', async (t) => {
  const { call, ids, column } = await startStudy(t);
  assert.deepEqual(await column('distance'), [0.2, 1, 0, 1]);
  assert.deepEqual(
    (await call('stimuli.links', { id: ids[0] })).map(({ native }) => native),
    ['Na', 'louce', 'pasou', 'se', 'krávy'],
  );
  await call('lexicon.import', { files: [tempFile('ff.tsv', 'Polish\tCzech\nsklep\tsklep\n')], as: 'false-friends' });
  assert.deepEqual(await column('mark'), ['cognate', 'false-friend', 'cognate', 'non-cognate']);

  await call('stimuli.link', { id: ids[2], key: 'siostra#1', edit: { mark: 'non-cognate' } });
  await call('stimuli.save', {
    id: ids[2],
    fields: { sentence: 'Siostra długo pracowała.', context: 0.9, alone: 0.5 },
  });
  const again = await call('stimuli.import', { files: [STIMULI] });
  assert.deepEqual([again.added, again.updated, again.differences.map(({ field }) => field)], [0, 0, ['sentence']]);
  assert.equal((await column('non-cognates'))[2], 1);
  near((await column('gain'))[2], 0.4);

  await call('stimuli.remove', { ids: [ids[0]] });
  assert.equal((await call('stimuli.import', { files: [STIMULI] })).added, 1);
  await call('distance.configure', { form: 'sound' });
  assert.match((await call('distance.summary')).units, /eSpeak NG, voice pl/);
  near((await column('distance'))[0], 0.4);
});

test('a corpus in the readers’ language supplies rival words', async (t) => {
  const { call, column } = await startStudy(t);
  const [before] = await column('rivals');
  await call('corpus.import', {
    files: [tempFile('cs.txt', 'Krovy hoří.\nKrovy a krovy.\n')],
    languages: ['cs'],
    name: 'roofs',
  });
  assert.ok((await column('rivals'))[0] > before + 1);
});

test('the gap in a cloze sentence is filled with its target', async (t) => {
  const { call } = await startStudy(t);
  const table = 'sentence,target\nKot ___ mleko.,pije\nTo jest mój ….,pies\nTo... jest woda.,woda\n';
  await call('stimuli.import', { files: [tempFile('gaps.csv', table)], languages: ['pl', 'cs'] });
  assert.deepEqual(
    (await call('stimuli.table')).rows.slice(-3).map(({ stimulus }) => stimulus.sentence),
    ['Kot pije mleko.', 'To jest mój pies.', 'To... jest woda.'],
  );
});

test('an exported table imports as the same stimuli', async (t) => {
  const { call, ids } = await startStudy(t);
  await call('stimuli.save', { id: ids[0], fields: { context: 0.75, contextAnswers: 8, alone: 0.5 } });
  const out = path.join(tempFolder(), 'stimuli.xlsx');
  await call('stimuli.export', { out });
  const other = await startEngine();
  t.after(other.close);
  await other.call('stimuli.import', { files: [out] });
  const [before, after] = await Promise.all([call('stimuli.table'), other.call('stimuli.table')]);
  assert.deepEqual(after.data, before.data);
  assert.deepEqual(
    after.rows.map(({ id }) => id),
    ids,
  );
});

test('a table of answers gives intelligibility by item, with verdicts and exclusions', async (t) => {
  const { call, ids, column } = await startStudy(t);
  const rows = [
    '1,krowy,context,krávy',
    '2,krowy,context,dobytek',
    '3,krowy,context,Dobytek.',
    '4,krowa,alone,kráva',
    '5,krowa,alone,',
  ];
  const files = [tempFile('answers.csv', ['Participant,Word,Condition,Response', ...rows].join('\n'))];
  assert.partialDeepStrictEqual(await call('responses.import', { files }), { added: 5, known: 0, unmatched: 0 });
  assert.equal((await call('responses.import', { files })).added, 0);
  const other = tempFile('more.csv', 'Participant,Word,Response\n1,krowy,kozy');
  await assert.rejects(call('responses.import', { files: [other] }), /other answers from a respondent "1"/);
  const { answers, respondents } = await call('responses.list');
  assert.deepEqual(
    answers.filter(({ doubtful }) => doubtful).map(({ text, count }) => [text, count]),
    [['dobytek', 2]],
  );
  near((await column('gain'))[0], 1 / 3 - 1 / 2);
  await call('responses.judge', { stimulus: ids[0], task: 'context', text: 'dobytek', right: true });
  await call('responses.exclude', { id: respondents[4].id, excluded: true });
  assert.deepEqual([(await column('context'))[0], (await column('alone answers'))[0]], [1, 1]);
  await assert.rejects(
    call('responses.import', { files: [tempFile('cut.json', '{"format": "kinw')] }),
    /not a complete response file/,
  );
});

test('surprisal feeds the published equation, and tables and projects are correlated alike', async (t) => {
  const { call, column, file, home } = await startStudy(t);
  await call('lm.train', {
    files: [tempFile('pl.txt', 'Na łące pasą się krowy.\nTo są krowy.')],
    kind: 'ngram',
    name: 'polish',
  });
  const { columns } = await call('stimuli.surprisal', { model: 'polish', version: 'own' });
  const { sentences } = await call('surprisal.score', { model: 'polish', sentences: ['Na łące pasą się krowy'] });
  const surprisal = sentences[0].words[4].surprisal;
  near((await column(columns[0]))[0], surprisal);
  const { predictions } = commandLine({ home }).json('stimuli', 'predict', file, '--surprisal', columns[0]);
  near(predictions[0].predicted, 1.209 - 0.648 * 0.2 - 0.023 * surprisal);

  const out = path.join(tempFolder(), 'stimuli.csv');
  await call('stimuli.export', { out });
  const pairs = [['distance', columns[0]]];
  const [[own], [exported]] = [
    await call('statistics.correlate', { pairs }),
    await call('statistics.correlate', { pairs, files: [out] }),
  ];
  assert.equal(own.n, 4);
  near(own.r, exported.r);
});

test('distance takes costs for groups of letters, and a vocabulary, from files', () => {
  const pairs = tempFile('pairs.tsv', 'szkoła\tškola\nrzeka\třeka\n');
  const costs = tempFile('costs.csv', 'foreign,native,cost\nsz,š,0\nRZ,ř,0.5\nł,l,0\n');
  const result = commandLine().json(
    'distance',
    pairs,
    '--languages',
    'pl,cs',
    '--costs',
    costs,
    '--vocabulary',
    tempFile('cs.txt', 'deka řeka'),
  );
  assert.deepEqual(
    result.pairs.map(({ normalised, steps }) => [normalised, steps[0]]),
    [
      [0, ['sz', 'š', 0]],
      [0.125, ['rz', 'ř', 0.5]],
    ],
  );
  assert.ok(result.pairs[1].rivals > result.pairs[0].rivals);
});
