import { z } from 'zod';
import { keptModel } from '#core/contract/comprehension.ts';
import { distanceSettings } from '#core/comprehension/distance/costs.ts';
import { UserError } from '#core/errors.ts';
import { experimentOptions } from '#core/comprehension/experiment/plan.ts';
import { responseFile } from '#core/comprehension/experiment/responses.ts';
import type { Fields, NewRecord, Row } from '#core/lexicon/records.ts';
import { stimulusSchema } from '#core/comprehension/stimuli/stimulus.ts';
import { documentId } from '#db/ids.ts';
import type { Store } from '#db/store.ts';
import type { Writer } from '#db/writer.ts';

/** Documents of one kind, whose bodies are JSON. One that does not fit its schema is passed over and left as it is. */
class Shelf<T> {
  readonly #kind: string;
  readonly #schema: z.ZodType<T>;

  constructor(kind: string, schema: z.ZodType<T>) {
    [this.#kind, this.#schema] = [kind, schema];
  }

  id(key: string): string {
    return documentId(this.#kind, key);
  }

  rows(store: Store): Row<'document'>[] {
    return store.where('document', 'kind', [this.#kind]);
  }

  parse(body = ''): T | undefined {
    try {
      return this.#schema.parse(JSON.parse(body));
    } catch {
      return undefined;
    }
  }

  /** The values of some rows, by ID or by name. */
  values(rows: readonly Row<'document'>[], key: 'id' | 'name' = 'id'): Map<string, T> {
    const entries = rows.map((row) => [row[key], this.parse(row.body)] as const);
    return new Map(entries.filter((entry): entry is [string, T] => entry[1] !== undefined));
  }

  all(store: Store, key: 'id' | 'name' = 'id'): Map<string, T> {
    return this.values(this.rows(store), key);
  }

  named(store: Store, name: string): T | undefined {
    return this.parse(store.get('document', this.id(name))?.body);
  }

  require(store: Store, id: string): T {
    const row = store.get('document', id);
    const value = row?.kind === this.#kind ? this.parse(row.body) : undefined;
    if (value === undefined) throw new UserError(`There is no such ${this.#kind} in the project: ${id}.`);
    return value;
  }

  #fields(name: string, value: T): Fields<'document'> {
    return { kind: this.#kind, name: name.slice(0, 1000), body: JSON.stringify(value) };
  }

  /** Values by ID, as records for a job to apply. */
  records(values: ReadonlyMap<string, T>, nameOf: (value: T) => string): NewRecord[] {
    return [...values].map(([id, value]) => ({ table: 'document', id, values: this.#fields(nameOf(value), value) }));
  }

  /** Writes a value, or removes the document if it is null. */
  put(writer: Writer, name: string, value: T | null, id = this.id(name)): void {
    const exists = writer.store.get('document', id);
    if (value !== null) writer[exists ? 'update' : 'create']('document', id, this.#fields(name, value));
    else if (exists) writer.remove('document', id);
  }
}

/** Named by their language pair, like the settings. */
export const STIMULI = new Shelf('stimulus', stimulusSchema);
export const DISTANCE_SETTINGS = new Shelf('distance settings', distanceSettings);
export const EXPERIMENTS = new Shelf('experiment', experimentOptions);
export const RESPONSES = new Shelf('respondent', responseFile);
export const VERDICTS = new Shelf('answer verdict', z.boolean());
export const MODELS = new Shelf('regression', keptModel);
/** Named "version model". Scores are kept under a hash of their text, so an edited sentence has none. */
export const SURPRISAL = new Shelf(
  'stimulus surprisal',
  z.record(z.string(), z.tuple([z.number().nullable(), z.number()])),
);
