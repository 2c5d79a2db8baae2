import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { LEXICON_TABLES } from '#core/lexicon/records.ts';
import { projectOf } from '../support/lexicon-files.js';

/** A project that was made wholly by hand. */
function turkic() {
  const forms = { a: ['tr', 'gece'], b: ['az', 'gecə'], c: ['kk', 'tün'], d: ['uz', 'tun'], e: ['cv', 'śĕr'] };
  const member = (word, cognateSet, more) => ({ id: `${word}.0`, word, slot: 0, cognateSet, ...more });
  return projectOf({
    language: Object.values(forms).map(([tag]) => ({ id: tag, tag, name: tag })),
    concept: [{ id: 'night', name: 'night' }],
    word: Object.entries(forms).map(([id, [language, form]]) => ({
      id,
      language,
      form,
      concept: 'night',
      note: 'old',
    })),
    cognateSet: [{ id: 'g', etymon: '*kēč' }, { id: 't' }, { id: 's' }],
    member: [member('a', 'g', { doubt: true }), member('b', 'g'), member('c', 't'), member('d', 't'), member('e', 's')],
    borrowing: [{ id: 'd.kk', word: 'd', donorLanguage: 'kk' }],
    pair: [{ id: 'a.c', a: 'a', b: 'c', relation: 'unrelated', note: 'Kept.' }],
  });
}

/** Changes cells of an EDICTOR file, given by word and column. */
function change(file, changes) {
  const [title, head, ...rows] = fs.readFileSync(file, 'utf8').replace(/\n$/, '').split('\n');
  const columns = head.split('\t');
  const table = rows.map((row) => Object.fromEntries(row.split('\t').map((cell, i) => [columns[i], cell])));
  const changed = table.map((row) => Object.values({ ...row, ...changes[row.FORM] }).join('\t'));
  fs.writeFileSync(file, [title, head, ...changed, ''].join('\n'));
}

test('what is changed in an export comes back, even where the project’s own value was typed by hand', async () => {
  const project = turkic();
  const file = await project.export('edictor');
  change(file, {
    gece: { ETYMON: '*gēč', DOUBT: '', NOTE: 'new', VERDICTS: '' },
    gecə: { ETYMON: '*gēč', NOTE: '' },
    tün: { FORM: 'tüün' },
    tun: { LOAN: '', DONOR: '' },
    śĕr: { COGID: '2' },
  });
  const { differences, words } = await project.import(file, { correct: true });
  assert.deepEqual([words, differences.length, differences.filter(({ applied }) => !applied)], [0, 8, []]);
  const { word, member, borrowing, pair } = project.store.tables(LEXICON_TABLES);
  assert.deepEqual(
    word.map(({ form, note }) => `${form} ${note}`),
    ['gece new', 'gecə ', 'tüün old', 'tun old', 'śĕr old'],
  );
  assert.deepEqual(
    member.map(({ cognateSet, doubt }) => cognateSet + (doubt ? '?' : '')),
    ['g', 'g', 't', 't', 't'],
  );
  assert.equal(project.store.get('cognateSet', 'g').etymon, '*gēč');
  assert.deepEqual([borrowing, pair.map(({ relation, note }) => [relation, note])], [[], [['', 'Kept.']]]);
  assert.deepEqual((await project.import(file)).differences, []);

  change(file, { gece: { NOTE: 'old' }, tun: { LOAN: '1', DONOR: 'kk' } });
  await project.import(file, { correct: true });
  assert.deepEqual([project.store.get('word', 'a').note, project.store.all('borrowing').length], ['old', 1]);
});

test('an export takes back nothing that was done after it, and says where both changed the same thing', async () => {
  const project = turkic();
  const file = await project.export('edictor');
  project.edit((writer) => {
    writer.update('word', 'a', { note: 'later' });
    writer.update('word', 'b', { note: 'later' });
    writer.update('member', 'b.0', { doubt: true });
    writer.update('member', 'e.0', { cognateSet: 'g' });
    writer.remove('borrowing', 'd.kk');
    writer.create('borrowing', 'c.uz', { word: 'c', donorLanguage: 'uz' });
    writer.create('pair', 'b.d', { a: 'b', b: 'd', relation: 'unrelated' });
    writer.create('word', 'f', { language: 'tr', form: 'tün', concept: 'night' });
  });
  const before = project.store.tables(LEXICON_TABLES);
  change(file, { gece: { NOTE: 'in the file' }, gecə: { ETYMON: '*gēč' } });
  const { differences, notes } = await project.import(file, { correct: true });
  assert.deepEqual(
    differences.map(({ sentence }) => sentence),
    ['tr gece: the note is “in the file” in the file, and “later” here. That was changed here after the export.'],
  );
  assert.match(notes.join(), /set 1 disagree: "\*kēč" was taken, and not "\*gēč"/);
  assert.deepEqual(project.store.tables(LEXICON_TABLES), before);
});

test('a word that was typed here and changed in FieldWorks comes back as that word', async () => {
  const word = { id: '8efaf92d87758b52', language: 'sw', form: 'nyumba', note: 'mine' };
  const project = projectOf({ language: [{ id: 'sw', tag: 'sw', name: 'Swahili' }], word: [word] });
  const file = await project.export('lift');
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('>nyumba<', '>jumba<').replace('>mine<', '>theirs<'));
  const { differences } = await project.import(file);
  assert.deepEqual(differences.map(({ field }) => field).sort(), ['form', 'note']);
  await project.import(file, { correct: differences.map(({ key }) => key) });
  assert.deepEqual(
    project.store.all('word').map(({ id, form, note }) => [id, form, note]),
    [[word.id, 'jumba', 'theirs']],
  );
});

test('an export that LingPy has saved, with capitals and composed letters, changes nothing', async () => {
  const project = turkic();
  project.edit((writer) => writer.update('word', 'a', { extra: { Informant: 'Aygu\u0308l' } }));
  const file = await project.export('edictor');
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('\tInformant', '\tINFORMANT').normalize());
  const { differences, completed } = await project.import(file);
  assert.deepEqual([differences, completed], [[], 0]);
});

test('an export of another copy lists what it says otherwise, and overrules nothing unasked', async () => {
  const [project, file] = [turkic(), await turkic().export('edictor')];
  change(file, { gece: { NOTE: 'new' }, gecə: { NOTE: '' } });
  const { differences } = await project.import(file, { correct: true });
  assert.deepEqual(
    differences.map(({ there, byHand, applied }) => [there, byHand, applied]),
    [['new', true, false]],
  );
});
