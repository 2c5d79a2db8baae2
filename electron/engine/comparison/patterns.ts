// Patterns as the window and the command line show them.
import { compare, obtain, tally } from '#core/collections.ts';
import { anchorOf } from '#core/comparison/patterns/judgements.ts';
import type { Pattern, Patterns } from '#core/comparison/patterns/patterns.ts';
import { countEnvironments } from '#core/comparison/patterns/rules.ts';
import { LANGUAGES } from '#core/comparison/patterns/sites.ts';
import { reconstructionOf } from '#core/comparison/reconstruction/reconstruct.ts';
import { mainProtoLanguage } from '#core/comparison/daughters.ts';
import { SOUNDS } from '#core/comparison/sounds.ts';
import type { Work } from '#core/comparison/work.ts';
import type { PatternDetail, PatternRow, PatternTable } from '#core/contract/comparison.ts';
import { DEFAULTS } from '#core/lexicon/records.ts';
import { mean } from '#core/stats/basic.ts';
import { derivedId } from '#db/ids.ts';
import { citeDeviation } from './cite.ts';
import type { Current } from './current.ts';

/** By the languages' IDs, in an order that is the same in every copy of the project. */
export const soundsOf = ({ rules }: Pattern): Record<string, string> =>
  Object.fromEntries(
    [...rules]
      .map(([language, { usual }]) => [LANGUAGES[language]!, SOUNDS[usual]!] as const)
      .sort(([a], [b]) => compare(a, b)),
  );

/** Stands for the ancestor of all the languages while none is marked. */
const UNMARKED = { ...DEFAULTS.language, id: '' };

const ids = new WeakMap<Pattern, string>();

/** That of its record or, while it has none, one that follows from its sounds. */
export const idOf = (pattern: Pattern): string =>
  pattern.records[0]?.id ?? obtain(ids, pattern, () => derivedId('pattern', JSON.stringify(soundsOf(pattern))));

export const findPattern = (patterns: Patterns, id: string): Pattern | undefined =>
  patterns.all.find(({ records }) => records.some((record) => record.id === id)) ??
  patterns.all.find((pattern) => derivedId('pattern', JSON.stringify(soundsOf(pattern))) === id);

export function* patternTable({ comparison, lexicon, origins }: Current): Work<PatternTable> {
  const scored = [...(yield* comparison.scored()).values()];
  const { patterns } = yield* comparison.analysed();
  const [exceptions, present] = [new Map<Pattern | undefined, number>(), new Set<string>()];
  let sites = 0;
  for (const { set, words } of scored) {
    const own = patterns.sites.of(set);
    sites += own.length;
    for (const { reflex, deviations } of own.length ? words : []) {
      if (set.witnesses.get(reflex.language) !== reflex) continue;
      present.add(reflex.language);
      for (const { column, explanation } of deviations)
        if (!explanation) tally(exceptions, patterns.of(own.find((site) => site.column === column)!));
    }
  }
  const rows = patterns.all.map((pattern): PatternRow => ({
    id: idOf(pattern),
    sounds: soundsOf(pattern),
    conditioned: [...pattern.rules].flatMap(([language, { conditioned }]) =>
      conditioned.map(({ sound, environment }) => ({
        language: LANGUAGES[language]!,
        sound: SOUNDS[sound]!,
        environment,
      })),
    ),
    commonest: pattern.commonest,
    environment: patterns.environmentOf(pattern),
    sites: pattern.cluster.sites.size,
    exceptions: exceptions.get(pattern) ?? 0,
    protoSound: pattern.protoSounds.join(' / '),
    note: pattern.records
      .map(({ note }) => note)
      .filter(Boolean)
      .join('\n\n'),
    isJudged: pattern.records.length > 0,
  }));
  const scores = scored.flatMap(({ score }) => score ?? []);
  return {
    ...origins,
    languages: lexicon.languages
      .filter(({ id }) => present.has(id))
      .sort((a, b) => Number(b.proto) - Number(a.proto))
      .map(({ id }) => id),
    patterns: rows,
    totals: {
      sets: scores.length,
      sites,
      patterned: rows.reduce((total, row) => total + row.sites, 0),
      patterns: rows.length,
      regularity: scores.length ? mean(scores) : null,
    },
  };
}

function splitsOf({ cluster, rules }: Pattern): PatternDetail['splits'] {
  const none = { environment: '', language: '', sound: '' };
  const bySound = [...rules].flatMap(([language, { usual }]) =>
    [...cluster.counts[language]!].flatMap(([sound, sites]) =>
      sites && sound !== usual ? { ...none, language: LANGUAGES[language]!, sound: SOUNDS[sound]!, sites } : [],
    ),
  );
  const byEnvironment = [...countEnvironments(cluster.sites)].map(([environment, sites]) => ({
    ...none,
    environment,
    sites,
  }));
  const conditions = new Set(
    [...rules.values()].flatMap(({ conditioned }) => conditioned.map(({ environment }) => environment)),
  );
  const rank = ({ environment }: typeof none) => (conditions.has(environment) ? 0 : environment ? 2 : 1);
  return [...bySound, ...byEnvironment]
    .filter(({ sites }) => sites < cluster.sites.size)
    .sort((a, b) => rank(a) - rank(b) || b.sites - a.sites);
}

export function* patternDetail({ comparison, lexicon, cite }: Current, id: string): Work<PatternDetail | null> {
  const scored = yield* comparison.scored();
  const pattern = findPattern((yield* comparison.analysed()).patterns, id);
  if (!pattern) return null;
  const proto = mainProtoLanguage(lexicon.languages) ?? UNMARKED;
  const { byPatterns } = yield* reconstructionOf(comparison, proto);
  const sites = [...pattern.cluster.sites].map((site) => {
    const { set, column } = site;
    const exceptions = scored
      .get(set.id)!
      .words.flatMap(({ reflex, deviations }) =>
        deviations.flatMap((own) =>
          own.column === column && set.witnesses.get(reflex.language) === reflex
            ? { ...citeDeviation(own), word: cite.reflex(set, reflex) }
            : [],
        ),
      );
    return {
      anchor: anchorOf(site) ?? '',
      set: cite.set(set.id),
      column: column - 1,
      example: cite.example(set.id),
      exceptions,
      size: site.languages.length,
    };
  });
  return {
    suggested: byPatterns.ofPattern(pattern),
    sites: sites.sort((a, b) => b.size - a.size || compare(a.anchor, b.anchor)).map(({ size: _, ...site }) => site),
    splits: splitsOf(pattern),
  };
}
