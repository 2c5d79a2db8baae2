import { plugins } from '@citation-js/core';
import '@citation-js/plugin-bibtex';
import { FileError, messageOf } from '../errors.ts';
import type { Fields } from '../lexicon/records.ts';
import { tidy } from '../text/normalise.ts';

interface Name {
  family?: string;
  given?: string;
  literal?: string;
}

interface Reference {
  'citation-key'?: string;
  author?: Name[];
  editor?: Name[];
  issued?: { 'date-parts'?: number[][]; literal?: string };
  title?: string;
  'container-title'?: string;
  volume?: string;
  page?: string;
  publisher?: string;
}

/** Author, year, title and place of publication, in the order of the Unified Style Sheet for Linguistics. */
function cite(reference: Reference): string {
  const names = (reference.author ?? reference.editor ?? []).map(
    (name) => name.literal ?? [name.family, name.given].filter(Boolean).join(', '),
  );
  const year = reference.issued?.['date-parts']?.[0]?.[0] ?? reference.issued?.literal;
  const venue = [reference['container-title'], reference.volume].filter(Boolean).join(' ');
  const parts = [
    names.join(' & '),
    year,
    reference.title,
    venue,
    reference.page?.replace('-', '–'),
    reference.publisher,
  ];
  return parts
    .flatMap((part) => (part ? `${tidy(String(part).replace(/<[^>]*>/g, '')).replace(/\.$/, '')}.` : []))
    .join(' ');
}

/** Each entry keeps its BibTeX as written, beside a citation to show. */
export function readBibtex(text: string, file: string): Fields<'source'>[] {
  const starts = [...text.matchAll(/^[ \t]*@(\w+)\s*[{(]\s*([^,\s]*)/gm)];
  let macros = '';
  return starts.flatMap((start, i) => {
    const [, type = '', key = ''] = start;
    const bibtex = text
      .slice(start.index, starts[i + 1]?.index)
      .replace(/\r\n?/g, '\n')
      .replace(/(\n\s*%.*)*\s*$/, '')
      .trim();
    if (/^string$/i.test(type)) macros += `${bibtex}\n`;
    if (/^(string|comment|preamble)$/i.test(type)) return [];
    try {
      const [reference] = plugins.input.chain(macros + bibtex, {
        forceType: '@biblatex/text',
        generateGraph: false,
      }) as Reference[];
      return { key, citation: cite(reference ?? {}), bibtex };
    } catch (error) {
      const line = text.slice(0, start.index).split('\n').length;
      throw new FileError(
        file,
        line,
        `the entry "${key}" is not valid BibTeX (${messageOf(error).split(/ at line|\n/)[0]}).`,
      );
    }
  });
}
