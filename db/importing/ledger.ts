import { byId, obtain, sameData } from '#core/collections.ts';
import type { Difference, ImportAs, LexiconSummary } from '#core/contract/data.ts';
import type { Exported } from '#core/formats/draft.ts';
import type { Values } from '#core/lexicon/log.ts';
import {
  DEFAULTS,
  type Basis,
  type Fields,
  type NewRecord,
  type Row,
  type Sense,
  type Table,
} from '#core/lexicon/records.ts';
import type { Update } from '../gestures/corrections.ts';
import { derivedId } from '../ids.ts';
import type { Store } from '../store.ts';
import { Existing } from './existing.ts';
import { changeOf, shown, shownSenses } from './wording.ts';

export interface PlanOptions {
  as: ImportAs;
  basis: Basis;
  /** The differences to act on, by key, or all that overrule nothing done by hand. */
  correct: string[] | boolean;
  /** Bring back words that were deleted here by hand. */
  restore: boolean;
  /** What the import's step is called. */
  label?: string;
}

export interface Plan {
  /** Records that the project has never had. */
  added: NewRecord[];
  /** Records that were deleted and come back. */
  revived: NewRecord[];
  updates: Update[];
  removed: { table: Table; id: string }[];
  /** The file is a new edition of one that was imported before. */
  isEdition: boolean;
  summary: Pick<LexiconSummary, 'words' | 'sets' | 'links' | 'proposals' | 'completed' | 'corrected' | 'differences'>;
}

export const emptyPlan = (): Plan => ({
  added: [],
  revived: [],
  updates: [],
  removed: [],
  isEdition: false,
  summary: { words: 0, sets: 0, links: 0, proposals: 0, completed: 0, corrected: 0, differences: [] },
});

/** Fields that say where a record came from; a file never corrects them. */
const PROVENANCE = ['origin', 'sourceId', 'original', 'basis', 'bases', 'slot'];
/** Fields that hold the ID of a record, and its table. */
const REFERENCES: Record<string, Table> = {
  concept: 'concept',
  language: 'language',
  donorLanguage: 'language',
  donorWord: 'word',
  loanOf: 'cognateSet',
};

/** A row's number changes whenever a row is put in above it, and says nothing of its words. */
const isRowNumber = (column: string, value: string) =>
  /^\d+\.?$/.test(value) &&
  /^(n[or]?|num(ber|ero)?|id|row|line|index|item|x|column \d+|[#№编序].?)?\W*$/iu.test(column);

interface How {
  revive?: boolean;
  /** How to name the record, if the file is its own source. Otherwise the file only fills its blanks. */
  subject?: () => string;
  /** How to name all that shares the record's line, such as the words of a concept. */
  rowSubject?: () => string;
  line?: number;
  /** A field that an earlier edition of the file gave, and that this one takes back if it is blank. */
  takesBack?: string | false | undefined;
}

/** The records that an import will write, each checked against what the project has. */
export class Ledger {
  readonly plan = emptyPlan();
  readonly existing: Existing;
  readonly options: PlanOptions;
  readonly #rows = new Map<Table, unknown>();
  readonly #planned = new Map<Table, Map<string, Values>>();
  readonly #differences = new Map<string, boolean>();
  readonly #chosen: Set<string>;
  readonly #columns: Exported['fields'];

  constructor(store: Store, options: PlanOptions, exported?: Exported) {
    this.existing = new Existing(store, exported?.state, options.label);
    this.#columns = this.existing.isExport ? exported!.fields : {};
    this.options = options;
    this.#chosen = new Set(Array.isArray(options.correct) ? options.correct : []);
  }

  /** Whether the project has this record, or the plan does. */
  has(table: Table, id: string): boolean {
    return this.table(table).has(id) || (this.#planned.get(table)?.has(id) ?? false);
  }

  table<T extends Table>(table: T): Map<string, Row<T>> {
    if (!this.#rows.has(table)) this.#rows.set(table, byId(this.existing.store.all(table)));
    return this.#rows.get(table) as Map<string, Row<T>>;
  }

  /** The fields that the file empties by leaving their cells blank, as only an export of this project does. */
  emptiable(table: Table): string[] {
    return this.#columns[table] ?? [];
  }

  /** What a record of the project or of the plan is called. */
  nameOf(table: Table, id: string): string {
    const record: Values = this.table(table).get(id) ?? this.#planned.get(table)?.get(id) ?? {};
    return shown(record['form'] || record['etymon'] || record['name']);
  }

  /** Notes a difference once, and says whether the user has asked for it to be corrected. */
  differs(
    about: string,
    { byHand = false, ...difference }: Omit<Difference, 'key' | 'applied' | 'byHand'> & { byHand?: boolean },
  ): boolean {
    const key = derivedId(about, difference.field, Number(byHand));
    return obtain(this.#differences, key, () => {
      const applied =
        difference.field !== 'missing' && (this.#chosen.has(key) || (this.options.correct === true && !byHand));
      const when = this.existing.isExport ? 'after the export' : 'by hand';
      const sentence = byHand ? `${difference.sentence} That was changed here ${when}.` : difference.sentence;
      this.plan.summary.differences.push({ key, applied, byHand, ...difference, sentence });
      if (applied) this.plan.summary.corrected++;
      return applied;
    });
  }

  /** The values with which a file fills a record's blanks, and those that the user has chosen to take from it. */
  #changes(table: Table, row: Values & { id: string }, values: Values, how: How): Values {
    const [changes, defaults, line]: [Values, Values, number | null] = [{}, DEFAULTS[table], how.line ?? null];
    let filled = false;
    const emptiable = how.subject ? [...this.emptiable(table), ...(how.takesBack ? [how.takesBack] : [])] : [];
    const blanks = Object.fromEntries(emptiable.map((field) => [field, defaults[field]]));
    for (const [field, value] of Object.entries(emptiable.length ? { ...blanks, ...values } : values)) {
      if (value === undefined || PROVENANCE.includes(field) || sameData(value, row[field])) continue;
      const isBlank = sameData(value, defaults[field]);
      if (isBlank && (!emptiable.includes(field) || this.existing.isNewer(table, row.id))) continue;
      const byHand = this.existing.changed(table, row.id, field);
      if (byHand && !how.subject) continue;
      const before: Values | undefined = byHand ? this.existing.inBase(table, row.id) : undefined;
      // What the file said before, and a person has since changed, is no news.
      const earlier: Values[] = before ? [before] : byHand ? this.existing.versionsOf(table, row.id) : [];
      if (earlier.some((version) => sameData(value, version[field]))) continue;
      if (field === 'extra') {
        const mine = { ...(row[field] as Record<string, string>) };
        const given = value as Record<string, string>;
        for (const [heading, there] of Object.entries(given)) {
          // LingPy and EDICTOR save every heading in capitals.
          const isSame = (name: string) => name.toUpperCase() === heading && !(name in given);
          const column = heading in mine ? heading : (Object.keys(mine).find(isSame) ?? heading);
          const here = mine[column];
          if (here?.normalize() === there.normalize() || (before && (before[field] as Values)[column] === there))
            continue;
          if (!here) filled = true;
          else if (!how.subject || isRowNumber(column, there)) continue;
          else {
            const subject = (how.rowSubject ?? how.subject)();
            const sentence = changeOf(subject, column, here, there, true);
            if (
              !this.differs(`${subject} ${line} ${here}`, {
                subject,
                line,
                field: column,
                here,
                there,
                sentence,
                byHand,
              })
            )
              continue;
          }
          changes[field] = Object.assign(mine, { [column]: there });
        }
      } else if (!byHand && sameData(row[field], defaults[field])) [changes[field], filled] = [value, true];
      // Where a list has only transcriptions, each is the word's spelling too.
      else if (how.subject && !(field === 'ipa' && value === values['form'] && row['ipa'] === row['form'])) {
        const name = (given: unknown) =>
          field in REFERENCES ? this.nameOf(REFERENCES[field]!, String(given)) : shown(given);
        const [here, there] =
          field === 'senses' ? shownSenses(row[field] as Sense[], value as Sense[]) : [name(row[field]), name(value)];
        const subject = how.subject();
        if (
          this.differs(row.id, {
            subject,
            line,
            field,
            here,
            there,
            sentence: changeOf(subject, field, here, there),
            byHand,
          })
        )
          changes[field] = value;
      }
    }
    if (filled) this.plan.summary.completed++;
    if (!('form' in changes)) return changes;
    return {
      ...changes,
      original: values['original'] ?? '',
      ...(row['ipa'] === row['form'] && { ipa: values['ipa'] }),
    };
  }

  /** Adds a record, or fills its blanks. Returns whether it was added. */
  put<T extends Table>(table: T, id: string, values: Partial<Fields<T>>, how: How = {}): boolean {
    const planned = obtain(this.#planned, table, () => new Map<string, Values>());
    if (planned.has(id)) return false;
    planned.set(id, values);
    const row = this.table(table).get(id);
    if (row) {
      const changes = this.#changes(table, row, values, how);
      if (Object.keys(changes).length) this.plan.updates.push({ table, id, values: changes } as NewRecord);
      return false;
    }
    if (this.existing.changed(table, id) && !(how.revive ?? this.options.restore)) return false;
    const deleted = this.existing.touched(table, id);
    // An earlier edition may have taken a word out of its set.
    const wasRemoved =
      this.plan.isEdition && ['member', 'cognateSet', 'borrowing'].includes(table) && this.existing.hasHad(table, id);
    (deleted || wasRemoved ? this.plan.revived : this.plan.added).push({ table, id, values } as NewRecord);
    return true;
  }
}
