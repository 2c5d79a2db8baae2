// Concepticon's concept sets and standard lists. The catalogue is large, so it is loaded when it is first asked for.

export const CONCEPTICON_CREDIT = 'Concepticon (List et al.; CC BY 4.0)';

/** The standard lists that a project can start from. */
export const CONCEPT_LISTS = {
  'swadesh-100': 'Swadesh’s 100 concepts',
  'swadesh-200': 'Swadesh’s 200 concepts',
  'leipzig-jakarta': 'The Leipzig–Jakarta list of 100 concepts',
} as const;
export type ConceptList = keyof typeof CONCEPT_LISTS;

export interface ConceptSet {
  id: string;
  /** In capitals, such as "BARK". */
  gloss: string;
  /** Such as "Action/Process" or "Person/Thing". */
  category: string;
  definition: string;
}

/** The rows of a table that was packed into one string. */
export const unpack = (table: string): string[][] => table.split('\n').map((row) => row.split('|'));

export class Concepticon {
  readonly #sets = new Map<string, ConceptSet>();
  readonly #replacements = new Map<string, string>();
  readonly #lists: Record<ConceptList, string>;

  constructor({ sets, lists }: { sets: string; lists: Record<ConceptList, string> }) {
    for (const [id = '', gloss = '', category = '', definition = '', replacement] of unpack(sets))
      if (replacement) this.#replacements.set(id, replacement);
      else this.#sets.set(id, { id, gloss, category, definition });
    this.#lists = lists;
  }

  /** A concept set or, if it has been retired, the one that replaces it. */
  get(id: string): ConceptSet | undefined {
    const replacement = this.#replacements.get(id);
    return replacement ? this.get(replacement) : this.#sets.get(id);
  }

  all(): ConceptSet[] {
    return [...this.#sets.values()];
  }

  list(list: ConceptList): { name: string; concepticon: string }[] {
    return unpack(this.#lists[list]).map(([concepticon = '', name = '']) => ({ name, concepticon }));
  }
}

let loading: Promise<Concepticon> | undefined;

export const loadConcepticon = (): Promise<Concepticon> =>
  (loading ??= import('./catalogues/concepticon.json', { with: { type: 'json' } }).then(
    ({ default: catalogue }) => new Concepticon(catalogue),
  ));
