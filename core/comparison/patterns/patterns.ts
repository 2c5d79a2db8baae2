// Correspondence patterns across all languages.
import { best, compare, obtain, tally, unique } from '../../collections.ts';
import type { PatternJudgement } from '../../lexicon/records.ts';
import type { ComparedSet } from '../sets.ts';
import { NO_SOUND, SOUNDS } from '../sounds.ts';
import { each, stage, type Work } from '../work.ts';
import { Cluster, clusterSites } from './cluster.ts';
import { applyJudgements, type JudgedCluster } from './judgements.ts';
import {
  applyRule,
  bestEnvironment,
  countEnvironments,
  findRule,
  LEAST_EXAMPLES,
  type Observation,
  type Rule,
} from './rules.ts';
import { Sites, type Site } from './sites.ts';

export interface Pattern extends JudgedCluster {
  /** Each language's reflexes, by the language's number. */
  rules: Map<number, Rule>;
  /** The sound that most languages have. */
  commonest: string;
  /** As a person named it. There are several where merged patterns had several, or colleagues disagree. */
  protoSounds: string[];
}

/** The share of a pattern's sites that must stand in an environment for it to be called the pattern's. */
const COVERAGE = 0.85;

function describe({ cluster, records }: JudgedCluster): Pattern {
  const rules = new Map<number, Rule>();
  const varying = new Map<number, Observation[]>();
  cluster.totals.forEach((total, language) => {
    if (total) rules.set(language, { usual: cluster.usual[language]!, conditioned: [] });
    if (total && [...cluster.counts[language]!.values()].filter((n) => n >= LEAST_EXAMPLES).length > 1)
      varying.set(language, []);
  });
  for (const { languages, sounds, environments } of varying.size ? cluster.sites : [])
    languages.forEach((language, i) => varying.get(language)?.push({ sound: sounds[i]!, environments }));
  for (const [language, observations] of varying) rules.set(language, findRule(observations));
  const spread = new Map<string, number>();
  for (const [language, { usual }] of rules)
    if (usual !== NO_SOUND) tally(spread, SOUNDS[usual]!, 1 + cluster.totals[language]! / 1e6);
  return {
    cluster,
    records,
    rules,
    commonest: best([...spread].sort(), ([, n]) => n)?.[0] ?? SOUNDS[NO_SOUND]!,
    protoSounds: unique(records.flatMap(({ protoSound }) => protoSound.split(' / ')).filter(Boolean)),
  };
}

export class Patterns {
  readonly sites: Sites;
  /** Those with the most sites first. */
  readonly all: Pattern[];
  readonly #patternOf = new Map<Site, Pattern>();
  readonly #environments = new Map<Pattern, Map<string, number>>();

  constructor(sites: Sites, all: Pattern[]) {
    this.sites = sites;
    this.all = all.toSorted((a, b) => b.cluster.sites.size - a.cluster.sites.size || compare(a.commonest, b.commonest));
    for (const pattern of all) for (const site of pattern.cluster.sites) this.#patternOf.set(site, pattern);
  }

  /** A site that recurs nowhere has none. */
  of(site: Site): Pattern | undefined {
    return this.#patternOf.get(site);
  }

  /** The sound that a site's pattern gives a language there. */
  expected(site: Site, language: number): number | undefined {
    const rule = this.of(site)?.rules.get(language);
    return rule && applyRule(rule, site.environments);
  }

  /** The environment by which a person split a pattern off, while all its sites still stand in it; else ''. */
  statedEnvironment({ records, cluster }: Pattern): string {
    const stated = records[0]?.environment;
    return stated && cluster.sites.values().every(({ environments }) => environments.includes(stated)) ? stated : '';
  }

  /** Where a pattern is found, as against the others with its commonest sound; '' if that shows no condition. */
  environmentOf(pattern: Pattern): string {
    const [stated, own] = [this.statedEnvironment(pattern), [...pattern.cluster.sites]];
    if (stated || own.length < LEAST_EXAMPLES) return stated;
    const rivals = this.all.filter(({ commonest }) => commonest === pattern.commonest);
    const counts = obtain(this.#environments, rivals[0]!, () =>
      countEnvironments(rivals.flatMap(({ cluster }) => [...cluster.sites])),
    );
    const total = rivals.reduce((sum, { cluster }) => sum + cluster.sites.size, 0);
    const fits = (inside: number, allInside: number) =>
      inside >= COVERAGE * own.length && allInside - inside <= (total - own.length) / 2;
    return bestEnvironment(own, counts, total, fits)?.environment ?? '';
  }
}

export interface Clustered {
  sites: Sites;
  all: Site[];
  clusters: Cluster[];
}

/** The part of finding patterns that people's judgements on patterns do not change. */
export function* clusterSets(sets: readonly ComparedSet[]): Work<Clustered> {
  yield* stage(0, 0.2, each(sets, Sites.prepare));
  const sites = new Sites(sets);
  const all = (yield* stage(
    0.2,
    0.3,
    each(sets, (set) => sites.of(set)),
  )).flat();
  const found = yield* stage(0.3, 1, clusterSites(all));
  const clusters = [...Map.groupBy(found, ({ usual }) => usual.join()).values()].map((same) =>
    same.length > 1 ? new Cluster(same.flatMap((cluster) => [...cluster.sites])) : same[0]!,
  );
  return { sites, all, clusters: clusters.sort((a, b) => b.sites.size - a.sites.size) };
}

export function* findPatterns(
  { sites, all, clusters }: Clustered,
  judgements: readonly PatternJudgement[] = [],
): Work<Patterns> {
  return new Patterns(sites, yield* each(applyJudgements(clusters, all, judgements), describe));
}
