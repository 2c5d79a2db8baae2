// Mixed models beside lme4. KINWORD_RSCRIPT names an Rscript that has lmerTest and jsonlite.
// With KINWORD_WRITE_LME4 set, it also rewrites test/fixtures/lme4.json.
import fs from 'node:fs';
import path from 'node:path';
import { fitMixed } from '#core/stats/mixed/model.ts';
import { root, tempFile } from '../../support/kinword.js';
import { MIXED_CASES, simulate } from '../../support/mixed-cases.js';
import { timed, timedCommandLine, timedProgram } from '../measure.js';

const { KINWORD_RSCRIPT: rscript, KINWORD_WRITE_LME4: rewrite } = process.env;

function fileOf(data) {
  const rows = data.get('item').map((_, i) => [...data.values()].map((column) => column[i]));
  return tempFile('answers.tsv', [[...data.keys()], ...rows].map((row) => row.join('\t')).join('\n'));
}

function lme4(file, { outcome, predictors, random, trials, family = 'linear' }) {
  const terms = [1, ...predictors.map((name) => name.replace('*', ':')), ...random.map((name) => `(1|${name})`)];
  const formula = `${trials ? `cbind(${outcome}, ${trials} - ${outcome})` : outcome} ~ ${terms.join(' + ')}`;
  return timedProgram(rscript, [path.join(import.meta.dirname, 'lme4-driver.R'), file, formula, family]);
}

async function writeFixture() {
  const answers = {};
  for (const [name, [design, formula]] of Object.entries(MIXED_CASES)) {
    const { seconds: _, ...figures } = (await lme4(fileOf(simulate(design)), formula)).result;
    answers[name] = figures;
  }
  fs.writeFileSync(path.join(root, 'test/fixtures/lme4.json'), JSON.stringify(answers));
}

export default async function (bench) {
  if (rscript && rewrite) await writeFixture();
  const kinword = timedCommandLine();
  for (const respondents of [150, 1500]) {
    const data = simulate({ respondents, items: 150, share: 0.2, seed: 9 });
    const file = fileOf(data);
    for (const family of ['linear', 'logistic']) {
      const formula = MIXED_CASES[`${family}, complete`][1];
      const { result, seconds } = await timed(() => fitMixed(data, formula));
      const flags = Object.entries(formula).flatMap(([name, value]) => [`--${name}`, String(value)]);
      const command = await kinword('regress', file, ...flags);
      const peer = rscript && (await lme4(file, formula));
      const title = `A ${family} mixed model of ${result.n.toLocaleString('en')} answers`;
      const gaps = peer?.result.estimates.map((value, j) => Math.abs(value / result.coefficients[j].estimate - 1));
      bench.report(`${title}, fitting only`, {
        seconds,
        ...(peer && { peerSeconds: peer.result.seconds, largestRelativeDifference: Math.max(...gaps) }),
      });
      bench.report(`${title}, from start to exit`, { ...command, ...(peer && { peerSeconds: peer.seconds }) });
    }
  }
}
