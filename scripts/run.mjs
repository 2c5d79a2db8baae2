// What the npm scripts do. Each task first gets what it needs from bootstrap.mjs.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {
  ensureDesktop,
  ensureElectron,
  ensureNode,
  ensurePackages,
  FALLBACK_ELECTRON,
  root,
  rootFlags,
} from './bootstrap.mjs';

const SOURCES = ['core', 'db', 'native-models', 'electron', 'renderer'];
const [task, ...args] = process.argv.slice(2);
const node = ensureNode();
// npm has just installed the packages when it prepares an install from git.
if (task !== 'prepare' || !fs.existsSync(path.join(root, 'node_modules'))) ensurePackages();

/** Runs a command and ends this process if it fails. @param {string[]} command @param {import('node:child_process').SpawnSyncOptions} [options] */
function run([program = '', ...rest], options) {
  const { status } = spawnSync(program, rest, { cwd: root, stdio: 'inherit', ...options });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} script */
const tool = (script) => [node, path.join(root, 'node_modules', script)];

function build() {
  const stamp = path.join(root, 'out', '.built');
  const built = fs.statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const inputs = [...SOURCES, 'docs']
    .flatMap((folder) =>
      fs
        .readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' })
        .map((name) => path.join(folder, name)),
    )
    .concat('electron.vite.config.ts', 'package-lock.json');
  if (inputs.every((file) => fs.statSync(path.join(root, file)).mtimeMs < built)) return;
  run([...tool('electron-vite/bin/electron-vite.js'), 'build', '--logLevel', 'warn'], { stdio: ['ignore', 2, 2] });
  fs.writeFileSync(stamp, '');
}

function desktop() {
  const electron = ensureElectron(node);
  return { electron, screen: ensureDesktop(electron) };
}

const userFolder = { cwd: process.env['INIT_CWD'] ?? process.cwd() };
if (task !== 'check') build();

switch (task) {
  case 'start': {
    const { electron, screen } = desktop();
    if (screen.length) console.error('kinword: there is no display, so the window opens on a virtual one');
    run([...screen, electron, root, ...rootFlags, ...args], userFolder);
    break;
  }
  case 'kinword':
    process.chdir(userFolder.cwd);
    process.argv.splice(2, 1);
    await import('./kinword.mjs');
    break;
  case 'test': {
    const { screen } = desktop();
    // A test that waits for ever must fail. --test-force-exit is no help here: it drops a file's last results.
    const limits = ['--test-concurrency=2', '--test-timeout=180000'];
    // Each test file runs in its own process, which would otherwise compile the sources anew.
    const env = { ...process.env, NODE_COMPILE_CACHE: path.join(root, 'node_modules', '.cache', 'node') };
    run([node, '--test', ...limits, 'test/unit/*.test.js', 'test/integration/*.test.js'], { env });
    run([...screen, ...tool('@playwright/test/cli.js'), 'test', 'test/e2e']);
    break;
  }
  case 'test:slow':
    run([...desktop().screen, ...tool('@playwright/test/cli.js'), 'test', 'test/slow', ...args]);
    break;
  case 'screenshots':
    run([...desktop().screen, ...tool('@playwright/test/cli.js'), 'test', 'test/guides', ...args], {
      env: { ...process.env, KINWORD_PICTURES: path.join(root, 'docs/pictures') },
    });
    break;
  case 'bench':
    run([...desktop().screen, node, 'test/bench/index.js', ...args]);
    break;
  case 'fit':
    run([node, 'test/fit/index.js', ...args]);
    break;
  case 'package': {
    ensureElectron(node);
    const fallback = process.env['ELECTRON_OVERRIDE_DIST_PATH'];
    if (fallback) console.error(`kinword: packaging the Electron in ${fallback}; a release needs the official one`);
    const runtime = fallback ? [`-c.electronDist=${fallback}`, `-c.electronVersion=${FALLBACK_ELECTRON.version}`] : [];
    run([node, 'scripts/licences.mjs']);
    run([...tool('electron-builder/cli.js'), '--publish', 'never', ...runtime, ...args]);
    if (process.platform === 'linux' && !args.length) run([node, 'scripts/deb.mjs']);
    break;
  }
  case 'check':
    run([...tool('prettier/bin/prettier.cjs'), '--check', '--log-level', 'warn', '.']);
    run([...tool('eslint/bin/eslint.js'), '--max-warnings', '0', '.']);
    run([...tool('dependency-cruiser/bin/dependency-cruiser.mjs'), ...SOURCES, 'scripts', 'test']);
    run([...tool('typescript/bin/tsc'), '-p', '.']);
    run([...tool('svelte-check/bin/svelte-check'), '--workspace', 'renderer', '--fail-on-warnings']);
    break;
}
