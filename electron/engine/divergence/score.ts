import { compare } from '#core/collections.ts';
import type { ListRequest } from '#core/contract/divergence.ts';
import { caseOf } from '#core/divergence/cases.ts';
import { isCalibrated } from '#core/divergence/evidence.ts';
import type { DescribedPair } from '#core/divergence/features.ts';
import { describeMethod, DIVERGENCE_RUN, runTitle, type RunBody, type SavedRun } from '#core/divergence/run.ts';
import { scorePairs } from '#core/divergence/scoring.ts';
import { mapBoth } from '#core/meaning/both.ts';
import { encoderInput, type RunInput } from '#core/runs/index.ts';
import { languageLabel } from '#core/text/languages.ts';
import { count } from '#core/text/normalise.ts';
import { derivedId } from '#db/ids.ts';
import { makeRun } from '../resources/saved-runs.ts';
import { describePairs } from './describe.ts';
import { importedInputs, lexiconInput } from './inputs.ts';
import { givenPairs, lookAlikesFrom, ownPairs } from './listing.ts';
import type { PairResources } from './pair-resources.ts';

async function adviceOn(
  resources: PairResources,
  { meaning, lookAlikes }: RunBody['options'],
  pairs: DescribedPair[],
  unknown: number,
  model: string,
) {
  const { dictionaries, languages } = await resources.knowledge();
  const lacking = languages.filter((_, side) => !dictionaries[side]).map(({ name }) => name);
  const transcribed = pairs.filter((pair) => pair.transcribed).length;
  return [
    lookAlikes === 'dictionary' &&
      lacking.length > 0 &&
      `The built-in dictionary cannot compare ${languages[0].name} with ${languages[1].name}. Import an extract of Wiktionary from the catalogue, or a parallel corpus.`,
    transcribed > 0 &&
      `${count(transcribed, 'pair is', 'pairs are')} written in IPA or romanised, which dictionaries and encoders cannot read. Import their spellings or glosses.`,
    meaning === 'combined' &&
      unknown > transcribed &&
      !resources.hasEncoder &&
      'No encoder is installed, so words that no corpus or dictionary has get no score. Get one on the Models screen, or run: kinword models add default',
    meaning === 'combined' &&
      model &&
      !isCalibrated(model) &&
      `The score was not calibrated for ${model}: trust its order more than its flags.`,
  ].flatMap((line) => line || []);
}

async function runOf(
  resources: PairResources,
  options: RunBody['options'],
  inputs: RunInput[],
  pairs: DescribedPair[],
): Promise<SavedRun> {
  const wasEncoded = pairs.some(({ features }) => (features.encoder ?? features.contextual) !== undefined);
  const embedder = wasEncoded ? await resources.embedder() : undefined;
  const provenance = embedder?.provenance ?? { model: '', hash: '', provider: '' };
  const scored = scorePairs(pairs, await resources.knowledge(), options.meaning, provenance.model);
  const ranked = scored.map((pair) => ({ pair, ...caseOf(pair) }));
  if (!options.list) ranked.sort((x, y) => y.priority - x.priority || compare(x.a, y.a) || compare(x.b, y.b));
  const cases = ranked.map(({ pair }) => pair);
  const flagged = (flag: boolean | null) => ranked.filter(({ falseFriend }) => falseFriend === flag).length;
  const body: RunBody = {
    options,
    languages: mapBoth(resources.languages, ({ id, tag, name }) => ({ id, tag, name })),
    meaning: options.meaning,
    ...provenance,
    resources: inputs
      .filter(({ kind, missing }) => !missing && ['corpus', 'word vectors'].includes(kind))
      .map(({ name, hash }) => ({ name, hash })),
    advice: await adviceOn(resources, options, pairs, flagged(null), provenance.model),
    totals: { pairs: cases.length, flagged: flagged(true), unknown: flagged(null) },
    cases,
  };
  const used = [lexiconInput(resources.lexicon), ...inputs, ...(embedder ? [encoderInput(embedder.model)] : [])];
  return makeRun(DIVERGENCE_RUN, { title: runTitle(body), used, method: describeMethod(options, cases) }, body);
}

/** While an encoder works, the window is sent a run of the pairs so far, as the detail of the progress. */
export async function scoreList(resources: PairResources, request: ListRequest): Promise<SavedRun> {
  const { job, store, languages } = resources;
  const { meaning, corpus, model, pairs } = request;
  // An encoder that was asked for by name must be there, needed or not.
  if (model) await resources.embedder();
  const inputs = importedInputs(store, job.cache, languages, request);
  const lookAlikes = lookAlikesFrom(resources, request, inputs);
  const list = pairs ? derivedId(JSON.stringify(pairs)) : '';
  const options = { languages: languages.map(languageLabel), meaning, corpus, model, lookAlikes, list };
  const settings = languages.map((language) => ({ ...language, id: '' }));
  const version = JSON.stringify([DIVERGENCE_RUN.version, settings, inputs]);
  const asked = pairs ? givenPairs(resources, pairs) : await ownPairs(resources, lookAlikes, version);
  const show = async (finished: DescribedPair[]) => {
    const run = await runOf(resources, options, inputs, finished);
    run.advice.unshift('These are the pairs scored so far. The encoder is reading the others.');
    job.progress(null, undefined, run);
  };
  return runOf(
    resources,
    options,
    inputs,
    await describePairs(resources, asked, meaning, job.interactive ? show : undefined),
  );
}
