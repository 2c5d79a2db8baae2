import zlib from 'node:zlib';
import type { Draft } from '#core/formats/draft.ts';
import type { ExportedLexicon } from '#core/formats/exported-lexicon.ts';
import { KEPT_LIFT } from '#core/formats/lift/editions.ts';
import { readLift } from '#core/formats/lift/read.ts';
import { isPlainExport, writeLift } from '#core/formats/lift/write.ts';
import { LIMITS } from '#core/formats/limits.ts';
import { derivedId } from '#db/ids.ts';

/** Reads a LIFT file and keeps it, packed, so that an export can write into it. */
export function importLift(xml: string, file: string, draft: Draft): void {
  readLift(xml, file, draft);
  if (isPlainExport(xml)) return;
  const packed = zlib.brotliCompressSync(xml, { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 5 } });
  draft.documents.push({ kind: KEPT_LIFT, name: derivedId(xml), body: packed.toString('base64') });
}

export function liftOf(lexicon: ExportedLexicon): string {
  const unpack = (body: string) =>
    zlib.brotliDecompressSync(Buffer.from(body, 'base64'), { maxOutputLength: 2 * LIMITS.wholeFileBytes }).toString();
  return writeLift(
    lexicon,
    lexicon.document.flatMap(({ kind, body }) => (kind === KEPT_LIFT ? unpack(body) : [])),
    new Date(),
  );
}
