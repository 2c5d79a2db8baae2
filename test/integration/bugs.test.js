import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { traceOf } from '../../core/bugs.ts';
import { settle, unwrap, UserError } from '../../core/errors.ts';
import { diagnostics, writeBug } from '../../electron/diagnostics.ts';
import { WORD_LIST } from '../support/content.js';
import { spoilWords } from '../support/spoiling.js';
import { commandLine, startEngine, tempFile, tempHome } from '../support/kinword.js';

const thrown = (work) => {
  try {
    work();
  } catch (error) {
    return error;
  }
};

test('a trace has the kind of a bug and its place, and nothing that the message or a path quotes', () => {
  const word = 'secreto';
  const errors = [
    thrown(() => undefined[word]),
    thrown(() => JSON.parse(word)),
    new Error(`no form\n    at ${word} (/home/${word}/out/${word}.js:1:1)`),
    Object.assign(new Error(word), { code: word }),
    word,
  ];
  assert.doesNotMatch(JSON.stringify(errors.map(traceOf)), /secreto/);
  assert.equal(traceOf(errors[0]).kind, 'TypeError: Cannot read properties of undefined');

  const stack = [
    'RangeError: x',
    '    at Store.select [as secreto] (file:///C:/Users/Ana%20(work)/out/Kinword/resources/app.asar/out/main/store.js:7:9)',
    '    at async C:\\Users\\Ana\\kinword\\node_modules\\sax\\lib\\sax.js:3:4',
    '    at new Draft (app://kinword/assets/index.js:1:200)',
    '    at run (node:internal/main:5:6)',
    '    at own (/home/ana/script.js:1:1)',
  ].join('\n');
  assert.deepEqual(traceOf(Object.assign(new RangeError('x'), { stack })).frames, [
    'Store.select out/main/store.js:7:9',
    'node_modules/sax/lib/sax.js:3:4',
    'Draft assets/index.js:1:200',
    'run node:internal/main:5:6',
  ]);
});

test('a bug stays apart from a user’s error as it crosses processes', async () => {
  const crossed = async (work) => thrown(unwrap.bind(null, await settle(async () => unwrap(await settle(work)))));
  const bug = await crossed(() => null.form);
  assert.ok(!(bug instanceof UserError));
  assert.match(bug.message, /^Kinword ran into a bug \(Cannot read[^K]*$/);
  const missing = await crossed(() => fs.readFileSync('no such list.csv'));
  assert.ok(missing instanceof UserError);
  assert.match(missing.message, /there is no such file/);
});

test('the command line logs bugs, its jobs’ too, and not the user’s mistakes', async () => {
  const { call, close, file, home } = await startEngine();
  await call('lexicon.import', { files: [tempFile('list.tsv', WORD_LIST)] }).finally(close);
  const { run, json } = commandLine({ home });
  assert.equal(run('delete', file, 'word', 'it:nulla').status, 1);
  assert.ok(!fs.existsSync(path.join(home, 'logs')));

  spoilWords(file, 'secreto');
  for (const args of [
    ['list', file, 'words'],
    ['queue', file, '--languages', 'it,es'],
  ]) {
    const { status, stderr } = run(...args);
    assert.equal(status, 1);
    assert.match(stderr, /^kinword: Kinword ran into a bug \(.*not a function.*\n$/);
  }
  const report = json('diagnostics');
  assert.deepEqual(report.log.match(/(?<=, )[\w ]+: TypeError/g), ['command line: TypeError', 'job: TypeError']);
  assert.match(report.log, /glossOf \S+:\d+:\d+/);
  for (const secret of ['secreto', path.basename(file), home]) assert.ok(!JSON.stringify(report).includes(secret));
});

test('the log keeps the latest bugs and stays small', () => {
  process.env.KINWORD_HOME = tempHome();
  for (let i = 0; i < 300; i++) writeBug('engine', { kind: `Bug ${i}`, frames: Array(20).fill('x'.repeat(50)) });
  const { log } = diagnostics();
  assert.ok(log.length > 50_000 && log.length < 105_000, String(log.length));
  assert.match(log, /Bug 260\n.*Bug 299\n/s);
});
