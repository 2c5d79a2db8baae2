import { shownCells } from '../../phonology/alignment/marks.ts';
import type { SetAligner } from '../../phonology/alignment/members.ts';
import { best, byId, unique } from '../../collections.ts';
import { COMPUTED_ETYMON } from '../../lexicon/comparison-records.ts';
import type { CognateSet, Member, Word } from '../../lexicon/records.ts';
import { asMorpheme, setLabel } from '../../lexicon/set-label.ts';
import { orthographies } from '../../phonology/orthography.ts';
import { count } from '../../text/normalise.ts';
import { whole } from '../../text/numbers.ts';
import {
  form,
  gloss,
  heading,
  joined,
  label,
  machine,
  note,
  paragraph,
  typed,
  type Block,
  type Inline,
} from '../document.ts';
import type { Draft } from '../draft.ts';
import { BASIS_NAMES, collator, isMachineMade } from '../pairs.ts';
import type { Section } from '../recipe.ts';

export interface Entry {
  set: CognateSet;
  name: string;
  members: { member: Member; word: Word }[];
}

/** A longer alignment would not fit across a page as columns. */
const MOST_COLUMNS = 14;

function entriesOf(draft: Draft): Entry[] {
  const { languages } = draft.recipe.filter;
  const memberships = Map.groupBy(draft.facts.member, (member) => member.cognateSet);
  const concepts = byId(draft.facts.concept);
  const places = new Map(draft.facts.word.map(({ id }, place) => [id, place]));
  const orthographyOf = orthographies(draft.facts.language);
  function nameOf(set: CognateSet): string {
    const first = best(memberships.get(set.id) ?? [], ({ word }) => -(places.get(word) ?? Infinity));
    const word = first && draft.words.get(first.word);
    const whole = word && { form: word.form, meaning: concepts.get(word.concept)?.name ?? word.senses[0]?.gloss ?? '' };
    return setLabel(
      set,
      whole && first.morpheme ? asMorpheme(whole, word, first.morpheme, orthographyOf(word.language)) : whole,
    );
  }
  return draft.facts.cognateSet
    .flatMap((set) => {
      const members = (memberships.get(set.id) ?? []).flatMap((member) => {
        const word = draft.words.get(member.word);
        return word && (languages.length < 2 || languages.includes(word.language)) ? { member, word } : [];
      });
      const shown =
        members.length > 1 &&
        draft.showsLanguages(...members.map(({ word }) => word.language)) &&
        draft.showsTags(...set.tags, ...members.flatMap(({ word }) => word.tags)) &&
        (draft.showsEditsOf('cognateSet', set.id) ||
          members.some(({ member }) => draft.showsEditsOf('member', member.id)));
      return shown ? { set, name: nameOf(set), members } : [];
    })
    .sort((a, b) => collator.compare(a.name, b.name));
}

const UNCHECKED = '(computed, unchecked)';

export const etymonOf = ({ etymon, etymonLanguage, tags }: CognateSet): Inline[] => [
  typed(etymonLanguage && `${etymonLanguage} `),
  tags.includes(COMPUTED_ETYMON) ? machine(`${etymon} ${UNCHECKED}`) : form(etymon),
];

/** What a dictionary adds to the plain list: each set's heading, with the key that it is sorted by, and remarks. */
interface Dictionary {
  headOf: (entry: Entry) => { key: string; title: Inline[] };
  remarksOn: (entry: Entry) => Block[];
  /** What people have said of a word's irregular sounds. */
  explanationsOf: (word: Word) => string[];
}

function titleOf(set: CognateSet, name: string): Inline[] {
  if (!set.etymon && !set.name) return [typed(name)];
  const title = set.etymon ? etymonOf(set) : [typed(`Set ${set.name}`)];
  return joined([title, set.gloss ? [gloss(set.gloss)] : []], ' ');
}

function lonelySetsNote({ facts: { cognateSet, member } }: Draft): Block[] {
  const sizes = Map.groupBy(member, (own) => own.cognateSet);
  const lonely = cognateSet.filter(({ id }) => (sizes.get(id)?.length ?? 0) < 2).length;
  const all = count(cognateSet.length, 'set');
  return lonely
    ? [note(`Of the project’s ${all}, this leaves out the ${whole(lonely)} with fewer than two words.`)]
    : [];
}

export function setsSection(draft: Draft, section: Section, align: SetAligner, dictionary?: Dictionary): Block[] {
  const all = entriesOf(draft).map((entry) => ({ ...entry, head: dictionary?.headOf(entry) }));
  if (dictionary) all.sort((a, b) => collator.compare(a.head!.key, b.head!.key));
  const { shown, rest } = draft.limited(all, section, 'set');
  if (!shown.length) return [];
  const orthographyOf = orthographies(draft.facts.language);
  const loans = Map.groupBy(draft.facts.borrowing, (loan) => loan.word);
  function loanStatus(word: string) {
    const own = loans.get(word) ?? [];
    const [doubtful, isUnchecked] = [own.every(({ doubt }) => doubt), own.every(({ basis }) => isMachineMade(basis))];
    return own[0] && `${doubtful ? 'doubtful ' : ''}loan${isUnchecked ? ` [${BASIS_NAMES[own[0].basis]}]` : ''}`;
  }
  const statusOf = ({ member, word }: Entry['members'][number]) =>
    [
      member.doubt && 'doubtful',
      loanStatus(word.id),
      member.morpheme && `morpheme ${member.morpheme}`,
      member.subset && `subset ${member.subset}`,
    ]
      .filter(Boolean)
      .join(', ');
  const data: Inline[][] = [];

  const entries = shown.flatMap(({ set, name, members, head }): Block[] => {
    const items = members.map((item) => ({ ...item, orthography: orthographyOf(item.word.language) }));
    const { rows: aligned, marks, saved } = align(section.scores ? items : []);
    const alignment = aligned.map((row, i) => shownCells(row, marks[i]!));
    const width = alignment[0]?.length ?? 0;
    const bases = unique(members.map(({ member }) => member.basis)).filter(isMachineMade);
    const rows = members.map((item, i) => {
      const { member, word } = item;
      const [sounds, meaning, status] = [alignment[i] ?? [], draft.meaningOf(word), statusOf(item)];
      const language = draft.languageName(word);
      const remarks = [member.note, ...(dictionary?.explanationsOf(word) ?? [])].filter(Boolean).join('; ');
      data.push([
        set.etymon && set.tags.includes(COMPUTED_ETYMON) ? `${name} ${UNCHECKED}` : name,
        language,
        form(word.form),
        word.ipa,
        meaning,
        sounds.join(' '),
        status,
        BASIS_NAMES[member.basis],
        sounds.length ? (saved[i] ? 'entered' : 'computed') : '',
        ...(section.notes ? [typed(set.note), typed(remarks)] : []),
      ]);
      const style = saved[i] ? typed : machine;
      return [
        typed(language),
        joined(
          [[form(word.form)], meaning && meaning !== set.gloss ? [gloss(meaning)] : [], status ? [`(${status})`] : []],
          ' ',
        ),
        ...(width > MOST_COLUMNS ? [sounds.join(' ')] : sounds).map((sound) => style(sound.replaceAll('-', '–'))),
      ];
    });
    const sources = unique([set, ...members.map(({ member }) => member)].flatMap((record) => record.sources));
    const notes = [
      [typed(set.note)],
      ...members.map(({ word, member }) => (member.note ? [form(word.form), ': ', typed(member.note)] : [])),
    ];
    return [
      heading(
        3,
        ...(head?.title.length ? head.title : titleOf(set, name)),
        ...bases.map((basis) => machine(` (${set.etymon ? 'grouping: ' : ''}${BASIS_NAMES[basis]})`)),
      ),
      { type: 'table', columns: rows[0]!.map((_, i) => ({ title: '', align: i < 2 ? undefined : 'center' })), rows },
      ...(dictionary?.remarksOn({ set, name, members }) ?? []),
      ...(section.notes ? notes.slice(set.note ? 0 : 1) : []).flatMap((content) =>
        content.length ? paragraph(...content) : [],
      ),
      ...(sources.length
        ? [note(label('Sources: '), typed(sources.map((key) => draft.citeSource(key)).join('; ')))]
        : []),
    ];
  });

  if (section.scores)
    draft.methods.add(
      `Where no annotator had aligned a cognate set, its words were aligned by Kinword’s own model, a conditional random field fitted to experts’ alignments (${draft.cite('bdpa')}). It uses sound classes (after ${draft.cite('sca')}), phonetic features and the correspondences in this lexicon.`,
    );
  const titles = ['Set', 'Language', 'Form', 'IPA', 'Meaning', 'Alignment', 'Status', 'Basis', 'Alignment is'];
  if (section.notes) titles.push('Note on the set', 'Note on the word');
  return [
    ...(section.scores
      ? [note('Alignments in ', machine('sans serif'), ' were computed; the others were entered or imported.')]
      : []),
    ...lonelySetsNote(draft),
    ...entries,
    { type: 'table', dataOnly: true, caption: 'Cognate sets', columns: titles.map((title) => ({ title })), rows: data },
    ...rest,
  ];
}
