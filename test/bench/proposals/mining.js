// Mining: accuracy against curated Romance lists on language pairs left out of the fit, and speed at scale.
import { memoise } from '../../../core/collections.ts';
import { MINING_THRESHOLD } from '../../../core/contract/proposals.ts';
import { seeded } from '../../../core/stats/random.ts';
import { inherited, inventedWord } from '../../support/families.js';
import { tempFile } from '../../support/kinword.js';
import { timedCommandLine } from '../measure.js';
import { fitMining, scoreMining } from './fit-mining.js';
import { candidatesIn, CORPORA, curatedRelatives } from './romance.js';

const TYPES = 100_000;

export async function miningAccuracy({ report, full }) {
  const relatives = curatedRelatives();
  const heldOut = (results, kind) =>
    memoise((pair) =>
      fitMining(
        results.filter(({ languages }) => languages !== pair),
        kind,
      ),
    );
  const corpora = { NTREX: await candidatesIn('NTREX', relatives), Bible: await candidatesIn('Bible', relatives) };
  const weightsFor = heldOut(Object.values(corpora).flat(), 'corpus');
  for (const [name, results] of Object.entries(corpora))
    for (const threshold of [MINING_THRESHOLD, 0.8])
      report(`Mined from ${name} at ${threshold}`, scoreMining(results, weightsFor, threshold));
  if (!full) return;
  const unaligned = await candidatesIn('NTREX', relatives, false);
  report(
    'Mined from the vocabularies of NTREX',
    scoreMining(unaligned, heldOut(unaligned, 'vocabulary'), MINING_THRESHOLD),
  );
}

/** Two invented vocabularies, half of whose words are related by regular changes. */
function vocabularies() {
  const random = seeded(1);
  const word = () => inventedWord(random, 3 + Math.floor(random() * 3));
  const [first, second, planted] = [new Set(), new Set(), new Set()];
  while (first.size < TYPES || second.size < TYPES) {
    const own = word();
    const isKin = random() < 0.5;
    const [a, b] = [own.join(''), inherited(isKin ? own : word(), 'Bera').join('')];
    if (first.has(a) || second.has(b)) continue;
    first.add(a);
    second.add(b);
    if (isKin) planted.add(`${a} ${b}`);
  }
  const rows = [...[...first].map((form) => `Ava\t${form}`), ...[...second].sort().map((form) => `Bera\t${form}`)];
  return { file: tempFile('words.tsv', `language\tform\n${rows.join('\n')}`), planted };
}

export async function miningSpeed({ report, full }) {
  const kinword = timedCommandLine();
  for (const name of full ? ['NTREX', 'Bible'] : ['NTREX']) {
    await kinword('new', `${name}.kinword`);
    await kinword('import', 'corpus', `${name}.kinword`, ...CORPORA[name], '--name', name);
    const { result, ...cost } = await kinword('suggest', `${name}.kinword`, '--accept');
    report(`suggest --accept, ${name} in five languages`, { ...cost, proposals: result.proposals });
  }
  const { file, planted } = vocabularies();
  await kinword('new', 'large.kinword');
  await kinword('import', 'lexicon', 'large.kinword', file);
  const cost = await kinword('suggest', 'large.kinword');
  const { proposals } = (await kinword('list', 'large.kinword', 'proposals')).result;
  const right = proposals.filter(({ a, b }) => planted.has(`${a} ${b}`)).length;
  report('suggest, 100,000 × 100,000 invented words', {
    ...cost,
    precision: right / proposals.length,
    recall: right / planted.size,
  });
}
