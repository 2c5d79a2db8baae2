// Other programs judge the exports. Each test is skipped where its judge is missing: Debian has mrbayes, ncl-tools
// and beast2-mcmc, and KINWORD_PEERS names a Python with pycldf and LingPy.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from '@playwright/test';
import { data, needsData } from '../support/kinword.js';
import { projectOf } from '../support/lexicon-files.js';
import { randomLexicon } from '../support/random-lexicon.js';

const PYTHON = process.env.KINWORD_PEERS;
const BEAST = '/usr/share/beast2-mcmc';
const lacks = (program) => spawnSync('which', [program]).status !== 0;

function run(program, args, options) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 28, ...options });
  assert.equal(status, 0, (stdout + stderr).slice(-2000));
  return stdout + stderr;
}

const projects = [];
test.beforeAll(async () => {
  projects.push(...[0, 3, 21].map((seed) => projectOf(randomLexicon(seed))));
  for (const file of needsData.skip ? [] : ['comparative/liusinitic.zip', 'wordlists/cldf/saenkoromance']) {
    projects.push(projectOf());
    await projects.at(-1).import(data(file));
  }
});

const sizeOf = (file) => /NTAX=(\d+) NCHAR=(\d+)/.exec(fs.readFileSync(file, 'utf8')).slice(1);

test('MrBayes runs a chain on our NEXUS', async () => {
  test.skip(lacks('mb'));
  for (const project of projects)
    for (const program of ['mrbayes', 'splitstree']) {
      const file = await project.export('nexus', { for: program, loans: 'separate' });
      if (sizeOf(file)[0] < 4) continue;
      const partition = program === 'mrbayes' ? 'set partition=concepts' : '';
      const input = [
        'set autoclose=yes nowarn=yes',
        'execute x.nexus',
        partition,
        'mcmc ngen=200 nruns=1 nchains=1',
        'quit\n',
      ].join('\n');
      const log = run('mb', [], { input, cwd: path.dirname(file) });
      assert.doesNotMatch(log, /error/i);
      assert.match(log, /Analysis completed/);
    }
});

test('the NEXUS Class Library accepts our NEXUS, but for the data type that only BEAST has', async () => {
  test.skip(lacks('NEXUSvalidator'));
  for (const project of projects)
    for (const program of ['splitstree', 'mrbayes', 'beast']) {
      const file = await project.export('nexus', { for: program });
      fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('DATATYPE=BINARY', 'DATATYPE=STANDARD'));
      assert.doesNotMatch(run('NEXUSvalidator', [file]), /error|warning/i);
    }
});

test('BEAST 2 reads our NEXUS as binary data, with a partition for each concept', async () => {
  test.skip(!fs.existsSync(BEAST));
  for (const project of projects) {
    const file = await project.export('nexus', { for: 'beast' });
    const log = run('java', ['-cp', `${BEAST}/*:/usr/share/java/*`, 'beast.base.parser.NexusParser', file]);
    const [taxa, sites] = sizeOf(file);
    assert.match(log, new RegExp(`${taxa} taxa\\s+${sites} sites[^]*dataType="binary"`));
    assert.equal(log.match(/^Filter /gm).length, fs.readFileSync(file, 'utf8').match(/CHARSET/g).length);
  }
});

const LINGPY = `
import sys, lingpy
words = lingpy.Wordlist(sys.argv[1])
ref = "cogids" if "cogids" in words.header else "cogid"
if sys.argv[2] == "align": lingpy.Alignments(words, ref=ref, transcription="form")
print("words", len(words))`;

test('pycldf validates our CLDF, and LingPy loads our word list with its alignments', async () => {
  test.skip(!PYTHON);
  for (const [i, project] of projects.entries()) {
    assert.equal(
      run(PYTHON, ['-m', 'pycldf', 'validate', path.join(await project.export('cldf'), 'cldf-metadata.json')]),
      '',
    );
    // The random projects have links to morphemes that their words lack.
    const log = run(PYTHON, ['-c', LINGPY, await project.export('edictor'), i < 3 ? 'load' : 'align']);
    assert.match(log, new RegExp(`^words ${project.store.count('word')}$`, 'm'));
    assert.doesNotMatch(log, /WARNING/);
  }
});

test('a lexicon from FieldWorks comes back byte for byte', async () => {
  test.skip(Boolean(needsData.skip));
  const [project, file] = [projectOf(), data('wordlists/lift/Sena.lift')];
  await project.import(file);
  assert.ok(fs.readFileSync(await project.export('lift')).equals(fs.readFileSync(file)));
});
