// The records of an intercomprehension study: their IDs, and how they are read.
import { DEFAULTS, type Fields } from '#core/lexicon/records.ts';
import { derivedId, documentId } from '../ids.ts';
import type { Store } from '../store.ts';

// These are the IDs that format 1 gave, which exported experiments and colleagues' copies still hold.
export const stimulusId = (identity: string): string => documentId('stimulus', identity);
export const answerVerdictId = (answer: string): string => documentId('answer verdict', answer);
export const respondentId = ({ name, foreign, started }: Fields<'respondent'>): string =>
  documentId('respondent', [name, foreign, started].join());

export const stimulusWordId = (stimulus: string, occurrence: string): string =>
  derivedId('stimulus word', stimulus, occurrence);

const SETTINGS = { distanceSettings: 'distance settings', experiment: 'experiment', letterMap: 'letter-map' };

/** The kinds of record of which each language pair has one. */
export type PairTable = keyof typeof SETTINGS;

export const settingsId = (table: PairTable, pair: string): string => documentId(SETTINGS[table], pair);

/** A language pair's settings, or the defaults. */
export function settingsOf<T extends PairTable>(store: Store, table: T, pair: string): Omit<Fields<T>, 'pair'> {
  const {
    id: _id,
    pair: _pair,
    ...settings
  } = { id: '', ...DEFAULTS[table], ...store.get(table, settingsId(table, pair)) };
  return settings as unknown as Omit<Fields<T>, 'pair'>;
}
