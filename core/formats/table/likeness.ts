// Rough measures of what a row or a column holds. They decide how a table is read, never what is cognate.
import { best, memoise, unique } from '../../collections.ts';
import glosses from '../../text/catalogues/basic-concepts.json' with { type: 'json' };
import { isLanguageName } from '../../text/language-names.ts';
import { knownLanguage } from '../../text/languages.ts';
import { similarity } from '../../text/levenshtein.ts';
import { slug } from '../../text/normalise.ts';
import { glimpse } from '../grid.ts';

/** Evenly spread items, so that a sorted list is not judged by its start. */
export const spread = <T>(items: T[], most = 300): T[] =>
  items.length <= most ? items : Array.from({ length: most }, (_, i) => items[Math.floor((i * items.length) / most)]!);

export const shareOf = <T>(items: T[], test: (item: T) => unknown): number =>
  items.filter(test).length / (items.length || 1);

const firstWord = (cell: string) => slug(glimpse(cell).split(/[,;/~\n]| [([]/, 1)[0]!);

export const areAlike = (a: string, b: string): boolean => similarity(firstWord(a), firstWord(b)) >= 0.3;

const basicGlosses = memoise((tag: string) => new Set(glosses[tag as keyof typeof glosses].split(' ')));

/** "12. to eat (v.)" and "EAT_1" are both "eat". */
const bareGloss = (label: string) =>
  slug(label.replace(/^\P{L}*((to|the)[ _])?/iu, '').split(/[,;/([]|_?\d|_[a-z]$/i, 1)[0]!);

export interface BasicConcepts {
  /** The language in which most of the labels are basic vocabulary. */
  tag: string;
  /** How many different ones are, and their share of all the different labels. */
  count: number;
  share: number;
}

/** How far some labels are the glosses of basic vocabulary, as those of most word lists are. */
export function basicConcepts(labels: string[]): BasicConcepts {
  const bare = spread(unique(labels), 400).filter(Boolean).map(glimpse).map(bareGloss);
  const distinct = unique(bare);
  const counts = Object.keys(glosses).map((tag) => ({
    tag,
    count: distinct.filter((gloss) => basicGlosses(tag).has(gloss)).length,
  }));
  const top = best(counts, ({ count }) => count)!;
  return { ...top, share: top.count / (distinct.length || 1) };
}

/** Whether labels are mostly basic vocabulary, or hold more of it than chance would give. */
export const areConcepts = ({ count, share }: BasicConcepts): boolean =>
  share >= 0.6 || (count >= 3 && share >= 0.3) || (count >= 15 && share >= 0.1);

/** Whether a label is a language's name, perhaps with more to it, as in "A24_Duala" or "Solon (Hailar)". */
export function namesSomeLanguage(label: string): boolean {
  if (label.length > 200 || basicGlosses('en').has(slug(label))) return false;
  if (label.length !== 3 && knownLanguage(label)) return true;
  return (
    /^\p{Lu}/u.test(label) &&
    [label, ...label.split(/[\s_(),-]+/)].some((part) => part.length > 2 && isLanguageName(part))
  );
}
