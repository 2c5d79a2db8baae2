import { byId } from '#core/collections.ts';
import type { Difference, ImportAs, LexiconSummary } from '#core/contract/data.ts';
import type { Values } from '#core/lexicon/log.ts';
import {
  glossOf,
  type Basis,
  type Fields,
  type NewRecord,
  type Row,
  type Sense,
  type Table,
} from '#core/lexicon/records.ts';
import { derivedId } from '../ids.ts';
import type { Store } from '../store.ts';
import { Existing } from './existing.ts';

export interface PlanOptions {
  as: ImportAs;
  basis: Basis;
  /** The differences to act on, by key, or all of them. */
  correct: string[] | boolean;
  /** Bring back words that were deleted here by hand. */
  restore: boolean;
}

export interface Plan {
  /** Records that the project has never had. */
  added: NewRecord[];
  /** Records that were deleted by hand and come back. */
  revived: NewRecord[];
  updates: NewRecord[];
  summary: Pick<LexiconSummary, 'words' | 'sets' | 'links' | 'proposals' | 'completed' | 'corrected' | 'differences'>;
}

const shown = (field: string, value: unknown): string =>
  field === 'senses'
    ? glossOf({ senses: value as Sense[] })
    : typeof value === 'string'
      ? value
      : JSON.stringify(value);

/** The records that an import will write, each checked against what the project has. */
export class Ledger {
  readonly plan: Plan = {
    added: [],
    revived: [],
    updates: [],
    summary: { words: 0, sets: 0, links: 0, proposals: 0, completed: 0, corrected: 0, differences: [] },
  };
  readonly existing: Existing;
  readonly #options: PlanOptions;
  readonly #rows = new Map<Table, unknown>();
  readonly #planned = new Set<string>();

  constructor(store: Store, options: PlanOptions) {
    this.existing = new Existing(store);
    this.#options = options;
  }

  /** Whether the project has this record, or the plan does. */
  has(table: Table, id: string): boolean {
    return this.table(table).has(id) || this.#planned.has(table + id);
  }

  table<T extends Table>(table: T): Map<string, Row<T>> {
    if (!this.#rows.has(table)) this.#rows.set(table, byId(this.existing.store.all(table)));
    return this.#rows.get(table) as Map<string, Row<T>>;
  }

  /** Notes a difference, and says whether the user has asked for it to be corrected. */
  differs(id: string, difference: Omit<Difference, 'key' | 'applied'>): boolean {
    const key = derivedId(id, difference.field);
    const { correct } = this.#options;
    const applied =
      difference.field !== 'missing' && (correct === true || (correct !== false && correct.includes(key)));
    this.plan.summary.differences.push({ key, applied, ...difference });
    if (applied) this.plan.summary.corrected++;
    return applied;
  }

  /** Adds a record, or fills its blanks. Returns whether it was added. */
  put<T extends Table>(
    table: T,
    id: string,
    values: Partial<Fields<T>>,
    how: { revive?: boolean; subject?: string; line?: number } = {},
  ): boolean {
    if (this.#planned.has(table + id)) return false;
    this.#planned.add(table + id);
    const row = this.table(table).get(id);
    if (!row) {
      const deleted = this.existing.touched(table, id);
      if (deleted && !(how.revive ?? this.#options.restore)) return false;
      (deleted ? this.plan.revived : this.plan.added).push({ table, id, values } as NewRecord);
      return true;
    }
    const { blanks, differing } = this.existing.compare(table, row, values);
    if (Object.keys(blanks).length) this.plan.summary.completed++;
    for (const [field, value] of how.subject ? Object.entries(differing) : []) {
      const difference = {
        subject: how.subject ?? '',
        line: how.line ?? null,
        field,
        here: shown(field, (row as Values)[field]),
        there: shown(field, value),
      };
      if (this.differs(id, difference)) blanks[field] = value;
    }
    if (Object.keys(blanks).length) this.plan.updates.push({ table, id, values: blanks } as NewRecord);
    return false;
  }
}
