import { obtain } from '#core/collections.ts';
import type { Values } from '#core/lexicon/log.ts';
import { DEFAULTS, type Row, type Table } from '#core/lexicon/records.ts';
import { editsOf, type LoggedEdit } from '../edits.ts';
import type { Store } from '../store.ts';

/** This copy's own steps. Only they have the same steps before them in every copy that has them so. */
const OWN_STEPS = "FROM knownStep WHERE live AND via ISNULL AND kind <> 'aside'";

/** Names the project's present state, for an export to carry. */
export const stateOf = (store: Store): string =>
  store.value<string>(`SELECT substr(uid, 1, 8) ${OWN_STEPS} ORDER BY n DESC LIMIT 1`) ?? '';

type Fields = Map<Table, Map<string, Set<string>>>;
type StepFacts = Pick<LoggedEdit, 'step' | 'via' | 'kind' | 'label'>;

/**
 * What an import must know of a project beyond its records. A file is compared with a base, which is what it said
 * before: for a list, what imports have written; for an export of this project, the state that was exported.
 */
export class Existing {
  readonly store: Store;
  /** The last step before the file was exported, if it is an export of this project. */
  readonly #exported: number | undefined;
  readonly #label: string | undefined;
  readonly #byHand: Fields = new Map();
  readonly #changed: Fields = new Map();

  /** `state` is what `stateOf` gave the file, and `label` names the steps that import it. */
  constructor(store: Store, state?: string, label?: string) {
    [this.store, this.#label] = [store, label];
    this.#exported = state ? store.value<number>(`SELECT n ${OWN_STEPS} AND substr(uid, 1, 8) = ?`, state) : undefined;
    const steps = "SELECT n FROM step WHERE kind NOT IN ('import', 'aside') OR (kind = 'import' AND n > ?)";
    const sql = `SELECT tbl, id, vals, step, via, kind, label FROM log WHERE step IN (${steps}) AND live`;
    type Logged = StepFacts & { tbl: Table; id: string; vals: string };
    for (const edit of store.query<Logged>(sql, this.#exported ?? Number.MAX_SAFE_INTEGER)) {
      const note = (all: Fields) => {
        const records = obtain(all, edit.tbl, () => new Map<string, Set<string>>());
        const fields = obtain(records, edit.id, () => new Set<string>());
        for (const field of Object.keys(JSON.parse(edit.vals) as Values)) fields.add(field);
      };
      if (edit.kind !== 'import') note(this.#byHand);
      if (!this.#isInBase(edit)) note(this.#changed);
    }
  }

  get isExport(): boolean {
    return this.#exported !== undefined;
  }

  #isInBase({ step, via, kind, label }: StepFacts): boolean {
    if (this.#exported === undefined) return kind === 'import';
    return (via ?? step) <= this.#exported || (kind === 'import' && label === this.#label);
  }

  /** Whether a person has ever made, changed or deleted this record. */
  touched(table: Table, id: string): boolean {
    return this.#byHand.get(table)?.has(id) ?? false;
  }

  /** Whether this record, or this field of it, has been changed here since the base. */
  changed(table: Table, id: string, field?: string): boolean {
    const fields = this.#changed.get(table)?.get(id);
    return fields !== undefined && (field === undefined || fields.has(field));
  }

  changedIds(table: Table): string[] {
    return [...(this.#changed.get(table)?.keys() ?? [])];
  }

  /** Whether any edit, even one that a later import has taken back, made a record with this ID. */
  hasHad(table: Table, id: string): boolean {
    return editsOf(this.store, table, id).some(({ live }) => live);
  }

  /** A record as the base has it, if it does. */
  inBase<T extends Table>(table: T, id: string): Row<T> | undefined {
    const edits = editsOf(this.store, table, id).filter((edit) => edit.live && this.#isInBase(edit));
    if (!edits.length || edits.at(-1)!.action === 'delete') return undefined;
    return Object.assign({ id }, DEFAULTS[table], ...edits.map(({ values }) => values)) as Row<T>;
  }

  /** Whether a record got this field, or without one came to be, in the very import that brought this word. */
  cameWith(word: string, table: Table, id: string, field?: string): boolean {
    const [first] = editsOf(this.store, 'word', word);
    const said = editsOf(this.store, table, id).filter(({ live, values }) => live && (!field || field in values));
    return said.length > 0 && said.every(({ step }) => step === first?.step);
  }

  /** Whether this record was made after the file was exported. */
  isNewer(table: Table, id: string): boolean {
    return this.isExport && !this.inBase(table, id);
  }

  /** Each state that a record has been in, the latest last. */
  versionsOf<T extends Table>(table: T, id: string): Row<T>[] {
    let row = { ...DEFAULTS[table], id } as Row<T>;
    return editsOf(this.store, table, id).flatMap(({ live, values }) => (live ? (row = { ...row, ...values }) : []));
  }
}
