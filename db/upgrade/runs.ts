import * as density from '#core/density/index.ts';
import * as intelligibility from '#core/intelligibility/index.ts';
import { resourceInput, type RunInput, type RunMethod } from '#core/runs/index.ts';
import type { BareEdit } from '../edits.ts';
import { derivedId } from '../ids.ts';
import type { OldLog } from './old-log.ts';

type OldRun = Record<string, unknown>;

/** What a run of format 1 gains: the rest of its fields stay as they are. */
interface Converted extends OldRun {
  kind: string;
  title: string;
  used: RunInput[];
  method: RunMethod;
}

const RELEASE = '0.1.0';

const told = (...text: string[]): RunMethod => ({ text, references: [] });

function intelligibilityRun(old: OldRun): Converted {
  const before = intelligibility.INTELLIGIBILITY_RUN.schema.parse(old);
  const { options, corpus, meaningHash: hash } = before;
  // D_LI counted names then.
  const run = { ...before, options: { ...options, names: options.index === 'dli' } };
  const used = [
    resourceInput(corpus),
    ...(options.meaning === 'static' ? [{ kind: 'word vectors', name: '', hash }] : []),
    ...(options.meaning === 'contextual' ? [{ kind: 'encoder', name: options.model || 'default', hash }] : []),
  ];
  const method =
    options.index === 'dli'
      ? intelligibility.methodOf(run, used)
      : told(
          `The corpus ${corpus.name} was scored with the first version of Kinword’s listener index, over all tokens other than names and numbers, with ${options.meaning} meaning.`,
          'Its parameters were fitted to the Romance and Slavic cloze scores of Gooskens et al. (2018).',
        );
  method.text.push('Every word that was not marked as borrowed was counted as inherited.');
  return { ...run, kind: 'intelligibility', title: intelligibility.titleOf(run, used), used, method };
}

function densityRun(old: OldRun): Converted {
  const { name, text, efficiency } = old as { name: string; text?: density.KeptText; efficiency?: density.Efficiency };
  const corpora = text?.reference.corpora ?? efficiency?.corpora ?? [];
  const builtIn = corpora[0]?.hash === '';
  const source = { corpus: corpora.length === 1 && !builtIn ? corpora[0]!.name : '', builtIn };
  const options = text
    ? { text: name.replace(/ \([^(]*\): [^:]*$/, ''), language: text.language, method: text.method, source, model: '' }
    : {
        source,
        languages: efficiency?.languages.map(({ language }) => language),
        base: efficiency?.base,
        shortest: efficiency?.shortest,
      };
  const run = density.DENSITY_RUN.schema.parse({ ...old, options });
  const vectors = text?.reference.vectors;
  const used = [
    ...corpora.map((corpus) => ({ kind: 'corpus', ...corpus })),
    ...(vectors ? [{ kind: 'vectors', name: vectors.name, hash: vectors.hash }] : []),
  ];
  return { ...run, kind: 'density', title: density.titleOf(run), used, method: density.methodOf(run) };
}

function divergenceRun(old: OldRun): Converted {
  const { languages, meaning, resources, model, hash } = old as {
    languages: { name: string }[];
    resources: { name: string; hash: string }[];
  } & Record<'meaning' | 'model' | 'hash', string>;
  const names = languages.map(({ name }) => name).join(' and ');
  return {
    ...old,
    kind: 'divergence',
    title: `False friends between ${names}`,
    options: { meaning },
    used: [
      ...resources.map((resource) => ({ kind: 'resource', ...resource })),
      ...(model ? [{ kind: 'encoder', name: model, hash }] : []),
    ],
    method: told(`Word pairs of ${names} were scored with ${meaning} meaning, and the first 100 were kept.`),
  };
}

function proposalsRun(old: OldRun): Converted {
  const { scope, inputs } = old as Record<'scope' | 'inputs', string>;
  const source = scope.startsWith('corpus:') ? `the corpus ${scope.slice('corpus:'.length)}` : 'the word list';
  return {
    ...old,
    kind: 'proposals',
    title: `Proposals from ${source}`,
    used: [{ kind: 'records', name: '', hash: inputs }],
    method: told(`Related words were proposed from ${source}.`),
  };
}

const CONVERTERS = new Map([
  ['intelligibility', intelligibilityRun],
  ['density', densityRun],
  ['divergence', divergenceRun],
  ['suggest', proposalsRun],
]);

function convert(oldKind: string, time: number, json: string): Pick<BareEdit, 'table' | 'values'> {
  try {
    const { id: _id, time: _time, ...old } = JSON.parse(json) as OldRun;
    if (oldKind === 'study-input') return { table: 'snapshot', values: { packed: String(old['packed']) } };
    const { kind, ...run } = CONVERTERS.get(oldKind)!(old);
    return { table: 'run', values: { kind, time, record: JSON.stringify({ ...run, version: 0, program: RELEASE }) } };
  } catch {
    // A damaged run is kept as it is, and must not stop the project from opening.
    return { table: 'run', values: { kind: oldKind, time, record: json } };
  }
}

/** Format 1 kept runs outside the log. Each becomes a step that is the same in every copy that has the run. */
export function* runsAsEdits({ db }: OldLog): Generator<{ uid: string; time: number; edits: BareEdit[] }> {
  const runs = db.prepare<[], { id: string; kind: string; time: number; record: string }>(
    'SELECT * FROM run ORDER BY time',
  );
  for (const { id, kind, time, record } of runs.all()) {
    const uid = derivedId('run', id, time);
    yield { uid, time, edits: [{ ...convert(kind, time, record), id, key: uid, action: 'create', sees: [] }] };
  }
}
