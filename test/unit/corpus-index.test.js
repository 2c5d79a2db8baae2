import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { blockStart, tokensOf } from '../../core/corpus/index.ts';
import { tokenise } from '../../core/text/tokenise.ts';
import { Cache } from '../../db/cache.ts';
import { writePostings } from '../../db/corpus/postings.ts';
import { StoredText } from '../../db/corpus/text-reader.ts';
import { TextWriter } from '../../db/corpus/text-writer.ts';
import { tempHome } from '../support/kinword.js';

test('an index gives back each sentence, its tokens, their postings and their counts by block', async () => {
  const cache = new Cache(tempHome());
  const word = fc.constantFrom('casa', 'Casa', 'l’eau', 'ţară', 'țară', '12', 'мир', '𐌰', 'x-y');
  const lines = fc.array(
    fc.array(word).map((words) => words.join(' ')),
    { minLength: 1, maxLength: 250, size: 'max' },
  );
  const check = (sentences, atOnce) => {
    const writer = new TextWriter(cache, 'ro');
    writer.add(sentences.slice(0, 3));
    writer.add(sentences.slice(3));
    const text = new StoredText(cache, writer.finish().hash);
    // As for a text too long to invert at once.
    writePostings(text.ensureIndex(), text.types.length, atOnce);
    const keys = sentences.map((sentence) => tokenise(sentence, 'ro').map(({ key }) => key));
    sentences.forEach((sentence, i) => {
      assert.equal(text.sentence(i), sentence);
      assert.deepEqual(
        [...tokensOf(text, i)].map((type) => text.types[type]),
        keys[i],
      );
    });
    text.types.forEach((key, type) => {
      const expected = keys.flatMap((own, i) => own.filter((other) => other === key).map(() => i));
      assert.deepEqual([...text.postings(type)], expected);
      const blockOf = (line) => [...Array(100).keys()].findLast((block) => blockStart(block, keys.length) <= line);
      const byBlock = [...Map.groupBy(expected, blockOf)].flatMap(([block, { length }]) => [block, length]);
      assert.deepEqual([...text.spread(type)], byBlock);
    });
  };
  await fc.assert(fc.property(lines, fc.integer({ min: 1, max: 2000 }), check), { seed: 1, numRuns: 15 });
});
