import { memoise } from '../collections.ts';
import { isVowel } from '../phonology/segments.ts';
import { baseTag } from '../text/normalise.ts';

/*
 * The rules below read eSpeak's transcription without its separators, length marks or diacritics. In it "~" follows
 * a vowel that is no nucleus, "=" follows a consonant that is one, and a stress mark stands right before its vowel.
 */
const V = '[aeiouyɐɑɒæɘəɚɛɜɝɞɤɨɪɯɵɶœøɔʉʊʌʏᵻᵿ]';
const C = `[^${V.slice(1, -1)}ˈˌ~=jw ]`;
const NEXT_VOWEL = `(?=[ˈˌ]?${V})`;
const NUCLEUS = new RegExp(`${V}(?!~)|=`, 'g');

/** What to find, what to put in its place and, for some, the spellings that it applies to. */
type Repair = [found: string, replacement: string, spelling?: RegExp];

const SYLLABIC_R: Repair[] = [[`(?<=${C}|^)r(?=${C}|$)`, 'r=']];

/** Where eSpeak's voices divide a word otherwise than the language's dictionaries. */
const REPAIRS: Record<string, Repair[]> = {
  en: [
    // One phoneme to eSpeak, but two syllables in "media" and "lion"; not so in "fire" and "beer".
    ['(i|ɪ~)(ə)~(?!ɹ)', '$1$2', /^(?!.*(llion|nion|ilia[rn]|alian|really))/],
    ['(?<=ʊ~)ɚ', 'ɹ', /^ours?$/],
    ['(ɪ~ɚ)~', '$1', /[iy]er|iar|ior|igher/],
  ],
  es: [
    // An unstressed i or u joins any vowel beside it.
    [`(?<!ˈ)[iu](?!~)${NEXT_VOWEL}`, '$&~'],
    [`(?<=${V})ˌ?[iu](?!~)`, '$&~'],
  ],
  it: [
    [`(?<!ˈ|^r|^tr|^b)[iɪ](?!~)${NEXT_VOWEL}`, '$&~'],
    [`(?<!ˈ)[uʊ](?=[ˈˌ]?[oɔ](?!$))|(?<=[kɡ])[uʊ]${NEXT_VOWEL}`, '$&~'],
    ['(?<=[aeɛ])[uʊ](?!~)', '$&~'],
    ['[uʊ](?=[ˈˌ]?[oɔ])', '$&~', /uò$/],
    // Short words such as "lui" and "nei" are one syllable.
    [`(?<=${V})[iɪ]$`, '$&~', /^[^aeiou]*u?[aeou]i$/],
  ],
  fr: [
    // The voice writes the glide of "nuit" as a full vowel.
    [`y(?=[ˈˌ]?i)|(?<![pbtdkɡfv][ʁl][ˈˌ]?)y${NEXT_VOWEL}`, 'y~'],
    [`(?<=[pbtdkɡfv][ʁl])w(?=[ˈˌ]?[eɛ])`, 'u', /ou[aeéè]/],
    // A mute e stays where three consonants would meet, and goes after a single one.
    [`(?<=${C}[pbtdkɡ])(?=m[ˈˌ]?ɑ$)`, 'ə', /ements?$/],
    ['w(?=$|ʁ)', 'u'],
    ['^ʁi', 'ʁj', /^riens?$/],
    ['ʁʁ', 'ʁəʁ', /[éè]rer/],
    [`(?<=${V}[ɲjnk])ə(?=[mʁ][ˈˌ]?${V})`, ''],
  ],
  pt: [
    // The voice releases an r with a vowel, and drops the vowel of an initial "es-".
    ['ɾə', 'ɾ'],
    [`^(?=[ʃʒ]${C})`, 'ɨ', /^h?e/],
    // A rising pair of vowels is one syllable only after the stress.
    [`(?<=${C})j(?=[ˈˌ]${V}|${V}.*ˈ)`, 'i'],
    [`(?<=${C})(?<![kɡ])w(?=[ˈˌ]${V}|${V}.*ˈ)`, 'u', /^(?!muit)/],
    [`(?<=ˈ${V}[^ ]*${C})[iu](?=[ɐʊɨ]ʃ?$)`, '$&~'],
  ],
  ro: [
    // After a consonant, i and u are full vowels, except in chi, ghi and a few inherited roots.
    [
      `(?<=${C})(?<![kɡ])j(?!(?<=[tɡd][ʃʒ]j)[ˈˌ]?u)${NEXT_VOWEL}`,
      'i',
      /^(?!.*(-|pi(at|aț|ep|er|ed|el|ei|ci)|via[țt]|vie[țr]|mi(er|ez|el)|^fi(er|ar)|^biet|biec|amiaz))/,
    ],
    [`(?<=${C})(?<![kɡ])w${NEXT_VOWEL}`, 'u', /^[^w-]*$/],
    ['(?<=a~|[ˈˌ]a|ˈi)[iu]$', '$&~'],
    ['(?<=i)ɔ(?=[ˈˌ]?a(?!~))', 'w'],
    ['.+', 'ɨj', /^îi$/],
    [`(?<=[oua])i(?=[ˈˌ]?[ae])`, 'j'],
    ['(?<=[ptkbdɡ][rɾ][ˈˌ]?e)a~', 'a', /crea/],
    ['^(n[ˈˌ]?e|[rɾ][ˈˌ]?e|[tɡ]ʒ?[ˈˌ]?e)o~', '$1o'],
    // A clitic and its host share a syllable: mi-a, de-a.
    [`[ie](?=[ˈˌ]?[aou])`, '$&~', /^(mi|ți|i|de|ne|te|le|ce|pe|se)-[aou]\p{L}?$/u],
  ],
  cs: [
    ['^([ˈˌ]?[rl])=', '$1'],
    ['(?<=[ds])m$', 'm='],
  ],
  hr: SYLLABIC_R,
  bs: SYLLABIC_R,
  sr: SYLLABIC_R,
  mk: SYLLABIC_R,
};

const COMPILED = new Map(
  Object.entries(REPAIRS).map(([tag, repairs]) => [
    tag,
    repairs.map(([found, replacement, spelling]) => ({ found: new RegExp(found, 'g'), replacement, spelling })),
  ]),
);

/** Of the vowels that eSpeak writes as one phoneme, the first stands for the nucleus. */
const simplify = memoise((phoneme: string): string => {
  let vowels = 0;
  const letters = phoneme
    .normalize('NFD')
    .replace(/[\u0329\u030d]/g, '=')
    .replace(/(?![ˈˌ])[\p{M}\p{Lm}-]/gu, '');
  return [...letters].map((letter) => (isVowel(letter) && vowels++ ? `${letter}~` : letter)).join('');
});

/** The syllables in eSpeak's transcription of a lower-case spelling. */
export function countNuclei(transcription: string, spelling: string, voice: string): number {
  let total = 0;
  for (const word of transcription.replace(/\([a-z-]+\)/g, '').split(' ')) {
    let sounds = word.split('_').map(simplify).join('');
    for (const repair of COMPILED.get(baseTag(voice)) ?? [])
      if (repair.spelling?.test(spelling) ?? true) sounds = sounds.replace(repair.found, repair.replacement);
    total += sounds.match(NUCLEUS)?.length ?? 0;
  }
  return total;
}
