import { byId, memoise, unique } from '../../collections.ts';
import { glossOf, type Concept } from '../../lexicon/records.ts';
import { showMorphemes } from '../../phonology/boundaries.ts';
import { BOUNDARY } from '../../phonology/segments.ts';
import { withState } from '../computed.ts';
import type { ExportedLexicon } from '../exported-lexicon.ts';
import { keepApostrophe } from '../grid.ts';
import { codesOf } from '../language-codes.ts';
import { assignNames } from '../names.ts';
import { roleOfHeader } from '../table/mapping.ts';
import { unwritten } from '../unwritten.ts';
import { COMPUTED, EXTRA, HEADERS } from './columns.ts';
import { RowWriter } from './row-writer.ts';
import { LinkWriter } from './write-links.ts';

/** LingPy takes each of these for another column, whose place it would take. */
const LINGPY_ALIASES = /^(gloss|concepts|language|taxa|taxon|tokenized_counterpart|ipatokens)$/i;

export function putConcept(row: RowWriter, links: LinkWriter, concept: Concept | undefined): void {
  if (!concept) return;
  row.put('CONCEPT', concept.name);
  if (links.isFirst(concept)) row.keep('concept', concept.name, unwritten('concept', concept, ['name']));
}

/**
 * The lexicon as a word a row, under EDICTOR's headers. `forLingPy` keeps to what LingPy can load: every word has a
 * number, a concept, segments and one whole number for its set, and no cell has a line break.
 */
export function wordTable(lexicon: ExportedLexicon, forLingPy: boolean): string[][] {
  const [languages, concepts] = [byId(lexicon.language), byId(lexicon.concept)];
  const ids = assignNames(
    lexicon.word,
    (word) => word.sourceId,
    forLingPy ? /^[1-9]\d{0,14}$/ : /^[\p{L}\p{N}_][^\s;\p{Cc}]*$/u,
  );
  const links = new LinkWriter(lexicon, ids);
  const glottocodeOf = memoise((id: string) => codesOf(languages.get(id)!).glottocode);

  const blank = new RowWriter(!forLingPy);
  const isInexact = (text: string) => blank.plain(text) !== text;

  const cells = lexicon.word.map((word) => {
    const [row, id, concept] = [new RowWriter(!forLingPy), ids.get(word.id)!, concepts.get(word.concept)];
    row.put('ID', id);
    row.put('DOCULECT', links.language(row, word.language));
    row.put('FORM', word.form);
    row.put('GLOTTOCODE', glottocodeOf(word.language));
    row.put('CONCEPTICON_ID', concept?.concepticon);
    putConcept(row, links, concept);
    const set = links.setOf(word);
    if (!concept && forLingPy) row.put('CONCEPT', set?.gloss || glossOf(word) || set?.etymon || '?', true);
    // EDICTOR finds morphemes only between plus signs.
    const needsBoundaries =
      (links.hasParts(word) || word.morphemeGlosses.length > 0) &&
      !word.segments.includes(BOUNDARY) &&
      lexicon.morphemesOf(word).length > 1;
    const tokens = needsBoundaries
      ? showMorphemes(lexicon.morphemesOf(word))
      : word.segments || lexicon.soundsOf(word).join(' ');
    const written = ['language', 'concept', 'form', 'origin', 'extra', ...(word.sourceId === id ? ['sourceId'] : [])];
    const [rest] = row.describe('word', [word], { written, ...(forLingPy && { shown: { segments: [tokens] } }) });
    const inexact = Object.entries(word.extra).filter(([name, value]) => isInexact(value) || isInexact(name));
    row.keep('word', id, { ...rest, ...(inexact.length && { extra: Object.fromEntries(inexact) }) });
    links.sets(row, word, forLingPy);
    links.loans(row, word);
    links.verdicts(row, word);
    if (forLingPy) row.cells['COGID'] ??= '0';
    return Object.assign(row.finish(), { [COMPUTED]: withState(row.cells[COMPUTED], lexicon.state) });
  });

  const filled = new Set(['ID', 'DOCULECT', 'CONCEPT', 'FORM', 'COGID', COMPUTED]);
  for (const own of cells) for (const name in own) filled.add(name);
  if (forLingPy && filled.has('COGIDS'))
    lexicon.word.forEach(
      (word, i) =>
        (cells[i]!['COGIDS'] ??=
          lexicon
            .morphemesOf(word)
            .map(() => '0')
            .join(' ') || '0'),
    );
  const ours = HEADERS.filter((name) => filled.has(name));
  const extras = unique(lexicon.word.flatMap((word) => Object.keys(word.extra)));
  const taken = new Set(HEADERS);
  const headerOf = (extra: string) => {
    let name = blank.plain(extra);
    const role = roleOfHeader(name)?.role;
    if (
      name.startsWith(EXTRA) ||
      LINGPY_ALIASES.test(name) ||
      (role && !ours.some((header) => roleOfHeader(header)?.role === role)) ||
      taken.has(name.toUpperCase())
    )
      name = EXTRA + name;
    taken.add(name.toUpperCase());
    return name;
  };
  return [
    [...ours, ...extras.map(headerOf)],
    ...lexicon.word.map((word, i) => [
      ...ours.map((name) => cells[i]![name] ?? ''),
      ...extras.map((name) => blank.plain(word.extra[name] ?? '')),
    ]),
  ];
}

export const writeEdictor = (lexicon: ExportedLexicon): string =>
  `# Wordlist\n${wordTable(lexicon, true)
    .map((cells) => `${cells.map(keepApostrophe).join('\t')}\n`)
    .join('')}`;
