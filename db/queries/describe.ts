import { unique } from '#core/collections.ts';
import { foldEdits, type Values } from '#core/lexicon/log.ts';
import { glossOf, type CognateSet, type Sense, type Table } from '#core/lexicon/records.ts';
import { showGlosses } from '#core/phonology/boundaries.ts';
import { editsOf } from '../edits.ts';
import { describeStudyRecord, describeStudyValue, STUDY_FIELD_NAMES } from './describe-study.ts';
import { labelOfSet } from './set-labels.ts';
import type { Store } from '../store.ts';

/** The table that a field's value names a record of. */
const TARGETS: Record<string, Table> = {
  language: 'language',
  donorLanguage: 'language',
  concept: 'concept',
  word: 'word',
  donorWord: 'word',
  a: 'word',
  b: 'word',
  cognateSet: 'cognateSet',
  loanOf: 'cognateSet',
  splitFrom: 'pattern',
  mergedInto: 'pattern',
};

const FIELD_NAMES: Record<string, string> = {
  cognateSet: 'set',
  ipa: 'IPA',
  proto: 'proto-language',
  protoSound: 'proto-sound',
  derivedSegments: 'segments worked out by Kinword',
  senses: 'meanings',
  override: 'meaning score',
  ...STUDY_FIELD_NAMES,
};

export const fieldName = (field: string): string =>
  FIELD_NAMES[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** A record in a few words, even one that has been deleted. */
export function describeRecord(store: Store, table: Table, id: string): string {
  const values: Values =
    store.get(table, id) ??
    foldEdits(
      table,
      editsOf(store, table, id).map((edit) => ({ ...edit, live: true })),
    ).values;
  const text = (field: string) => describeValue(store, field, values[field]);
  const ofStudy = describeStudyRecord(table, values, (stimulus) => describeRecord(store, 'stimulus', stimulus));
  if (ofStudy) return ofStudy;
  if (table === 'word') return `${text('form')} (${text('language')})`;
  if (table === 'member' || table === 'borrowing') return text('word');
  if (table === 'exception') return `the explanation of ${text('sound') ? `${text('sound')} in ` : ''}${text('word')}`;
  if (table === 'pattern') {
    const sounds = unique(Object.values((values['sounds'] ?? {}) as Record<string, string>)).map((sound) =>
      sound === '-' ? '∅' : sound,
    );
    const part = text('environment') || (text('language') && `where ${text('language')} has ${text('sound')}`);
    return text('splitFrom') ? `${text('splitFrom')}, ${part || 'a part'}` : `the pattern ${sounds.join(' : ')}`;
  }
  if (table === 'pair') return `${text('a')} – ${text('b')}`;
  if (table !== 'cognateSet') return text('name') || text('key') || text('text').slice(0, 60) || table;
  const sql =
    'SELECT form FROM member JOIN word ON word.id = member.word WHERE cognateSet = ? ORDER BY word.place LIMIT 4';
  const set = { ...values, id } as CognateSet;
  const [label, forms] = [labelOfSet(store, set), store.column<string>(sql, id)];
  // A label that is made of the first word goes on with the next ones.
  if (!set.etymon && !set.name) return [label, ...forms.slice(1)].join(', ');
  return forms.length ? `${label} (${forms.join(', ')})` : label;
}

export function describeValue(store: Store, field: string, value: unknown): string {
  if (value === undefined || value === null || value === '') return '';
  const target = TARGETS[field];
  if (typeof value === 'string') return target ? describeRecord(store, target, value) : value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (field === 'daughters')
    return (value as string[]).map((id) => describeRecord(store, 'language', id)).join(', ') || 'all';
  if (field === 'senses') return glossOf({ senses: value as Sense[] });
  if (field === 'morphemeGlosses') return showGlosses(value as string[]);
  if (typeof value !== 'object') return JSON.stringify(value);
  const ofStudy = describeStudyValue(field, value);
  if (ofStudy !== undefined) return ofStudy;
  const parts = Object.values(value).map((part: unknown) => describeValue(store, '', part));
  return parts.filter(Boolean).join(Array.isArray(value) ? '; ' : ' ');
}
