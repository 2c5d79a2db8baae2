// Sounds and their features, as CLTS describes them. The table is written by scripts/derive-clts.mjs.
import { memoise } from '../collections.ts';
import clts from './clts.json' with { type: 'json' };

export type SoundType = 'consonant' | 'vowel' | 'tone';

export interface Sound {
  type: SoundType;
  /** Such as "aspirated voiceless alveolar stop consonant". */
  name: string;
  /** Such as `{ manner: 'stop' }`. A diphthong or a cluster has those of its first part. */
  features: Record<string, string>;
  /** The parts of a diphthong or a cluster. */
  parts?: Sound[];
}

interface Section {
  letters: Record<string, string>;
  before: Record<string, string>;
  after: Record<string, string>;
  order: string[];
}

const SECTIONS: Record<'consonant' | 'vowel', Section> = clts;
const FEATURE_OF = new Map(
  Object.entries(clts.values).flatMap(([feature, values]) => values.split(' ').map((value) => [value, feature])),
);

const pairsOf = (text: string) => new Map(text.split(' ').map((pair) => [pair.charAt(0), pair.slice(1)]));
const substitute = (text: string, table: Map<string, string>) => [...text].map((c) => table.get(c) ?? c).join('');

/** Ways of writing one thing that IPA allows or once allowed. */
const VARIANTS = pairsOf('ʦts ʣdz ʧtʃ ʤdʒ ʨtɕ ʥdʑ ɡg \u0361 \u035c');
/** Letters that stand for a letter and a diacritic, or belong to a regional tradition. */
const ABBREVIATIONS = pairsOf('ɫlˠ ɚə˞ ɝɜ˞ ᵐⁿ ᵑⁿ ᶮⁿ ᴀä ᴇe̞ ᵻɪ̈ ᵿʊ̈ ɩɪ ɷʊ ˁˤ');
/** Characters that are typed in the place of an IPA character. */
const LOOK_ALIKES = pairsOf("ǝə әə εɛ γɣ φɸ αɑ ıɯ ɂʔ þθ đð łɫ ∫ʃ аa еe оo :ː 'ʼ ’ʼ");
/** CLTS writes these affricates with both letters at one place. */
const AFFRICATES: Record<string, string> = { tʂ: 'ʈʂ', dʐ: 'ɖʐ' };

/** CLTS writes breathy consonants with ʱ, but IPA allows this mark too. */
const PHONATIONS: Record<string, string> = { '\u0324': 'breathy' };

/** One spelling for a sound that IPA can write in several ways. */
export const canonicalSound = (segment: string): string => substitute(segment, VARIANTS).replace(/(\p{Lm})\1/gu, '$1');

/** A segment with IPA's characters in the place of those that look like them. */
export const withoutLookAlikes = (segment: string): string =>
  substitute(segment.normalize('NFD'), LOOK_ALIKES).normalize('NFC');

export const isTone = (segment: string): boolean => /^[\d⁰¹²³⁴-⁹₀-₉˥-˩]+$/u.test(segment);

/** The same for two segments only if they are the same sound. */
export const soundKey = memoise((segment: string): string =>
  isTone(segment)
    ? segment.replace(/[˥-˩]/g, (letter) => String(5 - '˥˦˧˨˩'.indexOf(letter))).normalize('NFKC')
    : substitute(withoutLookAlikes(segment), VARIANTS),
);

const MARKS = /[\p{M}\p{Lm}˞˔]/gu;

/** Letters apart from their diacritics. The cedilla of ç makes another letter. */
const decomposed = (segment: string) =>
  substitute(soundKey(segment), ABBREVIATIONS).normalize('NFD').replaceAll('c\u0327', 'ç');

/** A sound without its diacritics. */
export const bareSound = memoise((segment: string): string =>
  isTone(segment) ? soundKey(segment) : decomposed(segment).replace(MARKS, '').replaceAll('.', '') || segment,
);

export const isVowel = (segment: string): boolean =>
  Object.hasOwn(SECTIONS.vowel.letters, bareSound(segment).charAt(0));

function simpleSound(text: string): Sound | undefined {
  const bare = text.replace(MARKS, '');
  const letters = AFFRICATES[bare] ?? bare;
  const type = Object.hasOwn(SECTIONS.vowel.letters, letters) ? 'vowel' : 'consonant';
  const { letters: known, before, after, order } = SECTIONS[type];
  if (!Object.hasOwn(known, letters)) return undefined;
  const start = text.indexOf(bare.charAt(0));
  const marked = [...text.matchAll(MARKS)].map(({ 0: mark, index }) =>
    index < start ? before[mark] : (after[mark] ?? (type === 'consonant' ? PHONATIONS[mark] : undefined)),
  );
  if (marked.includes(undefined)) return undefined;
  const values = [...known[letters]!.split(' '), ...(marked as string[])];
  const features = Object.fromEntries(values.map((value) => [FEATURE_OF.get(value)!, value]));
  if (text.includes('ːː')) features['duration'] = 'ultra-long';
  return { type, features, name: [...order.flatMap((feature) => features[feature] ?? []), type].join(' ') };
}

const shortName = ({ name }: Sound) => name.slice(0, name.lastIndexOf(' '));

/** Each letter with its diacritics. Those that precede the first letter belong to it. */
export const lettersOf = (text: string): string[] => text.match(/(?:^\p{Lm}+)?.[\p{M}\p{Lm}˞˔]*/gu) ?? [];

function complexSound(text: string): Sound | undefined {
  const [first = '', ...others] = lettersOf(text);
  const [start, rest] = [simpleSound(first), simpleSound(others.join(''))];
  if (start?.features['manner'] === 'nasal' && rest && /stop|affricate|fricative/.test(rest.features['manner'] ?? ''))
    return simpleSound(`ⁿ${others.join('')}`);
  const parts = [start, ...(rest ? [rest] : others.map(simpleSound))];
  if (!start || !parts.every((part) => part?.type === start.type)) return undefined;
  const manners = parts.map((part) => part!.features['manner']).join(' ');
  if (start.type === 'consonant' && !/^stop stop$|click/.test(manners)) return undefined;
  const kind = start.type === 'consonant' ? 'cluster' : parts.length > 2 ? 'triphthong' : 'diphthong';
  const known = parts as Sound[];
  return { ...start, name: `from ${known.map(shortName).join(' to ')} ${kind}`, parts: known };
}

const LEVELS = ['neutral', 'low', 'mid-low', 'mid', 'mid-high', 'high'];

/** One digit, or digits above 5, may be the number of a tone and not its pitch, so such a tone is not described. */
function tone(digits: string): Sound {
  const levels = /^[1-5]{2,3}$/.test(digits) ? [...digits].map((digit) => LEVELS[Number(digit)]!) : [];
  const [start, middle, end] = levels.length === 2 ? [levels[0], undefined, levels[1]] : levels;
  const features = {
    ...(start && { start: `from-${start}` }),
    ...(middle && { middle: `via-${middle}` }),
    ...(end && { end: `to-${end}` }),
  };
  return { type: 'tone', features, name: [...Object.values(features), 'tone'].join(' ') };
}

/** The sound that a segment stands for, unless CLTS has no reading of it. */
export const soundOf = memoise((segment: string): Sound | null => {
  if (isTone(segment)) return tone(soundKey(segment));
  const text = decomposed(segment);
  return simpleSound(text) ?? complexSound(text) ?? null;
});
