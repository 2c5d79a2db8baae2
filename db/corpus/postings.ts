import fs from 'node:fs';
import path from 'node:path';
import { BLOCKS, blockStart } from '#core/corpus/index.ts';
import { eachChunk, NumberFile, readNumbers } from './number-file.ts';

/** Postings held in memory at once. A longer text is read several times, each time for some of its types. */
const AT_ONCE = 2 ** 24;

function postingStartsOf(tokens: string, types: number): Uint32Array {
  const starts = new Uint32Array(types + 1);
  eachChunk(tokens, (chunk) => {
    for (let i = 0; i < chunk.length; i++) starts[chunk[i]! + 1]!++;
  });
  for (let type = 0; type < types; type++) starts[type + 1]! += starts[type]!;
  return starts;
}

/** Appends the blocks that some sentences lie in, each followed by how many of them do. */
function countByBlock(sentences: Uint32Array, from: number, to: number, ends: Uint32Array, counts: NumberFile): void {
  for (let i = from, block = 0; i < to;) {
    const first = i;
    while (ends[block]! <= sentences[i]!) block++;
    while (i < to && sentences[i]! < ends[block]!) i++;
    counts.push(block);
    counts.push(i - first);
  }
}

/**
 * From a text's tokens, writes the sentence of each token of each type, and each type's count in each block.
 * Returns where each type's postings start.
 */
export function writePostings(folder: string, types: number, atOnce = AT_ONCE): Uint32Array {
  const file = (name: string) => path.join(folder, name);
  const [sentenceStarts, starts] = [readNumbers(file('starts')), postingStartsOf(file('tokens'), types)];
  const ends = Uint32Array.from({ length: BLOCKS }, (_, block) => blockStart(block + 1, sentenceStarts.length - 1));
  const [blockStarts, blockCounts] = [new NumberFile(file('block-starts')), new NumberFile(file('block-counts'))];
  const commonest = starts.reduce((most, start, type) => Math.max(most, start - (starts[type - 1] ?? 0)), 0);
  const postings = new Uint32Array(Math.max(commonest, Math.min(atOnce, starts[types]!)));
  const next = starts.slice();
  fs.writeFileSync(file('postings'), '');
  for (let done = 0; done < types;) {
    const [first, base] = [done, starts[done]!];
    while (done < types && starts[done + 1]! - base <= postings.length) done++;
    const last = done - 1;
    let reached = 0;
    eachChunk(file('tokens'), (chunk, from) => {
      let sentence = reached;
      for (let i = 0; i < chunk.length; i++) {
        const type = chunk[i]!;
        if (type < first || type > last) continue;
        while (sentenceStarts[sentence + 1]! <= from + i) sentence++;
        postings[next[type]!++ - base] = sentence;
      }
      reached = sentence;
    });
    fs.appendFileSync(file('postings'), new Uint8Array(postings.buffer, 0, (starts[done]! - base) * 4));
    for (let type = first; type <= last; type++) {
      blockStarts.push(blockCounts.length);
      countByBlock(postings, starts[type]! - base, starts[type + 1]! - base, ends, blockCounts);
    }
  }
  blockStarts.push(blockCounts.length);
  blockStarts.close();
  blockCounts.close();
  return starts;
}
