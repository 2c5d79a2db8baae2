import type { Backup, MergePreview } from '../contract/project.ts';
import type { Table } from '../lexicon/records.ts';
import { count } from '../text/normalise.ts';

const NOUNS: Partial<Record<Table, [one: string, several?: string]>> = {
  cognateSet: ['set'],
  member: ['word’s place in a set', 'words’ places in sets'],
  pair: ['judged or annotated pair'],
  resource: ['corpus or other data file', 'corpora or other data files'],
  stimulus: ['stimulus', 'stimuli'],
  stimulusWord: ['hand-aligned word'],
  answerVerdict: ['verdict on an answer', 'verdicts on answers'],
  distanceSettings: ['choice of distances', 'choices of distances'],
  pattern: ['judged correspondence pattern'],
  exception: ['explained exception'],
  run: ['saved result'],
  document: ['report recipe or setting', 'report recipes or settings'],
};

const nounOf = (table: string): [string, string?] =>
  NOUNS[table as Table] ?? [table.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)];

const list = (items: string[]) => new Intl.ListFormat('en-GB').format(items);

export const describeConflicts = (conflicts: number): string =>
  conflicts
    ? `There ${conflicts > 1 ? 'are' : 'is'} ${count(conflicts, 'conflict')} to settle.`
    : 'There are no conflicts.';

/** What a merge would do, a sentence a line. */
export function describeMerge({ added, annotators, languages, changes, conflicts }: MergePreview): string[] {
  if (!added && !changes.length) return ['It has nothing that your project lacks.'];
  const would = (verb: string, way: 'added' | 'changed' | 'removed') => {
    const parts = changes.flatMap((change) => (change[way] ? count(change[way], ...nounOf(change.table)) : []));
    return parts.length ? `Merging would ${verb} ${list(parts)}.` : [];
  };
  const named = languages.length > 8 ? [...languages.slice(0, 7), `${languages.length - 7} more`] : languages;
  return [
    annotators.length ? `It has work by ${list(annotators)} that your project lacks.` : [],
    would('add', 'added'),
    named.length ? `The new ${named.length > 1 ? 'languages are' : 'language is'} ${list(named)}.` : [],
    would('change', 'changed'),
    would('remove', 'removed'),
    `There would be ${conflicts ? `${count(conflicts, 'conflict')} to settle` : 'no conflicts'}.`,
  ].flat();
}

const OCCASIONS: Record<string, string> = {
  automatic: 'while you worked',
  'other-version': 'the file that replaced yours',
  replaced: 'yours, when the file was replaced',
  unmerged: 'yours, not yet merged',
  'last-saved': 'as last saved here',
};

export const occasionOf = ({ reason }: Backup): string => OCCASIONS[reason] ?? reason.replaceAll('-', ' ');

export const describeBackup = ({ holds, from }: Backup): string =>
  holds
    ? (from && `From ${from}: `) +
      [count(holds.words, 'word'), count(holds.sets, 'set'), count(holds.verdicts, 'judged pair')].join(', ')
    : 'It cannot be read.';

export const lastChangeIn = ({ holds }: Backup): string =>
  holds?.lastChange ? `${holds.lastChange} (${holds.annotator})` : '';
