// Reflexes and proto-forms: the edit distance from the real word, with each dataset left out of the fit, beside LingRex.
import { memoise, range } from '#core/collections.ts';
import { Predictor } from '#core/comparison/prediction/predictor.ts';
import { mean, sum } from '#core/stats/basic.ts';
import { levenshtein } from '#core/text/levenshtein.ts';
import { alignList, PROTO_LANGUAGES, reconstructionTask, reflexTasks } from '../../fit/comparison/lists.js';
import { examplesFrom, fitPrediction } from '../../fit/comparison/prediction.js';
import { processorTime } from '../proposals/peers.js';
import { askPeer } from './peer.js';

/** The codings of LingRex's sites that are tried. Each family is compared with whichever does best on it. */
const CODINGS = [{ prosody: true, startend: true }, { prosody: true, startend: true, position: true }, {}];
/** The seeds of the splits. Purus has 22 sets in each, and the peer takes over a minute for one of Romance. */
const SPLITS = { carvalhopurus: 30, yanglalo: 10, meloniromance: 2 };

function answer({ training, questions }, weights) {
  const { sets, compare } = alignList(training);
  const predictorOf = memoise((language) => new Predictor(sets, language));
  return questions.map(
    (set) => predictorOf(set.wanted).predict(compare(set), weights) ?? { sounds: [], confidence: 0 },
  );
}

/** The mean over a language's words, and then over the languages. */
export const distanceOf = ({ questions }, words) =>
  mean(
    [...Map.groupBy(questions.keys(), (n) => questions[n].wanted).values()].map((own) =>
      mean(own.map((n) => levenshtein(words[n], questions[n].answer))),
    ),
  );

function measure(task, weights) {
  const { result, seconds } = processorTime(() => answer(task, weights));
  const judged = result.map(({ sounds, confidence }, n) => ({
    confidence,
    right: Number(!levenshtein(sounds, task.questions[n].answer)),
  }));
  return {
    distance: distanceOf(
      task,
      result.map(({ sounds }) => sounds),
    ),
    seconds,
    judged,
  };
}

async function measurePeer(python, task, coding) {
  const { answer: words, seconds } = await askPeer(python, 'reconstruction', { ...task, coding });
  return { peerDistance: distanceOf(task, words), peerSeconds: seconds };
}

const combined = (rows) =>
  Object.fromEntries(
    Object.keys(rows[0]).map((key) => [key, (/seconds/i.test(key) ? sum : mean)(rows.map((row) => row[key]))]),
  );

/** The mean gap between confidence and the share right, over ten bands of confidence. */
function calibration(judged) {
  const bands = [...Map.groupBy(judged, ({ confidence }) => Math.floor(confidence * 10)).values()];
  const gaps = bands.map((band) => Math.abs(sum(band.map(({ confidence, right }) => confidence - right))));
  return { ...combined(judged), calibrationError: sum(gaps) / judged.length };
}

export async function prediction({ report, python, full }) {
  const tasks = [...reflexTasks(), ...Object.keys(PROTO_LANGUAGES).map((name) => reconstructionTask(name, 0))];
  const examples = tasks.map(examplesFrom);
  const without = (name) => fitPrediction(examples.filter((_, n) => tasks[n].name !== name).flat());

  const [rows, allJudged] = [[], []];
  for (const task of tasks.filter(({ name }) => !(name in PROTO_LANGUAGES))) {
    const { judged, ...ours } = measure(task, without(task.name));
    allJudged.push(...judged);
    rows.push({ ...ours, ...(python && (await measurePeer(python, task, CODINGS[0]))) });
    report(`Reflexes, ${task.name} left out`, { ...rows.at(-1), ...calibration(judged) });
  }
  report('Reflexes, all ten datasets', { ...combined(rows), ...calibration(allJudged) });

  for (const name of Object.keys(PROTO_LANGUAGES)) {
    const weights = without(name);
    const splits = range(SPLITS[name]).map((n) => reconstructionTask(name, n + 1));
    const ours = splits.map((task) => measure(task, weights));
    const peers = [];
    for (const coding of python ? CODINGS.slice(0, full ? undefined : 1) : []) {
      const own = [];
      for (const task of splits) own.push(await measurePeer(python, task, coding));
      peers.push(combined(own));
    }
    const figures = {
      ...combined(ours.map(({ judged: _, ...rest }) => rest)),
      ...peers.sort((a, b) => a.peerDistance - b.peerDistance)[0],
    };
    report(`Proto-forms, ${name} left out`, {
      ...figures,
      ...(python && { lessDistance: 1 - figures.distance / figures.peerDistance }),
      ...calibration(ours.flatMap(({ judged }) => judged)),
    });
  }
}
