// The sound changes from a proto-language to a daughter, and the words that disobey them.
import { append, commonest, compare, obtain } from '../../collections.ts';
import { environmentsOf } from '../patterns/environments.ts';
import type { Patterns } from '../patterns/patterns.ts';
import { findRule, type Observation } from '../patterns/rules.ts';
import { LACKING, languageNumber, type Site } from '../patterns/sites.ts';
import type { ComparedSet, Reflex } from '../sets.ts';
import { BREAK, isSound, NO_SOUND, numberOf, SOUNDS, TYPE_OF } from '../sounds.ts';

/** The environment of a change that a person has stated by naming a pattern, where nothing sets its words apart. */
export const UNKNOWN_CONDITION = 'under an unknown condition';

/** A column with the sound that the proto-language had in it, or with none. */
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
      if (sound === NO_SOUND) return { set, column, sound, environments: [], isComputed: false };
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

const isVowel = (sound: number | undefined) => sound !== undefined && TYPE_OF[sound] === 'vowel';

/** A vowel that has become a diphthong fills two columns, of which the proto-language has one. This gives both vowels. */
function withGlide(cells: readonly number[], column: number, proto: readonly (number | undefined)[]): number {
  if (!isVowel(cells[column]) || !isVowel(proto[column])) return cells[column]!;
  const added = (step: number) => {
    const sounds: number[] = [];
    let at = column + step;
    for (; proto[at] === NO_SOUND && cells[at] !== BREAK; at += step) if (isSound(cells[at]!)) sounds.push(cells[at]!);
    // More than one sound is an affix. A vowel between two of the proto-language's goes with the first.
    const isOwn = sounds.length === 1 && isVowel(sounds[0]) && (step > 0 || !isVowel(proto[at]));
    return isOwn ? SOUNDS[sounds[0]!] : '';
  };
  return numberOf(`${added(-1)}${SOUNDS[cells[column]!]}${added(1)}`);
}

function descendantsOf(patterns: Patterns, sites: readonly ProtoSite[], daughter: string): Map<number, Descendant[]> {
  const [descendants, protoRows] = [new Map<number, Descendant[]>(), new Map<ComparedSet, number[]>()];
  for (const { set, column, sound } of sites) obtain(protoRows, set, (): number[] => [])[column] = sound;
  for (const site of sites) {
    const { set, column, environments } = site;
    const reflex = set.witnesses.get(daughter);
    const cell = reflex && site.sound !== NO_SOUND ? patterns.sites.cellsOf(set, reflex)[column]! : LACKING;
    if (!reflex || cell === LACKING) continue;
    const sound = isSound(cell) ? withGlide(reflex.cells, column, protoRows.get(set)!) : cell;
    append(descendants, site.sound, { site, reflex, sound, environments });
  }
  return descendants;
}

interface Law {
  sound: number;
  environment: string;
}

/** Gives the law of each descendant: the one that the figures bear out, or that of a pattern named for this sound. */
function lawsOf(patterns: Patterns, all: Descendant[], daughter: string): Map<Law, Descendant[]> {
  const { conditioned, usual } = findRule(all);
  const general = { sound: usual, environment: '' };
  const byFigures = ({ environments }: Descendant) =>
    conditioned.find(({ environment }) => environments.includes(environment)) ?? general;
  const siteOf = ({ site }: Descendant) => patterns.sites.of(site.set).find(({ column }) => column === site.column);
  const patternOf = (own: Descendant) => siteOf(own) && patterns.of(siteOf(own)!);
  const main = commonest(all.filter(({ sound }) => sound === usual).map(patternOf));
  const stated = new Map<string, Law>();

  function lawOf(own: Descendant): Law {
    const law = byFigures(own);
    const pattern = own.sound === law.sound ? undefined : patternOf(own);
    if (!pattern?.protoSounds.includes(SOUNDS[own.site.sound]!) || pattern === main) return law;
    if (patterns.expected(siteOf(own)!, languageNumber(daughter)) !== own.sound) return law;
    const environment = patterns.statedEnvironment(pattern) || UNKNOWN_CONDITION;
    return obtain(stated, `${own.sound} ${environment}`, () => ({ sound: own.sound, environment }));
  }

  const cases = Map.groupBy(all, lawOf);
  const special = [...stated.values(), ...conditioned];
  if (special.length) general.environment = 'elsewhere';
  return new Map([...special, general].map((law) => [law, cases.get(law) ?? []]));
}

export const soundChanges = (patterns: Patterns, sites: readonly ProtoSite[], daughter: string): SoundChange[] =>
  [...descendantsOf(patterns, sites, daughter)]
    .sort(([a], [b]) => inTableOrder(a, b))
    .flatMap(([from, all]) =>
      [...lawsOf(patterns, all, daughter)].map(([law, cases]) => ({
        from: SOUNDS[from]!,
        to: SOUNDS[law.sound]!,
        environment: law.environment,
        examples: cases.filter(({ sound }) => sound === law.sound),
        exceptions: cases.filter(({ sound }) => sound !== law.sound),
      })),
    );
