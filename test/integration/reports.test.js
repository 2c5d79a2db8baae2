import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { plainText } from '#core/reports/document.ts';
import { presetRecipe } from '#core/reports/recipe.ts';
import { pagesOfAnchors } from '#core/reports/render/pdf-pages.ts';
import { commandLine, startEngine, tempFile } from '../support/kinword.js';
import { annotate, AWKWARD } from '../support/report-samples.js';

let kinword;
before(async () => {
  kinword = await startEngine({ sample: true });
  await annotate(kinword.call);
});
after(() => kinword.close());

async function preview(kinds, rest = {}) {
  const recipe = { sections: kinds.map((kind) => ({ kind })), ...rest };
  const { report, ...composed } = await kinword.call('reports.preview', { recipe });
  const of = (type) => report.blocks.filter((block) => block.type === type && !block.dataOnly);
  const text = report.blocks.map(({ content, items = [] }) => plainText(content ?? items.flat())).join('\n');
  return { ...composed, of, text, entries: of('heading').filter(({ level }) => level === 3).length };
}

test('filters choose pairs by tag, verdict, annotator and language', async () => {
  const entries = async (filter) => (await preview(['cases'], { filter })).entries;
  const pairs = await kinword.call('pairs.list', { cases: true });
  const { languages } = await kinword.call('reports.choices');
  const ids = languages.filter(({ tag }) => tag === 'es' || tag === 'pt').map(({ id }) => id);
  assert.equal(await entries({}), pairs.length);
  assert.equal(await entries({ tags: ['checked'] }), AWKWARD.length);
  assert.equal(await entries({ annotators: ['Bo'] }), AWKWARD.length);
  assert.equal(await entries({ verdicts: ['partial'] }), 4);
  assert.equal(
    await entries({ languages: ids }),
    pairs.filter(({ a, b }) => ids.includes(a.language) && ids.includes(b.language)).length,
  );
});

test('a verdict names the person who gave it, and a model’s is set apart', async () => {
  const { of } = await preview(['cases']);
  const verdicts = of('paragraph').filter(({ content }) => content[0].text === 'Verdict: ');
  const [human, model] = ['strong', 'machine'].map((style) =>
    verdicts.filter(({ content }) => content[1].style === style),
  );
  assert.equal(human.length, AWKWARD.length);
  assert.ok(human.every(({ content }) => /^ \[Ana, /.test(content[2].text) && content[4].style === 'machine'));
  assert.ok(model.length > 30 && model.every(({ content }) => content[1].text.includes('model-labelled')));
});

test('the handout has no scores, and its key answers its questions', async () => {
  const { of } = await preview(['handout', 'exercise'], { labels: { meaning: 'Significado' } });
  assert.equal(of('table')[0].columns[2].title, 'Significado');
  assert.doesNotMatch(JSON.stringify(of('table')), /"machine"/);
  const [questions, answers] = of('list').map(({ items }) => items.map(plainText));
  const pairs = await kinword.call('pairs.list', { cases: true });
  const meanings = pairs.flatMap(({ a, b, verdict }) => [
    `${a.form} ‘${verdict.senseA}’`,
    `${b.form} ‘${verdict.senseB}’`,
  ]);
  assert.ok(questions.length > 30);
  answers.forEach((answer, i) => {
    const [, letter, word, meaning] = /^(\(.\)) \w+ (.+?) (‘.*’)†?$/.exec(answer);
    assert.ok(questions[i].includes(`${letter} ${meaning}`) && meanings.includes(`${word} ${meaning}`), answer);
  });
});

test('results come with their methods, and are marked once stale', async () => {
  const kinds = ['bibliography', 'methods', 'intelligibility', 'validation', 'cases'];
  assert.deepEqual((await preview(kinds)).empty, [2, 3]);
  const run = await kinword.call('intelligibility.score', { languages: ['es', 'it', 'pt'] });
  const human = 'listener,speaker,cloze\nes,it,38\nit,es,56\npt,es,62\nes,pt,35\n';
  await kinword.call('human.import', { files: [tempFile('cloze.csv', human)] });

  const fresh = await preview(kinds);
  assert.equal(fresh.stale, false);
  const [matrix] = fresh.of('table');
  const [speaker, listener] = run.languages;
  const cell = run.scores.find((score) => score.speaker === speaker.label && score.listener === listener.label);
  assert.deepEqual([matrix.rows[0][0].text, matrix.columns[2].title], [speaker.name, listener.name]);
  assert.equal(matrix.rows[0][2].content[0].value, cell.score);
  for (const part of [run.corpus.hash.slice(0, 12), run.corpus.licence, 'Dinu, Liviu P.', '4 directed language pairs'])
    assert.ok(fresh.text.includes(part), part);

  const [{ a, b }] = await kinword.call('intelligibility.pairs', { run: run.id, speaker: 'it', listener: 'es' });
  await kinword.call('pairs.judge', { a: { id: a }, b: { id: b }, values: { relation: 'unrelated' } });
  const stale = await preview(kinds);
  assert.equal(stale.stale, true);
  for (const { caption } of [...stale.of('table'), ...stale.of('figure')]) assert.match(caption, /^Out of date/);
});

test('a recipe is saved, replaced by name and undone', async () => {
  const recipe = presetRecipe('log');
  await kinword.call('reports.save', { name: 'Mine', recipe });
  await kinword.call('reports.save', { name: 'Mine', recipe: { ...recipe, title: 'Second' } });
  const titles = async () => (await kinword.call('reports.list')).map((saved) => saved.recipe.title);
  assert.deepEqual(await titles(), ['Second']);
  await kinword.call('history.undo');
  assert.deepEqual(await titles(), ['Curation log']);
});

test('every format is written from the command line with no display', () => {
  const { run, json, cwd } = commandLine({ home: kinword.home, env: { DISPLAY: '', WAYLAND_DISPLAY: '' } });
  const read = (name) => fs.readFileSync(path.join(cwd, name), 'latin1');
  for (const [name, start] of Object.entries({
    html: '<!doctype',
    pdf: '%PDF',
    docx: 'PK',
    tex: '% Compile',
    xlsx: 'PK',
  })) {
    json('report', kinword.file, '--preset', 'log', '--out', `r.${name}`);
    assert.ok(read(`r.${name}`).startsWith(start), name);
  }
  const pages = Object.values(pagesOfAnchors(read('r.pdf')));
  assert.ok(Math.min(...pages) === 1 && Math.max(...pages) > 2);
  assert.ok(fs.existsSync(path.join(cwd, 'kinword-fonts/CharisSIL-italic.ttf')));

  assert.match(run('report', kinword.file, '--out', kinword.file).stderr, /this is a project/);
  assert.match(run('report', kinword.file, '--out', 'x.html', '--tags', 'nope').stderr, /no tag "nope", only: checked/);
});
