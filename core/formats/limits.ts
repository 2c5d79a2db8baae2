/** Input beyond these is refused. Each is far above real use; docs/reference/limits.md lists them. */
export const LIMITS = {
  lineLength: 1_000_000,
  /** For files that are read whole, such as lexicons, after unpacking. */
  wholeFileBytes: 256 * 2 ** 20,
  /** Text packs to about a quarter; this applies once an archive has produced `expansionGrace` bytes. */
  expansionRatio: 200,
  expansionGrace: 32 * 2 ** 20,
  /** The markup of a Word file or an e-book, unpacked and without its pictures. */
  documentBytes: 64 * 2 ** 20,
  pdfPages: 10_000,
  /** In each of two translations that are aligned. */
  alignedSentences: 100_000,
  archiveEntries: 10_000,
  xmlDepth: 100,
  sheetCells: 20_000_000,
  columns: 5000,
  formLength: 500,
  /** For extracts of Wiktionary, which are streamed. */
  lexiconWords: 1_000_000,
};
