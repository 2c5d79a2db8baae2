// Gathers the licences of every package that ships in the app into out/third-party-licences.txt.
import fs from 'node:fs';
import path from 'node:path';
import { root } from './bootstrap.mjs';

/** Development packages whose code is bundled into the window. */
const BUNDLED =
  /^node_modules\/(svelte|clsx|echarts|zrender|tslib|@lucide\/svelte|d3-geo|d3-array|internmap|topojson-client|world-atlas|marked|minisearch|stemmer|github-slugger)$/;

/** @type {{ packages: Record<string, { dev?: boolean, peer?: boolean, version?: string, license?: string }> }} */
const lock = JSON.parse(fs.readFileSync(path.join(root, 'package-lock.json'), 'utf8'));

const notices = Object.entries(lock.packages).flatMap(([folder, { dev, peer, version, license = 'see below' }]) => {
  if (!folder || ((dev || peer) && !BUNDLED.test(folder)) || !fs.existsSync(path.join(root, folder))) return [];
  const texts = fs
    .readdirSync(path.join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice|thirdpartynotices)/i.test(entry.name))
    .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), 'utf8').trim());
  return [`${folder.replace(/.*node_modules\//, '')} ${version} (${license})`, ...texts].join('\n\n');
});

const credits = ['resources/dictionary', 'resources/sample', 'core/text/catalogues'].map((folder) =>
  fs.readFileSync(path.join(root, folder, 'README.md'), 'utf8'),
);
fs.writeFileSync(
  path.join(root, 'out/third-party-licences.txt'),
  [...credits, ...notices].join(`\n\n${'='.repeat(78)}\n\n`),
);
