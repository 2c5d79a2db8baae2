import { UserError } from '#core/errors.ts';
import { basisOf, swapSides, type Fields } from '#core/lexicon/records.ts';
import { borrowingId, pairId } from '../ids.ts';
import type { Writer } from '../writer.ts';

/**
 * Sets fields of the pair of two words. A verdict is recorded as the annotator's own even if it changes nothing,
 * and so is a value that a model gave.
 */
export function judgePair(writer: Writer, first: string, second: string, given: Partial<Fields<'pair'>>): void {
  if (first === second) throw new UserError('A pair needs two different words.');
  const [a, b] = first < second ? [first, second] : [second, first];
  const { relation, meaning, ...rest } = a === first ? given : { ...given, ...swapSides(given) };
  const id = pairId(a, b);
  if (!writer.store.get('pair', id)) writer.create('pair', id, { a, b });
  writer.update('pair', id, rest);
  const stored = writer.require('pair', id);
  const checked = Object.entries(rest).filter(
    ([field, value]) => value && basisOf(stored, field as keyof Fields<'pair'>) === 'model',
  );
  if (relation !== undefined || meaning !== undefined || checked.length)
    writer.affirm('pair', id, { ...Object.fromEntries(checked), relation, meaning, basis: '' });
}

/**
 * Marks a word as borrowed, as the annotator's own judgement. What is known of the donor replaces a vaguer link, and
 * keeps its note and sources.
 */
export function addBorrowing(writer: Writer, word: string, donorWord: string, language: string): void {
  if (writer.require('word', word).id === donorWord) throw new UserError('A word cannot be borrowed from itself.');
  const donorLanguage = donorWord ? writer.require('word', donorWord).language : language;
  const known = writer.store.where('borrowing', 'word', [word]);
  const id = borrowingId(word, donorWord || donorLanguage);
  const same = known.find((loan) => loan.id === id);
  if (same?.basis) writer.affirm('borrowing', id, { basis: '' });
  if (same || (known.length && !donorLanguage)) return;
  const vaguer = known.find((loan) => !loan.donorWord && ['', donorLanguage].includes(loan.donorLanguage));
  const { id: replaced, ...kept } = vaguer ?? { id: '' };
  if (replaced) writer.remove('borrowing', replaced);
  writer.create('borrowing', id, { ...kept, word, donorWord, donorLanguage, basis: '' });
}
