import type { Basis, Pair } from '#core/lexicon/records.ts';

export interface VerdictChoice {
  field: 'relation' | 'meaning';
  value: Pair['relation'] | Pair['meaning'];
  /** What the button says, and what the verdict is called once given. */
  action: string;
  label: string;
  key: string;
  tone: 'good' | 'warning' | 'bad';
}

export const VERDICTS: VerdictChoice[] = [
  { field: 'relation', value: 'related', action: 'Accept', label: 'accepted', key: 'a', tone: 'good' },
  { field: 'relation', value: 'unsure', action: 'Unsure', label: 'unsure', key: 'u', tone: 'warning' },
  { field: 'relation', value: 'unrelated', action: 'Reject', label: 'not cognate', key: 'r', tone: 'bad' },
  { field: 'meaning', value: 'equivalent', action: 'Equivalent', label: 'equivalent', key: 'e', tone: 'good' },
  { field: 'meaning', value: 'partial', action: 'Partial', label: 'partial', key: 'p', tone: 'warning' },
  { field: 'meaning', value: 'false-friend', action: 'False friend', label: 'false friend', key: 'f', tone: 'bad' },
];

export const verdictsOf = (pair: Pick<Pair, 'relation' | 'meaning'> | null | undefined): VerdictChoice[] =>
  VERDICTS.filter(({ field, value }) => pair?.[field] === value);

/** Who stands behind a link, where it is not a person who judged it on its own. */
export const BASES: Record<Basis, string> = {
  '': '',
  imported: 'imported',
  bulk: 'accepted in bulk',
  model: 'model-labelled',
};
