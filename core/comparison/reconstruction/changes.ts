// The sound changes from a proto-language to a daughter, and the words that disobey them.
import { append, compare } from '../../collections.ts';
import { environmentsOf } from '../patterns/environments.ts';
import type { Patterns } from '../patterns/patterns.ts';
import { findRule, type Observation } from '../patterns/rules.ts';
import { LACKING, type Site } from '../patterns/sites.ts';
import type { ComparedSet, Reflex } from '../sets.ts';
import { isSound, NO_SOUND, numberOf, SOUNDS, TYPE_OF } from '../sounds.ts';

/** A column with the sound that the proto-language had in it. */
export interface ProtoSite {
  set: ComparedSet;
  column: number;
  sound: number;
  environments: readonly string[];
  /** Whether the sound is only Kinword's proposal. */
  isComputed: boolean;
}

export interface Descendant extends Observation {
  site: ProtoSite;
  reflex: Reflex;
}

export interface SoundChange {
  from: string;
  to: string;
  /** '' if there is no condition, and "elsewhere" beside a conditioned change. */
  environment: string;
  examples: Descendant[];
  exceptions: Descendant[];
}

/** The sounds of each set's proto-form or, where it has none, those that `soundAt` gives its sites. */
export function protoSites(
  patterns: Patterns,
  sets: readonly ComparedSet[],
  proto: string,
  soundAt: (site: Site) => { sound: string; isComputed: boolean } | undefined,
): ProtoSite[] {
  return sets.flatMap((set) => {
    const form = set.witnesses.get(proto);
    if (!form)
      return patterns.sites.of(set).flatMap((site) => {
        const found = soundAt(site);
        return found
          ? { ...found, set, column: site.column, sound: numberOf(found.sound), environments: site.environments }
          : [];
      });
    return form.cells.flatMap((sound, column) => {
      if (!isSound(sound)) return [];
      const environments = environmentsOf({
        sound,
        before: form.before[column]!,
        after: form.after[column]!,
        distant: form.distant[column]!,
      });
      return { set, column, sound, environments, isComputed: false };
    });
  });
}

const TYPES = ['consonant', 'vowel', 'tone', ''];

/** Orders sounds as tables list them: consonants, vowels and tones, each by its letters. */
export const inTableOrder = (a: number, b: number): number =>
  TYPES.indexOf(TYPE_OF[a]!) - TYPES.indexOf(TYPE_OF[b]!) || compare(SOUNDS[a]!, SOUNDS[b]!);

export function soundChanges(patterns: Patterns, sites: readonly ProtoSite[], daughter: string): SoundChange[] {
  const descendants = new Map<number, Descendant[]>();
  for (const site of sites) {
    const reflex = site.set.witnesses.get(daughter);
    const sound = reflex && site.sound !== NO_SOUND ? patterns.sites.cellsOf(site.set, reflex)[site.column]! : LACKING;
    if (sound !== LACKING)
      append(descendants, site.sound, { site, reflex: reflex!, sound, environments: site.environments });
  }
  return [...descendants]
    .sort(([a], [b]) => inTableOrder(a, b))
    .flatMap(([from, all]) => {
      const { conditioned, usual } = findRule(all);
      const rules = [...conditioned, { sound: usual, environment: conditioned.length ? 'elsewhere' : '' }];
      const cases = Map.groupBy(
        all,
        ({ environments }) => conditioned.find(({ environment }) => environments.includes(environment)) ?? rules.at(-1),
      );
      return rules.map((rule) => ({
        from: SOUNDS[from]!,
        to: SOUNDS[rule.sound]!,
        environment: rule.environment,
        examples: cases.get(rule)!.filter(({ sound }) => sound === rule.sound),
        exceptions: cases.get(rule)!.filter(({ sound }) => sound !== rule.sound),
      }));
    });
}
