// Applies what people have said about patterns to clusters that were found afresh. A judged pattern is known by some of
// its sites, and a site by a word's sound, so both outlast recoding, realigning and merging.
import { append, byId, commonest, compare } from '../../collections.ts';
import type { PatternJudgement } from '../../lexicon/records.ts';
import type { Reflex } from '../sets.ts';
import { isSound, SOUNDS } from '../sounds.ts';
import { Cluster } from './cluster.ts';
import { languageNumber, soundAt, type Site } from './sites.ts';

const anchorIn = ({ word, morpheme, cells }: Reflex, column: number) =>
  `${word} ${morpheme} ${cells.slice(0, column).filter(isSound).length}`;

/** Names a site by one of its words, that word's morpheme, and the number of sounds before it. */
export function anchorOf({ set, column }: Site): string | undefined {
  const holders = [...set.witnesses.values()].filter(({ word, cells }) => word && isSound(cells[column]!));
  return holders.map((reflex) => anchorIn(reflex, column)).sort()[0];
}

function sitesByAnchor(sites: readonly Site[], records: readonly PatternJudgement[]): Map<string, Site> {
  const words = new Set(records.flatMap((record) => record.sites.map((anchor) => anchor.split(' ')[0])));
  const found = new Map<string, Site>();
  for (const [set, own] of words.size ? Map.groupBy(sites, (site) => site.set) : [])
    for (const reflex of set.reflexes.filter(({ word }) => words.has(word)))
      for (const site of own) if (isSound(reflex.cells[site.column]!)) found.set(anchorIn(reflex, site.column), site);
  return found;
}

/** Whether a cluster has a record's sounds in most of the record's languages, and no other sound in any. */
function hasSounds({ usual, totals }: Cluster, { sounds }: PatternJudgement): boolean {
  const all = Object.entries(sounds).map(([language, sound]) => [languageNumber(language), sound] as const);
  const attested = all.filter(([language]) => totals[language]);
  return attested.length * 2 > all.length && attested.every(([language, sound]) => SOUNDS[usual[language]!] === sound);
}

const meets = (site: Site, { language, sound, environment }: PatternJudgement) =>
  environment
    ? site.environments.includes(environment)
    : Boolean(language) && SOUNDS[soundAt(site, languageNumber(language)) ?? -1] === sound;

export interface JudgedCluster {
  cluster: Cluster;
  /** The records that end here, its own first. Colleagues who judged it on different data each made one. */
  records: PatternJudgement[];
}

/** `clusters` are the largest first. */
export function applyJudgements(
  clusters: Cluster[],
  sites: readonly Site[],
  given: readonly PatternJudgement[],
): JudgedCluster[] {
  if (!given.length) return clusters.map((cluster) => ({ cluster, records: [] }));
  const records = given.toSorted((a, b) => compare(a.id, b.id));
  const [named, anchored] = [byId(records), sitesByAnchor(sites, records)];
  const clusterOf = new Map(clusters.flatMap((cluster) => [...cluster.sites].map((site) => [site, cluster] as const)));
  const anchorsOf = (record: PatternJudgement) => record.sites.flatMap((anchor) => anchored.get(anchor) ?? []);

  const claims = new Map<Cluster, PatternJudgement[]>();
  const chosen = new Map<Site, PatternJudgement>();
  for (const record of records) {
    const own = anchorsOf(record);
    if (record.splitFrom) {
      for (const site of own) if (chosen.get(site)?.splitFrom !== record.id) chosen.set(site, record);
      continue;
    }
    const likeliest = commonest(own.map((site) => clusterOf.get(site)));
    const isHeld = own.filter((site) => clusterOf.get(site) === likeliest).length * 2 > record.sites.length;
    const home = (isHeld && likeliest) || clusters.find((cluster) => hasSounds(cluster, record)) || likeliest;
    if (home) append(claims, home, record);
  }
  const namesakes = new Map([...claims.values()].flatMap((own) => own.map((record) => [record, own] as const)));
  const together = (record: PatternJudgement) => namesakes.get(record) ?? [record];
  const splits = Map.groupBy(records, ({ splitFrom }) => splitFrom);
  const mergedInto = (record: PatternJudgement) =>
    together(record)
      .flatMap((own) => named.get(own.mergedInto) ?? [])
      .map((own) => together(own)[0]!)
      .find((own) => own !== record);
  /** Two colleagues may each have merged one pattern into the other. Such a circle ends at its first record. */
  const endsCircle = (record: PatternJudgement) => {
    let next = mergedInto(record);
    for (let steps = records.length; next && steps && compare(next.id, record.id) > 0; steps--) next = mergedInto(next);
    return next === record;
  };
  const next = new Map(records.map((record) => [record, endsCircle(record) ? undefined : mergedInto(record)]));

  function follow(site: Site, from: PatternJudgement, passed: PatternJudgement[] = []): PatternJudgement {
    const parts = together(from).flatMap(({ id }) => splits.get(id) ?? []);
    const onward = parts.find((part) => !passed.includes(part) && meets(site, part)) ?? next.get(from);
    return onward ? follow(site, onward, [...passed, from]) : from;
  }

  const ends = new Map<PatternJudgement, Site[]>();
  const left = new Map<Cluster, Site[]>();
  for (const site of sites) {
    const cluster = clusterOf.get(site);
    const start = chosen.get(site) ?? (cluster && claims.get(cluster)?.[0]);
    if (start) append(ends, follow(site, start), site);
    else if (cluster) append(left, cluster, site);
  }
  const endOf = (record: PatternJudgement): PatternJudgement => (next.get(record) ? endOf(next.get(record)!) : record);
  const ending = Map.groupBy(records, (record) => endOf(together(record)[0]!));
  return [
    ...[...left].map(([cluster, own]) => ({
      cluster: own.length < cluster.sites.size ? new Cluster(own) : cluster,
      records: [],
    })),
    ...[...ends].map(([record, own]) => ({
      cluster: new Cluster(own),
      records: [record, ...ending.get(record)!.filter((other) => other !== record)],
    })),
  ];
}
