import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSnapshot } from '../../db/store.ts';
import { manyVarieties } from '../support/dialects.js';
import { asTable, inventedFamily } from '../support/families.js';
import { commandLine, data, needsData, startEngine, tempFile } from '../support/kinword.js';
import { declaration } from '../support/translations.js';
import { presetRecipe } from '#core/reports/recipe.ts';

async function projectWith(t, text) {
  const kinword = await startEngine();
  t.after(kinword.close);
  if (text) await kinword.call('lexicon.import', { files: [tempFile('words.tsv', text)] });
  const queue = async (filters = {}) => (await kinword.call('proposals.queue', filters)).items;
  const store = openSnapshot(kinword.file);
  t.after(() => store.db.close());
  const all = (table) => store.all(table);
  return { ...kinword, queue, all };
}

const formsOf = ({ words }) => words.map(({ form }) => form).join(' ');

test('proposals extend the coded sets, change none, and do not return once rejected', async (t) => {
  const { call, queue, all } = await projectWith(
    t,
    asTable(inventedFamily(), ({ language }) => language < 'C'),
  );
  const coded = all('member');
  await call('proposals.find');
  const first = await queue();
  const [rejected, accepted] = await queue({ sort: 'set' });
  await call('proposals.judge', { ids: [rejected.id], accept: false });
  await call('proposals.judge', { ids: [accepted.id], accept: true });
  await assert.rejects(call('proposals.judge', { ids: [rejected.id], accept: true }), /has been decided/);
  const judged = all('member');
  assert.deepEqual(new Set(judged.slice(coded.length).map(({ basis }) => basis)), new Set(['']));
  const sets = judged
    .filter(({ word }) => accepted.words.some(({ id }) => id === word))
    .map(({ cognateSet }) => cognateSet);
  assert.deepEqual(
    sets,
    accepted.words.map(() => sets[0]),
  );

  await call('proposals.find');
  const waiting = await queue();
  // What was accepted is learned from, which may move a doubtful word.
  const gone = first.filter(({ id, confidence }) => confidence > 0.7 && !waiting.some((own) => own.id === id));
  assert.deepEqual(new Set(gone.map(({ id }) => id)), new Set([rejected.id, accepted.id]));

  const sure = waiting.filter(({ confidence }) => confidence >= 0.9).length;
  const accepting = call('proposals.acceptAll', { threshold: 0.9 });
  await assert.rejects(call('proposals.judge', { ids: [waiting[0].id], accept: false }), /in bulk/);
  assert.deepEqual(await accepting, { accepted: sure, left: 0 });
  assert.deepEqual(all('member').slice(0, judged.length), judged);
  assert.deepEqual(
    new Set(
      all('member')
        .slice(judged.length)
        .map(({ basis }) => basis),
    ),
    new Set(['bulk']),
  );
  const [inBulk, ...others] = await queue({ status: 'bulk' });
  assert.equal(others.length, sure - 1);
  await assert.rejects(call('proposals.judge', { ids: [inBulk.id], accept: false }), /has been decided/);
  await call('history.undo');
  assert.deepEqual(all('member'), judged);
  assert.equal((await queue()).length, waiting.length);

  await call('proposals.find', { ignoreExisting: true, accept: true });
  assert.deepEqual(all('member').slice(0, judged.length), judged);
});

test('a search and its run are one undo step, and the run goes stale with the words', async (t) => {
  const { call, all } = await projectWith(t, asTable(inventedFamily(8)));
  const { run } = await call('proposals.find', { languages: ['Ava', 'Bera'] });
  const listed = async () => (await call('runs.list')).map(({ id, title, stale }) => [id, title, stale]);
  assert.deepEqual(await listed(), [[run, 'Cognates in the word list of Ava and Bera', false]]);
  await call('records.update', { changes: [{ table: 'word', id: all('word')[0].id, values: { segments: 'a' } }] });
  assert.equal((await call('proposals.sources')).latest.stale, true);
  await call('history.undo');
  assert.equal((await call('proposals.sources')).latest.stale, false);
  await call('history.undo');
  assert.deepEqual([await listed(), all('proposal')], [[], []]);
});

test('a verdict of not cognate keeps two words apart, and a set can be accepted without a word', async (t) => {
  const { call, queue, all } = await projectWith(t, asTable(inventedFamily()));
  await call('proposals.find');
  const [first, second] = (await queue()).filter(({ words }) => words.length === 4);
  await call('proposals.judge', { ids: [second.id], accept: true, without: [second.words[0].id] });
  assert.deepEqual(
    all('member').map(({ word }) => word),
    second.words.slice(1).map(({ id }) => id),
  );

  const [a, b] = first.words.map(({ id }) => id);
  await call('pairs.judge', { a: { id: a }, b: { id: b }, values: { relation: 'unrelated' } });
  await call('proposals.find');
  assert.ok(!(await queue()).some(({ words }) => [a, b].every((wanted) => words.some(({ id }) => id === wanted))));
});

test('odd words are left out or kept, and never stop a run', async (t) => {
  const odd = [
    'Ava\tc1\t???\t? ? ?',
    'Bera\tc1\t+ba\t+ b a',
    'Cora\tc1\tba\tb a',
    'Cora\tc1\tbah\tb a h +',
    `Dura\tc1\tlong\t${'l o '.repeat(200)}`,
    'Ava\tonly\t5\t',
  ];
  const { call, queue, all } = await projectWith(
    t,
    [asTable(inventedFamily(3)), ...odd.map((row, i) => `9${i}\t${row}\t`)].join('\n'),
  );
  const { unreadable } = await call('proposals.find');
  assert.equal((await queue()).flatMap(({ words }) => words).length + unreadable, all('word').length);
  assert.ok((await queue()).some((proposal) => formsOf(proposal).includes('+ba ba')));
});

test('partial cognates join the morphemes that words share', async (t) => {
  const compounds = [
    'Ava\tmoon\tlunadeko\tl u n a + d e k o',
    'Bera\tmoon\tmirzuluno\tm i r z u + l u n o',
    'Cora\tmoon\tlina\tl i n a',
  ];
  const { call, queue, all } = await projectWith(
    t,
    [asTable(inventedFamily()), ...compounds.map((row, i) => `90${i}\t${row}\t`)].join('\n'),
  );
  await call('proposals.find', { partial: true });
  const [shared] = await queue({ search: 'moon', sort: 'partial' });
  assert.deepEqual(
    shared.words.map(({ morpheme }) => morpheme),
    [1, 2, 1],
  );
  assert.deepEqual((await call('proposals.reasons', { id: shared.id })).rows[1].sounds, ['l', 'u', 'n', 'o']);
  await call('proposals.judge', { ids: [shared.id], accept: true });
  assert.deepEqual(
    all('member').map(({ morpheme }) => morpheme),
    [1, 2, 1],
  );
  assert.equal(new Set(all('member').map(({ cognateSet }) => cognateSet)).size, 1);
});

test('evaluation ignores what was accepted in bulk, and the audit finds a misplaced word', async (t) => {
  const uncoded = await projectWith(t, asTable(inventedFamily()));
  await uncoded.call('proposals.find', { accept: true });
  await assert.rejects(uncoded.call('proposals.evaluate'), /no curated sets/);

  const words = inventedFamily();
  const stray = words.find(
    ({ gold }, i) =>
      !gold.endsWith('1') && i % 4 === 3 && words.slice(i - 3, i).every((word) => word.gold.endsWith('1')),
  );
  stray.gold = words[words.indexOf(stray) - 1].gold;
  const { call } = await projectWith(
    t,
    asTable(words, () => true),
  );
  const { f, baseline } = await call('proposals.evaluate');
  assert.ok(f > 0.95 && baseline.f < 0.88 && baseline.recall === 1);
  assert.deepEqual(
    (await call('proposals.audit')).findings.map(({ word }) => word.form),
    [stray.sounds.join('')],
  );
});

test('the audit finds a wrong pair in a list of pairs', needsData, async (t) => {
  const { call } = await projectWith(t);
  await call('lexicon.import', {
    files: [data('romance/ro-cognate-samples/spanish_train_mrr.txt')],
    options: { languages: ['ro', 'es'] },
  });
  await call('pairs.judge', {
    a: { language: 'ro', form: 'fereastră' },
    b: { language: 'es', form: 'cuchillo' },
    values: { relation: 'related' },
  });
  const { findings, checked } = await call('proposals.audit');
  assert.ok(findings.length < checked / 30);
  assert.deepEqual([findings[0].word.form, findings[0].linked[0].form], ['fereastră', 'cuchillo']);
});

test('two vocabularies are paired, and glosses choose among homonyms', async (t) => {
  const rows = [
    'es\tbanco\tbench',
    'es\tbanco\tshoal',
    'es\tperro\tdog',
    'es\tembarazada\tpregnant',
    'it\tbanco\tshoal',
    'it\tcane\tdog',
    'it\timbarazzata\tembarrassed',
  ];
  const { call, queue } = await projectWith(t, `language\tform\tdefinition\n${rows.join('\n')}`);
  assert.equal((await call('proposals.find')).from, 'vocabulary');
  assert.deepEqual((await queue()).map(formsOf).sort(), ['banco banco', 'embarazada imbarazzata']);
  const { rows: shown } = await call('proposals.reasons', { id: (await queue({ search: 'banco' }))[0].id });
  assert.deepEqual(
    shown.map(({ gloss }) => gloss),
    ['shoal', 'shoal'],
  );
  const [a, b] = [
    { language: 'es', form: 'embarazada' },
    { language: 'it', form: 'imbarazzata' },
  ];
  await call('pairs.judge', { a, b, values: { relation: 'related' } });
  assert.equal((await call('proposals.find')).proposals, 1);
  assert.equal((await call('proposals.find', { ignoreExisting: true })).proposals, 2);
  await assert.rejects(call('proposals.find', { partial: true }), /no word list/);
  await assert.rejects(call('proposals.find', { languages: ['es'] }), /at least two languages/);
});

test('a corpus alone gives cognates, names and look-alikes, across scripts', needsData, async (t) => {
  const { call, queue, all } = await projectWith(t);
  await assert.rejects(call('proposals.find'), /nothing to search/);
  const files = ['ita', 'ron', 'ces', 'bul'].map((code) => data(`corpora/ntrex/newstest2019-ref.${code}.txt`));
  await call('corpus.import', { files, name: 'news' });
  const { numbers } = await call('proposals.find', { languages: ['it', 'ro'] });
  await call('proposals.find', { languages: ['cs', 'bg'] });
  const found = new Map((await queue()).map((proposal) => [formsOf(proposal), proposal]));
  const sorts = ['notte noapte', 'Londra Londra', 'multa multă', 'voda вода', 'otto opt', 'sempre mereu'];
  assert.deepEqual(
    sorts.map((forms) => found.get(forms)?.sort),
    ['pair', 'name', 'look-alike', 'pair', 'pair', undefined],
  );
  const isName = [...found.values()].map(({ sort }) => Number(sort === 'name'));
  assert.deepEqual(isName, isName.toSorted(), 'names come last');
  assert.ok(numbers > 100 && ![...found.keys()].some((forms) => /\d/.test(forms)));

  const { id } = found.get('notte noapte');
  const { correspondences, examples } = await call('proposals.reasons', { id });
  assert.ok(correspondences.some(({ sounds }) => sounds.join() === 't,p'));
  assert.ok(examples[0].second.some(({ text, marked }) => marked && text.startsWith('no')));

  await call('proposals.judge', { ids: [found.get('multa multă').id], accept: false });
  assert.equal(all('word').length, 0);
  await call('proposals.judge', { ids: [id], accept: true });
  assert.deepEqual(
    all('word').map(({ form }) => form),
    ['notte', 'noapte'],
  );
  const { accepted } = await call('proposals.find', { languages: ['it', 'ro'], accept: true });
  assert.equal(all('pair').length, accepted + 1);
  assert.equal(all('pair').filter(({ basis }) => !basis).length, 1);
  assert.ok(!(await queue({ status: 'bulk' })).some((proposal) => formsOf(proposal) === 'multa multă'));
  const [a, b] = ['it', 'ro'].map((tag) => all('language').find((language) => language.tag === tag).id);
  const listed = [
    (await call('sounds.correspondences', { a, b })).examples.map((example) => example.a.form),
    (await call('divergence.score', { languages: ['it', 'ro'] })).cases.map((pair) => pair.a),
  ];
  for (const forms of listed) assert.deepEqual([forms.includes('notte'), forms.includes('Londra')], [true, false]);
});

test('the command line suggests, lists, accepts and evaluates a real list', needsData, () => {
  const { json } = commandLine();
  json('new', 'p.kinword');
  json('import', 'lexicon', 'p.kinword', data('wordlists/gold/GER.csv'));
  const { f, baseline } = json('evaluate', 'p.kinword');
  // LexStat-Infomap reaches about 0.94 on this list.
  assert.equal(baseline.f.toFixed(3), '0.885');
  assert.ok(f > 0.955);
  const { proposals } = json('suggest', 'p.kinword', '--ignore-existing');
  const listed = json('list', 'p.kinword', 'proposals').proposals;
  assert.equal(listed.length, proposals);
  assert.equal(
    json('accept', 'p.kinword', '--threshold', '0.9').accepted,
    listed.filter(({ confidence }) => confidence >= 0.9).length,
  );
});

test('a word that dozens of varieties share is not proposed as standing alone', () => {
  const words = manyVarieties(150, 8);
  const { json } = commandLine();
  json('new', 'p.kinword');
  json('import', 'lexicon', 'p.kinword', tempFile('words.tsv', asTable(words)));
  json('suggest', 'p.kinword');
  const sets = Map.groupBy(words, ({ gold }) => gold);
  const shared = words.filter(({ gold }) => sets.get(gold).length > 20);
  const names = new Set(shared.map(({ concept, language }) => `${concept} ${language}`));
  const { proposals } = json('proposals', 'p.kinword', '--sort', 'alone');
  assert.ok(shared.length > 1000);
  assert.ok(proposals.filter(({ concept, languages }) => names.has(`${concept} ${languages[0]}`)).length < 10);
});

test('a report’s Methods say where pairs that were accepted in bulk come from, and how their corpus was aligned', async (t) => {
  const { call, close } = await startEngine();
  t.after(close);
  const rows = declaration('spa', 'ita');
  const files = ['es', 'it'].map((tag, i) =>
    tempFile(
      `rights.${tag}.txt`,
      rows
        .map((row) => row[i])
        .slice(i)
        .join('\n'),
    ),
  );
  await call('corpus.import', { name: 'rights', languages: ['es', 'it'], files, align: 'sentences' });
  const methods = async () => {
    const recipe = presetRecipe('appendix');
    return JSON.stringify(
      (
        await call('reports.preview', {
          recipe: { ...recipe, sections: recipe.sections.filter(({ kind }) => kind === 'methods') },
        })
      ).report.blocks,
    );
  };
  await call('proposals.find', { from: 'corpus' });
  assert.doesNotMatch(await methods(), /from the corpus rights/);
  await call('proposals.acceptAll');
  assert.match(
    await methods(),
    /Related words of Spanish and Italian, from the corpus rights.*letter correspondences.*Kinword aligned it by sentence/,
  );
});
