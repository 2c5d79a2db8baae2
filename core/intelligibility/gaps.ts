import { compare } from '../collections.ts';
import { sum } from '../stats/basic.ts';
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

/** Groups forms by stem, since a learner learns them together. Names are not words to learn. */
export function commonestGaps(types: readonly TypeCount[], contentTokens: number): Gap[] {
  const words = types.filter(({ name, key }) => !name && key.length > 1).sort((x, y) => y.tokens - x.tokens);
  return [...Map.groupBy(words, ({ stem }) => stem).values()]
    .map((forms) => ({ forms, tokens: sum(forms.map(({ tokens }) => tokens)) }))
    .sort((x, y) => y.tokens - x.tokens || compare(x.forms[0]!.key, y.forms[0]!.key))
    .slice(0, GAPS_KEPT)
    .map(({ forms, tokens }) => ({
      forms: forms.map(({ key }) => key),
      types: forms.map(({ type }) => type),
      tokens,
      gain: tokens / contentTokens,
    }));
}
