import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { DEFAULT_MODEL } from '../../core/contract/models.ts';
import { cellOf } from '../../core/intelligibility/run.ts';
import { PUBLISHED } from '../../core/intelligibility/options.ts';
import { commandLine, startEngine, tempFile, tempHome } from '../support/kinword.js';
import { hubModel } from '../support/models.js';
import { published, smallStudy, TEXTS } from '../support/small-study.js';

const near = (actual, expected, margin = 1e-12) =>
  assert.ok(Math.abs(actual - expected) < margin, `${actual} is not ${expected}`);

// Spanish has 7 content tokens: casa 3 times, noche twice, perro and burro. Beyond chance, Italian renders casa,
// noche and burro at rates of 1/3, 1 and 0, which smoothing toward their mean makes 7/18, 13/18 and 8/27.
const [CASA, NOCHE, BURRO] = [3 * (7 / 18), 2 * published(13 / 18, 3 / 5), 8 / 27];
const ES_FOR_IT = (CASA + NOCHE + BURRO) / 7;
// Italian has 8, with casa once, notte twice and burro once, at rates of 1, 1 and 0.
const IT_FOR_ES = (7 / 9 + 2 * published(5 / 6, 3 / 5) + 4 / 9) / 8;

test('a small project gives the scores worked out by hand, in both directions', async (t) => {
  const { score, call } = await smallStudy(t);
  const run = await score();
  assert.equal(run.scores.length, 6);
  const cell = cellOf(run, 'es', 'it');
  near(cell.score, ES_FOR_IT);
  near(cellOf(run, 'it', 'es').score, IT_FOR_ES);
  near(cell.coverage, 6 / 7);
  assert.ok(cell.low < cell.score && cell.score < cell.high);
  assert.deepEqual([cell.relatedWords, cell.relatedTokens, cell.alignedWords, cell.alignedTokens], [3, 6, 2, 3]);
  assert.deepEqual(cell.tiers, { exact: 4, lemma: 0, stem: 2 });

  const asked = { run: run.id, speaker: 'Spanish', listener: 'ita' };
  const pairs = await call('intelligibility.pairs', asked);
  assert.deepEqual(
    pairs.map(({ formB }) => formB),
    ['casa', 'notte', 'burro'],
  );
  pairs.forEach(({ contribution }, i) => near(contribution, [CASA, NOCHE, BURRO][i] / 7));
  assert.deepEqual(await call('intelligibility.gaps', asked), [
    { forms: ['perro'], tokens: 1, gain: 1 / 7, translation: '' },
  ]);

  const { counts, examples } = await call('pair.examples', { a: pairs[0].a, b: pairs[0].b, showing: 'first' });
  assert.deepEqual(counts, { both: 1, first: 1, second: 0 });
  assert.deepEqual(
    examples[0].first.filter(({ marked }) => marked).map(({ text }) => text),
    ['casas', 'casas'],
  );

  // /notʃe/ has four phonemes and /nɔtːe/ shares two of them.
  const heard = await call('intelligibility.pairs', { ...asked, run: (await score({ form: 'sound' })).id });
  assert.equal(heard.find(({ formA }) => formA === 'noche').form, 0.5);
  const inflected = cellOf(await score({ inflected: true }), 'es', 'it');
  near(inflected.score, (7 / 18 + 2 * published(7 / 18, 4 / 5) + NOCHE + BURRO) / 7);
  assert.equal(cellOf(await score({ matching: 'stem' }), 'es', 'it').tiers.exact, 0);
});

test('static meaning is the cosine, and the median where a word has no vector', async (t) => {
  const { score, call } = await smallStudy(t);
  const options = { meaning: 'static', languages: ['es', 'it'] };
  await assert.rejects(score(options), /vectors/);
  for (const [language, text] of [
    ['es', '2 2\ncasa 1 0\nnoche 0 1\n'],
    ['it', '2 2\ncasa 1 0\nnotte 0.6 0.8\n'],
  ])
    await call('vectors.import', { language, files: [tempFile(`${language}.vec`, text)] });
  const cell = cellOf(await score(options), 'es', 'it');
  near(cell.score, (3 + 2 * published(0.8, 0.6) + 0.9) / 7, 1e-3);
  near(cell.coverage, 5 / 7);

  // The paper counts numbers, and takes no meaning from the corpus.
  const paper = await score({ ...options, ...PUBLISHED });
  assert.equal(cellOf(paper, 'es', 'it').contentTokens, 8);
  assert.match(paper.title, /published method/);
  const other = await score({ ...PUBLISHED, meaning: 'corpus' });
  assert.doesNotMatch(other.title, /published method/);
  assert.match(other.method.text.at(-1), /departs from the published method in meaning from the corpus\.$/);
});

test('a verdict makes only its own cells stale, and the old run can still be repeated', async (t) => {
  const { score, call, judge, file, close } = await smallStudy(t);
  const before = await score();
  const staleness = async () =>
    (await call('intelligibility.runs')).find(({ id }) => id === before.id).staleCells.length;
  await judge('es:burro', 'it:burro', { note: 'donkey and butter' });
  assert.equal(await staleness(), 0);
  await judge('es:burro', 'it:burro', { meaning: 'false-friend' });
  assert.equal(await staleness(), 2);
  const after = await score();
  assert.equal(after.computed, 2);
  near(cellOf(after, 'es', 'it').score, (CASA + NOCHE) / 7);
  await call('history.undo');
  await call('history.undo');
  assert.equal(await staleness(), 0);
  await judge('es:noche', 'it:notte', { override: 1 });
  near(cellOf(await score(), 'es', 'it').score, (CASA + 2 * 0.6 + BURRO) / 7);
  await close();

  // On another computer, with nothing in the cache but the corpus.
  const other = await startEngine({ file });
  t.after(other.close);
  await assert.rejects(other.call('intelligibility.repeat', { run: before.id }), /not on this computer/);
  const files = Object.entries(TEXTS).map(([tag, lines]) => tempFile(`${tag}.txt`, lines.join('\n')));
  await other.call('corpus.import', { name: 'tiny', languages: Object.keys(TEXTS), files });
  const again = await other.call('intelligibility.repeat', { run: before.id });
  assert.deepEqual([again.same, again.computed, again.scores], [true, 6, before.scores]);
});

test('scores split by borrowing and doubt, and a rejected pair does not count', async (t) => {
  const { score, judge } = await smallStudy(t);
  await judge('es:casa', 'it:casa', { tags: ['borrowing'] });
  await judge('es:noche', 'it:notte', { relation: 'unsure' });
  const cell = cellOf(await score(), 'es', 'it');
  near(cell.borrowed, CASA / 7);
  near(cell.inherited, (NOCHE + BURRO) / 7);
  const firm = cellOf(await score({ doubtful: false }), 'es', 'it');
  assert.deepEqual([cell.withoutDoubtful, firm.relatedWords], [firm.score, 2]);
  await judge('es:noche', 'it:notte', { relation: 'unrelated' });
  // The mean rate is now 1/6, which makes casa's meaning 1/4 and burro's 1/9.
  near(cellOf(await score(), 'es', 'it').score, (3 / 4 + 1 / 9) / 7);
});

test('names are left out of scores and their word lists, and a mere pair is of unknown origin', async (t) => {
  const { score, call, judge } = await smallStudy(t, {
    lexicon: 'es,it,pt\ncasa,casa,casa\n',
    texts: {
      es: ['La casa de Trump y de la noche.', 'La noche de Trump y de la casa.', 'Obama y la casa de los perros.'],
      it: ['La casa di Trump e della notte.', 'La notte di Trump e della casa.', 'Obama e la casa dei cani.'],
    },
  });
  await judge('es:noche', 'it:notte', { relation: 'related' });
  await judge('es:Trump', 'it:Trump', { relation: 'related' });
  await judge('es:Obama', 'it:Obama', { relation: 'related', tags: ['name'] });
  const words = async (run) => {
    const asked = { run: run.id, speaker: 'es', listener: 'it' };
    return (await call('intelligibility.pairs', asked)).map(({ formA, origin }) => `${formA} ${origin}`).sort();
  };
  const run = await score();
  assert.deepEqual(await words(run), ['casa inherited', 'noche unknown']);
  const cell = cellOf(run, 'es', 'it');
  assert.ok(cell.unknownOrigin > 0);
  near(cell.inherited + cell.unknownOrigin, cell.score);
  const asked = { run: run.id, speaker: 'es', listener: 'it' };
  assert.deepEqual(
    (await call('intelligibility.gaps', asked)).map(({ forms }) => forms[0]),
    ['perros'],
  );
  const reading = await call('intelligibility.read', { ...asked, text: 'La casa de Merkel y de Trump.' });
  assert.deepEqual([cell.contentTokens, reading.contentTokens], [7, 1]);
  const named = await score({ names: true });
  assert.deepEqual([cellOf(named, 'es', 'it').contentTokens, (await words(named)).length], [9, 4]);
});

test('the small words of a foreign name are left out with it', async (t) => {
  const lines = (house, bank) => [...Array(300).fill(house), bank];
  const { score, judge } = await smallStudy(t, {
    lexicon: 'es,it,pt\ncasa,casa,casa\n',
    texts: {
      es: lines('La casa de la noche.', 'La casa de Bank of England.'),
      it: lines('La casa della notte.', 'La casa della Bank of England.'),
    },
  });
  await judge('es:of', 'it:of', { relation: 'related' });
  assert.equal(cellOf(await score(), 'es', 'it').contentTokens, 601);
  assert.equal(cellOf(await score({ names: true }), 'es', 'it').contentTokens, 604);
});

test('the reading view scores each sentence and marks false friends', async (t) => {
  const { score, call, judge } = await smallStudy(t);
  await judge('es:burro', 'it:burro', { meaning: 'false-friend', relation: 'unrelated' });
  const run = await score();
  const read = (text) => call('intelligibility.read', { run: run.id, speaker: 'es', listener: 'it', text });
  near((await read(TEXTS.es.join(' '))).score, cellOf(run, 'es', 'it').score);
  const { sentences } = await read('Las NOCHES del burro. Y 12.');
  assert.deepEqual(
    sentences.map(({ contentTokens }) => contentTokens),
    [2, 0],
  );
  assert.equal(sentences[1].score, null);
  const [night, donkey] = sentences[0].pieces.filter(({ content }) => content);
  assert.deepEqual([night.text, night.relative.formB, night.relative.tier], ['NOCHES', 'notte', 'stem']);
  assert.deepEqual([donkey.relative, donkey.falseFriends], [undefined, ['burro']]);
});

test('a Hunspell dictionary matches inflected forms, in the encoding that it declares', async (t) => {
  const { score, call } = await smallStudy(t, {
    lexicon: 'sk,cs\nmäso,maso\nvoda,voda\n',
    texts: { sk: ['mäsom', 'voda'], cs: ['masem', 'voda'] },
  });
  const before = await score();
  assert.match(before.languages[0].matching, /learned from the corpus/);
  assert.equal(cellOf(before, 'sk', 'cs').relatedTokens, 1);
  const affixes = tempFile('sk.aff', 'SET ISO8859-2\nSFX A Y 1\nSFX A 0 m o\n');
  await assert.rejects(call('hunspell.import', { files: [affixes], language: 'sk' }), /\.dic file is missing/);
  fs.writeFileSync(affixes.replace(/aff$/, 'dic'), Buffer.from('1\nmäso/A\n', 'latin1'));
  await call('hunspell.import', { files: [affixes], language: 'slk' });
  assert.ok((await call('intelligibility.runs'))[0].stale);
  const after = await score();
  assert.match(after.languages[0].matching, /Hunspell/);
  assert.deepEqual(cellOf(after, 'sk', 'cs').tiers, { exact: 1, lemma: 1, stem: 0 });
});

test('a validation is saved as a run, which a computer without the corpus reports whole', async (t) => {
  const { score, call, file } = await smallStudy(t);
  const table = (last) => tempFile('people.csv', `listener,speaker,cloze\nit,es,30\nes,pt,60\npt,es,${last}\n`);
  const saved = () => call('runs.list', { kind: 'validation' });
  await score();
  await call('human.import', { files: [table(70)] });
  const [first] = await saved();
  const { id } = await call('human.import', { files: [table(10)] });
  const [second, ...others] = await saved();
  assert.ok(second.id !== first.id && !second.stale && !others.length);
  await score({ form: 'sound' });
  assert.equal((await saved()).length, 2);
  await call('human.remove', { id });
  assert.deepEqual(await saved(), []);
  await call('history.undo');

  const { json, cwd } = commandLine();
  json('report', file, '--sections', 'validation,methods', '--out', 'r.html');
  const page = fs.readFileSync(`${cwd}/r.html`, 'utf8');
  for (const part of ['chrF baseline', 'Popović 2015', 'table of human scores']) assert.ok(page.includes(part), part);
  assert.ok((await saved()).some(({ id }) => page.includes(`run ${id}`)));
});

test('the command line scores and validates, also while the project is open elsewhere', async (t) => {
  const { file, home, call } = await smallStudy(t);
  const kinword = commandLine({ home });
  const human = tempFile(
    'people.csv',
    'listener,test_language,a,b\nit,es,1,30\nes,it,2,\nes,pt,3,60\npt,es,4,70\nfr,es,5,9\n',
  );
  await call('human.import', { files: [human] });
  const { scores, validation, tree, map } = kinword.json(
    'intelligibility',
    file,
    '--human',
    'people.csv',
    '--human-column',
    'b',
  );
  near(cellOf({ scores }, 'es', 'it').score, ES_FOR_IT);
  assert.deepEqual(
    validation.points.map((point) => point.human),
    [30, 60, 70],
  );
  assert.deepEqual([validation.n, validation.baselines.chrF.n, validation.unmatched], [3, 3, ['fr']]);
  assert.match(kinword.run('intelligibility', file, '--human', human).stderr, /Choose a column.*a, b/);
  assert.match(kinword.run('intelligibility', file, '--meaning', 'contextual').stderr, /models add/);
  const cell = ['--speaker', 'es', '--listener', 'it'];
  assert.equal(kinword.json('explain', file, ...cell).pairs.length, 3);
  near(kinword.json('explain', file, ...cell, '--against', 'reverse').difference, ES_FOR_IT - IT_FOR_ES);
  assert.deepEqual([tree.children.length, map.points.map(({ language }) => language)], [2, ['es', 'it', 'pt']]);
});

test('the listener index counts function words and nouns with capitals, but not names', async (t) => {
  const { score, call } = await smallStudy(t, {
    lexicon: 'de,nl\nHaus,huis\nin,in\n',
    texts: {
      de: ['Das Haus steht in Rom.', 'Der Hund schläft im Garten.'],
      nl: ['Het huis staat in Rome, niet in Rom of elders.', 'De hond slaapt nu al een uur in de tuin.'],
    },
  });
  const run = await score({ index: 'listener' });
  const cell = cellOf(run, 'de', 'nl');
  assert.deepEqual([cell.contentTokens, cell.relatedTokens], [9, 2]);
  // Each word occurs once, so all count alike.
  const asked = { run: run.id, speaker: 'de', listener: 'nl' };
  const value = Object.fromEntries(
    (await call('intelligibility.pairs', asked)).map((pair) => [pair.formA, pair.value]),
  );
  near(cell.score, (value.Haus + value.in) / 9);
  const text = 'Das Haus steht in Rom. Der Hund schläft im Garten.';
  near((await call('intelligibility.read', { ...asked, text })).score, cell.score);
  // Of the 20 Dutch tokens, "in" has three and "de" two, and a common word tells less.
  const [{ tokens, contribution, value: own }] = (
    await call('intelligibility.pairs', { ...asked, speaker: 'nl', listener: 'de' })
  ).filter(({ formA }) => formA === 'in');
  const weight = (n) => n * (1 - Math.log(n) / Math.log(21));
  near(contribution, (own * weight(tokens)) / (weight(3) + weight(2) + 13));
});

test('contextual meaning scores with an encoder, and an edit needs no more encoding', async (t) => {
  const model = await hubModel(t, DEFAULT_MODEL.name);
  if (!model) return;
  const { score, call, judge, events } = await smallStudy(t, { home: tempHome({ models: true }) });
  const run = await score({ meaning: 'contextual' });
  assert.equal(run.meaningHash, model.hash);
  const pairs = await call('intelligibility.pairs', { run: run.id, speaker: 'es', listener: 'it' });
  const meaningOf = (word) => pairs.find(({ formA }) => formA === word).meaning;
  assert.ok(meaningOf('noche') > meaningOf('burro') && meaningOf('burro') > 0);
  await judge('es:burro', 'it:burro', { meaning: 'false-friend' });
  const encodings = () => events.filter(({ message }) => /Embedding/.test(message)).length;
  const before = encodings();
  assert.deepEqual([(await score({ meaning: 'contextual' })).computed, encodings()], [2, before]);
});

test('the command line lists runs in local time', async (t) => {
  const { score, file } = await smallStudy(t);
  const { time } = await score();
  const inTokyo = new Date(time + 9 * 3_600_000).toISOString().slice(0, 16).replace('T', ' ');
  const { stdout } = commandLine({ env: { TZ: 'Asia/Tokyo' } }).run('runs', file);
  assert.ok(stdout.includes(inTokyo), stdout);
});
