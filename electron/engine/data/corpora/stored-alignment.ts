import { z } from 'zod';
import type { AlignedRow } from '#core/contract/corpora.ts';
import { doubtfulStarts, doubtsOf, layoutOf, wholeTexts } from '#core/corpus/sentence-alignment/corrections.ts';
import type { Resource } from '#core/lexicon/records.ts';
import { derivedId, documentId } from '#db/ids.ts';
import type { Store } from '#db/store.ts';
import type { Writer } from '#db/writer.ts';

const KIND = 'sentence-alignment';

/**
 * Where the lines of an aligned corpus are cut. The project keeps this, without the text, so that corrections survive
 * when the files are imported again on another computer. `texts` has a hash of each language's whole text.
 */
const schema = z.object({ texts: z.array(z.string()), layout: z.string() });
export type StoredAlignment = z.output<typeof schema>;

export const toStore = (rows: AlignedRow[]): StoredAlignment => ({
  texts: wholeTexts(rows).map((text) => derivedId(text)),
  layout: layoutOf(rows),
});

const idOf = ({ id, hash }: Pick<Resource, 'id' | 'hash'>) => documentId(KIND, `${id} ${hash}`);

export function storedAlignment(store: Store, corpus: Resource | undefined): StoredAlignment | undefined {
  const document = corpus && store.get('document', idOf(corpus));
  return document && schema.parse(JSON.parse(document.body));
}

export const countDoubts = ({ layout }: StoredAlignment): number => doubtfulStarts(doubtsOf(layout)).length;

export function doubtfulPlaces(store: Store, corpus: Resource): number | undefined {
  const stored = storedAlignment(store, corpus);
  return stored && countDoubts(stored);
}

export function removeAlignment(writer: Writer, corpus: Resource): void {
  if (writer.store.has('document', idOf(corpus))) writer.remove('document', idOf(corpus));
}

export function saveAlignment(writer: Writer, corpus: Resource, alignment: StoredAlignment): void {
  const [id, body] = [idOf(corpus), JSON.stringify(alignment)];
  if (writer.store.has('document', id)) writer.update('document', id, { body });
  else writer.create('document', id, { kind: KIND, name: corpus.name, body });
}
