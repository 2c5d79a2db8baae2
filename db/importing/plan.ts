import { append, byId, memoise, unorderedPairs } from '#core/collections.ts';
import type { Draft, DraftPair, DraftWord } from '#core/formats/draft.ts';
import { glossOf, swapSides, type Word } from '#core/lexicon/records.ts';
import { orthographies } from '#core/phonology/orthography.ts';
import { isNameOfTag } from '#core/text/languages.ts';
import { slug, stripAccents } from '#core/text/normalise.ts';
import { documentId, pairId, proposalId, sourceId } from '../ids.ts';
import type { Store } from '../store.ts';
import { Ledger, type Plan, type PlanOptions } from './ledger.ts';
import { matchNames } from './match-names.ts';
import { findRespellings, matchWords, originOf, type WordMatch } from './match-words.ts';
import { planLoans, type Matched } from './plan-loans.ts';
import { Memberships, placeSets, planSets, type SetMatches } from './plan-sets.ts';

/** Works out what importing a draft adds to a project, and where the two differ. It changes nothing unasked. */
class Planner {
  readonly #draft: Draft;
  readonly #ledger: Ledger;
  readonly #options: PlanOptions;
  readonly #names: ReturnType<typeof matchNames>;
  #words = new Map<DraftWord, WordMatch>();
  #origin = '';

  constructor(store: Store, draft: Draft, options: PlanOptions) {
    const isExport = options.as === 'judgements' && draft.exported?.words === draft.words.length;
    const ledger = (this.#ledger = new Ledger(store, options, isExport ? draft.exported : undefined));
    this.#draft = draft;
    this.#options = options;
    this.#names = matchNames(draft, {
      language: [...ledger.table('language').values()],
      concept: [...ledger.table('concept').values()],
      word: [...ledger.table('word').values()],
    });
  }

  #match(memberships: Memberships): SetMatches {
    const [draft, ledger, { existing }] = [this.#draft, this.#ledger, this.#ledger];
    const words = [...ledger.table('word').values()];
    const setsOf = (word: string) => memberships.setsOf(word).flatMap((id) => ledger.table('cognateSet').get(id) ?? []);
    const deleted = existing
      .changedIds('word')
      .filter((id) => !ledger.table('word').has(id))
      .map((id) => existing.versionsOf('word', id));
    this.#words = matchWords(draft, {
      words,
      deleted: deleted.flat(),
      isTouched: (id) => existing.changed('word', id),
      place: (word) => ({
        language: this.#names.languages.get(word.language) ?? '',
        concept: this.#names.concepts.get(word.concept) ?? '',
      }),
      etymaOf: (id) => setsOf(id).map(({ etymon }) => etymon),
      // LingPy needs a concept for every word, so an export makes one up for a word that has none.
      standInsOf: (word) => ['?', glossOf(word), ...setsOf(word.id).flatMap(({ etymon, gloss }) => [etymon, gloss])],
    });
    const matches = [...this.#words.values()];
    this.#origin = originOf(matches, existing.isExport ? [] : words);
    ledger.plan.isEdition = matches.some(({ known }) => this.#isOwn(known));
    const sets = placeSets(draft, ledger, memberships, this.#words);

    const found = new Set(matches.map(({ id }) => id));
    // An export may be of some languages only.
    const languages = new Set(matches.map(({ language }) => language));
    const isMissing = (word: Word) =>
      !found.has(word.id) &&
      (existing.isExport ? languages.has(word.language) && !existing.isNewer('word', word.id) : this.#isOwn(word));
    const missing = [...words, ...deleted.flatMap((versions) => versions.slice(-1))].filter(isMissing);
    if (!missing.length) return sets;
    const company = new Map<string, string[]>();
    const partners = (a: string, b: string) => [append(company, a, `with ${b}`), append(company, b, `with ${a}`)];
    for (const { id } of missing) for (const set of memberships.setsOf(id)) append(company, id, `with ${set}`);
    for (const { a, b } of ledger.table('pair').values()) partners(a, b);
    for (const { word, cognateSet } of draft.members)
      append(company, this.#id(word), `with ${sets.ids.get(cognateSet)}`);
    for (const { a, b } of draft.pairs) partners(this.#id(a), this.#id(b));
    const gone = findRespellings(
      matches.filter(({ state }) => state === 'new'),
      missing,
      ({ id }) => company.get(id) ?? [],
    );
    for (const match of matches)
      if (match.known && !ledger.table('word').has(match.id))
        Object.assign(match, { state: 'deleted', known: undefined });
    for (const word of gone.filter(({ id }) => ledger.table('word').has(id))) {
      const subject = this.#name(word);
      const sentence = `${subject} is no longer in the file. It stays in the project.`;
      ledger.differs(word.id, { subject, line: null, field: 'missing', here: word.form, there: '', sentence });
    }
    return placeSets(draft, ledger, memberships, this.#words);
  }

  #id(word: DraftWord | undefined): string {
    return (word && this.#words.get(word)?.id) ?? '';
  }

  #name({ language, form }: Word): string {
    return `${this.#ledger.nameOf('language', language)} ${form}`;
  }

  /** Whether the file may correct a word: it is the word's source, or an export of this project. */
  #isOwn(word: Word | undefined): boolean {
    return word !== undefined && (this.#ledger.existing.isExport || word.origin === this.#origin);
  }

  #subjectOf(word: DraftWord): (() => string) | undefined {
    const known = this.#words.get(word)?.known;
    // An export speaks for all its words, even if this copy lacks the state that it was made from.
    const { exported, exportedIds } = this.#draft;
    const isOwn = known && (exported || exportedIds.get(word) === known.id || this.#isOwn(known));
    return isOwn ? () => this.#name(known) : undefined;
  }

  #usable(word: DraftWord): boolean {
    return this.#options.restore || this.#words.get(word)?.state !== 'deleted';
  }

  #planNames(): void {
    const [ledger, matches] = [this.#ledger, [...this.#words.values()]];
    const idsOf = (some: WordMatch[]) => new Set(some.flatMap(({ language, concept }) => [language, concept]));
    const needed = idsOf(matches.filter(({ known, draft }) => !known && this.#usable(draft)));
    const [used, own] = [idsOf(matches), idsOf(matches.filter(({ known }) => this.#isOwn(known)))];
    const subject = (table: 'language' | 'concept', id: string) =>
      own.has(id) ? () => `The ${table} “${ledger.nameOf(table, id)}”` : undefined;
    for (const [language, id] of this.#names.languages) {
      const known = ledger.table('language').get(id);
      // Corpora and saved results know a language by its tag, so an import never gives it another.
      const tag = known?.tag ?? language.tag;
      const isSame =
        known &&
        (slug(known.name) === slug(language.name) ||
          (tag && (tag === language.tag || isNameOfTag(language.name, tag))));
      // The list that named a language may come to write it with its accents.
      const [was, is] = [known?.name.toLowerCase(), language.name.toLowerCase()];
      const gainsAccents = own.has(id) && was !== is && was === stripAccents(is);
      const name = isSame && !gainsAccents ? known.name : language.name;
      ledger.put(
        'language',
        id,
        { ...language, tag, name },
        { revive: needed.has(id), subject: subject('language', id) },
      );
    }
    const standIns = new Set(matches.flatMap(({ draft, concept }) => (concept ? [] : draft.concept)));
    for (const [concept, id] of this.#names.concepts)
      if (used.has(id) || !standIns.has(concept))
        ledger.put('concept', id, concept ?? {}, { revive: needed.has(id), subject: subject('concept', id) });
  }

  #planWords(): void {
    const ledger = this.#ledger;
    this.#planNames();
    const orthographyOf = memoise((id: string) =>
      orthographies([...ledger.table('language').values()].filter((one) => one.id === id))(id),
    );
    for (const { draft, language, concept, id, known } of this.#words.values()) {
      if (!this.#usable(draft)) {
        this.#draft.skip('', draft.line, `"${draft.form}" was deleted from this project by hand`);
        continue;
      }
      const { line, ...fields } = draft;
      // An export writes out the segments that Kinword works out. They are no news when it comes back.
      if (
        known &&
        fields.segments &&
        !known.segments &&
        orthographyOf(language).sounds(known).join(' ') === fields.segments
      )
        fields.segments = '';
      const rowSubject = draft.concept && (() => `The concept “${draft.concept!.name}”`);
      const losesNote = known?.note && !draft.note && this.#draft.roles.has('note');
      const takesBack = Boolean(losesNote) && ledger.existing.cameWith(id, 'word', id, 'note') && 'note';
      const how = known && { subject: this.#subjectOf(draft), rowSubject, line, takesBack };
      if (ledger.put('word', id, { ...fields, language, concept, origin: this.#origin }, how))
        ledger.plan.summary.words++;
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
    const [first, second] = [this.#subjectOf(pair.a), this.#subjectOf(pair.b)];
    const subject = first && second && (() => `${first()} and ${second()}`);
    if (a !== b && this.#ledger.put('pair', pairId(a, b), values, { subject, line: pair.b.line }))
      this.#ledger.plan.summary.links++;
  }

  /** Withdraws the verdicts that have been taken out of an export. */
  #planWithdrawn(): void {
    const ledger = this.#ledger;
    if (!ledger.emptiable('pair').length) return;
    const inFile = new Map(this.#words.values().map((match) => [match.id, match]));
    for (const pair of ledger.table('pair').values()) {
      const [a, b] = [inFile.get(pair.a), inFile.get(pair.b)];
      const subject = () => `${this.#name(a!.known!)} and ${this.#name(b!.known!)}`;
      if (a?.known && b?.known) ledger.put('pair', pair.id, {}, { subject, line: a.draft.line });
    }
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
      this.#ledger.put('proposal', proposalId(kind, mentions), { kind, words: mentions, confidence, scope: 'import' })
    )
      this.#ledger.plan.summary.proposals++;
  }

  /** A corrected word's sets and glosses follow its morphemes, unless it is the file that numbers them. */
  #planFollowing({ reworked }: Memberships): void {
    const { updates, removed } = this.#ledger.plan;
    const corrected = byId(updates.filter(({ table }) => table === 'word'));
    if (!corrected.size) return;
    const recoded = new Set(
      [...updates, ...removed].flatMap(({ table, id }) => (table === 'member' ? id.split('.')[0] : [])),
    );
    const numbered = new Set(this.#draft.members.flatMap(({ word, morpheme }) => (morpheme ? word : [])));
    for (const { id, draft } of this.#words.values()) {
      const update = corrected.get(id);
      if (update && (!numbered.has(draft) || (reworked.has(id) && !recoded.has(id))))
        update.follow = draft.segments ? 'morphemes' : 'segments';
    }
  }

  run(): Plan {
    const draft = this.#draft;
    const { as } = this.#options;
    const memberships = new Memberships(this.#ledger);
    const sets = this.#match(memberships);
    const matched: Matched = {
      words: this.#words,
      languages: this.#names.languages,
      isUsable: (word) => this.#usable(word),
      subjectOf: (word) => this.#subjectOf(word),
    };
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
      if (as === 'judgements') planSets(draft, this.#ledger, matched, memberships, sets);
      else
        for (const words of groups())
          for (const [a, b] of unorderedPairs(words)) if (a.language !== b.language) pairs.push({ a, b });
      for (const pair of pairs) this.#planPair(pair);
      this.#planWithdrawn();
    }
    this.#planFollowing(memberships);
    planLoans(draft, this.#ledger, matched);
    for (const source of draft.sources) this.#ledger.put('source', sourceId(source.key), source);
    for (const document of draft.documents)
      this.#ledger.put('document', documentId(document.kind, document.name), document);
    // What can be corrected comes before the words that are merely gone.
    const { summary } = this.#ledger.plan;
    summary.differences.sort((a, b) => Number(a.field === 'missing') - Number(b.field === 'missing'));
    return this.#ledger.plan;
  }
}

export const planImport = (store: Store, draft: Draft, options: PlanOptions): Plan =>
  new Planner(store, draft, options).run();
