import { compare } from '../collections.ts';
import { sum } from '../stats/basic.ts';
import { isNumeric } from '../text/tokenise.ts';
import type { TypeCount } from './matching.ts';

/** A frequent word with no relative. */
export interface Gap {
  /** Its forms in the text, commonest first. */
  forms: string[];
  types: number[];
  tokens: number;
  /** What the score would gain if the listener knew it fully. */
  gain: number;
}

const GAPS_KEPT = 500;

/** Groups forms by stem, since a learner learns them together. Names and numbers are not words to learn. */
export function commonestGaps(types: readonly TypeCount[], totalWeight: number): Gap[] {
  const words = types
    .filter(({ name, key }) => !name && key.length > 1 && !isNumeric(key))
    .sort((x, y) => y.tokens - x.tokens);
  return [...Map.groupBy(words, ({ stem }) => stem).values()]
    .map((forms) => ({ forms, weight: sum(forms.map(({ tokens, weight }) => tokens * weight)) }))

    .sort((x, y) => y.weight - x.weight || compare(x.forms[0]!.key, y.forms[0]!.key))
    .slice(0, GAPS_KEPT)
    .map(({ forms, weight }) => ({
      forms: forms.map(({ key }) => key),
      types: forms.map(({ type }) => type),
      tokens: sum(forms.map(({ tokens }) => tokens)),
      gain: weight / totalWeight,
    }));
}
