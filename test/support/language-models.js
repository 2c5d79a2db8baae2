import fs from 'node:fs';
import path from 'node:path';
import { root, tempFile, tempFolder } from './kinword.js';

const FIXTURES = path.join(root, 'test/fixtures/language-models');

export const PYTORCH = JSON.parse(fs.readFileSync(path.join(FIXTURES, 'pytorch.json'), 'utf8'));

/** A folder with one of the tiny models. */
export function tinyModel(kind) {
  const folder = path.join(tempFolder(), kind);
  fs.cpSync(path.join(FIXTURES, kind), folder, { recursive: true });
  fs.copyFileSync(path.join(FIXTURES, 'tokenizer.json'), path.join(folder, 'tokenizer.json'));
  return folder;
}

/**
 * A program that speaks the trainer's protocol in place of Python. Its first run in a folder goes on until it is
 * cancelled, and the next delivers the tiny LSTM. The held-out text must be PYTORCH.sentences.
 */
export function standInTrainer() {
  const program = tempFile(
    'python',
    `#!${process.execPath}
    const fs = require('node:fs');
    const [flag, , folder] = process.argv.slice(2);
    const report = (event) => console.log(JSON.stringify(event));
    const curve = [10, 20, 30].map((step) => ({ step, training: 40 / step, validation: 1 + 30 / step }));
    if (flag === '-E') process.exit();
    report({ step: 30, curve });
    if (fs.existsSync(folder + '/checkpoint.pt')) {
      fs.cpSync(${JSON.stringify(tinyModel('lstm'))}, folder, { recursive: true });
      report({ unigram: 100, reference: ${JSON.stringify(PYTORCH.lstm)} });
    } else process.stdin.resume().on('end', () => fs.writeFileSync(folder + '/checkpoint.pt', ''));`,
  );
  fs.chmodSync(program, 0o755);
  return program;
}
