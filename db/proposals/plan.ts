import { commonest, memoise, obtain, sameData, unique } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import {
  DEFAULTS,
  type Fields,
  type Member,
  type Mention,
  type NewRecord,
  type Proposal,
  type Table,
} from '#core/lexicon/records.ts';
import { joinsSets } from '#core/proposals/ranking.ts';
import { matchKey } from '#core/text/normalise.ts';
import { orthographyOf } from '../alignments.ts';
import { mergeSets } from '../gestures/sets.ts';
import { borrowingId, cognateSetId, derivedId, memberId, pairId, wordId } from '../ids.ts';
import type { Store } from '../store.ts';
import type { Writer } from '../writer.ts';
import { splitAsProposed } from './boundaries.ts';

type Basis = '' | 'bulk';

/** Tells whether a query gives a value: by asking each time at first, and from all its values once that is cheaper. */
function presence(store: Store, column: string, rows: string): (value: string) => boolean {
  let asked = 0;
  let all: Set<string> | undefined;
  return (value) =>
    ++asked < 500
      ? store.value(`SELECT 1 FROM ${rows} AND ${column} = ?`, value) === 1
      : (all ??= new Set(store.column<string>(`SELECT ${column} FROM ${rows}`))).has(value);
}

/**
 * The records that making or deciding proposals writes. It adds links. Only a proposal across concepts alters any, by
 * merging sets, and in bulk it merges none that a person or a source made.
 */
export class ProposalPlan {
  readonly added: NewRecord[] = [];
  readonly revived: NewRecord[] = [];
  readonly updates: NewRecord[] = [];
  readonly removed: { table: Table; id: string }[] = [];
  readonly #store: Store;
  /** Sets that the annotator merges, the one that stays first. */
  readonly #merges: string[][] = [];
  readonly #planned = new Set<string>();
  readonly #members = new Map<string, Pick<Member, 'cognateSet' | 'slot' | 'morpheme'>[]>();
  readonly #stored = memoise((table: Table) => presence(this.#store, 'id', `${table} WHERE true`));
  readonly #logged = memoise((table: Table) => presence(this.#store, 'id', `log WHERE tbl = '${table}' AND live`));
  readonly #isMember: (word: string) => boolean;
  readonly #orthographyOf = memoise((language: string) => orthographyOf(this.#store, language));
  readonly #wordsOf = memoise((language: string) => {
    const tag = this.#store.get('language', language)?.tag ?? '';
    const sql = 'SELECT id, form FROM word WHERE language = ? ORDER BY place DESC';
    const words = this.#store.query<{ id: string; form: string }>(sql, language);
    return { tag, ids: new Map(words.map(({ id, form }) => [matchKey(form, tag), id])) };
  });

  constructor(store: Store) {
    this.#store = store;
    this.#isMember = presence(store, 'word', 'member WHERE true');
  }

  #has(table: Table, id: string): boolean {
    return this.#planned.has(table + id) || this.#stored(table)(id);
  }

  add<T extends Table>(table: T, id: string, values: Partial<Fields<T>>): string {
    this.#planned.add(table + id);
    const deleted = this.#logged(table)(id);
    (deleted ? this.revived : this.added).push({ table, id, values } as NewRecord);
    return id;
  }

  /** The project's word for a mention, if it has one. Of homonyms, it is the first entered. */
  find({ id, language, form }: Mention): string | undefined {
    if (id) return this.#has('word', id) ? id : undefined;
    const { tag, ids } = this.#wordsOf(language);
    return ids.get(matchKey(form, tag));
  }

  /** A mined word is added; one that was in the project and has been deleted is not brought back. */
  #obtain(mention: Mention, tags: string[]): string | undefined {
    const { language, form } = mention;
    const known = this.find(mention);
    if (known || mention.id || !this.#has('language', language)) return known;
    let homonym = 0;
    while (this.#has('word', wordId(language, form, '', homonym))) homonym++;
    const { tag, ids } = this.#wordsOf(language);
    const id = this.add('word', wordId(language, form, '', homonym), { language, form, tags });
    ids.set(matchKey(form, tag), id);

    return id;
  }

  #membersOf(word: string) {
    return obtain(this.#members, word, () => (this.#isMember(word) ? this.#store.where('member', 'word', [word]) : []));
  }

  #judgePair(words: (string | undefined)[], values: Partial<Fields<'pair'>>): void {
    const [a, b] = words.toSorted();
    if (!a || !b || a === b) return;
    const sets = this.#membersOf(a).flatMap(({ cognateSet, morpheme }) => (morpheme ? [] : cognateSet));
    if (this.#membersOf(b).some(({ cognateSet }) => sets.includes(cognateSet))) return;
    const id = pairId(a, b);
    if (!this.#has('pair', id)) this.add('pair', id, { a, b, ...values });
    else if (this.#store.get('pair', id)?.relation === '') this.updates.push({ table: 'pair', id, values });
  }

  /** Whether a set is wholly the work of bulk acceptance, with nothing recorded about it. */
  #isMachineMade(id: string): boolean {
    const store = this.#store;
    return (
      !this.#planned.has(`cognateSet${id}`) &&
      sameData(store.get('cognateSet', id), { id, ...DEFAULTS.cognateSet }) &&
      !store.where('comment', 'target', [id]).length &&
      store.where('member', 'cognateSet', [id]).every(({ basis, alignment }) => basis === 'bulk' && !alignment)
    );
  }

  /** Merges sets and gives the one that stays, unless in bulk that would take two that are not machine-made. */
  #merge(sets: string[], basis: Basis): string | undefined {
    const [own = sets[0]!, other] = sets.filter((set) => !this.#isMachineMade(set));
    const rest = sets.filter((set) => set !== own);
    if (basis && other) return undefined;
    if (!basis) this.#merges.push([own, ...rest]);
    else
      for (const set of rest) {
        for (const { id, word } of this.#store.where('member', 'cognateSet', [set])) {
          this.updates.push({ table: 'member', id, values: { cognateSet: own } });
          for (const member of this.#membersOf(word)) if (member.cognateSet === set) member.cognateSet = own;
        }
        this.removed.push({ table: 'cognateSet', id: set });
      }
    // What this plan moves into it is not in the store yet, so it cannot be moved again.
    this.#planned.add(`cognateSet${own}`);
    return own;
  }

  /** Whether a word still has the morpheme that was meant. It may have been corrected or divided anew since the search. */
  #hasMorpheme({ id = '', morpheme, sounds }: Mention): boolean {
    const word = morpheme && this.#store.get('word', id);
    if (!word) return true;
    const now = this.#orthographyOf(word.language).morphemes(word)[morpheme - 1]?.join('');
    return now !== undefined && now === (sounds ?? now);
  }

  /** Words that have no set yet join the one that most of the others are in, or a new one. */
  #group(mentions: readonly Mention[], basis: Basis, merges: boolean): boolean {
    const present = mentions.filter((mention) => this.#hasMorpheme(mention));
    if (!present.length) return false;
    const words = present.flatMap((mention) => {
      const [word, morpheme] = [this.find(mention), mention.morpheme ?? 0];
      const set = word && this.#membersOf(word).find((member) => member.morpheme === morpheme)?.cognateSet;
      return word ? [{ word, morpheme, set }] : [];
    });
    const sets = words.flatMap(({ set }) => set ?? []);
    let cognateSet = commonest(sets);
    if (merges && sets.some((set) => set !== cognateSet)) {
      cognateSet = this.#merge(unique([cognateSet!, ...sets]), basis);
      if (!cognateSet) return false;
    }
    const free = words.filter(({ set }) => !set);
    if (!free.length) return true;
    cognateSet ??= this.add(
      'cognateSet',
      cognateSetId(
        words.map(({ word }) => word),
        (id) => this.#has('cognateSet', id),
      ),
      {},
    );
    for (const { word, morpheme } of free) {
      const members = this.#membersOf(word);
      let slot = 0;
      while (members.some((member) => member.slot === slot)) slot++;
      members.push({ cognateSet, slot, morpheme });
      this.add('member', memberId(word, slot), { word, cognateSet, slot, morpheme, basis });
    }
    return true;
  }

  #markBoundaries({ id = '', segments = '' }: Mention, basis: Basis): boolean {
    const word = this.#store.get('word', id);
    const isFree = word && !this.#planned.has(`word${id}`) && !this.#membersOf(id).some(({ morpheme }) => morpheme);
    const values = isFree && splitAsProposed(word, this.#orthographyOf(word.language), segments, basis === 'bulk');
    if (!values) return false;
    this.#planned.add(`word${id}`);
    this.updates.push({ table: 'word', id, values });
    return true;
  }

  /** A word that has been marked as borrowed meanwhile stays as it is. */
  #borrow(mentions: readonly Mention[], basis: Basis): void {
    const donor = mentions.find(({ isDonor }) => isDonor);
    const donorLanguage = donor && this.#has('language', donor.language) ? donor.language : '';
    const donorWord = (donor?.id && this.find(donor)) ?? '';
    for (const mention of mentions) {
      const word = mention !== donor && this.find(mention);
      if (!word || this.#store.where('borrowing', 'word', [word]).length) continue;
      const id = borrowingId(word, donorWord || donorLanguage);
      if (!this.#has('borrowing', id)) this.add('borrowing', id, { word, donorWord, donorLanguage, basis });
    }
  }

  /** Does what a proposal asks for, and says whether that could be done. */
  link(proposal: Pick<Proposal, 'kind' | 'words' | 'features'>, basis: Basis): boolean {
    const { kind, words, features } = proposal;
    if (kind === 'boundaries') return words.every((word) => this.#markBoundaries(word, basis));
    if (kind === 'set') return this.#group(words, basis, joinsSets(proposal));
    const tags = features['name'] ? ['name'] : [];
    if (kind === 'loan') this.#borrow(words, basis);
    else
      this.#judgePair(
        words.map((word) => this.#obtain(word, tags)),
        { relation: 'related', basis, tags },
      );
    return true;
  }

  /** Gives these proposals the status 'bulk' by one record, since there may be a hundred thousand. */
  acceptInBulk(proposals: string[]): void {
    if (proposals.length) this.add('acceptance', derivedId('acceptance', proposals.join()), { proposals });
  }

  decide(proposal: Proposal, status: 'accepted' | 'rejected'): void {
    this.updates.push({ table: 'proposal', id: proposal.id, values: { status } });
    if (status === 'accepted' && !this.link(proposal, ''))
      throw new UserError('The word has changed since this was proposed. Search again.');
    // A word that is no loan may still be cognate with the proposed source.
    if (proposal.kind === 'loan') return;
    // Mined words are not added just to be called unrelated: the rejected proposal remembers that.
    if (status === 'rejected' && proposal.words.length === 2 && !proposal.words.some(({ morpheme }) => morpheme))
      this.#judgePair(
        proposal.words.map((word) => this.find(word)),
        { relation: 'unrelated', basis: '' },
      );
  }

  /** Writes a small plan as the annotator's own gesture. */
  write(writer: Writer): void {
    for (const { table, id, values } of [...this.added, ...this.revived]) writer.create(table, id, values);
    for (const { table, id, values } of this.updates) writer.update(table, id, values);
    for (const sets of this.#merges) mergeSets(writer, sets);
  }
}
