import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { range } from '#core/collections.ts';
import { seeded } from '#core/stats/random.ts';
import { commandLine, startEngine, tempFile, tempFolder } from '../support/kinword.js';
import { responseFile, responses, startStudy, studyFile, tone } from '../support/study.js';

const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} ≠ ${expected}`);
const classes = async (call) =>
  Object.fromEntries((await call('responses.list')).answers.map((one) => [one.text, one.class]));

test('alternatives count, gaps are filled, and an item that cannot be shown is named', async (t) => {
  const { call, column, ids } = await startStudy(t, studyFile('edge.tsv'));
  const { rows } = await call('stimuli.table');
  assert.deepEqual(
    [rows[2].stimulus.sentence, rows[4].stimulus.sentence],
    ['pies goni kota, a drugi pies śpi.', 'Na stole leży nóż.'],
  );
  assert.deepEqual(
    [rows[0].translation, rows[0].alternatives, (await column('distance'))[1]],
    ['kolo', ['bicykl'], 0.2],
  );
  await call('responses.import', { files: [studyFile('edge-answers.csv')] });
  assert.deepEqual((await column('context')).slice(0, 2), [1, 1]);
  assert.partialDeepStrictEqual(await classes(call), {
    bicykl: 'exact',
    chleba: 'exact',
    pokój: 'near',
    burza: 'copied',
  });

  const out = path.join(tempFolder(), 'page.html');
  const { tasks, leftOut } = await call('experiment.export', { out, options: {} });
  assert.deepEqual(
    tasks.map(({ items }) => items),
    [8, 9],
  );
  assert.deepEqual(leftOut, [
    { id: ids[3], target: 'truskawka', task: 'context', reason: 'its target is not in its sentence' },
  ]);
  const page = fs.readFileSync(out, 'utf8');
  assert.ok(page.includes('[["","pies",""],["goni"]'), 'the gap is the marked word');

  await call('stimuli.link', { id: ids[5], key: 'burza#1', edit: { native: 'bouře' } });
  assert.equal((await classes(call))['bouře'], 'exact');
  await call('stimuli.save', { id: ids[5], fields: { translation: 'vichřice' } });
  assert.equal((await call('stimuli.table')).rows[5].translation, 'vichřice');
});

test('answers pool with an imported score, openly, and an exported table does not count them twice', async (t) => {
  const { call, column, ids } = await startStudy(t);
  await call('stimuli.save', { id: ids[0], fields: { context: 0.9, contextAnswers: 200 } });
  await call('stimuli.save', { id: ids[1], fields: { context: 0.4 } });
  await call('responses.import', {
    files: ['a', 'b'].map((name) =>
      responseFile(
        name,
        ids.slice(0, 3).map((id) => [id, 'nic']),
      ),
    ),
  });
  const out = path.join(tempFolder(), 'stimuli.csv');
  await call('stimuli.export', { out });
  await call('stimuli.import', { files: [out], replace: true });
  assert.deepEqual(
    [await column('context'), await column('context answers')],
    [
      [180 / 202, 0.4, 0, null],
      [202, null, 2, null],
    ],
  );
  assert.match(
    (await call('stimuli.table')).notes.join(' '),
    /1 stimulus with both.*pooled.*1 stimulus with both.*imported score was kept/,
  );
  await call('experiment.configure', { options: { scores: 'responses' } });
  assert.deepEqual(await column('context'), [0, 0, 0, null]);
});

test('bad files are named and the rest come in; the longest sending of a respondent counts', async (t) => {
  const { call, column, ids } = await startStudy(t);
  const answers = [
    [ids[0], 'krávy', { milliseconds: 2000 }],
    [ids[3], 'kolo', { timedOut: true }],
  ];
  const json = (...given) => JSON.stringify(responses(...given));
  const files = [
    tempFile('cut.json', '{"format": "kinw'),
    tempFile('broken.zip', 'no archive'),
    responseFile('stray', [['0123', 'x']]),
    responseFile('a', answers.slice(0, 1), { unfinished: true, participant: 'P1' }),
    tempFile(
      'jatos_results_data.txt',
      [json('b', [[ids[0], 'krávy', { milliseconds: 5000 }]]), '{"form', ''].join('\r\n'),
    ),
  ];
  const first = await call('responses.import', { files });
  assert.equal(first.added, 2);
  assert.deepEqual(
    first.skipped.map((fault) => fault.split(':')[0]),
    ['broken.zip', 'cut.json', 'responses-stray.json', 'jatos_results_data.txt, line 2'],
  );

  const entries = {
    'metadata.json': '{"data": []}',
    'study_result_1/comp-result_1/data.txt': json('a', answers.slice(0, 1), { participant: 'P1' }),
    'study_result_1/comp-result_2/data.txt': json('a', answers, { participant: 'P1' }),
    'study_result_2/comp-result_3/data.txt': '',
    'study_result_3/comp-result_4/data.txt': json('again', [[ids[0], 'kozy']], {
      participant: 'P1',
      started: '2025-02-02',
    }),
  };
  const archive = tempFile(
    'results.jrzip',
    zipSync(Object.fromEntries(Object.entries(entries).map(([name, text]) => [name, Buffer.from(text)]))),
  );
  assert.deepEqual(await call('responses.import', { files: [archive] }), {
    added: 1,
    updated: 1,
    known: 0,
    unmatched: 0,
    skipped: [],
  });
  assert.deepEqual(
    (await call('responses.list')).respondents.map(({ name, answers, seconds, exclusion, unfinished }) => [
      name,
      answers,
      seconds,
      exclusion,
      unfinished,
    ]),
    [
      ['a', 2, 2, '', false],
      ['b', 1, 5, '', false],
      ['again', 1, null, 'took part before', false],
    ],
  );
  assert.deepEqual(await column('context seconds'), [3.5, null, null, null]);
});

test('recordings are matched by name, go into the page, and travel in a copy with its data', async (t) => {
  const { call, ids, file } = await startStudy(t);
  const sounds = {
    'krowy.wav': tone(0.1, 300),
    'Pracowala.WAV': tone(0.1, 400),
    'kot.wav': tone(),
    'rower.wav': 'not sound',
  };
  const { attached, skipped } = await call('recordings.import', {
    files: Object.entries(sounds).map((entry) => tempFile(...entry)),
  });
  assert.deepEqual(
    attached.map(({ id, field }) => [id, field]),
    [
      [ids[0], 'sentenceRecording'],
      [ids[2], 'sentenceRecording'],
    ],
  );
  assert.match(skipped.join('\n'), /kot\.wav: no stimulus has this name.*\nrower\.wav: this is no sound/);

  const request = { out: path.join(tempFolder(), 'page.html'), options: { presentation: 'spoken' } };
  const elsewhere = await startEngine({ file: tempFile('plain.kinword', fs.readFileSync(file)) });
  t.after(elsewhere.close);
  await assert.rejects(elsewhere.call('experiment.export', request), /recording krowy\.wav is not on this computer/);

  const copy = path.join(tempFolder(), 'copy.kinword');
  await call('project.copy', { out: copy, withData: true });
  const colleague = await startEngine({ file: copy });
  t.after(colleague.close);
  const { tasks, leftOut } = await colleague.call('experiment.export', request);
  assert.deepEqual(
    [tasks, leftOut.map(({ target }) => target)],
    [[{ task: 'heard context', blocks: 1, items: 2 }], ['sklepu', 'rower']],
  );
  const page = fs.readFileSync(request.out, 'utf8');
  assert.ok(page.includes(sounds['krowy.wav'].toString('base64')) && !page.includes('krowy'));
});

test('the command line runs the published design, and fits a mixed model to the answers', async (t) => {
  const { call, ids, close, file, home } = await startStudy(t, studyFile('edge.tsv'));
  const { rows } = await call('stimuli.table');
  const random = seeded(3);
  const people = range(12).map((i) => {
    const answers = rows.map(({ id, translation }, j) => [
      id,
      random() < (j + 2) / 12 ? translation : 'nic',
      { milliseconds: 2000 + 4000 * random() },
    ]);
    return responseFile(`r${i}`, answers, { skill: i ? 0 : 1 });
  });
  await call('responses.import', { files: people });
  await close();
  const { json, run, cwd } = commandLine({ home });
  const exported = run('experiment', 'export', file, '--preset', 'published', '--out', 'page.html');
  assert.match(exported.stderr, /Left out of the task "context": truskawka/);
  assert.ok(fs.readFileSync(path.join(cwd, 'page.html'), 'utf8').includes('"answerBox":"after-last-word"'));
  assert.deepEqual(json('experiment', 'summary', file).pairs[0].respondents.excluded, [
    { reason: 'knows a few words', count: 1 },
  ]);

  const formula = [
    '--outcome',
    'right',
    '--predictors',
    'distance',
    '--random',
    'respondent,item',
    '--family',
    'binomial',
  ];
  const model = json('regress', file, ...formula);
  assert.deepEqual([model.n, model.random.map(({ levels }) => levels)], [11 * ids.length, [11, 9]]);
  assert.match(model.notes.join(), /In 99 rows, a cognate mark behind distance is a guess/);
  json('experiment', 'table', file, '--out', 'answers.csv');
  assert.partialDeepStrictEqual(json('import', 'responses', file, 'answers.csv'), { added: 0, known: 11 });
  near(json('regress', 'answers.csv', ...formula).coefficients[1].estimate, model.coefficients[1].estimate);
});

test('answers stay with what was shown when a stimulus is edited afterwards', async (t) => {
  const file = (text) => tempFile('stimuli.csv', `language,readers,sentence,target,translation,accepted\n${text}`);
  const rows = `nl,de,De kat vangt een muis.,muis,Maus,
nl,de,De auto staat op de straat.,straat,Straße,
nl,de,Het schip vaart op de zee.,zee,Meer,See`;
  const { call, close } = await startEngine();
  t.after(close);
  const languages = ['nl', 'de'];
  await call('stimuli.import', { files: [file(rows)], languages });
  const answers = 'respondent,stimulus,answer\nA,muis,Maus\nA,straat,Straße\nA,zee,See';
  await call('responses.import', { files: [tempFile('answers.csv', answers)] });
  const state = async () => {
    const [{ notes }, listed] = [await call('stimuli.table'), await call('responses.list')];
    return [
      listed.answers.map(({ text, right, earlier }) => [text, right, ...earlier].join(' ')),
      notes.filter((note) => /since/.test(note)),
    ];
  };
  const before = await state();
  assert.deepEqual(before, [['maus true', 'straße true', 'see true'], []]);

  const [{ id }] = (await call('stimuli.table')).rows;
  await call('stimuli.save', { id, fields: { target: 'kat', translation: 'Katze' } });
  assert.deepEqual(await state(), [
    ['straße true', 'see true'],
    ['Left out because the stimulus has since been given another target: 1 answer to “muis”.'],
  ]);
  await call('history.undo');
  assert.deepEqual(await state(), before);

  const edition = { files: [file(rows.replace('op de straat', 'op straat').replace(',See', ','))], languages };
  const { added, differences } = await call('stimuli.preview', edition);
  assert.deepEqual(
    [added, differences.map(({ field, there }) => `${field}: ${there}`)],
    [0, ['sentence: De auto staat op straat.', 'accepted: ']],
  );
  await call('stimuli.import', { ...edition, replace: true });
  const [listed, [note]] = await state();
  assert.deepEqual(listed, ['maus true', 'straße true De auto staat op de straat.', 'see false']);
  assert.match(note, /^Counted although the stimulus has since been reworded: 1 answer to “straat”/);
  // Another list with a like sentence is a further condition, and no correction.
  assert.equal(
    (await call('stimuli.import', { files: [file('nl,de,De kat zoekt een muis.,muis,Maus,')], languages })).added,
    1,
  );
});
