import { commonest, memoise, obtain } from '#core/collections.ts';
import type { Fields, Member, Mention, NewRecord, Proposal, Table } from '#core/lexicon/records.ts';
import { matchKey } from '#core/text/normalise.ts';
import { cognateSetId, derivedId, memberId, pairId, wordId } from '../ids.ts';
import type { Store } from '../store.ts';
import type { Writer } from '../writer.ts';

/** Tells whether a query gives a value: by asking each time at first, and from all its values once that is cheaper. */
function presence(store: Store, column: string, rows: string): (value: string) => boolean {
  let asked = 0;
  let all: Set<string> | undefined;
  return (value) =>
    ++asked < 500
      ? store.value(`SELECT 1 FROM ${rows} AND ${column} = ?`, value) === 1
      : (all ??= new Set(store.column<string>(`SELECT ${column} FROM ${rows}`))).has(value);
}

/** The records that making or deciding proposals writes. It adds links and never alters one that is there. */
export class ProposalPlan {
  readonly added: NewRecord[] = [];
  readonly revived: NewRecord[] = [];
  readonly updates: NewRecord[] = [];
  readonly #store: Store;
  readonly #planned = new Set<string>();
  readonly #members = new Map<string, Pick<Member, 'cognateSet' | 'slot' | 'morpheme'>[]>();
  readonly #stored = memoise((table: Table) => presence(this.#store, 'id', `${table} WHERE true`));
  readonly #logged = memoise((table: Table) => presence(this.#store, 'id', `log WHERE tbl = '${table}' AND live`));
  readonly #isMember: (word: string) => boolean;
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

  /** Words that have no set yet join the one that most of the others are in, or a new one. */
  #group(mentions: readonly Mention[], basis: '' | 'bulk'): void {
    const words = mentions.flatMap((mention) => {
      const [word, morpheme] = [this.find(mention), mention.morpheme ?? 0];
      const set = word && this.#membersOf(word).find((member) => member.morpheme === morpheme)?.cognateSet;
      return word ? [{ word, morpheme, set }] : [];
    });
    const free = words.filter(({ set }) => !set);
    if (!free.length) return;
    const cognateSet =
      commonest(words.flatMap(({ set }) => set ?? [])) ??
      this.add(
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
  }

  /** Makes the links that a proposal asks for. */
  link({ kind, words, features }: Pick<Proposal, 'kind' | 'words' | 'features'>, basis: '' | 'bulk'): void {
    if (kind === 'set') return this.#group(words, basis);
    const tags = features['name'] ? ['name'] : [];
    this.#judgePair(
      words.map((word) => this.#obtain(word, tags)),
      { relation: 'related', basis, tags },
    );
  }

  /** Gives these proposals the status 'bulk' by one record, since there may be a hundred thousand. */
  acceptInBulk(proposals: string[]): void {
    if (proposals.length) this.add('acceptance', derivedId('acceptance', proposals.join()), { proposals });
  }

  decide(proposal: Proposal, status: 'accepted' | 'rejected'): void {
    this.updates.push({ table: 'proposal', id: proposal.id, values: { status } });
    if (status === 'accepted') this.link(proposal, '');
    // Mined words are not added just to be called unrelated: the rejected proposal remembers that.
    else if (proposal.words.length === 2 && !proposal.words.some(({ morpheme }) => morpheme))
      this.#judgePair(
        proposal.words.map((word) => this.find(word)),
        { relation: 'unrelated', basis: '' },
      );
  }

  /** Writes a small plan as the annotator's own gesture. */
  write(writer: Writer): void {
    for (const { table, id, values } of [...this.added, ...this.revived]) writer.create(table, id, values);
    for (const { table, id, values } of this.updates) writer.update(table, id, values);
  }
}
