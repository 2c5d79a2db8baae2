import { append, byId, compare, unorderedPairs } from '#core/collections.ts';
import type { Difference, ImportAs, LexiconSummary } from '#core/contract/files.ts';
import type { Draft, DraftConcept, DraftLanguage, DraftPair, DraftSet, DraftWord } from '#core/formats/draft.ts';
import type { Values } from '#core/model/log.ts';
import {
  glossOf,
  setLabel,
  swapSides,
  type Basis,
  type Fields,
  type Member,
  type NewRecord,
  type Row,
  type Sense,
  type Table,
} from '#core/model/records.ts';
import { languageKey } from '#core/text/languages.ts';
import {
  borrowingId,
  conceptId,
  derivedId,
  documentId,
  languageId,
  memberId,
  pairId,
  proposalId,
  sourceId,
} from '../ids.ts';
import type { Store } from '../store.ts';
import { Existing } from './existing.ts';
import { matchSets, setsEverJoined } from './match-sets.ts';
import { findRespellings, matchWords, originOf, type WordMatch } from './match-words.ts';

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

/** Works out what importing a draft adds to a project. It never touches what a person has edited. */
class Planner {
  readonly plan: Plan = {
    added: [],
    revived: [],
    updates: [],
    summary: { words: 0, sets: 0, links: 0, proposals: 0, completed: 0, corrected: 0, differences: [] },
  };
  readonly #draft: Draft;
  readonly #existing: Existing;
  readonly #options: PlanOptions;
  readonly #rows = new Map<Table, unknown>();
  readonly #planned = new Set<string>();
  readonly #languages = new Map<DraftLanguage, string>();
  readonly #concepts = new Map<DraftConcept | undefined, string>();
  #words = new Map<DraftWord, WordMatch>();
  #sets = new Map<DraftSet, string>();
  #origin = '';

  constructor(store: Store, draft: Draft, options: PlanOptions) {
    this.#existing = new Existing(store);
    this.#draft = draft;
    this.#options = options;
  }

  #table<T extends Table>(table: T): Map<string, Row<T>> {
    if (!this.#rows.has(table)) this.#rows.set(table, byId(this.#existing.store.all(table)));
    return this.#rows.get(table) as Map<string, Row<T>>;
  }

  /** Notes a difference, and says whether the user has asked for it to be corrected. */
  #differs(id: string, difference: Omit<Difference, 'key' | 'applied'>): boolean {
    const key = derivedId(id, difference.field);
    const { correct } = this.#options;
    const applied =
      difference.field !== 'missing' && (correct === true || (correct !== false && correct.includes(key)));
    this.plan.summary.differences.push({ key, applied, ...difference });
    if (applied) this.plan.summary.corrected++;
    return applied;
  }

  /** Adds a record, or fills its blanks. Returns whether it was added. */
  #put<T extends Table>(
    table: T,
    id: string,
    values: Partial<Fields<T>>,
    how: { revive?: boolean; subject?: string; line?: number } = {},
  ): boolean {
    if (this.#planned.has(table + id)) return false;
    this.#planned.add(table + id);
    const row = this.#table(table).get(id);
    if (!row) {
      const deleted = this.#existing.touched(table, id);
      if (deleted && !(how.revive ?? this.#options.restore)) return false;
      (deleted ? this.plan.revived : this.plan.added).push({ table, id, values } as NewRecord);
      return true;
    }
    const { blanks, differing } = this.#existing.compare(table, row, values);
    if (Object.keys(blanks).length) this.plan.summary.completed++;
    for (const [field, value] of how.subject ? Object.entries(differing) : []) {
      const difference = {
        subject: how.subject ?? '',
        line: how.line ?? null,
        field,
        here: shown(field, (row as Values)[field]),
        there: shown(field, value),
      };
      if (this.#differs(id, difference)) blanks[field] = value;
    }
    if (Object.keys(blanks).length) this.plan.updates.push({ table, id, values: blanks } as NewRecord);
    return false;
  }

  #placeNames(): void {
    const languages = new Map(
      [...this.#table('language').values()].map((language) => [languageKey(language), language.id]),
    );
    const concepts = new Map([...this.#table('concept').values()].map((concept) => [concept.name, concept.id]));
    for (const [key, language] of this.#draft.languages)
      this.#languages.set(language, languages.get(key) ?? languageId(language));
    for (const [name, concept] of this.#draft.concepts)
      this.#concepts.set(concept, concepts.get(name) ?? conceptId(name));
  }

  #match(): Map<string, string[]> {
    const draft = this.#draft;
    const words = [...this.#table('word').values()];
    const sets = this.#table('cognateSet');
    const joined = setsEverJoined(this.#existing, [...this.#table('member').values()]);
    const etyma = new Map([...joined].map(([word, ids]) => [word, ids.map((id) => sets.get(id)?.etymon ?? '')]));
    const place = (word: DraftWord) => ({
      language: this.#languages.get(word.language) ?? '',
      concept: this.#concepts.get(word.concept) ?? '',
    });
    this.#words = matchWords(draft, this.#existing, words, place, etyma);
    const matches = [...this.#words.values()];
    this.#origin = originOf(matches, words);
    const regroup = () => (this.#sets = matchSets(draft, this.#existing, [...sets.values()], joined, this.#words));
    regroup();

    const found = new Set(matches.map(({ id }) => id));
    const missing = words.filter((word) => word.origin === this.#origin && !found.has(word.id));
    if (!missing.length) return joined;
    const company = new Map<string, string[]>();
    const partners = (a: string, b: string) => [append(company, a, `with ${b}`), append(company, b, `with ${a}`)];
    for (const [word, ids] of joined) for (const id of ids) append(company, word, `with ${id}`);
    for (const { a, b } of this.#table('pair').values()) partners(a, b);
    for (const { word, cognateSet } of draft.members)
      append(company, this.#id(word), `with ${this.#sets.get(cognateSet)}`);
    for (const { a, b } of draft.pairs) partners(this.#id(a), this.#id(b));
    const gone = findRespellings(
      matches.filter(({ state }) => state === 'new'),
      missing,
      ({ id }) => company.get(id) ?? [],
    );
    for (const word of gone)
      this.#differs(word.id, {
        subject: this.#subject(word),
        line: null,
        field: 'missing',
        here: word.form,
        there: '',
      });
    regroup();
    return joined;
  }

  #id(word: DraftWord | undefined): string {
    return (word && this.#words.get(word)?.id) ?? '';
  }

  #subject(word: { language: string; form: string }): string {
    return `${this.#table('language').get(word.language)?.name ?? ''} ${word.form}`;
  }

  #usable(word: DraftWord): boolean {
    return this.#options.restore || this.#words.get(word)?.state !== 'deleted';
  }

  #planWords(): void {
    const needed = new Set<string>();
    for (const { draft, language, concept, id, known } of this.#words.values()) {
      if (!this.#usable(draft)) {
        this.#draft.skip('', draft.line, `"${draft.form}" was deleted from this project by hand`);
        continue;
      }
      const { line, ...fields } = draft;
      const subject = known?.origin === this.#origin ? this.#subject(known) : undefined;
      if (this.#put('word', id, { ...fields, language, concept, origin: this.#origin }, { subject, line })) {
        this.plan.summary.words++;
        needed.add(language).add(concept);
      }
    }
    for (const [language, id] of this.#languages) this.#put('language', id, language, { revive: needed.has(id) });
    for (const [concept, id] of this.#concepts) this.#put('concept', id, concept ?? {}, { revive: needed.has(id) });
  }

  #planSets(joined: Map<string, string[]>): void {
    const current = Map.groupBy(this.#table('member').values(), (member) => member.word);
    const reworked = new Set(this.#existing.touchedIds('member').map((id) => id.split('.')[0]));
    const inUse = new Set<string>();
    const sameSource = new Set<string>();
    const labels = new Map(
      [...this.#sets].map(([set, id]) => [id, setLabel({ name: '', etymon: '', gloss: '', ...set })]),
    );
    for (const [word, claims] of Map.groupBy(this.#draft.members, (member) => member.word)) {
      const { id, known, concept } = this.#words.get(word)!;
      if (!this.#usable(word)) continue;
      const wanted = claims
        .map((claim) => ({
          ...claim,
          basis: claim.basis || this.#options.basis,
          word: id,
          cognateSet: this.#sets.get(claim.cognateSet) ?? '',
        }))
        .sort((a, b) => (a.morpheme ?? 0) - (b.morpheme ?? 0) || compare(a.cognateSet, b.cognateSet));
      const has = current.get(id) ?? [];
      const isSame = (a: Partial<Member>, b: Partial<Member>) =>
        a.cognateSet === b.cognateSet && (a.morpheme ?? 0) === (b.morpheme ?? 0);
      // A list by concept, or the word's own source, says where the word belongs; any other list only adds.
      const exclusive = known !== undefined && (known.origin === this.#origin || concept !== '');
      const displaced = exclusive ? has.filter((member) => !wanted.some((claim) => isSame(claim, member))) : [];
      let slot = 0;
      for (const claim of wanted) {
        const same = has.find((member) => isSame(claim, member));
        const subject = known?.origin === this.#origin ? this.#subject(known) : undefined;
        if (same && subject) sameSource.add(claim.cognateSet);
        if (same) this.#put('member', same.id, claim, { subject, line: word.line });
        if (same || (known && reworked.has(id) && (exclusive || joined.get(id)?.includes(claim.cognateSet)))) continue;
        const rival = displaced.findIndex((member) => member.morpheme === (claim.morpheme ?? 0));
        if (rival >= 0) {
          const [member] = displaced.splice(rival, 1) as [Member];
          const here = setLabel(this.#table('cognateSet').get(member.cognateSet));
          const difference = {
            subject: this.#subject(known!),
            line: word.line,
            field: 'cognate set',
            here,
            there: labels.get(claim.cognateSet) ?? '',
          };
          if (!this.#differs(member.id, difference)) continue;
          this.plan.updates.push({ table: 'member', id: member.id, values: { alignment: '', ...claim } });
        } else {
          const isFree = (member: string) =>
            !this.#table('member').has(member) &&
            !this.#planned.has(`member${member}`) &&
            !(known && this.#existing.touched('member', member));
          while (!isFree(memberId(id, slot))) slot++;
          if (this.#put('member', memberId(id, slot), { ...claim, slot }, { revive: true })) this.plan.summary.links++;
        }
        inUse.add(claim.cognateSet);
      }
    }
    const peopled = new Set(this.#draft.members.map(({ cognateSet }) => cognateSet));
    for (const set of this.#draft.sets) {
      const id = this.#sets.get(set) ?? '';
      if (peopled.has(set) && !inUse.has(id) && !this.#table('cognateSet').has(id)) continue;
      const { name, ...rest } = set;
      const values = {
        ...rest,
        loanOf: set.loanOf && this.#sets.get(set.loanOf),
        ...(!this.#table('cognateSet').has(id) && { name }),
      };
      const subject = sameSource.has(id) ? `Set ${labels.get(id)}` : undefined;
      if (this.#put('cognateSet', id, values, { revive: inUse.has(id), subject })) this.plan.summary.sets++;
    }
  }

  #planPair({ score, ...pair }: DraftPair): void {
    const [a = '', b = ''] = [this.#id(pair.a), this.#id(pair.b)].sort();
    const isFalse = this.#options.as === 'false-friends';
    const verdict = isFalse
      ? { meaning: 'false-friend' as const }
      : pair.meaning
        ? {}
        : { relation: 'related' as const };
    const extra = { ...pair.extra, ...(score !== undefined && !Number.isNaN(score) && { score: String(score) }) };
    const sides = a === this.#id(pair.a) ? {} : swapSides(pair);
    const values = { ...verdict, basis: this.#options.basis, ...pair, ...sides, a, b, extra };
    if (a !== b && this.#put('pair', pairId(a, b), values)) this.plan.summary.links++;
  }

  #propose(words: DraftWord[], confidence: number): void {
    const mentions = words.map((word) => ({
      language: this.#words.get(word)!.language,
      form: word.form,
      id: this.#id(word),
    }));
    const kind = words.length === 2 ? 'pair' : 'set';
    if (
      words.length > 1 &&
      this.#put('proposal', proposalId(kind, mentions), { kind, words: mentions, confidence, scope: 'import' })
    )
      this.plan.summary.proposals++;
  }

  run(): Plan {
    const draft = this.#draft;
    const { as } = this.#options;
    this.#placeNames();
    const joined = this.#match();
    this.#planWords();
    const pairs = draft.pairs.filter(({ a, b }) => this.#usable(a) && this.#usable(b));
    const groups = () =>
      [...Map.groupBy(draft.members, (member) => member.cognateSet).values()].map((members) =>
        members.map(({ word }) => word).filter((word) => this.#usable(word)),
      );
    if (as === 'proposals') {
      const top = pairs.reduce((most, { score }) => Math.max(most, score || 0), 1);
      const scale = top > 1 ? Math.max(top, top > 10 ? 100 : 0) : 1;
      for (const { a, b, score = NaN } of pairs)
        this.#propose([a, b], Number.isNaN(score) ? 0.5 : Math.max(0, score / scale));
      for (const words of groups()) this.#propose(words, 0.5);
    } else {
      if (as === 'judgements') this.#planSets(joined);
      else
        for (const words of groups())
          for (const [a, b] of unorderedPairs(words)) if (a.language !== b.language) pairs.push({ a, b });
      for (const pair of pairs) this.#planPair(pair);
    }
    for (const { word, donorWord, donorLanguage, ...rest } of draft.borrowings) {
      const donor = {
        donorWord: this.#id(donorWord),
        donorLanguage: this.#languages.get((donorLanguage ?? donorWord?.language)!) ?? '',
      };
      const id = borrowingId(this.#id(word), donor.donorWord || donor.donorLanguage);
      if (this.#usable(word) && (!donorWord || this.#usable(donorWord)))
        this.#put('borrowing', id, { ...rest, word: this.#id(word), ...donor });
    }
    for (const source of draft.sources) this.#put('source', sourceId(source.key), source);
    for (const document of draft.documents) this.#put('document', documentId(document.kind, document.name), document);
    return this.plan;
  }
}

export const planImport = (store: Store, draft: Draft, options: PlanOptions): Plan =>
  new Planner(store, draft, options).run();
