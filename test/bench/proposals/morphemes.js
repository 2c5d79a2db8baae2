// Morphemes: their sets within and across concepts beside LingPy and LingRex, and their boundaries. No list's family is in its fit.
import { unique, Vocabulary } from '#core/collections.ts';
import { BOUNDARY } from '#core/phonology/segments.ts';
import { BOUNDARY_THRESHOLD } from '#core/contract/proposals.ts';
import { joinAcrossConcepts } from '#core/proposals/morphemes/across.ts';
import { proposeBoundaries } from '#core/proposals/morphemes/boundaries.ts';
import { markedBoundaries } from '#core/proposals/morphemes/boundary-evidence.ts';
import { detectCognates } from '#core/proposals/wordlist/detect.ts';
import { partialBCubed } from '#core/proposals/wordlist/partial-scores.ts';
import { sum } from '#core/stats/basic.ts';
import { datasetWords, morphemesOf, tableWords } from '../../fit/detection/lexibank.js';
import { blindly, boundaryLists, fitAcross, fitBoundaries, rootLists } from '../../fit/detection/morphemes.js';
import { colexificationsIn, wordsByFamily } from '../../fit/detection/roots.js';
import { labelsOf, weightsWithout } from './held-out.js';
import { processorTime, runPeer } from './peers.js';

const FAMILY = 'Sino-Tibetan';

const score = (words, labels, gold) =>
  partialBCubed(words.map((word, i) => ({ word: word.word, gold: word[gold], test: labels[i] }))).f;

function peerWords(morphemes) {
  const sets = new Vocabulary();
  return [...Map.groupBy(morphemes, ({ word }) => word).values()].map((parts) => ({
    language: parts[0].language,
    concept: parts[0].concept,
    sounds: parts.flatMap(({ sounds }) => [BOUNDARY, ...sounds]).slice(1),
    gold: parts.map(({ gold }) => 1 + sets.id(gold)),
  }));
}

export async function morphemeSets({ report, python }) {
  const weights = await weightsWithout(FAMILY);
  const families = [...wordsByFamily()].filter(([family]) => family !== FAMILY);
  const [sinitic, ...others] = rootLists();
  const across = { weights: fitAcross(others, families, weights), colexifications: colexificationsIn(families) };
  const lists = {
    Sinitic: sinitic.words,
    Burmish: morphemesOf(datasetWords('mannburmish')),
    Lalo: morphemesOf(tableWords('comparative/reconstruction/yanglalo.tsv', 'COGIDS')),
    Bai: morphemesOf(tableWords('wordlists/gold/D_training_Bai-110-09.tsv', 'PARTIALID')),
  };
  for (const [name, words] of Object.entries(lists)) {
    const hasRoots = words === sinitic.words;
    const within = processorTime(() => detectCognates(words, blindly(words), weights));
    const peer =
      python &&
      (await runPeer(python, 'detection-peer.py', peerWords(words), '--partial', ...(hasRoots ? ['--across'] : [])));
    report(`${name} morphemes, within concepts`, {
      f: score(words, labelsOf(within.result), 'gold'),
      seconds: within.seconds,
      ...(peer && {
        peerF: score(words, peer.labels.flat(), 'gold'),
        peerFByItsOwnScorer: peer.f,
        peerSeconds: peer.seconds,
      }),
    });
    if (!hasRoots) continue;
    const joined = processorTime(() => joinAcrossConcepts(words, within.result, blindly(words), across));
    report(`${name} morphemes, across concepts`, {
      f: score(words, labelsOf(joined.result), 'root'),
      fWithoutJoining: score(words, labelsOf(within.result), 'root'),
      seconds: within.seconds + joined.seconds,
      ...(peer && { peerF: score(words, peer.labelsAcross.flat(), 'root'), peerSeconds: peer.secondsAcross }),
    });
  }
}

export function boundaries({ report }) {
  const lists = boundaryLists();
  for (const { name, family, words } of lists) {
    const weights = fitBoundaries(lists.filter((list) => list.family !== family));
    const tenth = new Set(unique(words.map(({ concept }) => concept)).filter((_, n) => n % 10 === 0));
    for (const [given, concepts] of [
      ['none', new Set()],
      ['a tenth of the concepts', tenth],
    ]) {
      const entries = words.map((word) => (concepts.has(word.concept) ? { ...word, sounds: word.written } : word));
      const counts = (word) => word.marked && !concepts.has(word.concept);
      const found = proposeBoundaries(entries, BOUNDARY_THRESHOLD, weights).filter(({ entry }) => counts(words[entry]));
      const proposed = found.flatMap(({ entry, sounds }) =>
        markedBoundaries(sounds).map((place) => words[entry].boundaries.includes(place)),
      );
      const right = proposed.filter(Boolean).length;
      const all = sum(words.filter(counts).map((word) => word.boundaries.length));
      report(`Boundaries, ${name} left out, ${given} marked`, {
        precision: right / proposed.length,
        recall: right / all,
      });
    }
  }
}
