// A word's sets are compared three ways: as the file has them, as the last import had them, and as they are now.
import { commonest, compare, sameData, unique } from '#core/collections.ts';
import type { Draft, DraftMember, DraftSet, DraftWord } from '#core/formats/draft.ts';
import type { Values } from '#core/lexicon/log.ts';
import { DEFAULTS, type Member } from '#core/lexicon/records.ts';
import { setLabel } from '#core/lexicon/set-label.ts';
import { memberId } from '../ids.ts';
import { labelOfSet } from '../queries/set-labels.ts';
import type { Ledger } from './ledger.ts';
import { matchSets, newSetIds } from './match-sets.ts';
import type { WordMatch } from './match-words.ts';
import type { Matched } from './plan-loans.ts';
import { companyOf } from './wording.ts';

const wordOf = (member: string) => member.split('.')[0]!;

const DESCRIBING = ['etymon', 'etymonLanguage', 'gloss', 'note', 'tags', 'sources'] as const;

const partOf = (morpheme: number) => (morpheme ? `its morpheme ${morpheme}` : 'the whole word');

/** The project's memberships by word, now and as files gave them. */
export class Memberships {
  readonly now: Map<string, Member[]>;
  readonly imported: Map<string, Member[]>;
  /** The words whose sets a person has changed. */
  readonly reworked: Set<string>;

  constructor(ledger: Ledger) {
    const { existing } = ledger;
    const members = [...ledger.table('member').values()];
    const touched = existing.changedIds('member');
    this.now = Map.groupBy(members, ({ word }) => word);
    this.reworked = new Set(touched.map(wordOf));
    const untouched = members.filter(({ id }) => !existing.changed('member', id));
    const earlier = touched.flatMap((id) => existing.inBase('member', id) ?? []);
    this.imported = touched.length ? Map.groupBy([...untouched, ...earlier], ({ id }) => wordOf(id)) : this.now;
  }

  /** The sets that a word is in or was imported into. */
  setsOf(word: string): string[] {
    return unique(
      [...(this.now.get(word) ?? []), ...(this.imported.get(word) ?? [])].map(({ cognateSet }) => cognateSet),
    );
  }
}

export interface SetMatches {
  /** The set into which each of the file's sets goes. */
  ids: Map<DraftSet, string>;
  /** The set that it was when the file was last imported. */
  earlier: Map<DraftSet, string>;
}

export function placeSets(
  draft: Draft,
  ledger: Ledger,
  { now, imported }: Memberships,
  words: Map<DraftWord, WordMatch>,
): SetMatches {
  const [sets, { isEdition }] = [ledger.table('cognateSet'), ledger.plan];
  const ids = matchSets(draft, sets, now, words, isEdition);
  const earlier = imported === now ? ids : matchSets(draft, sets, imported, words, isEdition);
  const membersOf = Map.groupBy(imported === now ? [] : draft.members, ({ cognateSet }) => cognateSet);
  for (const [set, before] of earlier) {
    if (ids.has(set)) continue;
    // It has been merged with another or dissolved by hand. New words follow the old.
    const went = membersOf.get(set)!.flatMap(({ word }) => {
      const { id } = words.get(word)!;
      return imported.get(id)?.some(({ cognateSet }) => cognateSet === before)
        ? (now.get(id)?.[0]?.cognateSet ?? '')
        : [];
    });
    if (commonest(went)) ids.set(set, commonest(went)!);
  }
  return {
    ids: newSetIds(draft, ids, words, (id) => sets.has(id) || ledger.existing.touched('cognateSet', id)),
    earlier,
  };
}

class SetPlanner {
  readonly #draft: Draft;
  readonly #ledger: Ledger;
  readonly #matched: Matched;
  readonly #memberships: Memberships;
  readonly #sets: SetMatches;
  readonly #inUse = new Set<string>();
  readonly #sameSource = new Set<string>();
  readonly #left = new Set<string>();
  /** The sets that have words in the file. */
  readonly #staying = new Set<string>();
  #company: { here: Map<string, Member[]>; there: Map<DraftSet, DraftMember[]> } | undefined;

  constructor(draft: Draft, ledger: Ledger, matched: Matched, memberships: Memberships, sets: SetMatches) {
    [this.#draft, this.#ledger, this.#matched, this.#memberships, this.#sets] = [
      draft,
      ledger,
      matched,
      memberships,
      sets,
    ];
  }

  /** Lists a change of a word's set, and says whether to make it. */
  #differs(word: DraftWord, member: Member | undefined, claim: DraftMember | undefined, byHand: boolean): boolean {
    const ledger = this.#ledger;
    const { id, known } = this.#matched.words.get(word)!;
    const company = (this.#company ??= {
      here: Map.groupBy(ledger.table('member').values(), ({ cognateSet }) => cognateSet),
      there: Map.groupBy(this.#draft.members, ({ cognateSet }) => cognateSet),
    });
    const before =
      member &&
      company.here
        .get(member.cognateSet)!
        .flatMap((other) => (other.word === id ? [] : ledger.nameOf('word', other.word)));
    const after =
      claim && company.there.get(claim.cognateSet)!.flatMap((other) => (other.word === word ? [] : other.word.form));
    const subject = `${ledger.nameOf('language', known!.language)} ${known!.form}`;
    const morpheme = (claim ?? member)!.morpheme ?? 0;
    const [was, is] = [before, after].map((forms) => (forms ? companyOf(forms) : 'in no set'));
    const isMisplaced = member && claim && member.morpheme !== morpheme;
    const sentence = isMisplaced
      ? `${subject} is ${is} by ${partOf(morpheme)} in the file, and by ${partOf(member.morpheme)} here.`
      : `${morpheme ? `Morpheme ${morpheme} of ` : ''}${subject} is ${is} in the file, and ${was} here.`;
    return ledger.differs(member?.id ?? `${id} ${morpheme}`, {
      subject,
      line: word.line,
      field: 'cognate set',
      here: member ? labelOfSet(ledger.existing.store, ledger.table('cognateSet').get(member.cognateSet)) : '',
      there: claim ? setLabel(claim.cognateSet, { form: word.form, meaning: word.concept?.name ?? '' }) : '',
      sentence,
      byHand,
    });
  }

  #planWord(word: DraftWord, given: DraftMember[], kinds: Set<boolean>): void {
    const [ledger, { ids, earlier }] = [this.#ledger, this.#sets];
    const { id, known, concept } = this.#matched.words.get(word)!;
    const [has = [], had = []] = [this.#memberships.now.get(id), this.#memberships.imported.get(id)];
    const subject = this.#matched.subjectOf(word);
    const isIn = (claim: DraftMember, sets: Map<DraftSet, string>) => (member: Member) =>
      member.cognateSet === sets.get(claim.cognateSet) && member.morpheme === (claim.morpheme ?? 0);
    const claims = given.toSorted(
      (a, b) => (a.morpheme ?? 0) - (b.morpheme ?? 0) || compare(ids.get(a.cognateSet)!, ids.get(b.cognateSet)!),
    );
    const byHand = known !== undefined && this.#memberships.reworked.has(id);
    // A list by concept, or the word's own source, says where the word belongs; any other list only adds.
    const isExclusive = known !== undefined && (subject !== undefined || concept !== '');
    const displaced = isExclusive ? has.filter((member) => !claims.some((claim) => isIn(claim, ids)(member))) : [];
    let slot = 0;
    for (const claim of claims) {
      const values = {
        ...claim,
        basis: claim.basis || ledger.options.basis,
        word: id,
        cognateSet: ids.get(claim.cognateSet)!,
      };
      const same = has.find(isIn(claim, ids));
      if (same && subject) this.#sameSource.add(values.cognateSet);
      const losesDoubt = same?.doubt && !claim.doubt && this.#draft.roles.size > 0;
      const takesBack = losesDoubt && ledger.existing.cameWith(id, 'member', same.id, 'doubt') && 'doubt';
      if (same) ledger.put('member', same.id, values, { subject, line: word.line, takesBack });
      if (same || (byHand && had.some(isIn(claim, earlier)))) continue;
      // The word may be in the right set by the wrong morpheme.
      const isWanted = (member: Member) => claims.some((other) => ids.get(other.cognateSet) === member.cognateSet);
      const misplaced = displaced.findIndex(({ cognateSet }) => cognateSet === values.cognateSet);
      const at =
        misplaced >= 0
          ? misplaced
          : displaced.findIndex((member) => member.morpheme === (claim.morpheme ?? 0) && !isWanted(member));
      const [rival] = at < 0 ? [] : displaced.splice(at, 1);
      if ((rival ?? (byHand && isExclusive)) && !this.#differs(word, rival, claim, byHand)) continue;
      this.#inUse.add(values.cognateSet);
      if (rival) {
        this.#left.add(rival.id);
        ledger.plan.updates.push({ table: 'member', id: rival.id, values: { alignment: '', doubt: false, ...values } });
        continue;
      }
      const isFree = (member: string) =>
        !ledger.has('member', member) && !(known && ledger.existing.touched('member', member));
      while (!isFree(memberId(id, slot))) slot++;
      if (ledger.put('member', memberId(id, slot), { ...values, slot }, { revive: true })) ledger.plan.summary.links++;
    }
    // The file has taken the word's code away. Only an export has all of a word's sets.
    const isDropped = ({ morpheme }: Member) =>
      kinds.has(morpheme > 0) &&
      (ledger.existing.isExport || !claims.some((claim) => (claim.morpheme ?? 0) === morpheme));
    const isOld = (member: Member) => !ledger.existing.isNewer('member', member.id);
    for (const member of subject && !byHand ? displaced.filter(isDropped).filter(isOld) : [])
      if (this.#differs(word, member, undefined, false) && this.#left.add(member.id))
        ledger.plan.removed.push({ table: 'member', id: member.id });
  }

  /**
   * An export repeats a set's etymon and notes in its words' rows. A word that was given another code still has those of
   * the set that it left, and they stay with that set. This gives what the word's new set has in their place.
   */
  #withoutCarried(set: DraftSet, members: DraftMember[]): Values {
    const [ledger, id] = [this.#ledger, this.#sets.ids.get(set)!];
    if (!ledger.existing.isExport) return {};
    const left = members.flatMap(({ word, morpheme = 0 }) => {
      const own =
        this.#memberships.now
          .get(this.#matched.words.get(word)!.id)
          ?.filter((member) => member.morpheme === morpheme) ?? [];
      const isMoved = own.every(({ cognateSet }) => cognateSet !== id);
      return own.flatMap(
        ({ cognateSet }) =>
          (isMoved && this.#staying.has(cognateSet) && ledger.table('cognateSet').get(cognateSet)) || [],
      );
    });
    const here = ledger.table('cognateSet').get(id) ?? DEFAULTS.cognateSet;
    const carried = DESCRIBING.filter(
      (field) => set[field]?.length && left.some((former) => sameData(former[field], set[field])),
    );
    return Object.fromEntries(carried.map((field) => [field, here[field]]));
  }

  run(): void {
    const [draft, ledger, { ids }] = [this.#draft, this.#ledger, this.#sets];
    const claims = Map.groupBy(draft.members, ({ word }) => word);
    const kinds = new Set(draft.members.map(({ morpheme }) => Boolean(morpheme)));
    for (const word of kinds.size ? draft.words : [])
      if (this.#matched.isUsable(word)) this.#planWord(word, claims.get(word) ?? [], kinds);
    const membersOf = Map.groupBy(draft.members, ({ cognateSet }) => cognateSet);
    for (const set of draft.sets) if (membersOf.has(set)) this.#staying.add(ids.get(set)!);
    for (const set of draft.sets) {
      const [id, known] = [ids.get(set)!, ledger.table('cognateSet').get(ids.get(set)!)];
      if (membersOf.has(set) && !this.#inUse.has(id) && !known) continue;
      const { name, ...rest } = set;
      const values = {
        ...rest,
        ...this.#withoutCarried(set, membersOf.get(set) ?? []),
        loanOf: set.loanOf && ids.get(set.loanOf),
        ...(!known && { name }),
      };
      const subject = this.#sameSource.has(id)
        ? () => `The set ${labelOfSet(ledger.existing.store, known)}`
        : undefined;
      if (ledger.put('cognateSet', id, values, { revive: this.#inUse.has(id), subject })) ledger.plan.summary.sets++;
    }
    // A set that has lost its last word goes too, unless it has something of a person's in it.
    for (const [id, members] of this.#company?.here ?? [])
      if (
        members.every((member) => this.#left.has(member.id)) &&
        !this.#inUse.has(id) &&
        !ledger.existing.touched('cognateSet', id)
      )
        ledger.plan.removed.push({ table: 'cognateSet', id });
  }
}

export const planSets = (...given: ConstructorParameters<typeof SetPlanner>): void => new SetPlanner(...given).run();
