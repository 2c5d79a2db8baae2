// The cognate sets as an etymological dictionary, and the loans.
import { byId, commonest } from '../../collections.ts';
import { COMPARISON_RUN, describeDeviation } from '../../comparison/index.ts';
import type { Exception, Word } from '../../lexicon/records.ts';
import type { SetAligner } from '../../phonology/alignment/members.ts';
import { percent } from '../../text/numbers.ts';
import { form, gloss, joined, machine, note, paragraph, typed, type Block, type Inline } from '../document.ts';
import type { Draft } from '../draft.ts';
import { BASIS_NAMES, collator, isMachineMade } from '../pairs.ts';
import type { Section } from '../recipe.ts';
import { etymonOf, setsSection, type Entry } from './sets.ts';

export function dictionarySection(draft: Draft, section: Section, align: SetAligner, exceptions: Exception[]): Block[] {
  const [run] = draft.runsFor(COMPARISON_RUN, section).slice(-1);
  const explained = Map.groupBy(
    exceptions.filter((own) => own.note),
    ({ word }) => word,
  );

  function headOf({ set, members }: Entry): { key: string; title: Inline[] } {
    const proto = members.find(
      ({ word, member }) => !member.morpheme && draft.languages.get(word.language)?.proto,
    )?.word;
    const meaning = set.gloss || (commonest(members.map(({ word }) => draft.meaningOf(word)).filter(Boolean)) ?? '');
    const headword = set.etymon || proto?.form || '';
    const head = set.etymon ? etymonOf(set) : proto ? [typed(`${draft.languageName(proto)} `), form(proto.form)] : [];
    const title = joined([head, meaning ? [gloss(meaning)] : [], set.name ? [typed(`(set ${set.name})`)] : []], ' ');
    // Sets without a proto-form come last, by their meanings.
    return {
      key: headword ? `1 ${headword.replace(/^[\s?*(-]+/, '')}` : `2 ${meaning}`,
      title,
    };
  }

  /** Each note on a word, with the sounds that it explains. */
  const notesOn = ({ id }: Word) =>
    [...Map.groupBy(section.notes ? (explained.get(id) ?? []) : [], (own) => own.note)].map(([text, own]) => ({
      text,
      sounds: own
        .filter(({ sound }) => sound)
        .map(describeDeviation)
        .join(', '),
    }));
  const explanationsOf = (word: Word) =>
    notesOn(word).map(({ sounds, text }) => (sounds ? `${sounds}: ${text}` : text));

  function remarksOn({ set, members }: Entry): Block[] {
    const regularity = section.scores ? run?.regularity[set.id] : undefined;
    const explanations = members.flatMap(({ word }) =>
      notesOn(word).map(({ sounds, text }) =>
        paragraph(
          typed(`${draft.languageName(word)} `),
          form(word.form),
          sounds && ` has ${sounds}`,
          ': ',
          typed(text),
        ),
      ),
    );
    return [...(regularity === undefined ? [] : [note(machine(`Regularity ${percent(regularity)}`))]), ...explanations];
  }

  const entries = setsSection(draft, section, align, { headOf, remarksOn, explanationsOf });
  return entries.length && run && section.scores ? [...draft.show(run), ...entries] : entries;
}

export function loansSection(draft: Draft, section: Section): Block[] {
  const words = byId(draft.facts.word);
  const loans = draft.facts.borrowing
    .flatMap((loan) =>
      words.has(loan.word) ? { loan, word: words.get(loan.word)!, source: words.get(loan.donorWord) } : [],
    )
    .filter(
      ({ loan, word }) =>
        (!draft.recipe.filter.languages.length || draft.recipe.filter.languages.includes(word.language)) &&
        draft.showsTags(...word.tags) &&
        draft.showsEditsOf('borrowing', loan.id),
    )
    .sort(
      (a, b) =>
        collator.compare(draft.languageName(a.word), draft.languageName(b.word)) ||
        collator.compare(a.word.form, b.word.form),
    );
  const { shown, rest } = draft.limited(loans, section, 'loan');
  if (!shown.length) return [];
  const rows = shown.map(({ loan, word, source }) => {
    const donor = draft.languages.get(loan.donorLanguage || (source?.language ?? ''))?.name;
    const isShifted = source && draft.meaningOf(source) && draft.meaningOf(source) !== draft.meaningOf(word);
    const remarks: Inline[][] = [
      loan.doubt ? ['doubtful'] : [],
      isMachineMade(loan.basis) ? [machine(BASIS_NAMES[loan.basis])] : [],
      section.notes && loan.note ? [typed(loan.note)] : [],
      loan.sources.map((key) => typed(`${draft.citeSource(key)} `)),
    ];
    return [
      typed(draft.languageName(word)),
      form(word.form),
      typed(draft.meaningOf(word)),
      donor ? typed(donor) : 'unknown',
      joined([source ? [form(source.form)] : [], isShifted ? [gloss(draft.meaningOf(source))] : []], ' '),
      joined(remarks, '; '),
    ];
  });
  const columns = Object.entries({ Language: 2.2, Word: 2, Meaning: 2, Donor: 1.8, Source: 2, Remarks: 2.6 }).map(
    ([title, width]) => ({ title, width }),
  );
  return [{ type: 'table', caption: 'Loans', columns, rows }, ...rest];
}
