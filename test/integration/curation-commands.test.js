import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WORD_LIST } from '../support/content.js';
import { commandLine, startEngine, tempFile } from '../support/kinword.js';

/** Runs commands on a project with this list. The project's name goes where a command has "P". */
async function start(list) {
  const { call, close, file, home } = await startEngine();
  await call('lexicon.import', { files: [tempFile('list.tsv', list)] }).finally(close);
  const { json } = commandLine({ home });
  return (line, ...more) => json(...line.split(' ').map((word) => (word === 'P' ? file : word)), ...more);
}

const formsOf = ({ groups }) => groups.map(({ words }) => words.map(({ form }) => form).join(' '));

test('a concept is coded and a set aligned from the command line', async () => {
  const kinword = await start(`${WORD_LIST.replace(/\t[^\t]+$/gm, '')}\n10\tRomanian\tcape\tcap\tkap\n`);
  const offered = kinword('code P night');
  assert.deepEqual([offered.offered, offered.groups[0].set], [true, null]);
  const accepted = kinword('code P night --accept');
  assert.deepEqual([accepted.offered, formsOf(accepted)], [false, formsOf(offered)]);
  assert.throws(() => kinword('code P head ro:cap,es:cabeza'), /No group has testa/);
  assert.deepEqual(formsOf(kinword('code P head ro:cap,es:cabeza it:testa')), ['testa', 'cap cabeza']);

  const { rows, saved } = kinword('sets align P', 'head: cap', 'ro:cap=- k a p');
  assert.deepEqual([saved, rows.map(({ alignment }) => alignment.join(''))], [true, ['-kap--', 'kaβeθa']]);
  assert.throws(() => kinword('sets align P es:cabeza', 'ro:cap=k o p'), /sounds of ro:cap are "k a p"/);
  assert.equal(kinword('sets align P es:cabeza --compute').saved, false);
});

test('all that a word’s panel records can be set, taken back and shown', async () => {
  const kinword = await start(WORD_LIST);
  kinword('edit P word es:perro tags=pet concept=hound', 'senses=[{"gloss":"dog","partOfSpeech":"noun"}]');
  kinword('sets move P es:perro --to it:cane --morpheme 0 --doubt');
  kinword('borrow P es:perro --from Basque --doubt');
  const before = kinword('show P word es:perro');
  assert.deepEqual([before.word.conceptName, before.word.senses], ['hound', [{ gloss: 'dog', partOfSpeech: 'noun' }]]);
  assert.deepEqual(
    [...before.memberships, ...before.borrowings].map(({ doubt }) => doubt),
    [false, true, true],
  );
  kinword('sets move P es:perro --from 3 --to none');
  kinword('sets doubt P es:perro --sure');
  kinword('borrow P es:perro --remove');
  const { words } = kinword('list P words --tag pet --sort form:desc');
  assert.deepEqual(
    words.map(({ form, sets, borrowed }) => [form, sets.map(({ label, doubt }) => [label, doubt]), borrowed]),
    [['perro', [['2', false]], false]],
  );
});
