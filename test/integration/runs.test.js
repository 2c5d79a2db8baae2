import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import zlib from 'node:zlib';
import { plainText } from '#core/reports/document.ts';
import { changesSince, describeMissing } from '#core/runs/index.ts';
import { openDatabase } from '#db/connection.ts';
import { ANALYSES } from '../../electron/engine/runs/kinds.ts';
import { contentOf } from '../support/content.js';
import { homeWithEncoder } from '../support/encoders.js';
import { commandLine, startEngine, tempFile, tempFolder } from '../support/kinword.js';
import { smallStudy, TEXTS } from '../support/small-study.js';

const importTexts = (call, texts = TEXTS) =>
  call('corpus.import', {
    name: 'tiny',
    languages: Object.keys(texts),
    files: Object.entries(texts).map(([tag, lines]) => tempFile(`${tag}.txt`, lines.join('\n'))),
  });

test('one rule says when a run is stale, and a missing input is named', () => {
  const corpus = { kind: 'corpus', name: 'news', hash: 'a' };
  const absent = { ...corpus, missing: true };
  const changes = (used, now, version = 1) => changesSince({ version: 1, program: '0.1.0', used }, version, now).join();
  assert.deepEqual(
    [changes([corpus], [corpus]), changes([corpus], [absent]), changes([absent], [absent])],
    ['', '', ''],
  );
  assert.equal(changes([corpus], [{ ...corpus, hash: 'b' }]), 'There have been changes to the corpus “news”.');
  assert.match(changes([corpus], []), /no longer read the corpus “news”/);
  for (const used of [[], [absent]]) assert.match(changes(used, [corpus]), /now also read the corpus “news”/);
  assert.match(changes([corpus], [corpus], 2), /method of Kinword 0.1.0/);
  assert.match(describeMissing({ used: [absent] }), /without the corpus “news”, which was not on the computer/);
});

test('saving, naming and forgetting a run are undo steps, and looking at one is not', async (t) => {
  const { score, call, file } = await smallStudy(t);
  const names = async () => (await call('runs.list')).map(({ name }) => name);
  const { id, title } = await score();
  assert.equal(title, 'Lexical intelligibility by spelling in tiny: Spanish, Italian and Portuguese');
  await call('runs.rename', { id, name: 'Baseline' });
  await call('runs.remove', { id });
  assert.match(await call('history.undo'), /Forget the run “Baseline”/);

  const before = contentOf(file);
  const other = await call('intelligibility.otherIndex', { run: id });
  assert.equal((await call('intelligibility.pairs', { run: other.id, speaker: 'es', listener: 'it' })).length, 3);
  assert.equal((await score()).id, id);
  assert.deepEqual(contentOf(file), before);
  assert.match(await call('history.redo'), /Forget/);

  await call('history.undo');
  assert.deepEqual(await names(), ['Baseline']);
  await call('history.undo');
  assert.deepEqual(await names(), ['']);
  await call('history.undo');
  assert.deepEqual(contentOf(file, ['run', 'snapshot']), { run: [], snapshot: [] });
  const saved = await score({ index: 'listener' });
  assert.deepEqual([saved.id, saved.scores], [other.id, other.scores]);
});

test('a merge brings a colleague’s runs, and one that both made is no conflict', async (t) => {
  const { score, call, home } = await smallStudy(t);
  const copy = path.join(tempFolder(), 'bo.kinword');
  await call('project.copy', { out: copy, kind: 'full' });
  const bo = await startEngine({ file: copy, home, annotator: 'Bo' });
  const shared = await bo.call('intelligibility.score');
  await bo.call('runs.rename', { id: shared.id, name: 'Bo’s' });
  const own = await bo.call('intelligibility.score', { languages: ['es', 'it'] });
  await bo.close();
  await score();
  await call('project.merge', { files: [copy] });
  const runs = await call('runs.list');
  assert.deepEqual(
    runs.map(({ id, name, stale }) => [id, name, stale]).sort(),
    [
      [shared.id, 'Bo’s', false],
      [own.id, '', false],
    ].sort(),
  );
  assert.deepEqual(await call('conflicts.list'), []);

  await call('runs.remove', { id: shared.id });
  const bare = path.join(tempFolder(), 'bare.kinword');
  await call('project.copy', { out: bare, kind: 'no-history' });
  assert.deepEqual(
    contentOf(bare).snapshot.map(({ id }) => id),
    [...own.inputs.languages, ...own.inputs.links].sort(),
  );
});

test('a report shows the named runs or else the latest, and names an encoder that has been removed', async (t) => {
  const { score, call } = await smallStudy(t, { home: await homeWithEncoder() });
  const text = async () => {
    const recipe = { sections: [{ kind: 'intelligibility' }, { kind: 'methods' }] };
    const { report, stale } = await call('reports.preview', { recipe });
    assert.equal(stale, false);
    return report.blocks.map(({ content, items = [] }) => plainText(content ?? items.flat())).join('\n');
  };
  const first = await score({ languages: ['es', 'it'] });
  const { id } = await score({ meaning: 'contextual' });
  const [{ name }] = await call('models.list');
  await call('models.remove', { name });
  assert.ok((await text()).includes(`The encoder “${name}”`) && !(await text()).includes(first.id));
  await call('runs.rename', { id: first.id, name: 'Two' });
  assert.ok((await text()).includes(first.id) && !(await text()).includes(id));
});

test('the command line lists, shows, names and removes runs, and chooses them for a report', async (t) => {
  const { score, call, file, home, close } = await smallStudy(t);
  const [first, second] = [await score({ languages: ['es', 'it'] }), await score()];
  await call('density.efficiency', { keep: true });
  await close();
  const kinword = commandLine({ home });
  const { runs, otherRuns } = kinword.json('runs', file, '--rename', first.id, '--name', 'Two');
  assert.deepEqual(
    [runs.map(({ name }) => name), runs[0].scores, otherRuns[0].kind],
    [['', 'Two'], second.scores, 'density'],
  );
  assert.match(
    kinword.run('runs', file, '--show', first.id).stdout,
    /other than proper names.*The corpus “tiny” \(4 sentences/s,
  );
  const recipe = tempFile('r.json', '{"sections": [{"kind": "intelligibility", "heading": "Scores"}]}');
  kinword.json('report', file, '--runs', second.id, '--recipe-file', recipe, '--save', 'Mine', '--out', 'r.html');
  assert.partialDeepStrictEqual(kinword.json('recipes', file, '--show', 'mine').sections, [
    { heading: 'Scores', runs: [second.id] },
  ]);
  const html = fs.readFileSync(path.join(kinword.cwd, 'r.html'), 'utf8');
  assert.deepEqual([html.includes(second.title), html.includes('>Two<')], [true, false]);
});

test('every run and kept result of format 1 opens whole, and a damaged one is listed', async (t) => {
  const bytes = fs.readFileSync(new URL('../fixtures/released/format-1-runs.kinword.gz', import.meta.url));
  const file = tempFile('old.kinword', zlib.gunzipSync(bytes));
  const db = openDatabase(file, true);
  const old = db
    .prepare("SELECT record FROM run WHERE kind <> 'study-input'")
    .pluck()
    .all()
    .map((text) => JSON.parse(text));
  db.exec("INSERT INTO run VALUES ('damaged', 'density', 1, '{')");
  db.close();
  const { call, close } = await startEngine({ file });
  t.after(close);

  const listed = await call('runs.list');
  assert.deepEqual([old.length, listed.length], [6, 7]);
  assert.deepEqual(
    listed.filter(({ kind, readable }) => !readable && kind in ANALYSES).map(({ id }) => id),
    ['damaged'],
  );
  for (const { name = '', ...record } of old) {
    const run = await call('runs.show', { id: record.id });
    assert.partialDeepStrictEqual(run, record);
    assert.ok(run.method.text.length && run.title.startsWith(name.startsWith('Boat') ? 'Boat (English)' : ''));
  }
  await call('runs.remove', { id: 'damaged' });

  const [{ recipe }] = await call('reports.list');
  const { report } = await call('reports.preview', { recipe });
  const text = report.blocks.map(({ content = [] }) => plainText(content)).join('\n');
  assert.match(
    text,
    /Lexical intelligibility by spelling in tiny.*\(with names\).*Boat \(English\).*counted as inherited/s,
  );
  assert.doesNotMatch(text, /Listener index/);

  await importTexts(call);
  assert.ok((await call('intelligibility.repeat', { run: recipe.sections[0].runs[0] })).same);
});
