import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import zlib from 'node:zlib';
import { startEngine, tempFile, tempFolder } from '../support/kinword.js';
import { responseFile, startStudy, studyFile } from '../support/study.js';

const fixture = (name) => fs.readFileSync(new URL(`../fixtures/released/format-1-study${name}`, import.meta.url));
const oldProject = (name = '') => tempFile(`study${name}.kinword`, zlib.gunzipSync(fixture(`${name}.kinword.gz`)));

const conflictsIn = async (call) =>
  (await call('conflicts.list')).map(({ subject, question, sides }) => [
    subject,
    question,
    ...sides.map(({ annotator, value }) => `${annotator}: ${value}`),
  ]);
const stimuliIn = async (call) => (await call('stimuli.table')).rows.map(({ stimulus }) => stimulus);

test('edits to different fields and words of a stimulus merge, and a conflict reads as words', async (t) => {
  const { call, ids } = await startStudy(t);
  await call('responses.import', { files: [responseFile('k3', [[ids[0], 'dobytek']])] });
  const file = path.join(tempFolder(), 'bea.kinword');
  await call('project.copy', { out: file });
  const bea = await startEngine({ file, annotator: 'Bea' });
  const costs = (cost) => ({ gap: 1, within: 1, across: 4.5, pairs: [['sz', 'š', cost]] });
  for (const [own, fields, key, right] of [
    [call, { base: 'krówka', accepted: ['kravky'] }, 'na#1', true],
    [bea.call, { alone: 0.5, accepted: ['krávy', 'skot'] }, 'krowy#1', false],
  ]) {
    await own('stimuli.save', { id: ids[0], fields });
    await own('stimuli.link', { id: ids[0], key, edit: { mark: 'non-cognate' } });
    await own('responses.judge', { stimulus: ids[0], task: 'context', text: 'dobytek', right });
    await own('distance.configure', { costs: costs(Number(right)) });
  }
  await bea.close();
  await call('project.merge', { files: [file] });
  assert.partialDeepStrictEqual((await stimuliIn(call))[0], {
    base: 'krówka',
    alone: 0.5,
    edits: { 'na#1': {}, 'krowy#1': {} },
  });
  assert.deepEqual((await conflictsIn(call)).sort(), [
    ['The answer “dobytek” to the stimulus “Na łące pasą się krowy.”', 'counts as right', 'Ana: yes', 'Bea: no'],
    [
      'The distances for Polish → Czech',
      'costs of letters',
      'Ana: gap 1; within a class 1; across classes 4.5; sz:š 1',
      'Bea: gap 1; within a class 1; across classes 4.5; sz:š 0',
    ],
    ['The stimulus “Na łące pasą się krowy.”', 'accepted answers', 'Ana: kravky', 'Bea: krávy; skot'],
  ]);
});

test('a study of format 1 opens whole, with its history, its conflict and a stimulus that was hidden', async (t) => {
  const { call, close } = await startEngine({ file: oldProject() });
  t.after(close);
  const { rows, data } = await call('stimuli.table');
  const { stimuli } = JSON.parse(fixture('.json'));
  // Ana and Bea changed different fields of this one, which no longer conflicts.
  stimuli[2].accepted = ['makala'];
  for (const [i, { id, values, ...fields }] of stimuli.entries()) {
    assert.partialDeepStrictEqual({ ...rows[i].stimulus, translation: rows[i].translation }, fields, id);
    for (const [name, value] of Object.entries(values))
      if (!/was$|rivals/.test(name)) assert.equal(data.get(name)[i], value, `${name} of ${fields.target}`);
  }
  assert.equal(rows[4].stimulus.target.length, 520);
  assert.deepEqual(await conflictsIn(call), [
    ['The stimulus “Na łące pasą się krowy.”', 'base form', 'Ana: krowa1', 'Bea: krowa2'],
  ]);
  assert.partialDeepStrictEqual(await call('experiment.options'), { seconds: 15, texts: { next: 'Dál' } });
  assert.deepEqual(await call('reader.letters', { reader: 'pl:cs' }), [['sz', 'š']]);
  assert.partialDeepStrictEqual(await call('statistics.models'), [
    { name: 'Distance alone', formula: { predictors: ['distance'] } },
  ]);
  const { report } = await call('reports.preview', { recipe: { sections: [{ kind: 'comprehension' }] } });
  assert.match(JSON.stringify(report), /the fit of “Distance alone”.*"0\.342"/);

  assert.equal(await call('history.redo'), 'Leave a respondent out');
  assert.equal(
    (await call('responses.list')).respondents.find(({ name }) => name === '2').exclusion,
    'left out by hand',
  );
  while ((await call('history.undo')) !== 'Align “sklepu”');
  assert.deepEqual(
    (await stimuliIn(call)).map(({ base, edits }) => [base, edits]),
    [
      ['krowa', {}],
      ['sklep', {}],
      ['pracować', {}],
      ['', {}],
    ],
  );
  assert.deepEqual(await call('runs.list'), []);
  while (await call('history.undo'));
  assert.deepEqual(
    Object.entries(await call('project.counts')).filter(([, records]) => records),
    [],
  );
});

// A copy without history no longer knows which fields an edit changed, so it disputes the base form too.
for (const [name, conflicts] of [
  ['-colleague', 1],
  ['-no-history', 2],
])
  test(`a colleague's format-1 study merges into an upgraded one (${name.slice(1)})`, async (t) => {
    const { call, close } = await startEngine({ file: oldProject() });
    t.after(close);
    const { id } = (await call('stimuli.table')).rows[1];
    await call('stimuli.save', { id, fields: { base: 'sklepik' } });
    const other = oldProject(name);
    assert.equal((await call('project.merge', { files: [other] })).conflicts, conflicts);
    const stimuli = await stimuliIn(call);
    assert.deepEqual(
      stimuli.slice(0, 3).map(({ target }) => target),
      ['krowy', 'sklepu', 'pracowała'],
    );
    assert.equal(stimuli.length, 4);
    assert.ok(
      conflicts > 1 ? (await conflictsIn(call)).flat().includes('Ana: sklepik') : stimuli[1].base === 'sklepik',
    );
    assert.partialDeepStrictEqual(stimuli[1], {
      alone: 0.25,
      edits: { 'babcia#1': { native: 'Bába' }, 'sklepu#1': { mark: 'false-friend' } },
    });
    assert.equal(
      (await call('responses.list')).respondents.find((one) => one.name === '3').exclusion,
      'left out by hand',
    );
    assert.equal((await call('project.merge', { files: [other] })).added, 0);
  });

const CZECH = [
  'Na louce se pasou krávy.',
  'Babička šla ráno do obchodu.',
  'Moje sestra dlouho pracovala.',
  'Moje babička šla domů.',
];

test('after a model is trained again, its surprisal and the regression on it lose their old values', async (t) => {
  const { call, ids, column, home } = await startStudy(t);
  for (const [i, id] of ids.entries()) await call('stimuli.save', { id, fields: { context: [0.9, 0.3, 0.8, 0.1][i] } });
  const train = (lines, place = { name: 'czech' }) =>
    call('lm.train', { files: [tempFile('cs.txt', lines.join('\n'))], kind: 'ngram', ...place });
  await train(CZECH);
  const scored = await call('stimuli.surprisal', { model: 'czech', version: 'correct' });
  assert.match(scored.notes[0], /does not know a word of 1 target and of 1 sentence/);
  const [name] = scored.columns;
  const model = { formula: { outcome: 'context', predictors: [name] }, filters: [''] };
  await call('statistics.keep', { name: 'Surprisal', model });
  const [before, [fit]] = [await column(name), await call('statistics.regress', model)];
  assert.match(
    fit.model.notes.join(),
    /In 1 row, surprisal correct czech has a word that the language model does not know/,
  );
  assert.deepEqual(await column('unknown correct czech'), [0, 0, 0, 1]);
  assert.deepEqual(
    (await call('runs.list')).map(({ stale }) => stale),
    [false, false],
  );

  await train([...CZECH, 'Bratr koupil nové kolo.', 'Na louce se pasou ovce.']);
  const { data, outdated } = await call('stimuli.table');
  assert.equal(data.has(name), false);
  assert.match((await call('statistics.regress', model))[0].problem, /“czech” has been replaced/);
  assert.deepEqual(
    (await call('runs.list')).map(({ stale }) => stale),
    [true, true],
  );
  const reported = async () =>
    JSON.stringify(await call('reports.preview', { recipe: { sections: [{ kind: 'comprehension' }] } }));
  assert.ok(!(await reported()).includes(String(fit.model.r2)));

  const { reason: _, ...again } = outdated[0];
  await call('stimuli.surprisal', again);
  assert.notDeepEqual(await column(name), before);
  assert.ok((await reported()).includes(String((await call('statistics.regress', model))[0].model.r2)));

  const out = path.join(home, 'file.arpa');
  await train(CZECH, { out });
  await call('stimuli.surprisal', { model: out, version: 'correct' });
  assert.deepEqual(await column('surprisal correct file'), before);
  await train(CZECH.slice(1), { out });
  assert.equal(await column('surprisal correct file'), undefined);

  await call('stimuli.save', { id: ids[0], fields: { correct: 'el gato', translation: 'gato' } });
  await call('stimuli.surprisal', { model: studyFile('no-unk.arpa'), version: 'correct' });
  assert.deepEqual(
    (await column('total surprisal correct no-unk')).map((nats) => nats?.toFixed(2)),
    ['1.84', undefined, undefined, undefined],
  );
  assert.equal((await column(name))[0], null);
});
