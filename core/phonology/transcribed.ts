import { memoise } from '../collections.ts';

/** Letters and marks that no language with a dictionary or an encoder spells with. */
const IPA_ONLY = /[ɐɑɒɕɜɘɤɟɡɢɦɥɨɪʝɫɬɭʎɯɰɲɳɴɵɸɹɻɽɾʀʁʂʃʈʉʊʌʏʐʑʒʔʕɛɔːˈˌʰʲʷ]|\u0329|\u032f|\u0361/u;

const isIpa = (form: string): boolean => IPA_ONLY.test(form);

/** Whether a language is not written in Latin letters. Serbian is written in both scripts. */
const needsRomanising = memoise((tag: string) => {
  const script = /^[a-z]{2,3}(-[A-Za-z]{4})?(?![^-])/.exec(tag)?.[0];
  return script !== undefined && script !== 'sr' && (new Intl.Locale(script).maximize().script ?? 'Latn') !== 'Latn';
});

/** Whether a language's words are in IPA or romanised, and not spelled. In such a list even "kane" is a transcription. */
export function isTranscribed(forms: readonly string[], tag: string): boolean {
  const share = (test: (form: string) => boolean) => forms.filter(test).length / forms.length;
  return share(isIpa) > 0.15 || (needsRomanising(tag) && share((form) => /\p{Script=Latin}/u.test(form)) > 0.5);
}
