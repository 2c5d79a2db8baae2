import { REFERENCES, type Work } from '../runs/index.ts';
import { baseTag } from '../text/normalise.ts';
import { decimal, significant } from '../text/numbers.ts';
import { likeness, likenessInPlace, type EncodedWord, type GapCosts } from './hearing.ts';
import fit from './listener-fit.json' with { type: 'json' };

export interface ListenerParameters extends GapCosts {
  /** How steeply recognition falls with likeness. */
  power: number;
  /** The meaning similarity from which a word counts in full. */
  gate: number;
  /** How strongly a rival word draws the listener away, where it is as alike and as common as the relative. */
  rivalWeight: number;
}

/** The same for every language. `npm run fit -- listener` writes them. */
export const LISTENER: ListenerParameters = fit.parameters;

/** A word of the listener's: the sounds and spellings of its forms, and its tokens in the listener's text. */
export interface KnownWord {
  sounds: EncodedWord[];
  letters: EncodedWord[];
  /** The forms' types in that text. */
  types: readonly number[];
  tokens: number;
}

/** One of the listener's commonest word forms. */
export interface CommonForm {
  sounds: EncodedWord;
  type: number;
  tokens: number;
}

export interface Rival extends Omit<CommonForm, 'sounds'> {
  likeness: number;
}

/** A form that is less like the heard word than this is no rival. */
const LEAST_RIVAL = 0.6;

/** A rival's pull grows e-fold with each such gain in likeness over the relative. */
const RIVAL_SCALE = 0.1;

/** A listener who tries a heard word against the forms of a relative, while common words that sound alike compete. */
export function listenerModel(common: readonly CommonForm[], parameters = LISTENER) {
  const { extraEnding, power, gate, rivalWeight } = parameters;
  const byLength = Map.groupBy(common, ({ sounds }) => sounds.length);
  return {
    /** By the better of two routes: the relative's sounds and its spelling. */
    form(heard: EncodedWord, { sounds, letters }: KnownWord): number {
      let most = 0;
      for (const known of sounds) most = Math.max(most, likeness(heard, known, parameters));
      for (const known of letters) most = Math.max(most, likeness(heard, known, parameters));
      return most;
    },

    /** The common forms that sound like a heard word, or like all of it but its last sound. */
    rivals: (heard: EncodedWord): Rival[] => {
      const found: Rival[] = [];
      for (const length of [heard.length, heard.length - 1])
        for (const form of (length && byLength.get(length)) || []) {
          const alike = likenessInPlace(heard, form.sounds, extraEnding, LEAST_RIVAL);
          if (alike) found.push({ type: form.type, tokens: form.tokens, likeness: alike });
        }
      return found;
    },

    /** The chance that the relative wins against its rivals, by Luce's choice rule. */
    chance(form: number, word: KnownWord, rivals: readonly Rival[]): number {
      let pull = 0;
      for (const { type, tokens, likeness } of rivals)
        if (!word.types.includes(type))
          pull += Math.exp((likeness - form) / RIVAL_SCALE) * Math.sqrt(tokens / Math.max(1, word.tokens));
      return 1 / (1 + rivalWeight * pull);
    },

    /** Meaning is a gate: a relative that is seldom the usual word still conveys the sense, and a false friend does not. */
    combine: (meaning: number, form: number): number => Math.min(1, meaning / gate) * form ** power,
  };
}

export function describeListenerModel(cite: (work: Work) => string): string {
  const { extraEnding, lostSound, power, gate, rivalWeight } = LISTENER;
  return [
    'Each token was pronounced as it sounds in a sentence and compared with the sounds and the spellings of its relative’s commonest forms.',
    `Substitutions were weighed by phonetic features (${cite(REFERENCES.clts)}), stress and vowel reduction; an extra sound cost 1, or ${significant(extraEnding)} at the end, and a lost sound ${significant(lostSound)}.`,
    `With likeness L and meaning similarity S, a token’s value was L to the power ${significant(power)}, times min(1, S / ${significant(gate)}), times the chance that the relative wins against like-sounding common words of the listener’s (rival weight ${significant(rivalWeight)}).`,
  ].join(' ');
}

const heldOut = () =>
  `Fitted on one family and tested on the other, its Spearman correlation with listeners was ${decimal(fit.heldOut.romance)} in Romance and ${decimal(fit.heldOut.slavic)} in Slavic; its design was chosen with both in view.`;

export const describeListenerFit = (cite: (work: Work) => string): string =>
  `The index’s five parameters were fitted to the Romance and Slavic cloze scores of ${cite(REFERENCES.gooskens)}. ${heldOut()}`;

const FITTED_PAIRS = new Set<string>(fit.pairs);

export const wasFittedOn = ({ speaker, listener }: { speaker: string; listener: string }): boolean =>
  FITTED_PAIRS.has(`${baseTag(speaker)} ${baseTag(listener)}`);

export const describeFittedPairs = (fitted: number, all: number): string =>
  `The listener index was fitted to the cloze scores of ${REFERENCES.gooskens[0]} for ${fitted === all ? 'all' : fitted} of these ${all} pairs of languages. Its correlation here is therefore optimistic and is not an independent test, so it has no p-value. ${heldOut()}`;
