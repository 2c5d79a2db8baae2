import type { ExportFormat, Loss, NexusOptions } from '../contract/exports.ts';
import { count } from '../text/normalise.ts';
import type { CognateMatrix } from './nexus/matrix.ts';

/** How many the project has of each thing that some format cannot hold. */
export type Holdings = Record<
  | 'judgements'
  | 'comments'
  | 'outside'
  | 'bibliography'
  | 'languages'
  | 'concepts'
  | 'sets'
  | 'tables'
  | 'entries'
  | 'verdicts',
  number
>;

type Sentences<Kind extends string> = Partial<Record<Kind, (n: number) => string>>;

const EVERYWHERE: Sentences<keyof Holdings> = {
  judgements: () => 'Who made each judgement, and when. A person’s judgement comes back marked as imported.',
  comments: (n) => `${count(n, 'comment')} from discussions. Notes are kept.`,
  outside: (n) => `${count(n, 'verdict or donor word', 'verdicts or donor words')} of languages that are left out.`,
};
const BESIDE_WORDS: Sentences<keyof Holdings> = {
  bibliography: (n) => `The bibliography (${count(n, 'source')}). Citations keep their keys and pages.`,
  languages: (n) => `${count(n, 'language')} with no words.`,
  concepts: (n) => `${count(n, 'concept')} with no words.`,
  sets: (n) => `${count(n, 'set')} with no words.`,
  tables: () => 'The credits and further tables of imported CLDF datasets.',
};
const ENTRIES: Sentences<keyof Holdings> = {
  entries: () => 'The examples, variants and other parts of imported LIFT entries that Kinword does not show.',
};
const HEADERS: Sentences<keyof Holdings> = {
  entries: (n) =>
    `The headers of all but one of the ${n} imported LIFT files. Export one language at a time to keep its own.`,
};

const listed = <Kind extends string>(sentences: Sentences<Kind>, counts: Record<Kind, number>): Loss[] =>
  (Object.keys(sentences) as Kind[]).flatMap((kind) =>
    counts[kind] ? { kind, count: counts[kind], text: sentences[kind]!(counts[kind]) } : [],
  );

/** What a format cannot hold of this project. Everything else comes back when the file is imported. */
export function lossesOf(format: Exclude<ExportFormat, 'nexus'>, holdings: Holdings): Loss[] {
  if (format === 'review')
    return [
      {
        kind: 'all',
        count: 1,
        text: 'Everything but the related pairs and their meanings. Your verdicts are left out, so that the reviewer judges alone.',
      },
    ];
  const ofLift = format !== 'lift' ? ENTRIES : holdings.entries > 1 && HEADERS;
  return listed({ ...EVERYWHERE, ...(format !== 'cldf' && BESIDE_WORDS), ...ofLift }, holdings);
}

export function nexusLosses(
  { unit, counts, languages, concepts }: CognateMatrix,
  { loans }: NexusOptions,
  { verdicts }: Holdings,
): Loss[] {
  const blank = languages.filter((_, k) => !concepts.some(({ isAttested }) => isAttested[k])).map(({ name }) => name);
  return listed(
    {
      all: () =>
        'The words themselves, with their alignments and notes. NEXUS has only the sets, and cannot be imported again.',
      ...(loans === 'missing' && {
        loans: (n: number) =>
          `${count(n, 'loan')}, since a loan is not inherited. A language with no other word counts as unknown.`,
      }),
      doubtful: (n) => `${count(n, 'doubtful link')}, since a doubtful link counts as unknown.`,
      otherUnit: (n) =>
        `${count(n, 'link')} of ${unit === 'words' ? 'morphemes' : 'whole words'}, since the characters are sets of ${unit}.`,
      uncoded: (n) =>
        `${count(n, 'word')} in no set. Put a word that has no cognates in a set of its own, or it counts as unknown.`,
      spanning: (n) =>
        `That ${count(n, 'set spans', 'sets span')} several concepts. Each concept has a character of its own.`,
      verdicts: (n) => `${count(n, 'verdict')} on the kinship of pairs. Only the sets count.`,
      unchecked: (n) =>
        `That ${count(n, 'link was', 'links were')} made by a program or accepted in bulk. They count like the others.`,
      blank: () =>
        `Anything about ${blank.join(', ')}: every character is unknown, so a tree cannot place ${blank.length > 1 ? 'them' : 'it'}.`,
    },
    { ...counts, all: 1, verdicts, blank: blank.length },
  );
}
