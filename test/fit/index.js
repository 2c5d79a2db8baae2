// npm run fit -- [NAME…] [--check]
// Each other file of this folder is a fit. Its first lines state its data, and its default export is an async function
// that returns the weights for each JSON file, by the file's path in the repository.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';

const PLACES = 4;
const root = path.resolve(import.meta.dirname, '../..');
const fits = fs
  .readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.js') && file !== 'index.js')
  .map((file) => path.basename(file, '.js'))
  .sort();

const { values, positionals } = parseArgs({ allowPositionals: true, options: { check: { type: 'boolean' } } });
const unknown = positionals.find((name) => !fits.includes(name));
if (unknown) {
  console.error(`There is no fit "${unknown}", only: ${fits.join(', ')}.`);
  process.exit(2);
}

function rounded(key, value) {
  if (typeof value !== 'number') return value;
  if (!Number.isFinite(value)) throw new Error(`The weight "${key}" came out as ${value}.`);
  return Number(value.toFixed(PLACES));
}

for (const name of positionals.length ? positionals : fits) {
  const files = await (await import(`./${name}.js`)).default();
  for (const [file, weights] of Object.entries(files)) {
    const filepath = path.join(root, file);
    const text = await format(JSON.stringify(weights, rounded, 2), { ...(await resolveConfig(filepath)), filepath });
    const same = fs.existsSync(filepath) && fs.readFileSync(filepath, 'utf8') === text;
    if (!same && values.check) process.exitCode = 1;
    else if (!same) fs.writeFileSync(filepath, text);
    console.log(`${name}: ${file} ${same ? 'is unchanged' : values.check ? 'differs from the fit' : 'was rewritten'}`);
  }
}
