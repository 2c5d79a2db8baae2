import { wording } from '../stimuli/stimulus.ts';
import { overlap, type GlossDictionary } from '../../meaning/gloss-dictionary.ts';
import { isSlavic } from '../../text/languages.ts';
import { levenshtein, similarity } from '../../text/levenshtein.ts';
import { baseTag, stripAccents } from '../../text/normalise.ts';
import { transliterate } from '../../text/transliterate.ts';

/** Each class of answer: whether it counts as right, and whether a person should look at it. */
export const CLASSES = {
  exact: { right: true, doubtful: false, label: 'the translation' },
  accepted: { right: true, doubtful: false, label: 'an accepted answer' },
  synonym: { right: true, doubtful: false, label: 'a synonym in the lexicon' },
  accents: { right: true, doubtful: false, label: 'typed without accents, or in another script' },
  article: { right: true, doubtful: false, label: 'with or without an article' },
  gender: { right: true, doubtful: false, label: 'another gender of the verb' },
  'cut-off': { right: true, doubtful: false, label: 'the ending is cut off' },
  typo: { right: true, doubtful: false, label: 'a typo' },
  form: { right: true, doubtful: true, label: 'another form: right for a base form, wrong for another tense' },
  'accent left out': {
    right: true,
    doubtful: true,
    label: 'an accent is missing, though the respondent types accents',
  },
  part: { right: true, doubtful: true, label: 'one part of a translation that has a comma' },
  'other accent': { right: false, doubtful: true, label: 'an accent that the translation lacks: perhaps another word' },
  near: { right: false, doubtful: true, label: 'close to the translation' },
  shared: { right: false, doubtful: true, label: 'given by several respondents: perhaps a synonym' },
  copied: { right: false, doubtful: false, label: 'the foreign word, copied' },
  blank: { right: false, doubtful: false, label: 'no answer' },
  other: { right: false, doubtful: false, label: 'another word' },
};
export type AnswerClass = keyof typeof CLASSES;

export interface AnswerKey {
  /** The readers' language. */
  tag: string;
  target: string;
  /** The translation, and the others that were given with it. */
  translations: readonly string[];
  accepted: readonly string[];
  synonyms: readonly string[];
  stem: (key: string) => string;
  /** Words of the readers' language: one of these is no typo. */
  vocabulary: Pick<ReadonlySet<string>, 'has'>;
  /** That language's dictionary, if there is one. It is opened only for an answer that looks like a typo. */
  dictionary: () => GlossDictionary | undefined;
}

/** The articles of a language, and its mark of the infinitive. */
const ARTICLES: Record<string, string> = {
  ca: 'el la els les l un una',
  da: 'en et at',
  de: 'der die das den dem des ein eine einen einem einer eines zu',
  el: 'ο η το οι τα τον την',
  en: 'the a an to',
  es: 'el la los las un una',
  fr: 'le la les l un une',
  it: 'il lo la i gli le l un uno una',
  nb: 'en ei et å',
  nl: 'de het een te',
  no: 'en ei et å',
  pt: 'o a os as um uma',
  ro: 'un o a',
  sv: 'en ett att',
};

function withoutArticle(text: string, tag: string): string {
  const [, first = '', rest] = /^(\p{L}+)(?:['’] ?| )(.+)$/u.exec(text) ?? [];
  return rest && ARTICLES[baseTag(tag)]?.split(' ').includes(first) ? rest : text;
}

/** The two letters that a language's own writers put for one that their keyboard or their spelling lacks. */
const NORDIC = { æ: 'ae', ø: 'oe', å: 'aa' };
const DIGRAPHS: Record<string, Record<string, string>> = {
  de: { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' },
  fr: { œ: 'oe', æ: 'ae' },
  da: NORDIC,
  nb: NORDIC,
  no: NORDIC,
};

const inDigraphs = (text: string, tag: string) =>
  [...text].map((letter) => DIGRAPHS[baseTag(tag)]?.[letter] ?? letter).join('');

/** The Slavic past tense, in plain Latin letters, without its mark of gender. */
const withoutGender = (text: string) => /^(.{2,}[aeiuy]l)[ao]?$/.exec(text)?.[1];

/** One letter wrong, or two exchanged, away from the word's ends: there a letter makes another word or form. */
function isTypo(answer: string, right: string): boolean {
  if (right.length < 6 || answer[0] !== right[0] || answer.slice(-2) !== right.slice(-2)) return false;
  const at = right.split('').findIndex((letter, i) => letter !== answer[i]);
  return (
    levenshtein(answer, right) === 1 || answer === right.slice(0, at) + right[at + 1] + right[at] + right.slice(at + 2)
  );
}

/** A dictionary also lists variants and common misspellings, which share the right word's glosses. */
function meansSomethingElse(answer: string, rights: string[], dictionary: GlossDictionary | undefined): boolean {
  const entry = dictionary?.find(answer);
  if (!entry) return false;
  return rights
    .flatMap((right) => dictionary!.find(right) ?? [])
    .every(({ glosses }) => overlap(glosses, entry.glosses) < 0.2);
}

/** Whether an answer is the right one with some or all of its accents left off. */
function lacksAccents(answer: string, right: string): boolean {
  let rest = answer;
  for (const letter of right) {
    const typed = [letter, stripAccents(letter)].find((form) => rest.startsWith(form));
    if (typed === undefined) return false;
    rest = rest.slice(typed.length);
  }
  return !rest;
}

/** Who gave an answer: how many of the respondents who count, and whether any of them typed an accent anywhere. */
export interface AnswerTally {
  count: number;
  typesAccents: boolean;
}

/** Classifies an answer by the rules of Jágrová et al. (2021). */
export function classify(text: string, key: AnswerKey, given: AnswerTally): AnswerClass {
  const { tag } = key;
  const answer = wording(text, tag);
  if (!answer) return 'blank';
  const [exact = [], accepted = [], synonyms = []] = [key.translations, key.accepted, key.synonyms].map((texts) =>
    texts.map((one) => wording(one, tag)).filter(Boolean),
  );
  if (exact.includes(answer)) return 'exact';
  if (accepted.includes(answer)) return 'accepted';
  if (synonyms.includes(answer)) return 'synonym';

  const plain = (one: string) => stripAccents(transliterate(one, tag));
  const stems = (one: string) =>
    one
      .split(' ')
      .map((word) => key.stem(word))
      .join(' ');
  const rights = [...exact, ...accepted];
  const typed = plain(answer);
  const any = (test: (right: string) => boolean) => rights.map(plain).some(test);
  // A respondent who only copies the stimulus, or writes another real word, may be close by accident.
  const copied = answer === wording(key.target, tag);
  const suspect = copied || key.vocabulary.has(answer);
  const isRespelled = (right: string) =>
    answer.length > right.length && inDigraphs(right, tag) === inDigraphs(answer, tag);
  if (rights.some(isRespelled)) return suspect ? 'near' : 'accents';
  if (any((right) => right === typed)) {
    if (suspect) return 'near';
    if (rights.some((right) => lacksAccents(answer, right))) return given.typesAccents ? 'accent left out' : 'accents';
    return rights.some((right) => stripAccents(right) === stripAccents(answer)) ? 'other accent' : 'accents';
  }
  if (copied) return 'copied';
  if (rights.some((right) => withoutArticle(right, tag) === withoutArticle(answer, tag))) return 'article';
  if (key.translations.some((one) => one.split(',').some((part) => wording(part, tag) === answer))) return 'part';
  if (!suspect) {
    const verb = isSlavic(tag) && withoutGender(typed);
    if (verb && any((right) => withoutGender(right) === verb)) return 'gender';
    const isCutOff = any((right) => right.startsWith(typed) && typed.length >= Math.max(4, right.length * 0.75));
    if (isCutOff || any((right) => isTypo(typed, right))) {
      if (meansSomethingElse(answer, rights, key.dictionary())) return 'near';
      return isCutOff ? 'cut-off' : 'typo';
    }
  }
  if (rights.some((right) => stems(right) === stems(answer))) return 'form';
  const within = (a: string, b: string) => ` ${a} `.includes(` ${b} `);
  const sharesRoot = (right: string) => right.length > 4 && typed.startsWith(right.slice(0, 4));
  const isNear = (right: string) =>
    similarity(typed, right) >= 0.6 || sharesRoot(right) || within(typed, right) || within(right, typed);
  if (!rights.length || any(isNear)) return 'near';
  return given.count > 1 ? 'shared' : 'other';
}
