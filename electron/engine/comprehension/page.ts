import { hash } from 'node:crypto';
import fs from 'node:fs';
import { zipSync } from 'fflate';
import type { Plan } from '#core/comprehension/experiment/plan.ts';
import { pairLabel, pairName } from '#core/comprehension/stimuli/stimulus.ts';
import { derivedId } from '#db/ids.ts';

const read = (url: string | URL) => fs.readFileSync(new URL(url), 'utf8').replaceAll('\r', '');
const resource = (name: string) => read(import.meta.resolve(`#resources/experiment/${name}`));

/** A browser resumes a session only under the same ID. Rewording the page does not change it. */
const planId = ({ tasks, platform, datapipe }: Plan) => derivedId(JSON.stringify([tasks, platform, datapipe]));

/** The page may run its own script and reach nothing but DataPipe. JATOS loads scripts of its own, so has no policy. */
function policyOf({ platform, datapipe }: Plan, script: string): string {
  if (platform === 'jatos') return '<script src="jatos.js"></script>';
  const rules = [
    "default-src 'none'",
    "style-src 'unsafe-inline'",
    `script-src 'sha256-${hash('sha256', script, 'base64')}'`,
    'media-src data:',
    ...(datapipe ? [`connect-src ${encodeURI(new URL(datapipe.url).origin)}`] : []),
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join('; ')}">`;
}

/** The experiment as one file. `sounds` are its recordings as data URLs, by hash. */
export function experimentPage(plan: Plan, sounds: ReadonlyMap<string, string>): string {
  const library = read(new URL('index.browser.min.js', import.meta.resolve('jspsych'))).replace(
    /^\/\/# sourceMappingURL=.*/m,
    '',
  );
  const own = ['screens.js', 'items.js', 'platforms.js', 'runner.js'].map(resource);
  const script = ['/* jsPsych: (c) Joshua R. de Leeuw and contributors, MIT licence */', library, ...own].join('\n');
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${policyOf(plan, script)}
<title>Experiment</title>
<style>${resource('page.css')}</style>
</head>
<body>
<script id="plan" type="application/json">${JSON.stringify({ ...plan, id: planId(plan) }).replaceAll('<', '\\u003c')}</script>
${[...sounds].map(([key, url]) => `<script id="sound-${key}" type="text/plain">${url}</script>`).join('\n')}
<script>${script}</script>
</body>
</html>
`;
}

/** The page as a JATOS study archive: a folder of assets, and the study's properties in a .jas file. */
export function jatosArchive(plan: Plan, page: string): Uint8Array {
  const id = planId(plan);
  const uuid = (part: string) => hash('md5', id + part).replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-3$3-8$4-');
  const folder = `kinword-${id}`;
  const data = {
    uuid: uuid('study'),
    title: `Translation experiment, ${pairLabel(pairName(plan))}`,
    dirName: folder,
    componentList: [
      { uuid: uuid('page'), title: 'Experiment', htmlFilePath: 'index.html', reloadable: true, active: true },
    ],
    batchList: [
      {
        uuid: uuid('batch'),
        title: 'Default',
        active: true,
        allowedWorkerTypes: ['Jatos', 'PersonalSingle', 'PersonalMultiple', 'GeneralSingle'],
      },
    ],
  };
  const files = {
    [`${folder}/index.html`]: Buffer.from(page),
    [`${folder}.jas`]: Buffer.from(JSON.stringify({ version: '3', data })),
  };
  return zipSync(files, { level: 1 });
}
