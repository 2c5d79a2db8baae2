import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { boundariesOf, withBoundaries } from '#core/phonology/boundaries.ts';
import { PLAIN_ORTHOGRAPHY } from '#core/phonology/orthography.ts';
import { contentOf, wordsOf } from '../support/content.js';
import { commandLine, startEngine, tempFile, tempFolder } from '../support/kinword.js';

const LIST = `language,concept,form
de,glove,handschuh
nl,glove,handschoen
sv,glove,handske
de,hand,hand
nl,hand,hand
de,shoe,schuh
sv,shoe,sko`;

async function start(t, list = LIST) {
  const kinword = await startEngine();
  t.after(kinword.close);
  const { call } = kinword;
  await call('lexicon.import', { files: [tempFile('list.csv', list)] });
  const words = await wordsOf(kinword);
  const id = (form) => words.find((word) => word.form === form).id;
  const concepts = await call('concepts.list');
  return {
    ...kinword,
    id,
    part: (form, morpheme) => ({ word: id(form), morpheme }),
    split: (form, ...boundaries) => call('morphemes.split', { words: [{ id: id(form), boundaries }] }),
    coding: (name, byMorpheme = true) =>
      call('concept.coding', { id: concepts.find((concept) => concept.name === name).id, byMorpheme }),
    /** Each morpheme as "sounds/gloss/set". */
    async shown(form) {
      const { word, morphemes, memberships } = await call('word.get', { id: id(form) });
      const setOf = (n) => memberships.flatMap(({ morpheme, label }) => (morpheme === n + 1 ? label : [])).join();
      return morphemes.map((sounds, n) => `${sounds.join('')}/${word.morphemeGlosses[n] ?? ''}/${setOf(n)}`);
    },
  };
}

const rowsOf = ({ alignment }) => alignment.map((row) => row.join(''));

test('any boundaries can be written into segments, also in a tone language, and the sounds stay as written', () =>
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('t', 'a', '⁵⁵', 'x/kʰ', 'ˈo', '+', '_', '.'), { minLength: 1, maxLength: 10 }),
      fc.uniqueArray(fc.integer({ min: 1, max: 9 })),
      (tokens, some) => {
        const morphemesOf = (segments) => PLAIN_ORTHOGRAPHY.morphemes({ form: '', ipa: '', segments });
        const boundaries = some.filter((at) => at < morphemesOf(tokens.join(' ')).flat().length).sort();
        const written = withBoundaries(tokens.join(' '), boundaries);
        assert.deepEqual(boundariesOf(morphemesOf(written)), boundaries);
        assert.equal(written.replace(/[+_. ]/g, ''), tokens.join('').replace(/[+_.]/g, ''));
      },
    ),
    { seed: 1, numRuns: 500 },
  ));

test('sets, glosses and alignments follow their morphemes through splits, joins and corrections', async (t) => {
  const { call, file, id, part, split, shown, coding } = await start(t);
  const imported = contentOf(file);
  for (const form of ['handschuh', 'handschoen', 'handske']) await split(form, 4);
  assert.deepEqual((await coding('glove')).groups.map(rowsOf)[0], ['hand', 'hand', 'hand']);
  const groups = [1, 2].map((n) => ['handschuh', 'handschoen', 'handske'].map((form) => part(form, n)));
  await call('sets.code', { groups });
  const glosses = ['hand', 'shoe'].map((gloss, n) => ({ ...part('handschuh', n + 1), gloss }));
  await call('morphemes.gloss', { glosses });
  assert.deepEqual(await shown('handschuh'), ['hand/hand/hand: hand', 'schuh/shoe/shoe: schuh']);
  const shoe = (await coding('glove')).groups[1].set.id;
  const { members } = await call('set.get', { id: shoe });
  const changes = ['s c h u h -', 's c h o e n', 's k - - e -'].map((alignment, i) => ({
    table: 'member',
    id: members[i].member.id,
    values: { alignment, note: `note ${i}` },
  }));
  await call('records.update', { changes });
  const aligned = async () => {
    const detail = await call('set.get', { id: shoe });
    return detail.saved.every(Boolean) && rowsOf(detail);
  };

  await split('handschoen', 1, 4, 8);
  assert.deepEqual(await shown('handschoen'), ['h//', 'and//hand: hand', 'scho//shoe: schuh', 'en//']);
  assert.deepEqual(await aligned(), ['schuh', 'scho-', 'sk--e']);
  await split('handschoen', 3);
  assert.deepEqual(await shown('handschoen'), ['han//hand: hand', 'dschoen//shoe: schuh']);
  assert.deepEqual(await aligned(), ['-schuh-', 'dschoen', '-sk--e-']);

  // The split does not freeze the word's sounds.
  await call('words.type', { words: [{ id: id('handschuh'), ipa: 'hantʃuː' }] });
  await call('words.type', { words: [{ id: id('handske'), form: 'vanthandske' }] });
  assert.deepEqual(await shown('handske'), ['vanthand//hand: han', 'ske//shoe: tʃuː']);
  await call('words.type', { words: [{ id: id('handschuh'), ipa: '' }] });
  const { language } = (await call('word.get', { id: id('handschuh') })).word;
  const orthography = [
    ['sch', 'ʃ'],
    ['uh', 'uː'],
  ];
  await call('records.update', { changes: [{ table: 'language', id: language, values: { orthography } }] });
  assert.deepEqual(await shown('handschuh'), ['hand/hand/hand: hand', 'ʃuː/shoe/shoe: ʃuː']);

  await split('handschuh');
  assert.deepEqual(await shown('handschuh'), ['handʃuː/hand.shoe/hand.shoe: handʃuː']);
  const joined = await call('word.get', { id: id('handschuh') });
  assert.deepEqual([joined.word.segments, joined.memberships[0].note], ['', 'note 0']);
  await assert.rejects(split('handschuh', 6), /between two sounds/);
  await assert.rejects(call('sets.code', { groups: [[part('handschuh', 2)]] }), /no morpheme 2/);
  while ((await call('history.recent')).length > 1 && !/^Import/.test(await call('history.undo')));
  await call('history.redo');
  assert.deepEqual(contentOf(file), imported);
});

test('a split keeps the saved alignment of whole words, and a morpheme stays with the piece that is like its set', async (t) => {
  const { call, id, part, split, shown } = await start(t);
  const set = await call('sets.move', { words: [id('handschuh'), id('handske')], to: 'new' });
  const changes = ['h a n d s c h u h', 'h a n d s - k - e'].map((alignment, i) => ({
    table: 'member',
    id: `${id(['handschuh', 'handske'][i])}.0`,
    values: { alignment },
  }));
  await call('records.update', { changes });
  await split('handschuh', 4);
  assert.deepEqual(rowsOf(await call('set.get', { id: set })), ['hand+schuh', 'hand-s-k-e']);
  await split('handske', 4);
  const detail = await call('set.get', { id: set });
  assert.deepEqual(
    [rowsOf(detail), detail.saved],
    [
      ['hand+schuh', 'hand+s-k-e'],
      [true, true],
    ],
  );

  await call('sets.code', { groups: [[part('hand', 1), part('handschoen', 1)]] });
  await split('handschoen', 4);
  assert.deepEqual(await shown('handschoen'), ['hand//glove: hand', 'schoen//']);
});

test('a word that is in a set by a morpheme which it lacks is shown whole until it is split', async (t) => {
  const { call, id, split } = await start(t);
  const set = await call('sets.join', { word: id('schuh'), set: 'new', morpheme: 1 });
  await call('sets.join', { word: id('handschuh'), set, morpheme: 2 });
  const letters = ({ alignment, members }) => [alignment[1].join('').replaceAll('-', ''), members[1].unsplit];
  assert.deepEqual(letters(await call('set.get', { id: set })), ['handschuh', true]);
  await split('handschuh', 4);
  assert.deepEqual(letters(await call('set.get', { id: set })), ['schuh', false]);
});

test('morphemes are split, glossed, grouped across concepts and put in subsets from the command line', async (t) => {
  const { file, home, close } = await start(t);
  await close();
  const { json } = commandLine({ home });
  const kinword = (line) => json(...line.split(' ').map((word) => (word === 'P' ? file : word)));
  assert.throws(() => kinword('morphemes split P de:handschuh=hant+schuh'), /are "h a n d s c h u h"/);
  kinword('morphemes split P de:handschuh=hand+schuh sv:handske=hand+ske');
  kinword('morphemes gloss P de:handschuh=hand+shoe sv:handske[2]=shoe');
  kinword('code P hand --morphemes --accept');
  kinword('code P shoe de:schuh,sv:sko');
  const { sets } = kinword('sets alike P de:handschuh[2] sv:handske[2]');
  assert.deepEqual(
    sets.map(({ forms }) => forms),
    [['schuh', 'sko'], ['hand']],
  );
  kinword('sets move P de:handschuh[2] sv:handske[2] --to de:schuh[1]');
  kinword('sets subset P reduced sv:handske[2]');
  const { groups } = kinword('code P glove de:handschuh[1],sv:handske[1] --accept');
  const linked = groups.find(({ set }) => set.elsewhere.includes('shoe'));
  assert.deepEqual(
    linked.words.map(({ morphemes, morpheme, subset }) => [morphemes[morpheme - 1].gloss, subset]),
    [
      ['shoe', ''],
      ['shoe', 'reduced'],
    ],
  );
});

test('a transcription that only repeats the form follows its correction, and any other stays', async (t) => {
  const list = `DOCULECT,CONCEPT,FORM,IPA,TOKENS
Aka,night,mbaitsu,mbaitsu,mb a i + ts u
Aka,day,kana,kana,k a n a
Esperanto,bread,pano,pano,p a n o
Esperanto,peace,paco,patso,p a ts o`;
  const { call, id } = await start(t, list);
  async function corrected(before, form) {
    await call('records.update', { changes: [{ table: 'word', id: id(before), values: { form } }] });
    const { word } = await call('word.get', { id: id(before) });
    return [word.ipa || form, word.segments];
  }
  assert.deepEqual(await corrected('mbaitsu', 'mbaitsoː'), ['mbaitsoː', 'mb a i + ts oː']);
  assert.deepEqual(await corrected('pano', 'paĉo'), ['pano', 'p a n o']);
});

const TONED = `Gloss,Beijing,Chengdu,Meixian
egg,tɕi⁵⁵tan⁵¹,tan²¹³,lɔn³¹
skin,pʰi³⁵fu⁵⁵,pʰi²¹,pʰi¹¹
star,ɕiŋ⁵⁵,ɕin⁵⁵,sɛn⁴⁴
water,ʂuei²¹⁴,suei⁵³,sui³¹
blood,ɕiɛ²¹⁴,ɕie²¹,hiat¹`;
const setsIn = async (call, id) =>
  (await call('word.get', { id })).memberships.map((own) => [own.morpheme, own.cognateSet]);

test('sets and glosses follow their morphemes through a new edition of the file', async (t) => {
  const { call, id, part, shown } = await start(t, TONED);
  const groups = [
    [part('tɕi⁵⁵tan⁵¹', 2), part('tan²¹³', 1)],
    [part('pʰi³⁵fu⁵⁵', 1), part('pʰi²¹', 1)],
    [part('pʰi³⁵fu⁵⁵', 2)],
  ];
  await call('sets.code', { groups });
  await call('morphemes.gloss', { glosses: [{ ...part('tan²¹³', 1), gloss: 'EGG' }] });
  const [[, egg]] = await setsIn(call, id('tan²¹³'));
  const edition = TONED.replace('tan²¹³', 'tɕi⁵⁵tan²¹³').replace('pʰi³⁵fu⁵⁵', 'pʰi³⁵');
  const before = await shown('tan²¹³');
  await call('lexicon.import', { files: [tempFile('list.csv', edition)], correct: true });
  assert.deepEqual(await setsIn(call, id('tan²¹³')), [[2, egg]]);
  assert.deepEqual((await call('word.get', { id: id('tan²¹³') })).word.morphemeGlosses, ['', 'EGG']);
  assert.deepEqual(await setsIn(call, id('pʰi³⁵fu⁵⁵')), await setsIn(call, id('pʰi²¹')));
  await call('history.undo');
  assert.deepEqual(await shown('tan²¹³'), before);
});

test('a proposal leaves out a morpheme that has changed since, and rejected morphemes are not offered together', async (t) => {
  const { call, id, split, coding } = await start(t, TONED.replace('ɕie²¹,hiat¹', 'ɕie²¹,'));
  await call('proposals.find', { partial: true });
  const [blood] = (await call('proposals.queue', { search: 'blood' })).items;
  assert.equal((await coding('blood')).groups.length, 1);
  await call('proposals.judge', { ids: [blood.id], accept: false });
  assert.equal((await coding('blood')).groups.length, 2);

  await split('tɕi⁵⁵tan⁵¹');
  await call('proposals.acceptAll');
  assert.deepEqual(await setsIn(call, id('tɕi⁵⁵tan⁵¹')), []);
  assert.equal((await setsIn(call, id('tan²¹³'))).length, 1);

  const { groups } = await coding('water');
  assert.deepEqual([groups[0].words[0].basis, (await call('concepts.unchecked')).length], ['bulk', 4]);
  await call('sets.code', {
    groups: groups.map(({ words }) => words.map(({ id: word, morpheme }) => ({ word, morpheme }))),
  });
  assert.equal((await call('concepts.unchecked')).length, 3);
});

test('keeping a colleague’s morphemes does not undo a correction of the word', async (t) => {
  const { call, id, part } = await start(t, TONED);
  const [out, word] = [path.join(tempFolder(), 'ben.kinword'), id('tan²¹³')];
  await call('project.copy', { out });
  const ben = await startEngine({ file: out, annotator: 'Ben' });
  await ben.call('morphemes.gloss', { glosses: [{ ...part('tan²¹³', 1), gloss: 'EGG' }] });
  await ben.close();
  await call('records.update', { changes: [{ table: 'word', id: word, values: { form: 'tɕi⁵⁵tan²¹³' } }] });
  await call('project.merge', { files: [out] });
  const [{ table, id: about, field, sides }] = await call('conflicts.list');
  await call('conflicts.resolve', {
    table,
    id: about,
    field,
    key: sides.find(({ annotator }) => annotator === 'Ben').key,
  });
  const { word: kept, morphemes } = await call('word.get', { id: word });
  assert.deepEqual([morphemes.map((sounds) => sounds.join('')), kept.morphemeGlosses], [['tɕi⁵⁵tan²¹³'], ['EGG']]);
});
