// npm run bench -- [AREA…] [--full] [--out FILE] [--pictures FOLDER]
import fs from 'node:fs';
import os from 'node:os';
import { parseArgs } from 'node:util';

const AREAS = [
  'start',
  'workflow',
  'preparing',
  'word-list',
  'comprehension',
  'curation',
  'data',
  'alignment',
  'safety',
  'proposals',
  'comparison',
  'divergence',
  'models',
  'intelligibility',
  'reports',
  'language-models',
  'density',
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { full: { type: 'boolean' }, out: { type: 'string' }, pictures: { type: 'string' } },
});
const unknown = positionals.find((area) => !AREAS.includes(area));
if (unknown) throw new Error(`There is no benchmark "${unknown}", only: ${AREAS.join(', ')}.`);

const rows = [];
const short = (value) => (typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value);

console.log(`${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, Node ${process.versions.node}`);
for (const area of positionals.length ? positionals : AREAS) {
  console.log(`\n## ${area}`);
  const bench = {
    /** Whether to include the slow runs: the largest inputs, and training. */
    full: Boolean(values.full),
    /** Where to save screenshots, if anywhere. */
    pictures: values.pictures,
    /** A Python that has the peers, if one was named. */
    python: process.env.KINWORD_PEERS,
    /** Reports figures. `seconds` and `megabytes` are ours, and `peerSeconds` adds the ratio. */
    report(name, { result: _result, ...figures }) {
      if (figures.peerSeconds) figures.ratio = figures.peerSeconds / figures.seconds;
      rows.push({ area, name, ...figures });
      console.log(
        `${name}: ${Object.entries(figures)
          .map(([key, value]) => `${key} ${short(value)}`)
          .join(', ')}`,
      );
    },
  };
  try {
    await (await import(`./${area}.js`)).default(bench);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
if (values.out) fs.writeFileSync(values.out, JSON.stringify(rows, null, 2));
// A benchmark that failed may have left its window open.
process.exit();
