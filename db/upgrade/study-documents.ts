// What each kind of a study's format-1 documents held, as the records that now hold it.
import { z } from 'zod';
import type { Values } from '#core/lexicon/log.ts';
import { changesTo, type Table } from '#core/lexicon/records.ts';
import { MARKS } from '#core/lexicon/study-records.ts';
import { derivedId } from '../ids.ts';
import { stimulusWordId } from '../queries/study.ts';

interface OldDocument {
  id: string;
  kind: string;
  name: string;
  body: string;
  /** When this version of it was written. */
  time: number;
}

export interface DocumentRecords {
  /** The fields of the record that has the document's ID. */
  fields: Values;
  /** The records that come and go with its versions. */
  parts: { table: Table; id: string; values: Values }[];
}

/** The kind of record that takes over a document's ID, by the document's kind. */
export const STUDY_TABLES: Record<string, Table> = {
  stimulus: 'stimulus',
  respondent: 'respondent',
  'answer verdict': 'answerVerdict',
  'distance settings': 'distanceSettings',
  experiment: 'experiment',
  'letter-map': 'letterMap',
};

const object = z.record(z.string(), z.unknown());
const wordEdits = z.record(z.string(), z.object({ native: z.string().optional(), mark: z.enum(MARKS).optional() }));

/** A value that its field cannot hold is kept as an imported column, so that the stimulus still shows. */
function stimulus(body: unknown, { id }: OldDocument): DocumentRecords {
  const { edits = {}, ...given } = object.parse(body);
  const fits = ([field, value]: [string, unknown]) => changesTo('stimulus').safeParse({ [field]: value }).success;
  const entries = Object.entries(given);
  const fields = Object.fromEntries(changesTo('stimulus').safeParse(given).success ? entries : entries.filter(fits));
  const misfits = entries
    .filter(([field]) => !(field in fields))
    .map(([field, value]) => [`unreadable ${field}`, typeof value === 'string' ? value : JSON.stringify(value)]);
  return {
    fields: { ...fields, columns: { ...(fields['columns'] as object), ...Object.fromEntries(misfits) } },
    parts: Object.entries(wordEdits.parse(edits)).map(([occurrence, { native, mark }]) => ({
      table: 'stimulusWord',
      id: stimulusWordId(id, occurrence),
      values: { stimulus: id, occurrence, translation: native, mark },
    })),
  };
}

/** Each version of a kept result is a run of its own, so that both sides of a disagreement stay. */
function run(kind: string, { id, body, time }: OldDocument, name: string, figures: { title: string } & Values) {
  const record = JSON.stringify({
    version: 0,
    program: '0.1.0',
    used: [],
    method: { text: [], references: [] },
    ...figures,
  });
  return {
    fields: {},
    parts: [{ table: 'run' as const, id: derivedId(id, body), values: { kind, name, time, record } }],
  };
}

function surprisal(body: unknown, document: OldDocument): DocumentRecords {
  const [, text, model] = /^(\w+) (.*)$/s.exec(document.name) ?? [];
  const old = z.record(z.string(), z.tuple([z.number().nullable(), z.number()])).parse(body);
  const scores = Object.entries(old).map(([key, [target, total]]) => [
    key,
    { target, total, unknown: null, totalUnknown: null },
  ]);
  return run('surprisal', document, '', {
    title: `Surprisal of the stimuli under ${model}`,
    options: { model, installed: model, text },
    stimuli: [],
    scores: Object.fromEntries(scores),
  });
}

const checked = (table: Table, fields: Values): DocumentRecords => ({
  fields: changesTo(table).parse(fields),
  parts: [],
});

const READERS: Record<string, (body: unknown, document: OldDocument) => DocumentRecords> = {
  stimulus,
  respondent(body) {
    const { format: _format, version: _version, respondent: name, ...fields } = object.parse(body);
    return checked('respondent', { ...fields, name, answerBox: fields['started'] ? 'with-last-word' : '' });
  },
  'answer verdict'(isRight, { name }) {
    const [, stimulus, task, answer] = /^(\S+) (\S+) (.*)$/s.exec(name) ?? [];
    return checked('answerVerdict', { stimulus, task, answer, isRight });
  },
  'distance settings': (body, { name }) => checked('distanceSettings', { ...object.parse(body), pair: name }),
  experiment: (body, { name }) => checked('experiment', { ...object.parse(body), pair: name }),
  'letter-map': (letters, { name }) => checked('letterMap', { pair: name, letters }),
  regression: (options, document) =>
    run('regression', document, document.name, { title: 'A model of the stimuli', options, fits: [] }),
  'stimulus surprisal': surprisal,
};

/** Gives undefined for a document that is no part of a study, or that cannot be read. */
export function recordsOfDocument(document: OldDocument): DocumentRecords | undefined {
  try {
    return Object.hasOwn(READERS, document.kind)
      ? READERS[document.kind]!(JSON.parse(document.body), document)
      : undefined;
  } catch {
    return undefined;
  }
}
