import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSnapshot } from '#db/store.ts';
import { commandLine, startEngine, tempFile } from '../support/kinword.js';
import { COMPOUNDS, compoundList } from '../support/compounds.js';

async function projectWith(t, text) {
  const { call, close, file } = await startEngine();
  t.after(close);
  await call('lexicon.import', { files: [tempFile('words.tsv', text)] });
  const store = openSnapshot(file);
  t.after(() => store.db.close());
  const queue = async (filters = {}) => (await call('proposals.queue', filters)).items;
  const setsOf = ({ words }) =>
    new Set(
      words.map(
        ({ id, morpheme = 0 }) =>
          store.where('member', 'word', [id]).find((own) => own.morpheme === morpheme)?.cognateSet,
      ),
    );
  return { call, store, queue, setsOf };
}

test('sets are joined across concepts: in bulk only those that no person made, and one by one any', async (t) => {
  const { call, store, queue, setsOf } = await projectWith(t, compoundList());
  await call('proposals.find', { partial: true, accept: true });
  await call('proposals.find', { partial: true, acrossConcepts: true });
  const across = await queue();
  assert.deepEqual(
    across.map(({ concept }) => concept).sort(),
    ['skin, bark', 'eye, tear', 'tree, bark', 'water, tear'].sort(),
  );
  const [water] = await queue({ search: 'water' });
  assert.match(
    (await call('proposals.reasons', { id: water.id })).notes[0],
    /^In 4 languages, one form stands for two/,
  );

  for (const id of setsOf(water))
    await call('records.update', { changes: [{ table: 'cognateSet', id, values: { note: id } }] });
  const [notes, before] = [[...setsOf(water)], store.count('cognateSet')];
  assert.deepEqual(await call('proposals.acceptAll'), { accepted: 3, left: 1 });
  assert.deepEqual(
    across.map((proposal) => setsOf(proposal).size),
    across.map(({ id }) => (id === water.id ? 2 : 1)),
  );
  assert.equal(store.count('cognateSet'), before - 3);

  await call('proposals.judge', { ids: [water.id], accept: true });
  const [merged, ...others] = setsOf(water);
  assert.deepEqual([others, store.get('cognateSet', merged).note.split('\n\n').sort()], [[], notes.sort()]);
  assert.equal((await call('proposals.find', { partial: true, acrossConcepts: true })).proposals, 0);
  for (let n = 0; n < 3; n++) await call('history.undo');
  assert.ok(across.every((proposal) => setsOf(proposal).size === 2));
});

test('a dictionary of one language has word families, and an affix makes none', async (t) => {
  const rows = ['lunga|water', 'lunga-miro|water bird', 'ta-sebo|stone', 'ta-kuri|dog', 'ta-pelo|leaf'];
  const { call, queue, setsOf } = await projectWith(
    t,
    ['language|form|definition', ...rows.map((row) => `Ava|${row}`)].join('\n').replaceAll('|', '\t'),
  );
  await assert.rejects(call('proposals.find'), /nothing to search/);
  await call('proposals.find', { from: 'families' });
  const [family, ...others] = await queue();
  assert.deepEqual(
    [family.sort, family.words.map(({ form }) => form), others],
    ['family', ['lunga', 'lunga-miro'], []],
  );
  await call('proposals.judge', { ids: [family.id], accept: true });
  assert.deepEqual(
    [...setsOf(family)].map((set) => typeof set),
    ['string'],
  );
});

test('boundaries are proposed, keep the segments as written, and are refused for a word that has changed', async (t) => {
  const { call, store, queue } = await projectWith(
    t,
    compoundList({ marked: ['Ava'] }).replace('\tm i r o l u n g o', '\tˈm í/i r o l u n g o'),
  );
  await call('proposals.find', { from: 'boundaries' });
  const found = await queue();
  assert.deepEqual(
    found.map(({ concept }) => concept).sort(),
    COMPOUNDS.flatMap((concept) => [concept, concept, concept]).sort(),
  );
  const stressed = found.find(({ words }) => store.get('word', words[0].id).segments.startsWith('ˈ'));
  await call('proposals.judge', { ids: [stressed.id], accept: true });
  assert.partialDeepStrictEqual(store.get('word', stressed.words[0].id), {
    segments: 'ˈm í/i r o + l u n g o',
    tags: [],
  });

  const [changed, other] = await queue();
  await call('records.update', { changes: [{ table: 'word', id: changed.words[0].id, values: { segments: 'p a' } }] });
  await assert.rejects(call('proposals.judge', { ids: [changed.id], accept: true }), /has changed/);
  assert.deepEqual(await call('proposals.acceptAll'), { accepted: found.length - 2, left: 1 });
  assert.partialDeepStrictEqual(store.get('word', other.words[0].id), {
    segments: other.words[0].segments,
    tags: ['boundaries accepted in bulk'],
  });
});

test('the command line finds boundaries and then families, and scores morphemes across concepts', () => {
  const { json } = commandLine();
  json('new', 'p.kinword');
  json('import', 'lexicon', 'p.kinword', tempFile('words.tsv', compoundList({ marked: ['Ava'], coded: ['Ava'] })));
  assert.equal(json('suggest', 'p.kinword', '--boundaries', '--accept').accepted, 3 * COMPOUNDS.length);
  assert.deepEqual(json('suggest', 'p.kinword', '--families', '--languages', 'Bera').sorts, { family: 4 });
  const { partial, partialAcrossConcepts } = json('evaluate', 'p.kinword');
  assert.ok(partial.recall < 0.95 && partialAcrossConcepts.f === 1);
});
