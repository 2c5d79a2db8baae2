import { append, commonest, compare } from '../collections.ts';
import { soundClass, soundType } from './classes.ts';
import { BOUNDARY } from './segments.ts';
import { soundKey, soundOf } from './sounds.ts';

export interface InventorySound {
  sound: string;
  /** A segment that CLTS cannot read is 'unknown'. */
  type: 'consonant' | 'vowel' | 'tone' | 'unknown';
  /** Its name in CLTS. */
  name: string;
  features: Record<string, string>;
  soundClass: string;
  /** How often it occurs, and in how many words. */
  count: number;
  words: number;
  examples: { id: string; form: string; sounds: string[] }[];
}

const MOST_EXAMPLES = 60;
const TYPES = ['consonant', 'vowel', 'tone', 'unknown'];

/** Writes each sound as these segments most often do, so that ʧ and t͡ʃ count as one while every contrast stays. */
export function usualSpelling(segments: Iterable<string>): (segment: string) => string {
  const usual = new Map([...Map.groupBy(segments, soundKey)].map(([key, all]) => [key, commonest(all)!]));
  return (segment) => usual.get(soundKey(segment)) ?? segment;
}

/** The sounds of one language's words, by type and then the commonest first. */
export function inventoryOf(words: readonly InventorySound['examples'][number][]): InventorySound[] {
  const spelled = usualSpelling(words.flatMap(({ sounds }) => sounds));
  const uses = new Map<string, InventorySound['examples']>();
  for (const word of words) for (const sound of word.sounds) if (sound !== BOUNDARY) append(uses, spelled(sound), word);
  return [...uses]
    .map(([sound, all]): InventorySound => {
      const [known, own] = [soundOf(sound), [...new Set(all)]];
      return {
        sound,
        type: known ? soundType(sound) : 'unknown',
        name: known?.name ?? '',
        features: known?.features ?? {},
        soundClass: soundClass(sound),
        count: all.length,
        words: own.length,
        examples: own.slice(0, MOST_EXAMPLES),
      };
    })
    .sort((a, b) => TYPES.indexOf(a.type) - TYPES.indexOf(b.type) || b.count - a.count || compare(a.sound, b.sound));
}
