// Groups sites that show the same correspondence, although a few of their words may deviate.
import { append, compare, tally } from '../../collections.ts';
import { isSound, NO_SOUND, SOUNDS } from '../sounds.ts';
import { each, stage, type Work } from '../work.ts';
import { LEAST_EXAMPLES, logChanceOfOverlap, SIGNIFICANCE } from './rules.ts';
import { LANGUAGES, type Site } from './sites.ts';

const UNATTESTED = -1;
const bitOf = (sound: number) => (isSound(sound) ? 1 << (sound % 30) : 0);

/** Some sites, with the sounds that each language has in them. */
export class Cluster {
  readonly sites = new Set<Site>();
  /** Each language's commonest sound. */
  readonly usual = new Int32Array(LANGUAGES.length).fill(UNATTESTED);
  readonly totals = new Int32Array(LANGUAGES.length);
  readonly counts: (Map<number, number> | undefined)[] = [];
  readonly #overall = new Map<number, number>();
  #cells = 0;
  /** The bits of every sound that has been some language's usual one. Most sites have none of them, which is quick to see. */
  bits = 0;

  constructor(sites: Iterable<Site> = []) {
    for (const site of sites) this.add(site);
  }

  add(site: Site): void {
    this.sites.add(site);
    this.#count(site, 1);
  }

  remove(site: Site): void {
    this.sites.delete(site);
    this.#count(site, -1);
  }

  #count({ languages, sounds }: Site, times: 1 | -1): void {
    this.#cells += times * languages.length;
    languages.forEach((language, i) => {
      const counts = (this.counts[language] ??= new Map<number, number>());
      tally(counts, sounds[i]!, times);
      tally(this.#overall, sounds[i]!, times);
      this.totals[language]! += times;
      if (times > 0 === (this.usual[language] === sounds[i])) return;
      let [usual, most] = [UNATTESTED, 0];
      for (const [sound, n] of counts)
        if (n > most || (n && n === most && compare(SOUNDS[sound]!, SOUNDS[usual]!) > 0)) [usual, most] = [sound, n];
      this.usual[language] = usual;
      this.bits |= bitOf(usual);
    });
  }

  /** The chance of a language's sound here, with `own` sightings of it left out. With few sites, other languages' sounds stand in. */
  chance(language: number, sound: number, own = 0): number {
    const elsewhere = ((this.#overall.get(sound) ?? 0) - own + 0.1) / (this.#cells - own + 2);
    return ((this.counts[language]?.get(sound) ?? 0) - own + elsewhere) / ((this.totals[language] ?? 0) - own + 1);
  }

  /** Whether a site has these sounds in most of its languages, and others in no more than a share of those in common. */
  admits({ languages, sounds }: Site, share: number): boolean {
    let [same, different, sharesSound] = [0, 0, false];
    for (let i = 0; i < languages.length; i++) {
      const usual = this.usual[languages[i]!];
      if (usual === sounds[i]) {
        same++;
        sharesSound ||= usual !== NO_SOUND;
      } else if ((i + 1 - same) * 2 >= languages.length) return false;
      else if (usual !== UNATTESTED && ++different > share * languages.length) return false;
    }
    return sharesSound && same * 2 > languages.length && different <= share * (same + different);
  }

  logChance({ languages, sounds }: Site): number {
    return languages.reduce(
      (total, language, i) => total + Math.log(this.chance(language, sounds[i]!)),
      Math.log(this.sites.size),
    );
  }
}

/** The more languages, the more of them may deviate: none of three, one of four, and two fifths of very many. */
const toleranceOf = ({ languages: { length } }: Site) => 0.25 + (0.15 * length) / (length + 30);
/** Once the patterns are known, each site goes to the likeliest of those that most of its languages follow. */
const MINORITY = 0.5;
/** A second reflex with no condition makes a pattern of its own if it is this common. */
const SECOND_REFLEX = { sites: 8, share: 0.3, languages: 12 };

function likeliest(site: Site, clusters: readonly Cluster[], share: number): Cluster | undefined {
  const bits = site.sounds.reduce((all, sound) => all | bitOf(sound), 0);
  const admitting: Cluster[] = [];
  for (const cluster of clusters)
    if (cluster.bits & bits && cluster.sites.size && cluster.admits(site, share)) admitting.push(cluster);
  if (admitting.length < 2) return admitting[0];
  const chances = admitting.map((cluster) => cluster.logChance(site));
  return admitting[chances.indexOf(Math.max(...chances))];
}

/** The sites at which two languages deviate together more often than by chance, if there are any. */
function deviatingTogether(cluster: Cluster): Site[] | undefined {
  const { sites, usual, counts, totals } = cluster;
  if (sites.size < 2 * LEAST_EXAMPLES) return undefined;
  const deviations = new Map<Site, number[]>();
  const sitesOf = new Map<number, Site[]>();
  for (const site of sites)
    site.languages.forEach((language, i) => {
      const sound = site.sounds[i]!;
      if (sound === usual[language] || counts[language]!.get(sound)! < LEAST_EXAMPLES) return;
      append(deviations, site, sound * usual.length + language);
      append(sitesOf, sound * usual.length + language, site);
    });
  let [found, least] = [undefined as Site[] | undefined, 2 * SIGNIFICANCE];
  const languages = totals.filter(Boolean).length;
  for (const [key, own] of sitesOf) {
    const language = key % usual.length;
    const together = new Map<number, number>();
    for (const site of own) for (const other of deviations.get(site)!) if (other !== key) tally(together, other);
    const partners = [...together].filter(([, n]) => n >= LEAST_EXAMPLES && n * 2 > own.length);
    // Among very many languages, a few neighbours always deviate together.
    if (partners.length + 1 < languages / 15) continue;
    const all = totals[language]!;
    const chances = partners.map(([other, n]) =>
      logChanceOfOverlap(n, own.length, Math.min(sitesOf.get(other)!.length, all - own.length + n), all),
    );
    const isCommon =
      languages <= SECOND_REFLEX.languages && own.length >= Math.max(SECOND_REFLEX.sites, SECOND_REFLEX.share * all);
    const chance = Math.min(...chances, isCommon ? 2.001 * SIGNIFICANCE : 0);
    if (chance < least) [found, least] = [own, chance];
  }
  return found;
}

export function* clusterSites(given: readonly Site[]): Work<Cluster[]> {
  const sites = given.toSorted((a, b) => b.languages.length - a.languages.length);
  const clusters: Cluster[] = [];
  const clusterOf = new Map<Site, Cluster>();
  const move = (site: Site, choose: () => Cluster | undefined) => {
    const former = clusterOf.get(site);
    former?.remove(site);
    const cluster = choose() ?? (former?.sites.size === 0 ? former : clusters[clusters.push(new Cluster()) - 1]!);
    cluster.add(site);
    clusterOf.set(site, cluster);
  };
  yield* stage(
    0,
    0.3,
    each(sites, (site) => move(site, () => likeliest(site, clusters, toleranceOf(site)))),
  );
  for (const cluster of clusters)
    for (let apart; (apart = deviatingTogether(cluster)); yield 0.3) {
      const own = clusters[clusters.push(new Cluster()) - 1];
      for (const site of apart) move(site, () => own);
    }
  yield* stage(
    0.3,
    1,
    each(sites, (site) => move(site, () => likeliest(site, clusters, MINORITY))),
  );
  return clusters.filter(({ sites: own }) => own.size > 1);
}
