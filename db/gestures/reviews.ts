import type { ReviewedPair } from '#core/formats/review-sheet.ts';
import { foldEdits, type Values } from '#core/lexicon/log.ts';
import { derivedId, pairId } from '../ids.ts';
import { editsOf } from '../edits.ts';
import type { Store } from '../store.ts';
import type { Writer } from '../writer.ts';

const noteId = ({ a, b, reviewer, verdict }: ReviewedPair) => derivedId(pairId(a, b), reviewer, verdict.note ?? '');

/** What a row of a review sheet says that its reviewer has not said before. */
export function newInReview(store: Store, review: ReviewedPair): ReviewedPair['verdict'] {
  const own = editsOf(store, 'pair', pairId(review.a, review.b)).filter(
    ({ annotator, live }) => live && annotator === review.reviewer,
  );
  const said = Object.assign({}, ...own.sort((x, y) => x.time - y.time).map(({ values }) => values)) as Values;
  if (editsOf(store, 'comment', noteId(review)).some(({ live }) => live)) said['note'] = review.verdict.note;
  else delete said['note'];
  return Object.fromEntries(Object.entries(review.verdict).filter(([field, value]) => said[field] !== value));
}

/** A reviewer's verdict replaces an imported one, and becomes a conflict where another person's differs. */
export function applyReview(writer: Writer, review: ReviewedPair): void {
  const { note, ...verdict } = newInReview(writer.store, review);
  const [a = '', b = ''] = [review.a, review.b].sort();
  const id = pairId(a, b);
  const edits = editsOf(writer.store, 'pair', id);
  const { exists, authors } = foldEdits('pair', edits);
  const rivals = Object.keys(verdict)
    .flatMap((field) => (authors[field]?.values[field] ? authors[field] : []))
    .filter((edit) => edit.annotator !== review.reviewer && edits.some((own) => own === edit && own.kind === 'edit'));
  if (!exists) writer.create('pair', id, { a, b, ...verdict });
  else if (Object.keys(verdict).length) {
    const unseen = Math.min(...rivals.map(({ time }) => time));
    const seen = edits.filter(({ time }) => time < unseen).map(({ key }) => key);
    writer.contest('pair', id, { ...verdict, basis: '' }, seen);
  }
  if (note) writer.create('comment', noteId(review), { target: id, text: note });
}
