// Toolbox and Shoebox files: records of fields that each start a line with a marker, as in "\lx word".
import { unique } from '../collections.ts';
import { FileError } from '../errors.ts';
import type { Sense } from '../lexicon/records.ts';
import { tidy } from '../text/normalise.ts';
import type { Draft, DraftWord } from './draft.ts';
import type { Grid } from './grid.ts';
import { LIMITS } from './limits.ts';
import { loanReader } from './loans.ts';

interface Field {
  marker: string;
  value: string;
  line: number;
}

const FIELD = /^\\([\w+-]+)(?:\s(.*))?$/;

export function isToolbox(text: string): boolean {
  const lines = text
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => line.trim());
  return (
    lines.slice(0, 5).some((line) => FIELD.test(line)) &&
    lines.filter((line) => FIELD.test(line)).length > lines.length / 3
  );
}

/** The records of a file. Each starts at "\lx" or, in a file with other markers, at the first one. */
export function toolboxRecords(text: string, file: string): Field[][] {
  const fields: Field[] = [];
  for (const [i, line] of text.split('\n').entries()) {
    const [, marker, value = ''] = FIELD.exec(line) ?? [];
    if (marker) fields.push({ marker: marker.toLowerCase(), value, line: i + 1 });
    // Toolbox wraps long fields.
    else if (fields.length) fields.at(-1)!.value += ` ${line}`;
  }
  const markers = new Set(fields.map(({ marker }) => marker));
  if (!markers.has('lx') && (markers.has('tx') || markers.has('mb')))
    throw new FileError(file, null, 'this is an interlinear text of Toolbox, not a lexicon.');
  const start = markers.has('lx') ? 'lx' : [...markers].find((marker) => !marker.startsWith('_'));
  const records: Field[][] = [];
  for (const field of fields) {
    if (field.marker === start) records.push([]);
    // "|i{...}" and "fv:word" only choose a font.
    records.at(-1)?.push({ ...field, value: tidy(field.value.replace(/\|\w+\{([^}]*)\}|\bf[venrsbi]:(?=\S)/g, '$1')) });
  }
  return records;
}

export const isMdf = (records: Field[][]): boolean => records[0]?.[0]?.marker === 'lx';

/** A database with markers of its own, as a table with a column for each. */
export function toolboxGrid(records: Field[][], file: string): Grid {
  const markers = unique(records.flat().map(({ marker }) => marker)).filter((marker) => marker !== 'dt');
  if (markers.length > LIMITS.columns || markers.length * records.length > LIMITS.sheetCells)
    throw new FileError(file, null, 'it has too many different markers.');
  const rows = records.map((fields) => {
    const byMarker = Map.groupBy(fields, ({ marker }) => marker);
    return {
      line: fields[0]!.line,
      cells: markers.map(
        (marker) =>
          byMarker
            .get(marker)
            ?.map(({ value }) => value)
            .join('; ') ?? '',
      ),
    };
  });
  return { file, rows: [{ line: 1, cells: markers }, ...rows] };
}

/** MDF joins the words of a gloss with underscores, and parts glosses with semicolons. */
const glossText = (value: string) => value.replaceAll('_', ' ').replace(/ *; */g, ', ');

/** A sense starts at its number, or where a gloss follows a new part of speech. */
function sensesIn(fields: Field[]): Sense[] {
  const senses: (Record<string, string> & { ps: string })[] = [];
  let [ps, isOpen] = ['', false];
  const hasText = (sense = {}) => Object.keys(sense).length > 1;
  for (const { marker, value } of fields) {
    if (marker === 'sn') isOpen = false;
    if (marker === 'ps') {
      const last = senses.at(-1);
      // Some files give the part of speech after the gloss.
      if (isOpen && !last!.ps) last!.ps = value;
      else [ps, isOpen] = [value, false];
    }
    if (!value || !/^(ge|de|gn|dn|gr|dr)$/.test(marker)) continue;
    if (!isOpen) isOpen = senses.push({ ps }) > 0;
    const sense = senses.at(-1)!;
    sense[marker] = [sense[marker], marker.startsWith('g') ? glossText(value) : value].filter(Boolean).join(', ');
  }
  return senses.filter(hasText).map(({ ps: partOfSpeech, ge, de, gn, dn, gr, dr }) => ({
    gloss: (ge ?? de ?? gn ?? dn ?? gr ?? dr ?? '').slice(0, 10_000),
    ...(ge && de && { definition: de }),
    ...(partOfSpeech && { partOfSpeech }),
  }));
}

const READ = ['lx', 'se', 'lc', 'ph', 'ps', 'sn', 'ge', 'de', 'nt', 'bw', 'dt', 'hm'];
const NAMES: Record<string, string> = {
  et: 'etymology',
  eg: 'gloss of the etymon',
  gn: 'national gloss',
  gr: 'regional gloss',
  va: 'variant',
  xv: 'example',
  xe: 'translation of the example',
  sd: 'semantic domain',
};

/** Reads the entries and subentries of a dictionary in the Multi-Dictionary Formatter's markers. */
export function readMdf(records: Field[][], file: string, label: string, draft: Draft): void {
  const language = draft.language(label);
  const loanIn = loanReader(draft);
  for (const record of records) {
    const starts = [...record.keys()].filter((i) => i === 0 || record[i]!.marker === 'se');
    for (const [i, start] of starts.entries()) {
      const fields = record.slice(start, starts[i + 1]);
      const byMarker = Map.groupBy(
        fields.filter(({ value }) => value),
        ({ marker }) => marker,
      );
      const valuesOf = (marker: string) => byMarker.get(marker)?.map(({ value }) => value) ?? [];
      const [{ value: headword, line }] = fields as [Field];
      const [form = headword] = valuesOf('lc');
      if (i && !form) continue;
      draft.rows++;
      if (!form || form.length > LIMITS.formLength) {
        draft.skip(
          file,
          line,
          form ? `its headword is longer than ${LIMITS.formLength} characters` : 'the entry has no headword',
        );
        continue;
      }
      const extra = [
        ...(form === headword ? [] : [['lexical unit', headword]]),
        ...(i ? [['subentry of', record[0]!.value]] : []),
        ...[...byMarker.keys()]
          .filter((marker) => !READ.includes(marker))
          .map((marker) => [NAMES[marker] ?? `\\${marker}`, valuesOf(marker).join('; ')]),
      ];
      const word: DraftWord = draft.word({
        language,
        form,
        ipa: (valuesOf('ph')[0] ?? '').replace(/^[[/]|[\]/]$/g, '').slice(0, 1000),
        senses: sensesIn(fields),
        note: valuesOf('nt').join('\n'),
        extra: Object.fromEntries(extra as [string, string][]),
        line,
      });
      for (const source of valuesOf('bw').slice(0, 1))
        draft.borrowings.push(loanIn(word, source) ?? { word, note: source });
    }
  }
}
