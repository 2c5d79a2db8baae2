import fs from 'node:fs';
import { createRequire } from 'node:module';

const source = fs.readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe-core finds on the page, a line for each rule. */
export async function violations(page, options = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(source);
  const found = await page.evaluate(
    (rules) => window.axe.run(document, { resultTypes: ['violations'], iframes: false, ...rules }),
    options,
  );
  return found.violations.map(({ id, impact, nodes }) => `${impact} ${id} at ${nodes[0].html.slice(0, 150)}`);
}
