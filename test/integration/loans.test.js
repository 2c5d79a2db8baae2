// Loans as proposals, on a family in which one language has borrowed from an unrelated one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { comparing } from '../support/comparison.js';
import { lawfulFamily, withDonor } from '../support/sound-laws.js';

const words = withDonor(lawfulFamily());
const formOf = ({ sounds }) => sounds.join('');
const planted = words.filter(({ isLoan }) => isLoan).map(formOf);
const waiting = async (call) => (await call('proposals.queue', { sort: 'loan' })).items;
const recorded = async (call) => (await call('comparison.loans')).loans;

test('loans from a named donor are proposed with reasons, judged, undone and not proposed again', async (t) => {
  const { call, ids } = await comparing(t, { words, isCoded: false });
  const find = () => call('proposals.find', { from: 'loans', donors: ['Xeno'] });
  await find();
  const all = await waiting(call);
  assert.deepEqual(all.map(({ words: [word] }) => word.form).sort(), planted.toSorted());
  const [first, second] = all;
  const { notes, rows } = await call('proposals.reasons', { id: first.id });
  assert.match(notes.join(' '), /times likelier in a loan of that word/);
  assert.equal(rows[0].gloss, rows[1].gloss);

  await call('proposals.judge', { ids: [first.id], accept: true });
  await call('proposals.judge', { ids: [second.id], accept: false });
  assert.deepEqual(
    (await recorded(call)).map(({ word, source, donorLanguage, basis }) => [word.id, source.id, donorLanguage, basis]),
    [[first.words[0].id, first.words[1].id, ids.Xeno, '']],
  );
  assert.equal((await call('project.counts')).pair, 0, 'a rejected loan is no verdict on cognacy');
  assert.equal((await find()).proposals, all.length - 2);

  await call('proposals.acceptAll', { sort: 'loan' });
  assert.equal((await recorded(call)).filter(({ basis }) => basis === 'bulk').length, all.length - 2);
  await call('history.undo');
  assert.equal((await recorded(call)).length, 1);
  await assert.rejects(call('proposals.find', { from: 'loans', donors: ['Zulu'] }), /Zulu/);
  await assert.rejects(call('proposals.find', { donors: ['Xeno'] }), /not for loans/);
});

test('a language with a wrong Glottocode keeps the family of those that the file puts it with', async (t) => {
  const names = { Ava: 'guiy1235', Bera: 'yue', Cora: 'hak', Dura: 'eu', Eska: 'bsk' };
  const list = lawfulFamily(3).map((word) => ({
    ...word,
    language: names[word.language],
    family: word.language < 'D' ? 'Sinitic' : 'isolate',
  }));
  const { call } = await comparing(t, { words: list, isCoded: false });
  const { families } = await call('comparison.loans');
  assert.deepEqual(Object.values(families).sort(), [
    'Basque',
    'Burushaski',
    'Sino-Tibetan',
    'Sino-Tibetan',
    'Sino-Tibetan',
  ]);
});

test('with no donor named, loans are found between families and within one, and trees leave them out', async (t) => {
  // Eska has also taken six words with t from a relative, where its own would have θ.
  const sourceOf = ({ gold }) => words.find((word) => word.language === 'Ava' && word.gold === gold);
  const internal = words
    .filter((word) => word.language === 'Eska' && sourceOf(word)?.sounds.some((sound) => sound === 't'))
    .slice(0, 6);
  const list = words.map((word) => (internal.includes(word) ? { ...word, sounds: sourceOf(word).sounds } : word));
  const { call, ids } = await comparing(t, { words: list });
  await call('proposals.find', { from: 'loans', accept: true });
  const loans = await recorded(call);
  const from = (donor) => loans.filter(({ donorLanguage }) => donorLanguage === ids[donor]);
  assert.deepEqual(
    from('Xeno')
      .map(({ word }) => word.form)
      .sort(),
    planted.toSorted(),
  );
  assert.deepEqual(
    loans
      .filter(({ word }) => word.language === ids.Eska)
      .map(({ word }) => word.form)
      .sort(),
    internal.map((word) => formOf(sourceOf(word))).sort(),
  );
  assert.equal((await call('comparison.tree', { bootstrap: 0 })).loansLeftOut, loans.length);
  assert.equal((await call('comparison.tree', { bootstrap: 0, loans: true })).loansLeftOut, 0);
});
