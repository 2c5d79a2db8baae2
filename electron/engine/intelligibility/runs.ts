import { byId, unique } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import {
  inEffect,
  type ListedRun,
  type StudyOptions,
  type StudyPlan,
  type StudyRun,
} from '#core/intelligibility/run.ts';
import { languageLabel, requireLanguage } from '#core/text/languages.ts';
import type { Cache } from '#db/cache.ts';
import { closestVariety } from '#db/corpus/corpus.ts';
import type { Project } from '#db/project.ts';
import { deleteRun, getRun, listRuns } from '#db/runs.ts';
import type { Store } from '#db/store.ts';
import { ModelStore } from '#models/store/models.ts';
import { vectorsHash } from '../resources/vectors.ts';
import { Texts } from '../resources/texts.ts';
import { cellsOf, currentInputs, hashesOf, type Input } from './inputs.ts';

export const RUN = 'intelligibility';

/** What a run with these options would be worked out from, as the project is now, given the hash of its encoder. */
export function planStudy(project: Project, cache: Cache, given: StudyOptions, encoder: string) {
  const texts = new Texts(project.store, cache);
  const corpus = texts.corpusResource(given.corpus);
  const current = currentInputs(project, cache);
  // A text stands for one language, so pt-BR is left out beside pt unless it has a text of its own.
  const claims = Map.groupBy(current.languages, (language) => closestVariety(corpus.languages, language));
  const owners = new Set([...claims].map(([side, claimants]) => side && closestVariety(claimants, side)));
  const shared = current.languages.filter((language) => owners.has(language));
  const chosen = given.languages.map((name) => byId(shared).get(name) ?? requireLanguage(shared, name));
  const languages = shared.filter((language) => !chosen.length || chosen.includes(language));
  if (languages.length < 2) {
    const labels = (list: { tag: string; name: string }[]) => list.map(languageLabel).join(', ') || 'none';
    throw new UserError(
      chosen.length
        ? 'Scores need at least two languages.'
        : `Scores need two languages that have both words (${labels(current.languages)}) and text in "${corpus.name}" (${labels(corpus.languages)}). Import a lexicon, or accept suggested pairs.`,
    );
  }
  const options = inEffect({ ...given, corpus: corpus.name, languages: unique(chosen.map(({ id }) => id)) });
  const inputs = current.of(languages);
  const hashes = (list: Input[]) => list.map(({ hash }) => hash);
  const plan: StudyPlan = {
    options,
    corpus,
    meaningHash: options.meaning === 'static' ? vectorsHash(texts, languages) : encoder,
    inputs: { languages: hashes(inputs.languages), links: hashes(inputs.links) },
  };
  return { plan, inputs: [...inputs.languages, ...inputs.links] };
}

/** Newest first. */
export function listStudyRuns(project: Project, cache: Cache, home?: string): ListedRun[] {
  const models = home ? new ModelStore(home) : undefined;
  return listRuns<StudyRun>(project.store, RUN).map((run) => {
    let current: Set<string>;
    try {
      const { meaning, model } = run.options;
      const encoder = meaning === 'contextual' ? (model ? models?.find(model) : models?.defaultEncoder) : undefined;
      // A model that this computer lacks has not changed.
      const { plan } = planStudy(project, cache, run.options, encoder?.hash ?? run.meaningHash);
      current = new Set(cellsOf(plan).map((cell) => cell.fingerprint));
    } catch (error) {
      // Its corpus, vectors or languages are gone.
      if (!(error instanceof UserError)) throw error;
      current = new Set();
    }
    const staleCells = run.scores.map((cell) => cell.fingerprint).filter((fingerprint) => !current.has(fingerprint));
    return { ...run, staleCells, stale: staleCells.length > 0 || current.size !== run.scores.length };
  });
}

export function requireRun(store: Store, id: string): StudyRun {
  const run = getRun<StudyRun>(store, id);
  if (!run?.scores) throw new UserError(`There is no run "${id}". List them with "kinword runs".`);
  return run;
}

/** Removes a run, and the inputs that only it had. */
export function removeRun(store: Store, id: string): void {
  const run = requireRun(store, id);
  deleteRun(store, id);
  const used = new Set(listRuns<StudyRun>(store, RUN).flatMap(hashesOf));
  for (const hash of unique(hashesOf(run))) if (!used.has(hash)) deleteRun(store, hash);
}
