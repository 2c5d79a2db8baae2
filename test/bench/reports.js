// A report of 5,000 cases, each with a note and a quoted pair of sentences, in every format.
import fs from 'node:fs';
import path from 'node:path';
import { range } from '#core/collections.ts';
import { pairId } from '#db/ids.ts';
import { Project } from '#db/project.ts';
import { commit } from '#db/steps.ts';
import { AWKWARD } from '../support/report-samples.js';
import { timedCommandLine } from './measure.js';

const CASES = 5000;
const NOTE = 'The Spanish word narrowed in the sixteenth century, while the Portuguese one kept its general sense.';

async function addCases(file, home) {
  const project = new Project(file, 'write', home);
  await project.write((store) =>
    commit(store, { label: 'Add cases', annotator: 'Ana' }, (writer) => {
      const languages = ['Spanish', 'Portuguese'].map((name) => writer.create('language', name, { name }));
      for (const i of range(CASES)) {
        const [a, b] = languages.map((language, side) =>
          writer.create('word', `w${i}-${side}`, {
            language,
            form: `palabra${i}`,
            ipa: 'paˈlaβɾa',
            senses: [{ gloss: `sense ${side}` }],
          }),
        );
        const quotes = [
          {
            a: `Esta es la palabra${i} en una frase de ejemplo.`,
            b: `Esta é a palavra${i} numa frase de exemplo.`,
            source: 'typed',
          },
        ];
        const note = i % 50 ? NOTE : AWKWARD[(i / 50) % AWKWARD.length];
        writer.create('pair', pairId(a, b), {
          a,
          b,
          relation: 'related',
          meaning: 'false-friend',
          shift: 'narrowing',
          note,
          quotes,
        });
      }
    }),
  );
  project.close();
}

export default async function (bench) {
  const kinword = timedCommandLine();
  await kinword('new', 'cases.kinword');
  await addCases(path.join(kinword.cwd, 'cases.kinword'), kinword.home);
  for (const format of ['html', 'pdf', 'docx', 'latex', 'xlsx']) {
    const run = await kinword('report', 'cases.kinword', '--format', format, '--out', `report.${format}`);
    const fileMegabytes = fs.statSync(path.join(kinword.cwd, `report.${format}`)).size / 2 ** 20;
    bench.report(`${CASES} cases as ${format}`, { ...run, fileMegabytes });
  }
}
