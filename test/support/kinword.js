// Runs Kinword for tests and benchmarks: as an engine in this process, or as the command line.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { nodeHost } from '../../electron/cli/host.ts';
import { FEATURES } from '../../electron/engine/features.ts';
import { Engine } from '../../electron/engine/runtime/engine.ts';

export const root = path.resolve(import.meta.dirname, '../..');

/** A path inside the real test data, which lies beside the checkout. */
export const data = (...parts) => path.join(root, '../shared/data', ...parts);

/** Options that skip a test where that data is absent. */
export const needsData = { skip: !fs.existsSync(data()) && 'the test data is not beside the checkout' };

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'kinword-test-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

export const tempFolder = () => fs.mkdtempSync(path.join(scratch, 't'));

/** Writes a file in a new folder and returns its path. */
export function tempFile(name, content) {
  const file = path.join(tempFolder(), name);
  fs.writeFileSync(file, content);
  return file;
}

/** Downloaded models are kept between runs. */
export const MODEL_HOME = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'kinword-test');

/** A new KINWORD_HOME; with `models`, one that shares the downloaded models. */
export function tempHome({ models = false } = {}) {
  const home = tempFolder();
  if (models) fs.mkdirSync(path.join(MODEL_HOME, 'models'), { recursive: true });
  if (models) fs.symlinkSync(path.join(MODEL_HOME, 'models'), path.join(home, 'models'), 'junction');
  return home;
}

/** An engine with a new project open, or `file` if that is given. Close it when done: `t.after(kinword.close)`. */
export async function startEngine({
  file,
  home = tempHome(),
  annotator = 'Ana',
  sample = false,
  interactive = false,
} = {}) {
  const events = [];
  const engine = new Engine(home, { ...nodeHost((event) => events.push(event)), interactive }, FEATURES);
  const call = (name, input = {}, as = annotator) => engine.call(name, input, { annotator: as, id: name });
  const project = file ?? path.join(tempFolder(), 'test.kinword');
  await (file ? call('project.open', { files: [file] }) : call('project.create', { out: project, sample }));
  return { call, events, engine, home, file: project, close: () => engine.close() };
}

/** The built command line, or its source where KINWORD_SOURCE is set, which needs no build. */
export const CLI = path.join(root, process.env.KINWORD_SOURCE ? 'electron/cli/index.ts' : 'scripts/kinword.mjs');

/** A command line with its own home. `run` gives status and output; `json` gives the result, or throws the message. */
export function commandLine({ home = tempHome(), cwd = tempFolder(), env = {} } = {}) {
  const options = { cwd, env: { ...process.env, KINWORD_HOME: home, ...env }, encoding: 'utf8', maxBuffer: 2 ** 30 };
  const run = (...args) => spawnSync(process.execPath, [CLI, ...args], options);
  const json = (...args) => {
    const { status, stdout, stderr } = run(...args, '--json');
    if (status !== 0) throw new Error(stderr.trim());
    return JSON.parse(stdout);
  };
  return { run, json, home, cwd, options };
}
