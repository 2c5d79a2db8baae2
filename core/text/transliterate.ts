import anyAscii from 'any-ascii';
import { baseTag, stripAccents } from './normalise.ts';

const table = (pairs: string): Record<string, string> =>
  Object.fromEntries(pairs.split(' ').map((pair) => [pair.charAt(0), pair.slice(1)]));

/** Scientific transliteration, which agrees with how the Latin-script Slavic languages spell. */
const CYRILLIC = table(
  'аa бb вv гg ґg дd ђđ еe ёjo єje жž зz ѕdz иi іi їji йj јj кk лl љlj мm нn њnj оo пp рr сs тt ћć уu ўu фf хh цc чč џdž шš щšč ъ ыy ь эe юju яja ѓgj ќkj',
);
const CYRILLIC_BY_LANGUAGE: Record<string, Record<string, string>> = {
  bg: table('щšt ъă'),
  uk: table('гh иy хch'),
  be: table('гh хch'),
};
const GREEK = table('αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs τt υy φf χch ψps ωo');

/** Lower-case text in Latin letters. Latin and IPA letters pass unchanged. */
export function transliterate(text: string, tag: string): string {
  const own = CYRILLIC_BY_LANGUAGE[baseTag(tag)];
  return text.replace(/[^\p{Script=Latin}\p{Script=Common}\p{Script=Inherited}]/gu, (letter) => {
    const plain = stripAccents(letter);
    return own?.[letter] ?? CYRILLIC[letter] ?? CYRILLIC[plain] ?? GREEK[plain] ?? anyAscii(letter).toLowerCase();
  });
}

/** What happens to these words before their spellings are compared. */
export function describeTransliteration(words: readonly string[]): string {
  const letters = words.slice(0, 2000).join('').match(/\p{L}/gu) ?? [];
  const mostly = (script: RegExp) => letters.filter((letter) => script.test(letter)).length * 2 > letters.length;
  if (mostly(/\p{Script=Cyrillic}/u)) return 'Cyrillic to Latin, scientific transliteration';
  if (mostly(/\p{Script=Greek}/u)) return 'Greek to Latin, letter by letter';
  return mostly(/\P{Script=Latin}/u) ? 'to Latin by AnyAscii, letter by letter' : 'none (Latin script)';
}
