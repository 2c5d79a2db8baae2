// Linking concepts to Concepticon and aligning two translations, at a usual size and at ten times it.
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { evenSample } from '#core/stats/sample.ts';
import { data, needsData, tempFile, tempFolder } from '../support/kinword.js';
import { launch } from '../support/window.js';
import { timedCommandLine } from './measure.js';
import { timeSteps } from './window-steps.js';

const linesOf = (file) =>
  zlib
    .gunzipSync(fs.readFileSync(data(file)))
    .toString()
    .trim()
    .split('\n');

function conceptList(size) {
  const [header, ...rows] = linesOf('catalogues/concepticon/concepticon.tsv.gz').map((line) => line.split('\t'));
  const glosses = rows.map((cells) => cells[header.indexOf('GLOSS')].toLowerCase());
  const chosen = evenSample(glosses, 2 * size).slice(0, size);
  return tempFile(
    'list.tsv',
    ['language\tconcept\tform', ...chosen.map((gloss, i) => `Aka\t${gloss}\tba${i}`)].join('\n'),
  );
}

/** Two Bibles, of which the second lacks every twentieth verse. */
const translations = (size) => [
  tempFile('story.es', linesOf('corpora/bible/Spanish.txt.gz').slice(0, size).join('\n')),
  tempFile(
    'story.it',
    linesOf('corpora/bible/Italian.txt.gz')
      .slice(0, size)
      .filter((_, i) => i % 20 !== 7)
      .join('\n'),
  ),
];

export default async function (bench) {
  if (needsData.skip) return;
  for (const concepts of [200, 2000]) {
    const [list, texts] = [conceptList(concepts), translations(10 * concepts)];
    const name = `${concepts} concepts, ${10 * concepts} verses`;
    const kinword = timedCommandLine();
    await kinword('new', 'p');
    await kinword('import', 'lexicon', 'p', list);
    bench.report(`link the concepts, ${name}, command line`, await kinword('concepts', 'map', 'p', '--accept'));
    bench.report(
      `align, ${name}, command line`,
      await kinword('import', 'corpus', 'p', ...texts, '--name', 'story', '--align'),
    );
    bench.report(`list doubtful places, ${name}, command line`, await kinword('resources', 'doubtful', 'p', 'story'));

    const window = await launch();
    const { page, go, choose, menu } = window;
    const click = (label) => page.getByRole('button', { name: label }).last().click();
    page.setDefaultTimeout(120_000);
    await choose(path.join(tempFolder(), 'p.kinword'));
    await click(/^New project/);
    await page.getByRole('navigation').waitFor();
    await choose(list);
    await menu('import-lexicon');
    await click(/^Import$/);
    await go('Concepts');
    await choose(...texts);
    await timeSteps(bench, window, name, {
      'link the concepts': () => click(/^Link to Concepticon/).then(() => click(/^Link [\d,]+ concepts/)),
      align: () => menu('import-corpus').then(() => click(/^Import$/)),
      'list doubtful places': () => go('Data').then(() => click(/^Check the alignment/)),
    });
    await window.close();
  }
}
