// Imports and exports in this process, without an engine, which makes hundreds of round trips quick.
import path from 'node:path';
import { dataCommands } from '../../core/contract/data.ts';
import { openDatabase } from '../../db/connection.ts';
import { commit } from '../../db/steps.ts';
import { Store } from '../../db/store.ts';
import { exportLexicon, exportLosses } from '../../electron/engine/data/exports/export.ts';
import { importFiles } from '../../electron/engine/data/lexicon.ts';
import fs from 'node:fs';
import { startEngine, tempFile, tempFolder } from './kinword.js';

const empty = await startEngine();
await empty.close();

const NAMES = { edictor: 'x.tsv', cldf: 'x' };

/** A new project with these records, given by table. */
export function projectOf(tables = {}) {
  const store = new Store(openDatabase(tempFile('p.kinword', fs.readFileSync(empty.file)), false));
  store.db.pragma('synchronous = OFF');
  const edit = (work, kind = 'edit', label = 'A change') => commit(store, { label, annotator: 'Ana', kind }, work);
  edit((writer) =>
    Object.entries(tables).forEach(([table, rows]) =>
      rows.forEach(({ id, ...values }) => writer.create(table, id, values)),
    ),
  );
  const apply = ({ label, added, revived, updates, removed }) =>
    edit(
      (writer) => {
        for (const { table, id, values } of [...added, ...revived]) writer.create(table, id, values);
        for (const { table, id, values } of updates) writer.update(table, id, values);
        for (const { table, id } of removed) writer.remove(table, id);
      },
      'import',
      label,
    );
  const job = { project: async () => store, progress() {}, apply };
  const checked = (command, input) => dataCommands[command].input.parse(input);
  return {
    store,
    edit,
    losses: (format, more) => exportLosses(job, checked('lexicon.losses', { format, ...more })),
    async export(format, { out = path.join(tempFolder(), NAMES[format] ?? `x.${format}`), ...more } = {}) {
      await exportLexicon(job, checked('lexicon.export', { format, out, ...more }));
      return out;
    },
    import: async (file, more) =>
      (await importFiles(job, checked('lexicon.import', { files: [file], ...more }))).summary,
  };
}
