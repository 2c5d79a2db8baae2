// Proto-forms sound by sound, from the pattern of each site. It needs no known proto-form.
import { memoise, tally } from '../../collections.ts';
import { GAP } from '../../phonology/segments.ts';
import { inOrder, softmax, type NamedWeights } from '../choice.ts';
import type { Pattern, Patterns } from '../patterns/patterns.ts';
import { languageNumber, soundAt, type Site } from '../patterns/sites.ts';
import type { Prediction } from '../prediction/predictor.ts';
import type { ComparedSet } from '../sets.ts';
import { SOUNDS } from '../sounds.ts';
import type { Tree } from '../trees/tree.ts';
import { ANCESTOR_FEATURES, ancestorsOf } from './proto-sounds.ts';

export interface Descent {
  /** '' while no language is marked as the proto-language. */
  proto: string;
  /** The daughters, in the order in which the tree numbers them. */
  daughters: string[];
  tree: Tree;
  /** Whether the proto-sounds that people have named are this language's. */
  takesNames: boolean;
}

/** The sounds that a site may go back to, the likeliest first, and what says so. */
export interface ProtoSounds {
  basis: 'named' | 'known forms' | 'directions';
  options: { sound: string; chance: number }[];
}

const MOST_ALTERNATIVES = 3;
const LEAST_ALTERNATIVE = 0.1;
/** Beside known proto-forms, the directions of change count as this many more. */
const GUESS = 0.5;

export class PatternReconstruction {
  readonly #patterns: Patterns;
  readonly #descent: Descent;
  readonly #daughters: number[];
  readonly #weights: number[];

  constructor(patterns: Patterns, descent: Descent, weights: NamedWeights) {
    [this.#patterns, this.#descent, this.#weights] = [patterns, descent, inOrder(weights, ANCESTOR_FEATURES)];
    this.#daughters = descent.daughters.map(languageNumber);
  }

  /** The daughters' reflexes at a site: those of its pattern or, if it has none, its own. */
  reflexesAt(site: Site): (number | undefined)[] {
    return this.#daughters.map(
      (language) => this.#patterns.of(site)?.rules.get(language)?.usual ?? soundAt(site, language),
    );
  }

  #byDirections(reflexes: (number | undefined)[]): ProtoSounds {
    const { candidates, features } = ancestorsOf(this.#descent.tree, reflexes);
    const options = softmax(features, this.#weights).map((chance, i) => ({ sound: SOUNDS[candidates[i]!]!, chance }));
    return { basis: 'directions', options: options.sort((a, b) => b.chance - a.chance) };
  }

  readonly ofPattern = memoise((pattern: Pattern): ProtoSounds => {
    if (this.#descent.takesNames && pattern.protoSounds.length)
      return {
        basis: 'named',
        options: pattern.protoSounds.map((sound) => ({ sound, chance: 1 / pattern.protoSounds.length })),
      };
    const guessed = this.#byDirections(this.#daughters.map((language) => pattern.rules.get(language)?.usual));
    const proto = languageNumber(this.#descent.proto);
    const known = pattern.cluster.totals[proto] ?? 0;
    if (!known) return guessed;
    const counts = new Map(guessed.options.map(({ sound, chance }) => [sound, GUESS * chance]));
    for (const [sound, n] of pattern.cluster.counts[proto]!) tally(counts, SOUNDS[sound]!, n);
    const options = [...counts].map(([sound, n]) => ({ sound, chance: n / (known + GUESS) }));
    return { basis: 'known forms', options: options.sort((a, b) => b.chance - a.chance) };
  });

  ofSite(site: Site): ProtoSounds {
    const pattern = this.#patterns.of(site);
    return pattern ? this.ofPattern(pattern) : this.#byDirections(this.reflexesAt(site));
  }

  /** The sites of a set's root, leaving out those of a morpheme that most of its daughters lack. */
  rootOf(set: ComparedSet): Site[] {
    const present = new Set(
      this.#descent.daughters.filter((language) => set.witnesses.has(language)).map(languageNumber),
    );
    const isRoot = ({ languages }: Site) =>
      languages.filter((language) => present.has(language)).length * 2 >= present.size;
    return present.size < 2 ? [] : this.#patterns.sites.of(set).filter(isRoot);
  }

  /** Undefined unless two daughters have a word in the set. */
  reconstruct(set: ComparedSet): Prediction | undefined {
    const sites = this.rootOf(set)
      .map((site) => ({ column: site.column, options: this.ofSite(site).options }))
      .filter(({ options }) => options.length);
    const wordWith = (changed = -1, sound = '') =>
      sites
        .flatMap(({ options }, i) => (i === changed ? sound : options[0]!.sound).split(' '))
        .filter((own) => own !== GAP);
    if (!wordWith().length) return undefined;
    const confidence = sites.reduce((product, { options }) => product * options[0]!.chance, 1);
    const alternatives = sites.flatMap(({ options: [first, ...rest] }, i) =>
      rest
        .filter(({ chance }) => chance > LEAST_ALTERNATIVE)
        .map(({ sound, chance }) => ({
          sounds: wordWith(i, sound),
          confidence: (confidence * chance) / first!.chance,
        })),
    );
    return {
      sounds: wordWith(),
      confidence,
      alternatives: alternatives
        .filter(({ sounds }) => sounds.length)
        .sort((a, b) => b.confidence - a.confidence)
        .slice(0, MOST_ALTERNATIVES),
      sites: sites.map(({ column, options: [first] }) => ({
        column,
        outcome: first!.sound === GAP ? '' : first!.sound,
        chance: first!.chance,
      })),
    };
  }
}
