// Cognate detection in word lists: accuracy on families left out of the fit, and speed, both beside LingPy.
import { detectCognates, NOTHING_DECIDED } from '#core/proposals/wordlist/detect.ts';
import { bCubed } from '#core/stats/agreement.ts';
import { mean, sum } from '#core/stats/basic.ts';
import { bantu, everyNth, GOLD, untouchedLists } from '../../fit/detection/lists.js';
import { COMPOUNDS } from '../../fit/detection/train.js';
import { manyVarieties } from '../../support/dialects.js';
import { asTable } from '../../support/families.js';
import { data, tempFile } from '../../support/kinword.js';
import { timedCommandLine } from '../measure.js';
import { labelsOf, preparedLists, weightsWithout } from './held-out.js';
import { processorTime, runPeer } from './peers.js';

const score = (words, labels) => bCubed(words.map(({ language, gold }, i) => ({ language, gold, test: labels[i] })));

function run(words, weights) {
  const { result, seconds } = processorTime(() => detectCognates(words, NOTHING_DECIDED, weights));
  return { ...score(words, labelsOf(result)), seconds };
}

/** The weights for toned compounds were chosen on Sino-Tibetan lists, so lists are also scored without them. */
function withoutCompounds({ pairs, cores }) {
  return {
    cores,
    pairs: { ...pairs, of: Object.fromEntries(Object.entries(pairs.of).filter(([name]) => !(name in COMPOUNDS))) },
  };
}

async function command(name, file) {
  const kinword = timedCommandLine();
  await kinword('new', 'list.kinword');
  await kinword('import', 'lexicon', 'list.kinword', file);
  return kinword(name, 'list.kinword');
}

export async function detection({ report, python, full }) {
  const rows = [];
  for (const [n, { name, family, words }] of [...(await preparedLists()), ...(await untouchedLists())].entries()) {
    // LingPy stops at a word whose letters it does not know.
    const stopped = (error) => void report(`${name}, LingPy`, { failed: error.message.trim().split('\n').at(-1) });
    const lean = words.map(({ language, concept, sounds }) => ({ language, concept, sounds }));
    const peer =
      python && (n < GOLD.length || full) ? await runPeer(python, 'detection-peer.py', lean).catch(stopped) : undefined;
    const weights = await weightsWithout(family);
    rows.push({
      ...run(words, weights),
      fWithoutCompounds: run(words, withoutCompounds(weights)).f,
      baseline: score(
        words,
        words.map(({ concept }) => concept),
      ).f,
      ...(peer && { peerF: score(words, peer.labels).f, peerSeconds: peer.seconds }),
    });
    report(`${name}, ${family} left out`, { ...rows.at(-1) });
  }
  for (const [name, part] of [
    ['The seven gold lists', rows.slice(0, GOLD.length)],
    ['The other lists', rows.slice(GOLD.length)],
  ]) {
    const known = (combine, keys) =>
      keys.flatMap((key) => (part.every((row) => key in row) ? [[key, combine(part.map((row) => row[key]))]] : []));
    report(
      name,
      Object.fromEntries([
        ...known(mean, ['f', 'fWithoutCompounds', 'peerF']),
        ...known(sum, ['seconds', 'peerSeconds']),
      ]),
    );
  }
}

export async function largeLists({ report }) {
  const [words, weights] = [bantu(), await weightsWithout('Atlantic-Congo')];
  const all = processorTime(() => labelsOf(detectCognates(words, NOTHING_DECIDED, weights)));
  const labelled = words.map((word, i) => ({ ...word, test: all.result[i] }));
  report('Bantu, all 424 varieties, Atlantic-Congo left out', {
    ...bCubed(labelled),
    seconds: all.seconds,
    fOfEveryTenthVariety: bCubed(everyNth(labelled, 10)).f,
    fOfThoseSearchedAlone: run(everyNth(words, 10), weights).f,
  });
  const { result, ...cost } = await command('evaluate', data('wordlists/cldf/iecor/cldf-metadata.json'));
  report('evaluate, all 160 varieties of IE-CoR (partly in the fit)', { ...cost, words: result.words, f: result.f });
  const invented = manyVarieties(1000, 200, { roots: 12, syllables: 3 });
  report(
    'suggest, 1,000 invented varieties × 200 concepts',
    await command('suggest', tempFile('words.tsv', asTable(invented))),
  );
}
