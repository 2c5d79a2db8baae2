// Sentence alignment, through the command line, on translations whose lines were merged, split and dropped.
import fs from 'node:fs';
import zlib from 'node:zlib';
import { cleanLine } from '../../core/corpus/clean.ts';
import { mean } from '../../core/stats/basic.ts';
import { data, needsData, tempFile } from '../support/kinword.js';
import { declaration, encipher, scoreRows, spoil } from '../support/translations.js';
import { timedCommandLine, timedProgram } from './measure.js';

function read(file) {
  const bytes = fs.readFileSync(data(file));
  return (file.endsWith('.gz') ? zlib.gunzipSync(bytes) : bytes).toString().split('\n').map(cleanLine);
}
const news = (code) => read(`corpora/ntrex/newstest2019-ref.${code}.txt`);
const prince = (code) => read(`corpora/petit-prince/le_petit_prince_${code}.txt`);
const bible = (name) => read(`corpora/bible/${name}.txt.gz`);

const GALE_CHURCH = `
import json, sys
from nltk.translate.gale_church import align_blocks
print(json.dumps(align_blocks(*[[len(line) for line in open(name, encoding="utf-8")] for name in sys.argv[1:]])))`;

/** None of these pairs of languages was looked at when the aligner's constants were chosen. */
const SETS = {
  NTREX: () =>
    [
      ['spa', 'ces'],
      ['deu', 'hrv'],
      ['swe', 'ita'],
    ].map((pair) => pair.map(news)),
  'Le Petit Prince': () =>
    [
      ['ro', 'sv'],
      ['pt', 'hr'],
      ['nl', 'sk'],
    ].map((pair) => pair.map(prince)),
  'Le Petit Prince, one text enciphered': () => [[prince('sv'), prince('pt').map(encipher)]],
  'the Universal Declaration in eight scripts': () =>
    ['cmn_hant', 'pes_1', 'ben', 'tel', 'hye', 'mya', 'lao', 'tir'].map((code) =>
      [0, 1].map((k) => declaration('spa', code).map((cells) => cells[k])),
    ),
};

export default async function (bench) {
  if (needsData.skip) return;
  const kinword = timedCommandLine();
  await kinword('new', 'p.kinword');
  const filesOf = (texts) => texts.map((lines) => tempFile('text.txt', lines.map(({ text }) => text).join('\n')));
  async function aligned(texts, unit) {
    const run = await kinword(
      'import',
      'corpus',
      'p.kinword',
      ...filesOf(texts),
      '--name',
      'a',
      '--replace',
      '--languages',
      'A,B',
      '--align',
      unit,
    );
    const { lines } = (await kinword('resources', 'doubtful', 'p.kinword', 'a', '--all')).result;
    const { groups, links, wrong } = scoreRows(
      lines.map(({ sentences }) => sentences.map((own) => own.join(' '))),
      ...texts,
    );
    const shown = lines.map((_, i) => [i - 1, i, i + 1].some((near) => lines[near]?.doubtful));
    const doubtful = lines.filter((line) => line.doubtful).length / lines.length;
    return {
      ...run,
      groups,
      links,
      doubtful,
      wrong: wrong.filter(Boolean).length,
      shown: wrong.filter((is, i) => is && shown[i]).length,
    };
  }

  for (const [name, pairs] of Object.entries(SETS))
    for (const [spoiled, rates] of [
      ['one text', [0, 0.05]],
      ['both texts', [0.04, 0.04]],
    ])
      for (const unit of bench.full ? ['sentences', 'lines'] : ['sentences']) {
        const runs = [];
        for (const [k, pair] of pairs().entries())
          runs.push(
            await aligned(
              pair.map((lines, side) => spoil(lines, rates[side], 10 * k + side + 3)),
              unit,
            ),
          );
        const of = (figure) => runs.map((run) => run[figure]);
        bench.report(`align ${unit}, ${name}, ${spoiled} spoiled`, {
          f1: mean(of('groups')),
          lowest: Math.min(...of('groups')),
          linkF1: mean(of('links')),
          doubtful: mean(of('doubtful')),
          errorsShown: mean(of('shown')) / mean(of('wrong')),
        });
      }

  for (const verses of [8000, 24_562]) {
    const texts = ['Romanian', 'Croatian'].map((name, side) =>
      spoil(bible(name).slice(0, verses), 0.03 * side, side + 1),
    );
    const { seconds, megabytes, groups } = await aligned(texts, 'sentences');
    bench.report(`align sentences, ${verses} verses of the Bible`, { seconds, megabytes, f1: groups });
  }

  if (!bench.python) return;
  const texts = ['ro', 'sv'].map((code, side) => spoil(prince(code), 0.05 * side, side + 3));
  const [{ seconds, links }, peer] = [
    await aligned(texts, 'lines'),
    await timedProgram(bench.python, ['-c', GALE_CHURCH, ...filesOf(texts)]),
  ];
  const right = peer.result.filter(([a, b]) => texts[0][a].from.some((line) => texts[1][b].from.includes(line))).length;
  const all = texts[1].flatMap(({ from }) => from).length;
  bench.report('align lines beside the Gale–Church aligner of NLTK', {
    seconds,
    peerSeconds: peer.seconds,
    linkF1: links,
    peerLinkF1: (2 * right) / (all + peer.result.length),
  });
}
