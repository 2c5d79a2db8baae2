import fs from 'node:fs';
import path from 'node:path';
import { whole } from '#core/text/numbers.ts';
import { cellOf } from '../../../core/intelligibility/run.ts';
import { sum } from '../../../core/stats/basic.ts';
import { startEngine } from '../../support/kinword.js';
import { timed, timedCommandLine, timedProgram } from '../measure.js';
import { CORPORA, FAMILIES, LEXICON, longCorpus } from './corpora.js';

/** From nothing to 20 scores, as four commands with an empty cache. */
async function study(files, ...options) {
  const kinword = timedCommandLine();
  const steps = [
    await kinword('new', 'p.kinword'),
    await kinword('import', 'lexicon', 'p.kinword', LEXICON),
    await kinword('import', 'corpus', 'p.kinword', ...files, '--name', 'c', '--languages', FAMILIES.romance.join()),
    await kinword('intelligibility', 'p.kinword', ...options),
  ];
  const figures = {
    seconds: sum(steps.map(({ seconds }) => seconds)),
    lexiconSeconds: steps[0].seconds + steps[1].seconds,
    indexSeconds: steps[2].seconds,
    scoreSeconds: steps[3].seconds,
    megabytes: Math.max(...steps.map(({ megabytes }) => megabytes)),
  };
  return { kinword, figures, run: steps[3].result };
}

/** Beside the pipeline as one would first write it, and beside the same with each word stemmed only once. */
export async function besidePython(bench, name, { files = FAMILIES.romance.map(CORPORA[name]), plain = true } = {}) {
  const { figures, run } = await study(files, ...'--matching stem --stop-list published --names'.split(' '));
  if (!bench.python) return bench.report(`import, index and 20 scores, ${name}`, figures);
  for (const REMEMBER_STEMS of plain ? ['', 'yes'] : ['yes']) {
    const script = path.join(import.meta.dirname, 'pipeline.py');
    const peer = await timedProgram(bench.python, [script, LEXICON, ...files], {
      env: { ...process.env, REMEMBER_STEMS },
    });
    const gaps = peer.result.map(({ speaker, listener, score }) =>
      Math.abs(score - cellOf(run, speaker, listener).score),
    );
    bench.report(
      `import, index and 20 scores, ${name}, beside ${REMEMBER_STEMS ? 'Python that remembers stems' : 'plain Python'}`,
      {
        ...figures,
        peerSeconds: peer.seconds,
        peerMegabytes: peer.megabytes,
        widestGap: Math.max(...gaps),
      },
    );
  }
}

/** A long corpus, and then what someone at the window waits for. */
export async function atScale(bench, size) {
  const files = longCorpus(size);
  const { kinword, figures, run } = await study(files);
  const name = `${whole(size)} sentences × 5`;
  bench.report(name, figures);
  const file = path.join(kinword.cwd, 'p.kinword');
  const { call, close } = await startEngine({ file, home: kinword.home, interactive: true });
  const time = async (command, input) => (await timed(() => call(command, input))).seconds;
  await call('intelligibility.runs');
  const pairs = await timed(() => call('intelligibility.pairs', { run: run.id, speaker: 'es', listener: 'it' }));
  const examples = [];
  for (const { a, b, spellings } of pairs.result.slice(0, 20))
    examples.push(await time('pair.examples', { a, b, spellings, corpus: 'c' }));
  const [{ a, b }] = pairs.result;
  await call('pairs.judge', { a: { id: a }, b: { id: b }, values: { meaning: 'false-friend' } });
  const afterVerdict = await time('intelligibility.score');
  const added = { a: { language: 'es', form: 'dijo' }, b: { language: 'it', form: 'disse' } };
  await call('pairs.judge', { ...added, values: { relation: 'related' } });
  bench.report(`${name}, afterwards`, {
    cellSeconds: pairs.seconds,
    firstConcordanceSeconds: examples[0],
    slowestLaterConcordanceSeconds: Math.max(...examples.slice(1)),
    rescoreAfterVerdictSeconds: afterVerdict,
    rescoreAfterNewWordsSeconds: await time('intelligibility.score'),
  });
  await close();
  for (const folder of [path.dirname(files[0]), path.join(kinword.home, 'cache')])
    fs.rmSync(folder, { recursive: true });
}
