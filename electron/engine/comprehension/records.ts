import { unique } from '#core/collections.ts';
import { languageOf } from '#core/comprehension/stimuli/read.ts';
import { pairName, type Stimulus } from '#core/comprehension/stimuli/stimulus.ts';
import { UserError } from '#core/errors.ts';
import type { Fields, Language, NewRecord, Table } from '#core/lexicon/records.ts';
import { closestVariety } from '#db/corpus/corpus.ts';
import { editsOf } from '#db/edits.ts';
import type { Store } from '#db/store.ts';
import type { Writer } from '#db/writer.ts';
import type { Context } from '../runtime/context.ts';
import type { Job } from '../runtime/job.ts';
import { bareLanguage } from './metric.ts';

/** A project and the computer that it is on. A command's context is one. */
export type Workspace = Pick<Context, 'store' | 'cache' | 'home'>;

/** The project's stimuli by ID, each with a person's changes to its words. */
export function stimuliOf(store: Store): Map<string, Stimulus> {
  const words = Map.groupBy(store.all('stimulusWord'), ({ stimulus }) => stimulus);
  return new Map(
    store.all('stimulus').map(({ id, ...fields }) => {
      const edits = (words.get(id) ?? []).map(({ occurrence, translation, mark }) => [
        occurrence,
        { native: translation ?? undefined, mark: mark ?? undefined },
      ]);
      return [id, { ...fields, edits: Object.fromEntries(edits) as Stimulus['edits'] }];
    }),
  );
}

export const pairsIn = (store: Store): string[] => unique(store.all('stimulus').map(pairName));

/** The name of a language pair that has stimuli, from "Polish,cs" or, if there is only one, from ''. */
export function requirePair(store: Store, text: string): string {
  const pairs = pairsIn(store);
  const named = text.split(/[:,]/).map((label) => languageOf(label.trim()));
  const wanted = text ? named.join(':') : pairs.length === 1 ? pairs[0]! : '';
  if (pairs.includes(wanted)) return wanted;
  if (!pairs.length) throw new UserError('The project has no stimuli. Import some first.');
  throw new UserError(
    `Choose one of the stimuli’s language pairs (--languages): ${pairs.join(' ').replaceAll(':', ',')}.`,
  );
}

/** The lexicon's closest varieties of a pair's two languages. */
export function varietiesOf(store: Store, pair: string): [Language, Language] {
  const languages = store.all('language');
  const [foreign = '', native = ''] = pair.split(':');
  const variety = (label: string) => closestVariety(languages, bareLanguage(label)) ?? bareLanguage(label);
  return [variety(foreign), variety(native)];
}

/** Changes a record, or makes it. */
export function put<T extends Table>(writer: Writer, table: T, id: string, values: Partial<Fields<T>>): void {
  if (writer.store.has(table, id)) writer.update(table, id, values);
  else writer.create(table, id, values);
}

/** Writes a job's records as one undo step, whether they are new, changed, or were deleted before. */
export async function putAll(job: Job, store: Store, label: string, records: NewRecord[]): Promise<void> {
  const stateOf = ({ table, id }: NewRecord) =>
    store.has(table, id) ? 'updates' : editsOf(store, table, id).length ? 'revived' : 'added';
  if (records.length) await job.apply({ label, added: [], ...Object.groupBy(records, stateOf) });
}
