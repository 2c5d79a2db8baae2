// Replaces an open project's file at random moments, as a synced folder does, while edits go on.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { seeded } from '../../core/stats/random.ts';

/** It runs in a thread of its own, so that it can fall in the middle of a commit. */
async function replace({ from, to, inPlace, delay }) {
  await setTimeout(delay);
  if (inPlace) fs.writeFileSync(to, fs.readFileSync(from));
  else {
    fs.copyFileSync(from, `${to}.sync`);
    fs.renameSync(`${to}.sync`, to);
  }
  parentPort.postMessage('done');
}

/** Returns how many edits were acknowledged, and how often a commit of ours ran into a file being overwritten. */
export async function replaceRepeatedly(times, seed) {
  const [{ startEngine, tempFolder }, { contentOf }] = await Promise.all([
    import('./kinword.js'),
    import('./content.js'),
  ]);
  const random = seeded(seed);
  const ana = await startEngine({ interactive: true });
  const theirs = path.join(tempFolder(), 'theirs.kinword');
  const sync = new Worker(import.meta.filename);
  const acknowledged = [];
  const totals = { edits: 0, collisions: 0 };
  const add = async ({ call }, form) => (
    await call('words.type', { words: [{ language: 'ro', form }] }),
    acknowledged.push(form)
  );
  try {
    await add(ana, 'first');
    for (let round = 0; round < times; round++) {
      // The colleague starts from the shared file, so that both have the same number of commits now and then.
      fs.copyFileSync(ana.file, theirs);
      const bea = await startEngine({ file: theirs, annotator: 'Bea', home: ana.home });
      for (let i = 0; i <= round % 3; i++) await add(bea, `theirs ${round} ${i}`);
      await bea.close();

      let replaced = false;
      sync.once('message', () => (replaced = true));
      sync.postMessage({ from: theirs, to: ana.file, inPlace: round % 2 === 0, delay: random() * 25 });
      for (let i = 0, after = round % 4; !replaced || after-- > 0; i++) {
        await add(ana, `mine ${round} ${i}`);
        totals.edits++;
        await setTimeout(random() * 4);
      }
      assert.equal((await ana.call('project.info')).replaced, true, `round ${round}`);
      await ana.call('project.merge').catch((error) => assert.match(error.message, /damaged/));
      // Two programs that write into one file at once spoil it. The colleague still has her copy, and it is synced again.
      const lacking = (file) =>
        new Set(acknowledged).difference(new Set(contentOf(file, ['word']).word.map(({ form }) => form)));
      if ((await ana.call('project.info')).replaced || lacking(ana.file).size) {
        assert.equal(round % 2, 0, 'a file that is renamed into place is never spoiled');
        if (!(await ana.call('project.info')).replaced)
          assert.ok([...lacking(ana.file)].every((form) => form.startsWith('theirs')));
        totals.collisions++;
        fs.copyFileSync(theirs, ana.file);
        await ana.call('project.merge');
      }
      assert.deepEqual([...lacking(ana.file)], [], `round ${round}`);
    }
  } finally {
    await Promise.all([sync.terminate(), ana.close()]);
  }
  return totals;
}

if (!isMainThread) parentPort.on('message', replace);
