import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '../support/fixtures.js';
import { commandLine, root, tempFolder, tempHome } from '../support/kinword.js';

test.describe.configure({ timeout: 20 * 60_000 });
test.skip(process.platform !== 'linux', 'The paths below are those of Linux.');

const run = (program, args, options) =>
  execFileSync(program, args, { cwd: root, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], ...options });
const isPdf = (file) => fs.existsSync(file) && fs.readFileSync(file, 'latin1').startsWith('%PDF');

/** Installs a .deb and returns the folder that stands for /. Without root, or beside a user's own copy, it only unpacks. */
function install(deb) {
  if (process.getuid() === 0 && !fs.existsSync('/opt/Kinword')) {
    run('dpkg', ['--install', deb]);
    installed = true;
    return '/';
  }
  const folder = tempFolder();
  run('dpkg-deb', ['--extract', deb, folder]);
  return folder;
}

let installed = false;
test.afterAll(() => installed && run('dpkg', ['--purge', 'kinword']));

test('the app from the .deb does the main job, with a model, eSpeak and PDF', async ({ start }) => {
  const folder = tempFolder();
  // Playwright drives the app through the inspector, which a release turns off.
  run('npm', [
    'run',
    'package',
    '--',
    '--dir',
    `-c.directories.output=${folder}`,
    '-c.electronFuses.enableNodeCliInspectArguments=true',
  ]);
  const binaries = fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.node'));
  expect(binaries.filter((name) => !/linux.x64/.test(name.replace('linux-unpacked', '')))).toEqual([]);
  run(process.execPath, ['scripts/deb.mjs', folder]);
  const system = install(path.join(folder, fs.globSync('*.deb', { cwd: folder })[0]));
  const entry = fs.readFileSync(path.join(system, 'usr/share/applications/kinword.desktop'), 'utf8');
  const executable = path.join(system, /^Exec=(\S+)/m.exec(entry)[1]);
  const home = tempHome({ models: true });
  commandLine({ home }).json('models', 'add', 'default');

  const { page, choose, go } = await start({ executable, home });
  await choose(path.join(folder, 'sample.kinword'));
  await page.getByRole('button', { name: /^Try the sample/ }).click();
  await expect(page.getByText('1,763 words')).toBeVisible();
  await go('Intelligibility');
  await page.getByLabel('Form').selectOption('sound');
  await page.getByLabel('Meaning').selectOption('contextual');
  await page.getByRole('button', { name: 'Compute the scores' }).click();
  await expect(page.getByRole('button', { name: /listeners: 0\.\d+/ })).toHaveCount(40, { timeout: 300_000 });
  await go('Divergence');
  await expect(page.getByRole('gridcell').first()).toBeVisible({ timeout: 300_000 });
  await go('Reports');
  for (const format of ['pdf', 'docx', 'xlsx']) {
    await choose(path.join(folder, `report.${format}`));
    await page.getByLabel('Format', { exact: true }).selectOption(format);
    await page.getByRole('button', { name: 'Export…' }).click();
    await expect.poll(() => fs.existsSync(path.join(folder, `report.${format}`)), { timeout: 120_000 }).toBe(true);
  }
  expect(isPdf(path.join(folder, 'report.pdf'))).toBe(true);
});

const SOURCES = {
  'npm pack': (folder) => path.join(folder, run('npm', ['pack', '--silent', '--pack-destination', folder]).trim()),
  'a git URL': () => `git+${pathToFileURL(root)}#${run('git', ['rev-parse', 'HEAD']).trim()}`,
};

for (const [name, source] of Object.entries(SOURCES))
  test(`the command line installs from ${name} and does the main job`, () => {
    const cwd = tempFolder();
    const env = {
      ...process.env,
      KINWORD_HOME: tempHome({ models: true }),
      ONNXRUNTIME_NODE_INSTALL: 'skip',
      DISPLAY: '',
    };
    run('npm', ['install', '--prefix', cwd, source(cwd)], { cwd, env });
    const kinword = (...args) =>
      JSON.parse(run(path.join(cwd, 'node_modules/.bin/kinword'), [...args, '--json'], { cwd, env }));
    kinword('new', 'p.kinword', '--sample');
    kinword('models', 'add', 'default');
    expect(
      kinword('intelligibility', 'p.kinword', '--form', 'sound', '--meaning', 'contextual').scores.filter(
        ({ score }) => score > 0,
      ),
    ).toHaveLength(20);
    kinword('judge', 'p.kinword', 'ro:drept', 'it:diritto', 'accept');
    kinword('report', 'p.kinword', '--format', 'pdf', '--out', 'report.pdf');
    expect(isPdf(path.join(cwd, 'report.pdf'))).toBe(true);
  });
