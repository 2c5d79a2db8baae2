// Kills a writer at random moments and checks what it leaves. Run as a script, this file is that writer.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { seeded } from '../../core/stats/random.ts';
import { Project } from '../../db/project.ts';
import { startEngine, tempFolder, tempHome } from './kinword.js';

const IMPORTED = 600;

async function write(file, home, round) {
  const { call } = await startEngine({ file, home, interactive: true });
  const importing = async () => {
    for (let i = 0; ; i++) {
      const [list, name] = [path.join(home, 'list.tsv'), `import ${round} ${i}`];
      fs.writeFileSync(
        list,
        `language\tform\tcogid\n${Array.from({ length: IMPORTED }, (_, n) => `${name}\tword${n}\t${1 + (n % 50)}`).join('\n')}`,
      );
      await call('lexicon.import', { files: [list] });
      fs.writeSync(1, `${name}\n`);
      process.send('busy');
    }
  };
  void importing();
  for (let i = 0; ; i++) {
    await call('words.type', { words: [{ language: 'ro', form: `edit ${round} ${i}` }] });
    fs.writeSync(1, `edit ${round} ${i}\n`);
    // An import gives way to edits, so they come in bursts.
    await setTimeout(i % 20 ? 1 : 80);
  }
}

/** Returns how many edits and imports were acknowledged, and how many kills fell inside an import or a commit. */
export async function killRepeatedly(kills, seed) {
  const [random, home] = [seeded(seed), tempHome()];
  const totals = { edits: 0, imports: 0, duringImport: 0, duringCommit: 0 };
  let file;
  for (let round = 0; round < kills; round++) {
    // A fresh project now and then keeps the checks quick.
    if (round % 5 === 0)
      file = await startEngine({ home }).then(async (kinword) => (await kinword.close(), kinword.file));
    const writer = fork(import.meta.filename, [file, home, String(round)], {
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
      env: { ...process.env, TMPDIR: tempFolder() },
    });
    const output = writer.stdout.toArray();
    const ended = once(writer, 'exit');
    await Promise.race([once(writer, 'message'), ended]);
    await setTimeout(random() * 400);
    writer.kill('SIGKILL');
    assert.deepEqual(await ended, [null, 'SIGKILL'], 'the writer ran until it was killed');
    const acknowledged = Buffer.concat(await output)
      .toString()
      .split('\n')
      .slice(0, -1);

    totals.duringCommit += Number(fs.existsSync(`${file}-journal`));
    const reader = new Project(file, 'read', home);
    totals.duringImport += Number(reader.store.value('SELECT staging FROM project') >= 0);
    reader.close();
    const project = new Project(file, 'write', home);
    const { store } = project;
    assert.equal(store.value('PRAGMA integrity_check'), 'ok');
    const forms = new Set(store.column("SELECT form FROM word WHERE form LIKE 'edit%'"));
    const imports = store.query(
      `SELECT name, (SELECT count(*) FROM word JOIN member ON member.word = word.id WHERE word.language = language.id) AS size FROM language WHERE name LIKE 'import%'`,
    );
    for (const { size } of imports) assert.equal(size, IMPORTED, 'no import is half there');
    assert.equal(store.value('SELECT count(*) FROM wordRows'), forms.size + imports.length * IMPORTED);
    for (const line of acknowledged) {
      assert.ok(forms.has(line) || imports.some(({ name }) => name === line), `"${line}" was acknowledged`);
      totals[forms.has(line) ? 'edits' : 'imports']++;
    }
    project.close();
  }
  return totals;
}

if (import.meta.main) await write(...process.argv.slice(2));
