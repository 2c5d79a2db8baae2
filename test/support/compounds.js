// An invented family in which some words are compounds of others.
import { range, Vocabulary } from '../../core/collections.ts';
import { seeded } from '../../core/stats/random.ts';
import { DAUGHTERS, inherited, inventedWord } from './families.js';

const ROOTS = { water: 'lunga', eye: 'miro', tree: 'kapest', skin: 'dzeru' };
const PARTS = { tear: ['eye', 'water'], bark: ['tree', 'skin'] };
export const COMPOUNDS = Object.keys(PARTS);

/** A LingPy table. The `marked` languages have + between morphemes, and the `coded` ones have their sets. */
export function compoundList({ marked = DAUGHTERS, coded = [] } = {}) {
  const random = seeded(1);
  const concepts = [
    ...Object.entries(ROOTS).map(([concept, root]) => [concept, [[...root]]]),
    ...Object.entries(PARTS).map(([concept, parts]) => [concept, parts.map((part) => [...ROOTS[part]])]),
    ...range(30).map((n) => [`c${n}`, [inventedWord(random, 3)]]),
  ];
  const sets = new Vocabulary();
  const rows = concepts.flatMap(([concept, parts]) =>
    DAUGHTERS.map((language) => [
      language,
      concept,
      parts.map((part) => inherited(part, language).join(' ')).join(marked.includes(language) ? ' + ' : ' '),
      coded.includes(language) ? parts.map((part) => 1 + sets.id(part.join(''))).join(' ') : '',
    ]),
  );
  return [['DOCULECT', 'CONCEPT', 'TOKENS', 'COGIDS'], ...rows].map((row) => row.join('\t')).join('\n');
}
