import { byId, unique, unorderedPairs } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import { LISTENER } from '#core/intelligibility/listener.ts';
import { inEffect, type ScoreOptions } from '#core/intelligibility/options.ts';
import {
  INTELLIGIBILITY_RUN,
  type IntelligibilityRun,
  type ListedRun,
  type ScoreFigures,
  type ScorePlan,
} from '#core/intelligibility/run.ts';
import type { Language } from '#core/lexicon/records.ts';
import { encoderInput, resourceInput, type RunInput } from '#core/runs/index.ts';
import { languageLabel, requireLanguage } from '#core/text/languages.ts';
import { closestVariety } from '#db/corpus/corpus.ts';
import { derivedId } from '#db/ids.ts';
import { withPrecision } from '#models/devices/precision.ts';
import { ModelStore } from '#models/store/models.ts';
import { listRuns, type Analysis } from '../resources/saved-runs.ts';
import { recordedFor, Texts } from '../resources/texts.ts';
import type { Context } from '../runtime/context.ts';
import { cellsOf, currentInputs } from './inputs.ts';

function chooseLanguages(all: Language[], corpus: ScorePlan['corpus'], names: string[]) {
  // A text stands for one language, so pt-BR is left out beside pt unless it has a text of its own.
  const byText = Map.groupBy(all, (language) => closestVariety(corpus.languages, language));
  const owners = new Set([...byText].map(([text, candidates]) => text && closestVariety(candidates, text)));
  const shared = all.filter((language) => owners.has(language));
  const chosen = names.map((name) => byId(shared).get(name) ?? requireLanguage(shared, name));
  const languages = shared.filter((language) => !chosen.length || chosen.includes(language));
  if (languages.length >= 2) return { languages, chosen: unique(chosen.map(({ id }) => id)) };
  const labels = (list: { tag: string; name: string }[]) => list.map(languageLabel).join(', ') || 'none';
  throw new UserError(
    chosen.length
      ? 'Scores need at least two languages.'
      : `Scores need two languages that have both words (${labels(all)}) and text in "${corpus.name}" (${labels(corpus.languages)}). Import a lexicon, or accept suggested pairs.`,
  );
}

function vectorsFor({ store }: Context, language: Language): RunInput {
  const resource = recordedFor(store, 'vectors', language);
  if (resource) return resourceInput(resource);
  throw new UserError(
    `Static meaning, which the published method uses, needs word vectors for ${language.name}. Add them on the Models screen or with "kinword import vectors", or choose another source of meaning (--meaning).`,
  );
}

const PARAMETERS = { kind: 'parameters of the listener index', name: '', hash: derivedId(JSON.stringify(LISTENER)) };

/** The inputs of a run that has these options, from those of a run that differs at most in its index. */
export const usedBy = ({ index }: ScoreOptions, used: RunInput[]): RunInput[] => [
  ...used.filter(({ kind }) => kind !== PARAMETERS.kind),
  ...(index === 'listener' ? [PARAMETERS] : []),
];

/** What a run with these options would be worked out from, as the project is now. */
export function planScores(context: Context, given: ScoreOptions, encoder?: RunInput) {
  const corpus = new Texts(context.store, context.cache).corpusResource(given.corpus);
  const current = currentInputs(context.project);
  const { languages, chosen } = chooseLanguages(current.languages, corpus, given.languages);
  const options = inEffect({ ...given, corpus: corpus.name, languages: chosen });
  const inputs = current.of(languages);
  const vectors = options.meaning === 'static' ? languages.map((language) => vectorsFor(context, language)) : [];
  const hashes = (list: { hash: string }[]) => list.map(({ hash }) => hash);
  const plan: ScorePlan = {
    options,
    corpus,
    meaningHash: vectors.length ? derivedId(...unique(hashes(vectors).sort())) : (encoder?.hash ?? ''),
    inputs: { languages: hashes(inputs.languages), links: hashes(inputs.links) },
  };
  const records = (kind: string, { hash }: { hash: string }): RunInput => ({ kind, name: '', hash });
  const used = usedBy(options, [
    resourceInput(corpus),
    ...(encoder ? [encoder] : vectors),
    ...languages.flatMap((language) => recordedFor(context.store, 'hunspell', language) ?? []).map(resourceInput),
    ...languages.map(({ name }, i) => records(`words of ${name}`, inputs.languages[i]!)),
    ...[...unorderedPairs(languages)].map(([a, b], i) => records(`links of ${a.name} to ${b.name}`, inputs.links[i]!)),
  ]);
  return { plan, used, inputs: [...inputs.languages, ...inputs.links] };
}

function planAgain(run: IntelligibilityRun, context: Context) {
  const { meaning, model } = run.options;
  if (meaning !== 'contextual') return planScores(context, run.options);
  const models = new ModelStore(context.home);
  const installed = model ? models.find(model) : models.defaultEncoder;
  const recorded = run.used.find(({ kind }) => kind === 'encoder');
  // A model that this computer lacks has not changed.
  const isSame = installed && (model || installed.name === recorded?.name);
  return planScores(context, run.options, isSame ? encoderInput(withPrecision(installed)) : recorded);
}

export const analysis: Analysis<ScoreFigures> = {
  ...INTELLIGIBILITY_RUN,
  usedNow: (run, context) => planAgain(run, context).used,
};

function staleCellsOf(run: IntelligibilityRun, context: Context): string[] {
  const all = run.scores.map(({ fingerprint }) => fingerprint);
  try {
    const current = new Set(cellsOf(planAgain(run, context).plan).map(({ fingerprint }) => fingerprint));
    return all.filter((fingerprint) => !current.has(fingerprint));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return all;
  }
}

/** Newest first. */
export const intelligibilityRuns = (context: Context): ListedRun[] =>
  listRuns(context, analysis).map((run) => ({ ...run, staleCells: run.stale ? staleCellsOf(run, context) : [] }));
