import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { Cache } from '#db/cache.ts';
import { entriesIn } from '#db/cache/eviction.ts';
import { CacheTable } from '#db/cache/table.ts';
import { StoredText } from '#db/corpus/text-reader.ts';
import { TextWriter } from '#db/corpus/text-writer.ts';
import { readRecording, storeRecording } from '#db/imported/contents.ts';
import { tempHome } from '../support/kinword.js';

const entriesOf = (home) => entriesIn(path.join(home, 'cache'));

/** Makes every entry a minute older. */
function age(home) {
  for (const { file, used } of entriesOf(home)) fs.utimesSync(file, new Date(used - 60_000), new Date(used - 60_000));
}

test('values come back as they were written', async () => {
  const cache = new Cache(tempHome());
  const [text, number] = [fc.string({ unit: 'grapheme' }), fc.double().filter((x) => !Object.is(x, -0))];
  const value = fc.record(
    {
      words: fc.array(fc.tuple(fc.oneof(text, fc.constant('__proto__')), number)).map((pairs) => new Map(pairs)),
      seen: fc.array(text).map((items) => new Set(items)),
      vector: fc.float32Array().map((values) => values.subarray(1)),
      starts: fc.uint32Array(),
      gaps: fc.array(fc.constantFrom(null, undefined, 2 ** 53)),
    },
    { noNullPrototype: true },
  );
  const check = (written) => {
    cache.write('test', 'key', written);
    assert.deepEqual(cache.read('test', 'key'), written);
  };
  await fc.assert(fc.property(value, check), { seed: 1, numRuns: 40 });
});

test('the least recently used entries are evicted, but not imported data or what a running job has used', () => {
  const home = tempHome();
  const cache = new Cache(home);
  const sound = Buffer.alloc(50_000, 1);
  const recording = storeRecording(cache.imported, sound);
  const kept = () => entriesOf(home).map(({ file }) => path.parse(file).name);
  cache.setLimit(25_000);
  for (const key of ['a', 'b', 'c', 'd']) {
    cache.write('test', key, new Uint8Array(10_000));
    age(home);
  }
  cache.read('test', 'a');
  cache.sweep();
  assert.deepEqual(kept(), ['d', 'a']);

  age(home);
  const release = cache.hold();
  cache.has('test', 'd');
  new Cache(home).setLimit(0);
  assert.deepEqual(kept(), ['d']);
  release();
  cache.sweep();
  assert.equal(cache.bytes, 0);
  assert.deepEqual(readRecording(cache.imported, recording), sound);
});

test('an evicted index is built again, even under a reader that has it open', () => {
  const cache = new Cache(tempHome());
  const writer = new TextWriter(cache, 'ro');
  // The long line crosses the pieces in which a text is read.
  const lines = ['Ţara mea', '', 'țară '.repeat(200_000).trim(), 'mea 𐌰'];
  writer.add(lines);
  const { hash } = writer.finish(new Map([['țara', 'țară']]));
  const all = (text) => [text.types, text.names, text.lemmas, text.tokens, text.postings(1), text.sentence(3)];
  const [before, open] = [all(new StoredText(cache, hash)), new StoredText(cache, hash)];
  assert.equal(open.sentences, 4);
  cache.shrinkTo(0);
  assert.equal(cache.bytes, 0);
  assert.deepEqual(all(open), before);
});

test('a damaged entry or table counts as missing', () => {
  const home = tempHome();
  const cache = new Cache(home);
  const table = new CacheTable(cache, 'test', 'table');
  cache.write('test', 'key', { text: 'long enough to cut' });
  table.write([['a', Float32Array.of(1)]]);
  assert.deepEqual(table.read(['a', 'b']), new Map([['a', Float32Array.of(1)]]));
  for (const { file } of entriesOf(home))
    if (file.endsWith('.cbor')) fs.truncateSync(file, 10);
    else fs.writeFileSync(path.join(file, 'table.sqlite'), 'no database '.repeat(100));
  assert.deepEqual([cache.read('test', 'key'), table.read(['a']).size], [undefined, 0]);
  table.write([['b', 2]]);
  assert.equal(table.read(['b']).get('b'), 2);
});
