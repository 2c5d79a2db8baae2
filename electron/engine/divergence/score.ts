import { compare } from '#core/collections.ts';
import type { DivergenceRun } from '#core/contract/divergence.ts';
import type { Checked } from '#core/contract/index.ts';
import { caseOf, lookAlikes, recordFinder, type ScoredPair } from '#core/divergence/cases.ts';
import { isCalibrated, weigh } from '#core/meaning/evidence.ts';
import { languageKey } from '#core/text/languages.ts';
import { derivedId } from '#db/ids.ts';
import { mapBoth, PairLexicon, type Asked } from './language-pair.ts';
import { measurePairs, type Measured } from './measure.ts';
import type { Sources } from './sources.ts';

async function ownPairs(sources: Sources, lexicon: PairLexicon, mine: boolean): Promise<Asked[]> {
  const related = lexicon
    .pairs()
    .map((words): Asked => ({ forms: mapBoth(words, ({ form }) => form), words: mapBoth(words, (word) => [word]) }));
  if (related.length && !mine) return related;
  const seen = new Set(related.map(({ forms }) => sources.keys(forms).join('\t')));
  const mined = (await sources.parallels()).flatMap(({ sides }) => lookAlikes(...sides));
  return [
    ...related,
    ...mined
      .filter((keys) => !seen.has(keys.join('\t')) && seen.add(keys.join('\t')))
      .map((forms) => lexicon.ask(forms)),
  ];
}

/** The window is sent a run of the pairs so far, as the detail of the progress, while an encoder reads the rest. */
export async function scorePairs(sources: Sources, request: Checked<'divergence.score'>): Promise<DivergenceRun> {
  const lexicon = new PairLexicon(sources.store, sources.languages);
  const asked =
    request.pairs?.map((forms) => lexicon.ask(forms)) ?? (await ownPairs(sources, lexicon, request.lookAlikes));
  const partial = async (measured: Measured[]) => {
    const run = await runOf(sources, request, lexicon, measured);
    run.advice.unshift('These are the pairs scored so far. The most frequent words are read first.');
    sources.job.progress(null, undefined, run);
  };
  const measured = await measurePairs(sources, asked, request.meaning, sources.job.interactive ? partial : undefined);
  return runOf(sources, request, lexicon, measured);
}

async function runOf(
  sources: Sources,
  request: Checked<'divergence.score'>,
  lexicon: PairLexicon,
  measured: Measured[],
): Promise<DivergenceRun> {
  const { meaning } = request;
  const { languages, texts } = sources;
  const combined = meaning === 'combined';
  const embedder =
    request.model || meaning === 'contextual' || (combined && sources.hasEncoder)
      ? await sources.embedder()
      : undefined;
  const model = combined || meaning === 'contextual' ? (embedder?.model.name ?? '') : '';
  const given = request.pairs;
  const recordOf = recordFinder(lexicon.records());
  const cases = measured.map(({ forms: [a, b], keys, words, measures, counts, similarity }) => {
    const { probability, score, evidence } = weigh(measures, model);
    const pair: ScoredPair = {
      a,
      b,
      keys,
      words: mapBoth(words, (own) => (own.length === 1 ? own[0]!.id : '')),
      form: measures.form,
      computed: { meaning: combined ? (probability === null ? null : 1 - probability) : similarity, score },
      evidence,
      frequency: [counts.first, counts.second],
      together: counts.both,
    };
    return caseOf(pair, recordOf(pair));
  });
  if (!given) cases.sort((x, y) => y.priority - x.priority || compare(x.a, y.a) || compare(x.b, y.b));
  const corpora = (await sources.parallels()).map(({ corpus }) => corpus);
  const vectors =
    sources.hasVectors && (combined || meaning === 'static')
      ? languages.flatMap((language) => texts.resourceFor('vectors', language) ?? [])
      : [];
  const advice = [
    combined &&
      !model &&
      'No encoder is installed, so words that no corpus or dictionary has get no score. Get one on the Models screen, or run: kinword models add default',
    combined &&
      model &&
      !isCalibrated(model) &&
      `The score was not calibrated for ${model}: trust its order more than its threshold.`,
  ];
  return {
    id: derivedId('divergence', ...languages.map(languageKey), meaning, request.corpus, String(Boolean(given))),
    time: Date.now(),
    languages: mapBoth(languages, ({ id, tag, name }) => ({ id, tag, name })),
    meaning,
    ...(model && embedder ? embedder.provenance : { model: '', hash: '', provider: '' }),
    resources: [...corpora, ...vectors].map(({ name, hash }) => ({ name, hash })),
    advice: advice.filter((line): line is string => Boolean(line)),
    cases,
  };
}
