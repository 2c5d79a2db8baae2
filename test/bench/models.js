// Each device's speed, whole contextual jobs beside PyTorch, and a copy with its data.
// KINWORD_DEVICE picks the device. KINWORD_RELEASED is the scripts/kinword.mjs of another version to compare with.
import fs from 'node:fs';
import path from 'node:path';
import { addFromHub } from '../../electron/engine/resources/hub.ts';
import { data, MODEL_HOME, tempHome } from '../support/kinword.js';
import { timedCommandLine } from './measure.js';
import { contextualJob } from './models/contextual.js';

async function copyWithData(bench) {
  const ana = timedCommandLine();
  const bibles = ['Spanish', 'Italian', 'French', 'Portuguese', 'Romanian'].map((name) =>
    data(`corpora/bible/${name}.txt.gz`),
  );
  await ana('new', 'p.kinword');
  await ana('import', 'corpus', 'p.kinword', ...bibles, '--name', 'Bible', '--languages', 'es,it,fr,pt,ro');
  const { result: stored, ...showing } = await ana('storage');
  bench.report('storage', { ...showing, importedMB: stored.importedBytes / 1e6, cacheMB: stored.cacheBytes / 1e6 });
  const saving = await ana('copy', 'p.kinword', 'whole.kinword', '--with-data');
  bench.report('a copy with five Bibles', {
    ...saving,
    fileMB: fs.statSync(path.join(ana.cwd, 'whole.kinword')).size / 1e6,
  });
  const ben = timedCommandLine({ home: tempHome(), cwd: ana.cwd });
  for (const time of ['first', 'again'])
    bench.report(`opening it elsewhere, ${time}`, await ben('info', 'whole.kinword'));
}

export default async function (bench) {
  await copyWithData(bench);
  const model = await addFromHub(MODEL_HOME, 'default');
  const { devices, provider } = (await timedCommandLine()('models', 'check')).result;
  for (const { device, wordsPerSecond, reason } of devices)
    bench.report(device, wordsPerSecond ? { wordsPerSecond } : { reason });
  await contextualJob(bench, model, {
    name: 'Spanish–Italian divergence in half of NTREX',
    languages: ['es', 'it'],
    lines: 1000,
    command: ['divergence', '--languages', 'es,it'],
  });
  if (bench.full || provider !== 'cpu')
    await contextualJob(bench, model, {
      name: 'all 20 intelligibility scores in NTREX',
      languages: ['es', 'it', 'fr', 'pt', 'ro'],
      lines: 1997,
      command: ['intelligibility'],
    });
}
