import { isoOfGlottocode } from '../../text/language-names.ts';
import { identifyLanguage, identifyLanguages, isNameOfTag, languageKey } from '../../text/languages.ts';
import { parseDegrees, type Coordinate } from '../../text/places.ts';
import type { Draft, DraftLanguage } from '../draft.ts';
import type { CldfRow, Dataset } from './rows.ts';

/** A cell that is no coordinate is left as a further column. */
function coordinate(row: CldfRow, property: Coordinate, header: string) {
  const key = row.peek(property) ? property : header;
  const degrees = parseDegrees(row.peek(key), property);
  return degrees !== undefined && row.raw(key) ? { [property]: degrees } : {};
}

/** The languages by ID. Each keeps its name, and takes its tag from its ISO code or Glottocode, else from its name. */
export function readLanguages(dataset: Dataset, draft: Draft): Map<string, DraftLanguage> {
  const rows = dataset.rows('LanguageTable').map((row) => {
    const sourceId = row.text('id');
    return { row, sourceId, name: row.text('name') || sourceId };
  });
  const byName = identifyLanguages(rows.map(({ name }) => name));
  const languages = rows.map(({ row, sourceId, name }): DraftLanguage => {
    const glottocode = row.text('glottocode');
    const iso = (row.peek('iso639P3code') || row.peek('ISO639P3code')).trim() || isoOfGlottocode(glottocode);
    // Serbo-Croatian's code would give Bosnian and Croatian the tag of Serbian.
    const coded = iso && iso !== 'hbs' && identifyLanguage(iso.toLowerCase()).tag;
    const tag = dataset.isOurs ? identifyLanguage(name).tag : coded || byName.get(name)!.tag;
    const place = { ...coordinate(row, 'latitude', 'Latitude'), ...coordinate(row, 'longitude', 'Longitude') };
    return { tag, name, sourceId, glottocode, ...place, ...row.rest('language') };
  });
  // Dialects share their language's code. It is the tag of none of them, unless one is the language itself.
  for (const [tag, sharing] of Map.groupBy(languages, (language) => language.tag)) {
    const owner = sharing.length === 1 ? sharing[0] : tag && sharing.find(({ name }) => isNameOfTag(name, tag));
    for (const language of sharing) if (language !== owner) language.tag = '';
  }
  const keys = new Set<string>();
  const names = new Set<string>();
  for (const language of languages) {
    if (keys.has(languageKey(language)) || (!dataset.isOurs && names.has(language.name)))
      language.name += ` (${language.sourceId})`;
    keys.add(languageKey(language));
    names.add(language.name);
  }
  return new Map(languages.map((language, i) => [rows[i]!.sourceId, draft.variety(language)]));
}
