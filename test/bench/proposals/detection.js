// Cognate detection in word lists: accuracy on families left out of the fit, and speed, both beside LingPy.
import path from 'node:path';
import { memoise } from '../../../core/collections.ts';
import { detectCognates } from '../../../core/proposals/wordlist/detect.ts';
import { morphemes } from '../../../core/phonology/segments.ts';
import { mean, sum } from '../../../core/stats/basic.ts';
import { data, tempFile } from '../../support/kinword.js';
import { timed, timedCommandLine, timedProgram } from '../measure.js';
import { fitDetection, prepare, scoreLabels, scoreWith } from './fit-detection.js';
import { allLists, GOLD } from './lists.js';

async function lingpy(python, words, ...options) {
  const file = tempFile(
    'words.json',
    JSON.stringify(words.map(({ language, concept, sounds }) => [language, concept, sounds])),
  );
  return (await timedProgram(python, [path.join(import.meta.dirname, 'peer.py'), file, ...options])).result;
}

/** A list's morphemes with their sets, where it has a set for each morpheme of a word. */
function partsOf({ words }) {
  const coded = words.flatMap((entry) => {
    const ids = (entry.word.extra.PARTIALID ?? entry.word.extra.PARTIALIDS)?.split(' ');
    const parts = morphemes(entry.sounds);
    return ids?.length === parts.length
      ? { entry, parts: parts.map((sounds, i) => ({ ...entry, sounds, morpheme: i + 1, gold: ids[i] })) }
      : [];
  });
  const joined = coded.map(({ entry, parts }) => ({
    ...entry,
    sounds: parts.flatMap(({ sounds }) => ['+', ...sounds]).slice(1),
  }));
  return { words: coded.flatMap(({ parts }) => parts), joined };
}

async function commandSeconds(command, file) {
  const kinword = timedCommandLine();
  await kinword('new', 'list.kinword');
  await kinword('import', 'lexicon', 'list.kinword', file);
  return kinword(command, 'list.kinword');
}

export async function detection({ report, python, full }) {
  const lists = (await allLists()).map(prepare);
  const modelWithout = memoise((family) => fitDetection(lists.filter((list) => list.family !== family)));
  const rows = [];
  for (const [n, list] of lists.entries()) {
    const isGold = n < GOLD.length;
    // LingPy stops at a word whose letters it does not know.
    const stopped = (error) => void report(`${list.name}, LingPy`, { failed: error.message.trim().split('\n').at(-1) });
    const peer = python && (isGold || full) ? await lingpy(python, list.words).catch(stopped) : undefined;
    const row = {
      ...scoreWith(modelWithout(list.family), list),
      baseline: scoreLabels(
        list.words,
        list.words.map(({ concept }) => concept),
      ).f,
      seconds: (await timed(() => detectCognates(list.words))).seconds,
      ...(isGold && { commandSeconds: (await commandSeconds('evaluate', list.file)).seconds }),
      ...(peer && { peerF: scoreLabels(list.words, peer.labels).f, peerSeconds: peer.seconds }),
    };
    rows.push(row);
    report(`${list.name}, ${list.family} left out`, row);

    const parts = partsOf(list);
    if (!parts.words.length) continue;
    const partPeer = python && (await lingpy(python, parts.joined, '--partial'));
    report(`${list.name}, morphemes`, {
      ...scoreWith(modelWithout(list.family), prepare(parts)),
      ...(partPeer && { peerF: scoreLabels(parts.words, partPeer.labels.flat()).f }),
    });
  }
  for (const [name, part] of [
    ['The seven gold lists', rows.slice(0, GOLD.length)],
    ['The other lists', rows.slice(GOLD.length)],
  ]) {
    const known = (combine, keys) =>
      keys.flatMap((key) => (part.every((row) => key in row) ? [[key, combine(part.map((row) => row[key]))]] : []));
    report(
      name,
      Object.fromEntries([...known(mean, ['f', 'peerF']), ...known(sum, ['seconds', 'commandSeconds', 'peerSeconds'])]),
    );
  }
  const { result, ...cost } = await commandSeconds('evaluate', data('wordlists/cldf/iecor/cldf-metadata.json'));
  report('evaluate, all 160 varieties of IE-CoR (partly in the fit)', { ...cost, words: result.words });
}
