import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { range } from '#core/collections.ts';
import { corrected, layoutOf, rowsOf, wholeTexts } from '#core/corpus/sentence-alignment/corrections.ts';
import { UserError } from '#core/errors.ts';
import { seeded } from '#core/stats/random.ts';
import { alignTranslations } from '#core/corpus/sentence-alignment/rows.ts';
import { declaration, scoreRows, spoil } from '../support/translations.js';

const align = (texts, keepsLines) =>
  alignTranslations(
    texts.map((paragraphs) => ({ label: 'a', tag: '', paragraphs })),
    keepsLines,
    () => {},
  );

function f1Of(first, second, keepsLines) {
  const rows = align(
    [first, second].map((lines) => lines.map(({ text }) => text)),
    keepsLines,
  );
  return scoreRows(
    rows.map(({ cells }) => cells.map((own) => own.join(' '))),
    first,
    second,
  ).groups;
}

test('merged, split and dropped lines are aligned in any script', () => {
  const scores = ['rus', 'cmn_hans', 'jpn', 'arb', 'hin', 'tha', 'amh'].map((code, seed) => {
    const rows = declaration('eng', code);
    return f1Of(
      spoil(
        rows.map(([a]) => a),
        0,
        1,
      ),
      spoil(
        rows.map(([, b]) => b),
        0.04,
        seed,
      ),
      false,
    );
  });
  assert.ok(
    scores.every((score) => score > 0.9) && scores.reduce((a, b) => a + b) / scores.length > 0.97,
    String(scores),
  );
});

test('a missing preface and a missing chapter do not throw a book off', () => {
  const random = seeded(1);
  const word = (n, base) => String.fromCodePoint(...range(4).map((k) => base + (Math.floor(n / 9 ** k) % 9) * 2));
  const sentences = range(1500).map(() => range(3 + Math.floor(random() * 20)).map(() => Math.floor(3000 ** random())));
  const [first, second] = [0x61, 0x10d0].map((base) =>
    sentences.map(
      (words) =>
        `${words
          .filter(() => random() > 0.1)
          .map((n) => word(n, base))
          .join(' ')}.`,
    ),
  );
  assert.ok(f1Of(spoil(first, 0, 1).slice(150), spoil(second, 0.02, 2).toSpliced(700, 300), true) > 0.98);
});

test('aligning and correcting never lose, add or reorder a word, and a layout restores the lines', async () => {
  const text = fc.array(
    fc.array(fc.constantFrom('Ab', 'cd.', 'Efg!', '7', '…'), { minLength: 1 }).map((words) => words.join(' ')),
    { minLength: 1, maxLength: 4 },
  );
  const correction = fc.record({
    action: fc.constantFrom('up', 'down', 'detach', 'join', 'split', 'confirm'),
    line: fc.integer({ min: 1, max: 5 }),
    column: fc.nat(2),
  });
  const property = fc.property(
    fc.array(text, { minLength: 2, maxLength: 3 }),
    fc.array(correction),
    (texts, corrections) => {
      let rows = align(texts, false);
      for (const own of corrections)
        try {
          rows = corrected(rows, own);
        } catch (error) {
          assert.ok(error instanceof UserError);
        }
      assert.deepEqual(
        wholeTexts(rows),
        texts.map((paragraphs) => paragraphs.join(' ')),
      );
      assert.deepEqual(rowsOf(layoutOf(rows), wholeTexts(rows)), rows);
      assert.ok(rows.every(({ cells }) => cells.flat().length));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
