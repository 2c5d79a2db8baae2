// The commands that scripts depend on, and the comparative appendix.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { presetRecipe } from '#core/reports/recipe.ts';
import { comparing } from '../support/comparison.js';
import { exportedText } from '../support/exported-text.js';
import { commandLine, tempFolder } from '../support/kinword.js';
import { lawfulFamily, withDonor } from '../support/sound-laws.js';

test('the commands give the fields that scripts read, and the true tree', async (t) => {
  const { file, close } = await comparing(t, { words: withDonor(lawfulFamily()) });
  await close();
  const { json, cwd } = commandLine();
  assert.equal(json('suggest', file, '--loans', '--donors', 'Xeno', '--accept').proposals, 20);
  assert.equal(json('list', file, 'words', '--state', 'borrowed').words.length, 20);
  const { sounds, sites } = json('patterns', file).patterns.find((own) => Object.values(own.sounds).includes('θ'));
  assert.deepEqual([Object.values(sounds).sort().join(''), sites > 10], ['ttttθ', true]);
  const [{ set, language, segments, confidence }] = json(
    'predict',
    file,
    '--language',
    'Eska',
    '--witnesses',
    '4',
  ).predictions;
  assert.ok(set && language in sounds && /^(\S+ ){5}\S+$/.test(segments) && confidence > 0 && confidence < 1);
  const { newick } = json('tree', file, '--outgroup', 'Xeno', '--method', 'nj', '--out', 'tree.nwk');
  assert.equal(fs.readFileSync(path.join(cwd, 'tree.nwk'), 'utf8'), `${newick}\n`);
  for (const group of [/\((Ava,Bera|Bera,Ava)\)/, /\(Cora,\((Dura,Eska|Eska,Dura)\)\)/])
    assert.match(newick.replace(/[\d:.-]/g, ''), group);
});

test('the appendix has its tables in every format, and says when they are out of date', async (t) => {
  const { call, ids } = await comparing(t, { words: lawfulFamily() });
  await call('comparison.proto', { language: 'Proto-Avan' });
  const { supporting, contradicting } = await call('comparison.group', { group: [ids.Dura, ids.Eska] });
  assert.deepEqual([supporting.length, contradicting.length], [8, 0]);
  await call('comparison.prepare');
  const [recipe, folder] = [presetRecipe('comparative'), tempFolder()];
  for (const [format, extension] of Object.entries({ html: 'html', docx: 'docx', latex: 'tex', xlsx: 'xlsx' })) {
    const out = path.join(folder, `appendix.${extension}`);
    assert.equal((await call('reports.export', { recipe, format, out })).stale, false);
    const text = await exportedText(out);
    for (const part of [
      / s s s h h /,
      /Cora \*k \S+ tʃ \(proposed\) before front vowels 15 0/,
      /Shared cognates|1 Ava/,
    ])
      assert.match(text, part, format);
  }
  // TeX's own sans serif, which marks what was computed, has no IPA.
  assert.doesNotMatch(fs.readFileSync(path.join(folder, 'appendix.tex'), 'utf8'), /\\machine\{[^\\}]*ʃ/);

  await call('sets.merge', { sets: supporting.slice(0, 2).map(({ set }) => set.id) });
  assert.equal((await call('reports.preview', { recipe })).stale, true);
  await call('history.undo');
  assert.equal((await call('reports.preview', { recipe })).stale, false);
});
