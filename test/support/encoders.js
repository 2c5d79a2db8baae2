// Tiny encoders with random weights, for tests that need an encoder but no sense from it.
import fs from 'node:fs';
import path from 'node:path';
import { ModelStore } from '#models/store/models.ts';
import { root, tempFolder, tempHome } from './kinword.js';

const FIXTURES = path.join(root, 'test/fixtures/encoders');

export const ANSWERS = JSON.parse(fs.readFileSync(path.join(FIXTURES, 'answers.json'), 'utf8'));

/** A model's folder: `bert`, `distilbert`, `xlm-roberta` or `onnx`, with one of the fixtures' `modules` if given. */
export function tinyEncoder(kind = 'bert', modules = '') {
  const folder = path.join(tempFolder(), `tiny-${kind}`);
  const copy = (from, to = '') => fs.cpSync(path.join(FIXTURES, from), path.join(folder, to), { recursive: true });
  if (kind === 'onnx') {
    copy('bert.onnx', 'model.onnx');
    copy('bert/config.json', 'config.json');
  } else copy(kind);
  for (const name of ['tokenizer.json', 'tokenizer_config.json']) copy(name, name);
  if (modules) copy(`modules/${modules}`);
  return folder;
}

export const modelIn = (folder, home = tempHome()) => new ModelStore(home).addFolder(folder);

/** A new KINWORD_HOME whose default encoder is the tiny BERT. */
export async function homeWithEncoder() {
  const home = tempHome();
  await modelIn(tinyEncoder(), home);
  return home;
}

/** Sets variables of the environment until the test ends. */
export function setEnvironment(t, values) {
  const before = { ...process.env };
  Object.assign(process.env, values);
  t.after(() => {
    for (const name of Object.keys(values))
      if (name in before) process.env[name] = before[name];
      else delete process.env[name];
  });
}

const electron = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? path.join(root, 'node_modules/electron/dist');

/** Electron's software GPU, as a value for VK_DRIVER_FILES. */
export const SWIFTSHADER = path.join(electron, 'vk_swiftshader_icd.json');
