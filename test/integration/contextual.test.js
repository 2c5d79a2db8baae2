import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Cache } from '#db/cache.ts';
import { score } from '../../electron/engine/intelligibility/jobs.ts';
import { INTERVALS } from '../../electron/engine/resources/senses/intervals.ts';
import { scoreList } from '../../electron/engine/divergence/score.ts';
import { openPair } from '../bench/divergence/expert-lists.js';
import { homeWithEncoder } from '../support/encoders.js';
import { commandLine } from '../support/kinword.js';
import { ANY_DEVICE } from '../support/models.js';
import { smallStudy } from '../support/small-study.js';

process.env.KINWORD_DEVICE = 'cpu';

test('a contextual run', async (t) => {
  const { home, file, ...study } = await smallStudy(t, { home: await homeWithEncoder() });
  const run = await study.score({ meaning: 'contextual' });
  assert.equal(run.provider, 'cpu (float32)');

  await t.test('sends the window its scores so far', async () => {
    for (const kind of ['senses', 'intelligibility-evidence'])
      fs.rmSync(path.join(home, 'cache/2', kind), { recursive: true });
    const details = [];
    const progress = (_fraction, _message, detail) => detail && details.push(detail);
    INTERVALS.show = 0;
    await score(
      { home, cache: new Cache(home), device: ANY_DEVICE, interactive: true, progress },
      { plan: run, afresh: true },
    );
    assert.deepEqual(
      details.at(-1).scores,
      run.scores.map(({ speaker, listener, score }) => ({ speaker, listener, score })),
    );
  });

  await t.test('sends the window the false friends so far, and says that they are not all', async () => {
    const request = { languages: ['es', 'it'], meaning: 'contextual', corpus: '', model: '', lookAlikes: false };
    const details = [];
    const resources = await openPair({ file, home }, request.languages);
    Object.assign(resources.job, { interactive: true, progress: (_, __, detail) => detail && details.push(detail) });
    fs.rmSync(path.join(home, 'cache/2/senses'), { recursive: true });
    const { cases, advice } = await scoreList(resources, request);
    const scores = (own) => own.map(({ a, b, computed }) => `${a} ${b} ${computed.score}`);
    assert.ok(details.at(-1).cases.length && scores(details.at(-1).cases).every((own) => scores(cases).includes(own)));
    assert.deepEqual(
      [details[0].advice, advice].map((own) => /so far/.test(own.join())),
      [true, false],
    );
  });

  await t.test('is not taken from the cache for another precision, or for a device that is not there', () => {
    const again = (env) => commandLine({ home, env }).json('intelligibility', file, '--meaning', 'contextual');
    const quick = again({ KINWORD_PRECISION: 'int8' });
    assert.equal(quick.provider, 'cpu (int8)');
    assert.notEqual(quick.scores[0].score, run.scores[0].score);
    assert.throws(() => again({ KINWORD_DEVICE: process.platform === 'darwin' ? 'dml' : 'coreml' }), /cannot be used/);
  });
});
