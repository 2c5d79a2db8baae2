import { append, compare, unorderedPairs } from '#core/collections.ts';
import type { Draft, DraftConcept, DraftLanguage, DraftPair, DraftSet, DraftWord } from '#core/formats/draft.ts';
import { swapSides, type Member } from '#core/lexicon/records.ts';
import { setLabel } from '#core/lexicon/set-label.ts';
import { borrowingId, conceptId, documentId, memberId, pairId, proposalId, sourceId } from '../ids.ts';
import type { Store } from '../store.ts';
import { labelOfSet } from '../queries/set-labels.ts';
import { Ledger, type Plan, type PlanOptions } from './ledger.ts';
import { matchLanguages, newLanguageId } from './match-languages.ts';
import { matchSets, setsEverJoined } from './match-sets.ts';
import { findRespellings, matchWords, originOf, type WordMatch } from './match-words.ts';

/** Works out what importing a draft adds to a project. It never touches what a person has edited. */
class Planner {
  readonly #draft: Draft;
  readonly #ledger: Ledger;
  readonly #options: PlanOptions;
  readonly #languages = new Map<DraftLanguage, string>();
  readonly #concepts = new Map<DraftConcept | undefined, string>();
  #words = new Map<DraftWord, WordMatch>();
  #sets = new Map<DraftSet, string>();
  #origin = '';

  constructor(store: Store, draft: Draft, options: PlanOptions) {
    this.#ledger = new Ledger(store, options);
    this.#draft = draft;
    this.#options = options;
  }

  #placeNames(): void {
    const known = [...this.#ledger.table('language').values()];
    const languages = matchLanguages([...this.#draft.languages.values()], known);
    const concepts = new Map([...this.#ledger.table('concept').values()].map((concept) => [concept.name, concept.id]));
    for (const language of this.#draft.languages.values())
      this.#languages.set(language, languages.get(language) ?? newLanguageId(language, known));
    for (const [name, concept] of this.#draft.concepts)
      this.#concepts.set(concept, concepts.get(name) ?? conceptId(name));
  }

  #match(): Map<string, string[]> {
    const draft = this.#draft;
    const words = [...this.#ledger.table('word').values()];
    const sets = this.#ledger.table('cognateSet');
    const joined = setsEverJoined(this.#ledger.existing, [...this.#ledger.table('member').values()]);
    const etyma = new Map([...joined].map(([word, ids]) => [word, ids.map((id) => sets.get(id)?.etymon ?? '')]));
    const place = (word: DraftWord) => ({
      language: this.#languages.get(word.language) ?? '',
      concept: this.#concepts.get(word.concept) ?? '',
    });
    this.#words = matchWords(draft, this.#ledger.existing, words, place, etyma);
    const matches = [...this.#words.values()];
    this.#origin = originOf(matches, words);
    const regroup = () =>
      (this.#sets = matchSets(draft, this.#ledger.existing, [...sets.values()], joined, this.#words));
    regroup();

    const found = new Set(matches.map(({ id }) => id));
    const missing = words.filter((word) => word.origin === this.#origin && !found.has(word.id));
    if (!missing.length) return joined;
    const company = new Map<string, string[]>();
    const partners = (a: string, b: string) => [append(company, a, `with ${b}`), append(company, b, `with ${a}`)];
    for (const [word, ids] of joined) for (const id of ids) append(company, word, `with ${id}`);
    for (const { a, b } of this.#ledger.table('pair').values()) partners(a, b);
    for (const { word, cognateSet } of draft.members)
      append(company, this.#id(word), `with ${this.#sets.get(cognateSet)}`);
    for (const { a, b } of draft.pairs) partners(this.#id(a), this.#id(b));
    const gone = findRespellings(
      matches.filter(({ state }) => state === 'new'),
      missing,
      ({ id }) => company.get(id) ?? [],
    );
    for (const word of gone)
      this.#ledger.differs(word.id, {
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
    return `${this.#ledger.table('language').get(word.language)?.name ?? ''} ${word.form}`;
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
      if (this.#ledger.put('word', id, { ...fields, language, concept, origin: this.#origin }, { subject, line })) {
        this.#ledger.plan.summary.words++;
        needed.add(language).add(concept);
      }
    }
    for (const [language, id] of this.#languages) {
      // Corpora and saved results know a language by its tag, so an import never gives it another.
      const tag = this.#ledger.table('language').get(id)?.tag ?? language.tag;
      this.#ledger.put('language', id, { ...language, tag }, { revive: needed.has(id) });
    }
    for (const [concept, id] of this.#concepts)
      this.#ledger.put('concept', id, concept ?? {}, { revive: needed.has(id) });
  }

  #labelHere(set: string): string {
    return labelOfSet(this.#ledger.existing.store, this.#ledger.table('cognateSet').get(set));
  }

  #planSets(joined: Map<string, string[]>): void {
    const current = Map.groupBy(this.#ledger.table('member').values(), (member) => member.word);
    const reworked = new Set(this.#ledger.existing.touchedIds('member').map((id) => id.split('.')[0]));
    const inUse = new Set<string>();
    const sameSource = new Set<string>();
    const setsInFile = new Map([...this.#sets].map(([set, id]) => [id, set]));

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
        if (same) this.#ledger.put('member', same.id, claim, { subject, line: word.line });
        if (same || (known && reworked.has(id) && (exclusive || joined.get(id)?.includes(claim.cognateSet)))) continue;
        const rival = displaced.findIndex((member) => member.morpheme === (claim.morpheme ?? 0));
        if (rival >= 0) {
          const [member] = displaced.splice(rival, 1) as [Member];
          const here = this.#labelHere(member.cognateSet);
          const meaning = this.#ledger.table('concept').get(concept)?.name ?? '';
          const difference = {
            subject: this.#subject(known!),
            line: word.line,
            field: 'cognate set',
            here,
            there: setLabel(setsInFile.get(claim.cognateSet), { form: known!.form, meaning }),
          };
          if (!this.#ledger.differs(member.id, difference)) continue;
          this.#ledger.plan.updates.push({ table: 'member', id: member.id, values: { alignment: '', ...claim } });
        } else {
          const isFree = (member: string) =>
            !this.#ledger.has('member', member) && !(known && this.#ledger.existing.touched('member', member));
          while (!isFree(memberId(id, slot))) slot++;
          if (this.#ledger.put('member', memberId(id, slot), { ...claim, slot }, { revive: true }))
            this.#ledger.plan.summary.links++;
        }
        inUse.add(claim.cognateSet);
      }
    }
    const peopled = new Set(this.#draft.members.map(({ cognateSet }) => cognateSet));
    for (const set of this.#draft.sets) {
      const id = this.#sets.get(set) ?? '';
      if (peopled.has(set) && !inUse.has(id) && !this.#ledger.table('cognateSet').has(id)) continue;
      const { name, ...rest } = set;
      const values = {
        ...rest,
        loanOf: set.loanOf && this.#sets.get(set.loanOf),
        ...(!this.#ledger.table('cognateSet').has(id) && { name }),
      };
      const subject = sameSource.has(id) ? `Set ${this.#labelHere(id)}` : undefined;
      if (this.#ledger.put('cognateSet', id, values, { revive: inUse.has(id), subject }))
        this.#ledger.plan.summary.sets++;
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
    if (a !== b && this.#ledger.put('pair', pairId(a, b), values)) this.#ledger.plan.summary.links++;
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
        this.#ledger.put('borrowing', id, { ...rest, word: this.#id(word), ...donor });
    }
    for (const source of draft.sources) this.#ledger.put('source', sourceId(source.key), source);
    for (const document of draft.documents)
      this.#ledger.put('document', documentId(document.kind, document.name), document);
    return this.#ledger.plan;
  }
}

export const planImport = (store: Store, draft: Draft, options: PlanOptions): Plan =>
  new Planner(store, draft, options).run();
