// Finds where a sound has one reflex and where another.
import { compare, tally } from '../../collections.ts';
import { SOUNDS } from '../sounds.ts';
import { complexityOf } from './environments.ts';

export interface Observation {
  sound: number;
  environments: readonly string[];
}

/** The first conditioned reflex whose environment holds applies, and the usual one elsewhere. */
export interface Rule {
  usual: number;
  conditioned: { sound: number; environment: string }[];
}

export const LEAST_EXAMPLES = 3;
/** The share of the cases in an environment that must have its reflex. */
const LEAST_SHARE = 0.7;
/** Dozens of environments are tried for each reflex, so chance must be this unlikely to explain one. */
export const SIGNIFICANCE = Math.log(0.001);

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let i = logFactorials.length; i <= n; i++) logFactorials.push(logFactorials[i - 1]! + Math.log(i));
  return logFactorials[n]!;
}

const logChoose = (n: number, k: number) => logFactorial(n) - logFactorial(k) - logFactorial(n - k);

/** Fisher's exact test: the log of the chance that `a` and `b` of all cases have at least `both` in common. */
export function logChanceOfOverlap(both: number, a: number, b: number, all: number): number {
  const term = (k: number) => logChoose(a, k) + logChoose(all - a, b - k) - logChoose(all, b);
  if (both * all <= a * b) return 0;
  let rest = 0;
  for (let k = both; k <= Math.min(a, b); k++) rest += Math.exp(term(k) - term(both));
  return term(both) + Math.log(rest);
}

export function countEnvironments(cases: Iterable<Pick<Observation, 'environments'>>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { environments } of cases) for (const environment of environments) tally(counts, environment);
  return counts;
}

/** The environment that best tells some cases from the rest, of those that `fits` lets through. */
export function bestEnvironment(
  some: readonly Pick<Observation, 'environments'>[],
  all: ReadonlyMap<string, number>,
  total: number,
  fits: (inside: number, allInside: number) => boolean,
): { environment: string; chance: number } | undefined {
  const found = [...countEnvironments(some)]
    .filter(([environment, inside]) => inside >= LEAST_EXAMPLES && fits(inside, all.get(environment)!))
    .map(([environment, inside]) => ({
      environment,
      chance: logChanceOfOverlap(inside, some.length, all.get(environment)!, total),
    }))
    .filter(({ chance }) => chance < SIGNIFICANCE);
  return found.sort(
    (a, b) =>
      a.chance - b.chance ||
      complexityOf(a.environment) - complexityOf(b.environment) ||
      compare(a.environment, b.environment),
  )[0];
}

/** The cases of each sound, the commonest first. */
export const bySound = <T extends { sound: number }>(cases: readonly T[]): [number, T[]][] =>
  [...Map.groupBy(cases, ({ sound }) => sound)].sort(
    ([x, a], [y, b]) => b.length - a.length || compare(SOUNDS[y]!, SOUNDS[x]!),
  );

export function findRule(observations: readonly Observation[]): Rule {
  const conditioned: Rule['conditioned'] = [];
  for (let rest = observations; ;) {
    const groups = bySound(rest);
    const usual = groups[0]![0];
    if ((groups[1]?.[1].length ?? 0) < LEAST_EXAMPLES) return { usual, conditioned };
    const all = countEnvironments(rest);
    // The commonest sound may itself be the conditioned one, if another is the commonest elsewhere.
    const [found] = groups
      .flatMap(([sound, own], rank) => {
        const fits = (inside: number, allInside: number) =>
          inside >= LEAST_SHARE * allInside &&
          (rank > 0 || own.length - inside < (1 - LEAST_SHARE) * groups[1]![1].length);
        const best = own.length >= LEAST_EXAMPLES && bestEnvironment(own, all, rest.length, fits);
        return best ? [{ sound, rank, ...best }] : [];
      })
      .sort((a, b) => Math.round(a.chance - b.chance) || complexityOf(a.environment) - complexityOf(b.environment));
    if (!found) return { usual, conditioned };
    conditioned.push({ sound: found.sound, environment: found.environment });
    rest = rest.filter(({ environments }) => !environments.includes(found.environment));
  }
}

export const applyRule = ({ usual, conditioned }: Rule, environments: readonly string[]): number =>
  conditioned.find(({ environment }) => environments.includes(environment))?.sound ?? usual;
