import { obtain } from '#core/collections.ts';
import { LEFT_OUT, type CorpusStream } from '#core/contract/corpora.ts';
import { tmxReader, type TranslationUnit } from '#core/formats/tmx.ts';
import { identifyLanguage, languageLabel } from '#core/text/languages.ts';
import { slug } from '#core/text/normalise.ts';
import { derivedId } from '#db/ids.ts';
import { head } from '../../resources/prose/index.ts';
import type { TextFile } from '../../resources/text-file.ts';
import type { Spools } from './spool.ts';
import { chooseOrAssign, streamOf } from './streams.ts';

export interface Memories {
  kind: 'tmx';
  files: TextFile[];
  streams: CorpusStream[];
  /** The language through which pairs of languages are joined. */
  pivot: string | undefined;
  /** Whether languages that first appear later are left out. */
  closed: boolean;
}

const tmxLanguage = (code: string): string => languageLabel(identifyLanguage(code.toLowerCase()));

async function* tmxUnits(file: TextFile): AsyncGenerator<TranslationUnit[]> {
  const units: TranslationUnit[] = [];
  const reader = tmxReader(file.name, (unit) => units.push(unit));
  for await (const piece of file.pieces()) {
    reader.write(piece);
    yield units.splice(0);
  }
  reader.end();
}

/** Where the units pair one language with several others, that language. */
function pivotOf(combinations: string[][]): string | undefined {
  const pairs = combinations.filter(({ length }) => length > 1);
  if (pairs.some(({ length }) => length > 2) || new Set(pairs.flat()).size < 3) return undefined;
  return pairs[0]?.find((language) => pairs.every((pair) => pair.includes(language)));
}

export async function tmxLayout(files: TextFile[], given: string[] | undefined): Promise<Memories> {
  const samples = new Map<string, CorpusStream>();
  const combinations: string[][] = [];
  for (const file of files) {
    const units = await head(tmxUnits(file));
    combinations.push(...units.map(({ texts }) => [...texts.keys()].map(tmxLanguage)));
    for (const [language, found] of Map.groupBy(
      units.flatMap(({ texts }) => [...texts]),
      ([code]) => tmxLanguage(code),
    ))
      obtain(samples, language, () =>
        streamOf(
          language,
          language,
          found.map(([, text]) => text),
          file.encoding,
        ),
      );
  }
  const streams = [...samples.values()];
  // Languages that the start of the file lacks may be named too.
  const named = given?.map(tmxLanguage);
  const namesAll = named && streams.every(({ language }) => named.includes(language));
  return {
    kind: 'tmx',
    files,
    streams: namesAll ? streams : chooseOrAssign(streams, given),
    pivot: pivotOf(combinations),
    closed: given !== undefined && given.length < streams.length,
  };
}

/** Pairs are joined where their pivot texts have the same letters; a repeated text joins in order. Gives the rows. */
export async function spoolTmx(layout: Memories, spools: Spools): Promise<number> {
  const chosen = new Map(layout.streams.map(({ label, language }) => [label, language]));
  const labels = new Map<string, string>();
  const rowsByPivot = new Map<string, number>();
  const repeats = new Map<string, Map<string, number>>();
  let rows = 0;
  for (const file of layout.files)
    for await (const units of tmxUnits(file)) {
      for (const unit of units) {
        const texts = new Map(
          [...unit.texts].map(([code, text]) => [obtain(labels, code, () => tmxLanguage(code)), text]),
        );
        let row = rows;
        const seen = obtain(repeats, [...texts.keys()].sort().join('\n'), () => new Map<string, number>());
        const pivot = texts.get(layout.pivot ?? '');
        if (pivot) {
          const text = derivedId(slug(pivot));
          const repeat = seen.get(text) ?? 0;
          seen.set(text, repeat + 1);
          row = obtain(rowsByPivot, text + repeat, () => rows);
          if (row < rows) texts.delete(layout.pivot ?? '');
        }
        if (row === rows) rows++;
        for (const [label, text] of texts)
          spools.add(chosen.get(label) ?? (layout.closed ? LEFT_OUT : label), row, text);
      }
      spools.flush();
    }
  // A file may have all of one pair before the next begins.
  const pivot = layout.pivot ? undefined : pivotOf([...repeats.keys()].map((languages) => languages.split('\n')));
  if (!pivot) return rows;
  spools.clear();
  return spoolTmx({ ...layout, pivot }, spools);
}
