// The evidence for a proposed loan, in sentences.
import type { Features } from '../../proposals/index.ts';
import { count } from '../../text/normalise.ts';
import { percent } from '../../text/numbers.ts';

/** `donor` is the donor language's name. */
export function loanNotes(features: Features, donor: string, hasSource: boolean): string[] {
  const { likeness = 0, foreign = 0, borrowable = 0, direction, spread, donorSpread, explained, rivals } = features;
  const odds =
    likeness > Math.log(10_000) ? 'over 10,000' : Number(Math.exp(likeness).toPrecision(1)).toLocaleString('en');
  return [
    !hasSource && `No word of ${donor} in the list is a likely source.`,
    hasSource &&
      likeness > 1 &&
      `By the way that the language adapts sounds, this form is ${odds} times likelier in a loan of that word than by chance.`,
    foreign > 1 && `It sounds more like the loans from ${donor} than like the language’s other words.`,
    foreign < -1 && 'It sounds like the language’s own words, which speaks against a loan.',
    borrowable > 0.2 && 'Other languages of the list seem to have borrowed their word for this concept too.',
    direction &&
      `The languages are of different families. In the donor’s, ${donor} has the likest form, but a relative may be the true donor.`,
    spread &&
      donorSpread &&
      `${percent(donorSpread)} of the languages of the donor’s family have this word, and ${percent(spread)} of the borrower’s.`,
    direction &&
      `The direction is ${direction < 0.75 ? 'little more than a guess' : 'inferred'}, from how widespread the word is, which form is easier to derive from the other, and the other loans between the two families.`,
    explained &&
      `It breaks its language’s patterns in ${count(explained, 'sound')}, and there has the regular reflex of ${donor}. A second reflex or a slip in transcription would look the same.`,
    rivals && `${count(rivals, 'other relative')} would fit about as well as the donor.`,
  ].filter((note) => typeof note === 'string');
}
