import type { Lexicon } from '../../lexicon/records.ts';
import type { Glottolog } from '../../text/glottolog.ts';
import type { ExportedLexicon } from '../exported-lexicon.ts';
import { KEPT_METADATA, KEPT_TABLE, STAND_IN_SOURCE, TERMS, type CldfTable } from './metadata.ts';
import { writeTable } from './tables.ts';
import { areCitable, tablesOf } from './write-rows.ts';

/** Marks our own datasets, which a later export may replace. */
export const GENERATOR = [{ 'dc:title': 'Kinword' }];
export const METADATA = 'cldf-metadata.json';

function bibliographyOf(sources: Lexicon['source'], cited: Set<string>): string {
  const known = new Set(sources.map((source) => source.key));
  const missing = [...cited]
    .filter((key) => !known.has(key))
    .map((key) => `@misc{${key},\n  title = {${key}},\n  ${STAND_IN_SOURCE}\n}`);
  return [...sources.map((source) => source.bibtex), ...missing].map((entry) => `${entry}\n\n`).join('');
}

/** A CLDF Wordlist, as the text of each of its files. */
export function writeCldf(lexicon: ExportedLexicon, glottolog: Glottolog): Map<string, string> {
  const [files, cited] = [new Map<string, string>(), new Set<string>()];
  const tables: object[] = [];
  const cite = ({ sources }: { sources: string[] }) => {
    if (!areCitable(sources)) return '';
    for (const source of sources) cited.add(source.replace(/\[.*/s, ''));
    return sources.join(';');
  };
  for (const [component, rows] of tablesOf(lexicon, cite, glottolog)) {
    if (!rows.length) continue;
    const { url, text, description } = writeTable(component, rows);
    files.set(url, text);
    tables.push(description);
  }
  files.set('sources.bib', bibliographyOf(lexicon.source, cited));

  let credit = {};
  for (const { kind, name, body } of lexicon.document) {
    if (kind === KEPT_METADATA) credit = { ...(JSON.parse(body) as object), ...credit };
    if (kind !== KEPT_TABLE) continue;
    const { table, text } = JSON.parse(body) as { table: CldfTable; text: string };
    let url = name.replace(/[^\w.-]|^\./g, '_');
    while (files.has(url) || url === METADATA) url = `other-${url}`;
    // Its references may no longer hold once the lexicon has been edited.
    tables.push({ ...table, url, tableSchema: { ...table.tableSchema, foreignKeys: undefined } });
    files.set(url, text);
  }
  const head = {
    '@context': 'http://www.w3.org/ns/csvw',
    'dc:conformsTo': `${TERMS}Wordlist`,
    'dc:source': 'sources.bib',
    dialect: { commentPrefix: null },
  };
  return files.set(METADATA, JSON.stringify({ ...head, ...credit, 'prov:wasGeneratedBy': GENERATOR, tables }, null, 2));
}
