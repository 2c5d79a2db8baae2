import fs from 'node:fs';
import { codeConcepts } from '../support/coder.js';
import { wordsOf } from '../support/content.js';
import { expect, projectWith, test } from '../support/fixtures.js';
import { data, needsData, tempFile } from '../support/kinword.js';

test.skip(Boolean(needsData.skip), needsData.skip || '');

/** Opens a list without its coding, and codes its first ten concepts as its column `answer` has them. */
async function codeTen(start, file, answer, byMorpheme) {
  const [header, ...rows] = fs
    .readFileSync(data('wordlists/gold', file), 'utf8')
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('#'))
    .map((line) => line.split('\t'));
  const uncoded = [header, ...rows].map((cells) =>
    cells.filter((_, i) => !/cogid|partial/i.test(header[i])).join('\t'),
  );
  const files = [tempFile('list.tsv', `# List\n${uncoded.join('\n')}`)];
  const window = await start(await projectWith(({ call }) => call('lexicon.import', { files })));
  const answers = new Map(rows.map((cells) => [cells[0], cells[header.indexOf(answer)].split(' ')]));
  const gold = new Map((await wordsOf(window)).map(({ id, sourceId }) => [id, answers.get(sourceId)]));
  await window.go('Concepts');
  if (byMorpheme) await window.page.getByLabel('By morpheme').check();
  const concepts = (await window.call('concepts.list')).slice(0, 10);
  const goldOf = ({ id, morpheme }) => gold.get(id)[Math.max(0, morpheme - 1)];
  const result = await codeConcepts(window, concepts, goldOf, byMorpheme);
  console.log(
    `${file}: ${result.keystrokes} keystrokes for ${result.items} ${byMorpheme ? 'morphemes' : 'words'} in ${result.sets} sets.`,
  );
  return result;
}

test('the first ten concepts of the Romance list are coded in at most 39 keystrokes', async ({ start }) => {
  const { keystrokes, items, sets } = await codeTen(start, 'ROM.csv', 'CogID', false);
  expect([items, sets]).toEqual([58, 18]);
  expect(keystrokes).toBeLessThanOrEqual(39);
});

test('the first ten concepts of the Bai list are coded in at most 16 keystrokes, or 30 by morpheme', async ({
  start,
}) => {
  test.slow();
  const words = await codeTen(start, 'D_training_Bai-110-09.tsv', 'COGID', false);
  const morphemes = await codeTen(start, 'D_training_Bai-110-09.tsv', 'PARTIALID', true);
  expect([words.items, morphemes.items]).toEqual([88, 117]);
  expect(words.keystrokes).toBeLessThanOrEqual(16);
  expect(morphemes.keystrokes).toBeLessThanOrEqual(30);
});
