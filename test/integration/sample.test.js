import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { MADE_UP } from '#core/comprehension/made-up.ts';
import { contentOf } from '../support/content.js';
import { startEngine, tempFile, tempFolder } from '../support/kinword.js';

test('the sample', async (t) => {
  const { call, file, close } = await startEngine({ sample: true });
  t.after(close);
  const folder = tempFolder();
  const written = async (command, name, input) => {
    await call(command, { ...input, out: path.join(folder, name) });
    return fs.readFileSync(path.join(folder, name), 'utf8');
  };

  await t.test('has a credited word list of 100 concepts with IPA, 20 of them left to code', async () => {
    const { concept, word, member, source } = contentOf(file);
    assert.equal((await call('comparison.tree', {})).concepts, 80);
    const listed = word.filter((one) => one.concept);
    assert.equal(concept.filter(({ concepticon }) => concepticon).length, 100);
    assert.ok(listed.length >= 500 && listed.every(({ ipa, sources }) => ipa && sources[0] === source[0].key));
    assert.equal(Object.values(await call('concepts.coded', {})).filter(Boolean).length, 80);
    assert.equal(new Set(word.map(({ language, form }) => language + form)).size, word.length);
    const ids = new Set(listed.map(({ id }) => id));
    assert.ok(member.every(({ word, basis }) => basis === 'model' || (basis === 'imported' && ids.has(word))));
  });

  await t.test('marks its loans as model-labelled in a report, until a linguist confirms one', async () => {
    const recipe = { title: 'Appendix', sections: ['dictionary', 'loans', 'methods'].map((kind) => ({ kind })) };
    const { borrowing } = contentOf(file);
    const report = () => written('reports.export', 'appendix.html', { format: 'html', recipe });
    const before = await report();
    const table = before
      .split('<table')
      .find((one) => /Loans<\/caption>/.test(one))
      .split('</table>')[0];
    assert.equal(table.match(/model-labelled/g).length, borrowing.length);
    assert.match(before, new RegExp(`Of its loans, ${borrowing.length} were model-labelled`));
    assert.match(before, /\(loan \[model-labelled\]\)/);
    await call('borrowings.add', { words: [borrowing[0].word] });
    assert.match(await report(), /Of its loans, 1 was made by an annotator/);
  });

  await t.test(
    'marks its answers as made up in figures, reports and exports, also when they are imported',
    async () => {
      const { rows, notes } = await call('stimuli.table', {});
      assert.deepEqual([rows.length, notes], [20, [MADE_UP]]);
      const model = { formula: { outcome: 'alone', predictors: ['distance'] }, filters: [''] };
      assert.ok((await call('statistics.regress', model))[0].model.notes.includes(MADE_UP));
      await call('statistics.keep', { name: 'Distance', model });
      const recipe = { title: 'Study', sections: [{ kind: 'comprehension' }, { kind: 'methods' }] };
      const report = await written('reports.export', 'report.html', { format: 'html', recipe });
      assert.match(report, /Nobody took part: the 16 respondents are made up/);
      assert.doesNotMatch(report, /collected elsewhere/);
      assert.equal(report.match(/The answers are made up\.<\/(fig)?caption>/g).length, 6);

      assert.match(await written('stimuli.export', 'stimuli.csv'), /made-up answers/);
      assert.match(await written('responses.export', 'answers.csv'), /,made up,.*\nMade-up 1,/s);
      const other = await startEngine();
      t.after(other.close);
      await other.call('stimuli.import', { files: [path.join(folder, 'stimuli.csv')] });
      assert.deepEqual((await other.call('stimuli.table', {})).notes, [MADE_UP]);
      await other.call('responses.import', { files: [path.join(folder, 'answers.csv')] });
      const { respondents } = await other.call('responses.list', {});
      assert.deepEqual(
        respondents.map(({ madeUp }) => madeUp),
        Array(16).fill(true),
      );
    },
  );

  await t.test('leaves them out as soon as a person has answered', async () => {
    await call('responses.import', { files: [tempFile('real.csv', 'respondent,stimulus,answer\nEva,burro,asino')] });
    const { pairs, notes } = await call('stimuli.summary', {});
    assert.deepEqual([notes, pairs[0].respondents.counted, pairs[0].tasks[0].answers], [[], 1, 1]);
  });
});
