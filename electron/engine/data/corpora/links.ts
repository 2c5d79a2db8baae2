import { FileError } from '#core/errors.ts';
import type { Passages } from '#core/formats/prose/passages.ts';
import { linkReader, type LinkGroup } from '#core/formats/prose/sentence-xml.ts';
import type { TextFile } from '../../resources/text-file.ts';

export interface LinkedDocument extends Passages {
  name: string;
  /** Its language's place among the corpus's. */
  column: number;
}

const pathOf = (name: string) => `/${name.replaceAll('\\', '/').replace(/\.gz$/, '')}`;

/** The lines in each language that CES alignment files pair. */
export async function linkedColumns(
  files: TextFile[],
  documents: LinkedDocument[],
  languages: number,
): Promise<string[][]> {
  const columns = Array.from({ length: languages }, (): string[] => []);
  for (const file of files) {
    const groups: LinkGroup[] = [];
    const reader = linkReader(file.name, (group) => groups.push(group));
    for await (const piece of file.pieces()) reader.write(piece);
    reader.end();
    for (const { documents: names, links } of groups) {
      const named = names.map((name) => documents.find((own) => name && pathOf(own.name).endsWith(pathOf(name))));
      // Two documents and one group of links belong together, whatever the files are called.
      const pair = named.every(Boolean) ? named : groups.length === 1 && documents.length === 2 ? documents : [];
      const texts = pair.map((own) => new Map(own!.keys?.map((key, i) => [key, own!.lines[i]!])));
      const sentence = (side: number, id: string) => {
        const text = texts[side]!.get(id);
        if (text !== undefined) return text;
        throw new FileError(file.name, null, `it links the sentence "${id}", which ${pair[side]!.name} lacks.`);
      };
      for (const ids of pair.length ? links : [])
        columns.forEach((lines, k) => {
          const side = pair.findIndex((own) => own!.column === k);
          lines.push(side < 0 ? '' : ids[side]!.map((id) => sentence(side, id)).join(' '));
        });
    }
    if (!columns[0]?.length) throw new FileError(file.name, null, 'it links none of the other files.');
  }
  return columns;
}
