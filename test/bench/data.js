import fs from 'node:fs';
import path from 'node:path';
import { data, needsData, tempFile } from '../support/kinword.js';
import { wordList } from './inputs.js';
import { timedCommandLine, timedProgram } from './measure.js';

export default async function (bench) {
  const kinword = timedCommandLine();
  const python = (...args) => bench.python && timedProgram(bench.python, args, { cwd: kinword.cwd, json: false });
  const cldf = (...args) => python('-m', 'pycldf', ...args);
  let projects = 0;
  async function imported(kind, ...args) {
    const project = `${projects++}.kinword`;
    await kinword('new', project);
    return [project, await kinword('import', kind, project, ...args)];
  }

  const lists = [50, 500].map((concepts) => [
    `${concepts * 100} words`,
    tempFile('list.tsv', wordList(100, concepts, 3)),
  ]);
  if (!needsData.skip) lists.push(['IE-CoR', data('wordlists/cldf/iecor/cldf-metadata.json')]);
  for (const [name, file] of lists) {
    const [project, run] = await imported('lexicon', file);
    bench.report(`import, ${name}`, {
      ...run,
      ...(name === 'IE-CoR' && { peerSeconds: (await cldf('createdb', file, 'peer.db'))?.seconds }),
    });
    for (const format of ['edictor', 'cldf', 'xlsx', 'lift', 'nexus'])
      bench.report(
        `export ${format}, ${name}`,
        await kinword(
          'export',
          project,
          '--format',
          format,
          '--out',
          `${project}.${format === 'edictor' ? 'tsv' : format}`,
        ),
      );
    if (!bench.python) continue;
    await cldf('validate', path.join(`${project}.cldf`, 'cldf-metadata.json'));
    const loaded = await python('-c', 'import lingpy, sys; print(len(lingpy.Wordlist(sys.argv[1])))', `${project}.tsv`);
    bench.report(`pycldf accepts our CLDF and LingPy loads our TSV, ${name}`, {
      words: run.result.words,
      loadedByLingPy: Number(loaded.result),
      lingPySeconds: loaded.seconds,
    });
  }

  if (needsData.skip) return;
  const tmx = data('parallel-formats/tmx/opus/en-es.first600.tmx');
  const [, head, units, tail] = /^([^]*?<body>)([^]*)(<\/body>[^]*)$/.exec(fs.readFileSync(tmx, 'utf8'));
  for (const copies of [20, 200]) {
    const [, run] = await imported(
      'corpus',
      tempFile('memory.tmx', head + units.repeat(copies) + tail),
      '--name',
      'tmx',
    );
    bench.report(`import TMX, ${run.result.sentences} units`, run);
  }
  const [, bible] = await imported(
    'corpus',
    ...['Romanian', 'Italian', 'French', 'Spanish', 'Portuguese'].map((name) => data(`corpora/bible/${name}.txt.gz`)),
    '--name',
    'Bible',
  );
  bench.report('import the Bible in five languages', bible);
}
