import { execFile, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { promisify } from 'node:util';
import type { PythonStatus } from '#core/contract/language-models.ts';
import { UserError } from '#core/errors.ts';
import { kinwordHome } from '../../environment.ts';

const WINDOWS = process.platform === 'win32';
const PYTHON_SITE = 'https://www.python.org/downloads/';
const TOO_OLD = 'that version';
const LIST_MISSING = `
import importlib.metadata, importlib.util, sys
missing = [name for name in ("torch", "tokenizers", "onnx") if not importlib.util.find_spec(name)]
if "tokenizers" not in missing and not importlib.metadata.version("tokenizers").startswith("0."):
    missing.append("tokenizers below version 1")
print("${TOO_OLD}" if sys.version_info < (3, 10) else ", ".join(missing))`;

/** Python cannot read inside the packaged app's archive, so there the folder lies beside it. */
function trainingFolder(): string {
  for (let at = import.meta.dirname; at !== path.dirname(at); at = path.dirname(at)) {
    const folder = path.join(at, 'training');
    if (fs.existsSync(path.join(folder, 'train.py'))) return folder;
  }
  throw new UserError('This copy of Kinword lacks its training folder. Install it again.');
}

/** KINWORD_PYTHON if it is set; otherwise Kinword's own environment, and then the system's Python. */
export async function findPython(): Promise<PythonStatus> {
  const environment = path.join(kinwordHome(), 'python');
  const own = path.join(environment, ...(WINDOWS ? ['Scripts', 'python.exe'] : ['bin', 'python']));
  const system = WINDOWS ? ['py', 'python'] : ['python3', 'python'];
  const named = process.env['KINWORD_PYTHON'];
  const commands = [
    ...(named ? [] : [`${system[0]} -m venv "${environment}"`]),
    `"${named || own}" -m pip install -r "${path.join(trainingFolder(), 'requirements.txt')}"`,
  ];
  let problem = '';
  for (const python of named ? [named] : [own, ...system]) {
    const missing = await promisify(execFile)(python, ['-E', '-c', LIST_MISSING], {
      timeout: 20_000,
      cwd: trainingFolder(),
    }).then(
      ({ stdout }) => stdout.trim(),
      () => null,
    );
    if (missing === '') return { python, problem: '', commands };
    if (missing) problem ||= `${python} lacks ${missing}`;
  }
  const isAbsent = !problem || problem.endsWith(TOO_OLD);
  problem ||= named ? `KINWORD_PYTHON names "${named}", which does not run` : 'no Python was found';
  const source = isAbsent ? ` Python is free: download it from ${PYTHON_SITE} and install it.` : '';
  return {
    python: null,
    problem: `Training a neural model needs Python 3.10 or later with PyTorch, and ${problem}.${source} An n-gram model needs neither.`,
    commands,
  };
}

export async function requirePython(): Promise<string> {
  const { python, problem, commands } = await findPython();
  if (!python) throw new UserError(`${problem} To get PyTorch, run: ${commands.join(' && ')}`);
  return python;
}

/** Runs the trainer and yields its events. If this process ends, the trainer's input closes and it saves and stops. */
export async function* runTrainer(python: string, args: string[]): AsyncGenerator<unknown> {
  const threads = process.env['KINWORD_THREADS'];
  const child = spawn(python, ['-B', path.join(trainingFolder(), 'train.py'), ...args], {
    env: { ...process.env, PYTHONUTF8: '1', ...(threads && { OMP_NUM_THREADS: threads, RAYON_NUM_THREADS: threads }) },
    // In a group of its own, it outlives a Ctrl+C for long enough to save.
    detached: !WINDOWS,
    windowsHide: true,
  });
  let errors = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => (errors = (errors + text).slice(-2000)));
  const failed = new Promise<unknown>((resolve) =>
    child.on('error', resolve).on('close', (code) => resolve(code !== 0)),
  );
  try {
    for await (const line of readline.createInterface(child.stdout)) if (line.startsWith('{')) yield JSON.parse(line);
    if (await failed)
      throw new UserError(
        `Training failed: ${errors.trim().split('\n').at(-1) || 'Python was stopped, perhaps for lack of memory.'}`,
      );
  } finally {
    child.stdin.destroy();
  }
}
