// Compares n-gram models with KenLM's files.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { ArpaReader } from '#core/language-models/arpa-read.ts';
import { writeArpa } from '#core/language-models/arpa-write.ts';
import { trainNgram } from '#core/language-models/kneser-ney.ts';
import { scoreSentences } from '#core/language-models/model.ts';

const text = (file) => fs.readFileSync(file, 'utf8');
export const lines = (file) => text(file).trimEnd().split('\n');
export const arpaOf = (model) => Buffer.concat([...writeArpa(model)]).toString();
export const near = (found, expected, within, what = '') =>
  assert.ok(Math.abs(found - expected) <= within, `${what} ${found} is not ${expected}`);

export function parse(arpa, { tokens, piece = 2 ** 16 } = {}) {
  const [reader, bytes] = [new ArpaReader('model.arpa', tokens), Buffer.from(arpa)];
  for (let at = 0; at < bytes.length; at += piece) reader.add(bytes.subarray(at, at + piece));
  return reader.finish();
}

const entries = (arpa) =>
  new Map(
    arpa
      .split('\n')
      .map((line) => line.split('\t'))
      .filter(([, gram]) => gram)
      .map(([probability, gram, backoff = 0]) => [gram, [gram === '<s>' ? 0 : Number(probability), Number(backoff)]]),
  );

/** In `scores`, the column after `token` says whether it is unknown, and the last is its log₁₀ probability. */
export async function assertScores(model, sentences, scores) {
  const [header, ...expected] = lines(scores).map((line) => line.split('\t'));
  const unknown = header.indexOf('token') + 1;
  for (const arpa of [text(model), arpaOf(parse(text(model)))]) {
    const scored = await scoreSentences(parse(arpa), lines(sentences), { unit: 'hartleys', pretokenised: true });
    const found = scored.flatMap(({ words, end }) => [...words, { surprisal: end, unknown: false }]);
    assert.equal(found.length, expected.length);
    expected.forEach((cells, i) => {
      near(found[i].surprisal, -cells.at(-1), 1e-5, cells.join(' '));
      assert.equal(found[i].unknown, cells[unknown] === '1');
    });
  }
}

export function assertTraining(training, model) {
  const found = entries(arpaOf(trainNgram(lines(training), { order: 3, pretokenised: true })));
  const expected = entries(text(model));
  assert.equal(found.size, expected.size);
  for (const [gram, values] of expected) values.forEach((value, i) => near(found.get(gram)[i], value, 2e-6, gram));
}
