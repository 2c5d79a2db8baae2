import type { Fields, Language } from '#core/lexicon/records.ts';

export type Suggestion = Pick<Fields<'proposal'>, 'kind' | 'words' | 'confidence' | 'features'>;

/** What a search found, before it is set against the proposals that the project already has. */
export interface Found {
  scope: string;
  /** The languages searched. The project may not have them yet. */
  languages: Language[];
  suggestions: Suggestion[];
  /** The least confidence that they needed. */
  threshold: number;
  numbers: number;
  unreadable: number;
}

export const rounded = (value: number, places: number): number => Math.round(value * 10 ** places) / 10 ** places;

/** Features as they are stored: to two places, and without those that are 0. */
export function stored(features: Record<string, number>): Record<string, number> {
  const kept: Record<string, number> = {};
  for (const name in features) if (rounded(features[name]!, 2)) kept[name] = rounded(features[name]!, 2);
  return kept;
}
