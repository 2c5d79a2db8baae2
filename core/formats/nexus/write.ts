import anyAscii from 'any-ascii';
import type { NexusOptions } from '../../contract/exports.ts';
import type { CognateMatrix } from './matrix.ts';

/** Letters, digits and underscores are all that every program takes in a name. */
const plainName = (name: string) =>
  anyAscii(name)
    .replace(/[^A-Za-z0-9]+/g, '_')
    .replace(/^_|_$/g, '')
    .slice(0, 60);
const comment = (text: string) => `[${anyAscii(text).replace(/[^ -~]|[[\]';]/g, ' ')}]`;

const RESERVED = ['all', 'begin', 'end', 'endblock', 'matrix', 'tree'];

/** Names that differ in more than case, start with a letter, and are no word of the format. */
function taxonNames(languages: CognateMatrix['languages']): string[] {
  const taken = new Set(RESERVED);
  return languages.map(({ name }) => {
    const stem = plainName(name).replace(/^(?![A-Za-z])/, 'L');
    let taxon = stem;
    for (let n = 2; taken.has(taxon.toLowerCase()); n++) taxon = `${stem}_${n}`;
    taken.add(taxon.toLowerCase());
    return taxon;
  });
}

const FORMATS = {
  splitstree: 'DATATYPE=STANDARD SYMBOLS="01"',
  mrbayes: 'DATATYPE=RESTRICTION',
  // BEAST takes STANDARD for morphology. Other programs do not know BINARY.
  beast: 'DATATYPE=BINARY',
};

/**
 * A set that no language has cannot be in the data, and a model must allow for that. MrBayes is told so. BEAST needs
 * an ascertainment column: each concept starts with one that is 0 wherever the concept is attested.
 */
export function writeNexus({ unit, languages, concepts }: CognateMatrix, program: NexusOptions['for']): string {
  const taxa = taxonNames(languages);
  let count = 0;
  const charsets = concepts.map(({ name, characters, isAttested }, k) => {
    const ascertainment = { code: 'ascertainment', states: isAttested.map((is) => (is ? '0' : '?')) };
    const columns = program === 'beast' ? [ascertainment, ...characters] : characters;
    return { name, label: `c${k + 1}_${plainName(name)}`, columns, from: count + 1, to: (count += columns.length) };
  });
  const columns = charsets.flatMap((charset) => charset.columns);
  const width = taxa.reduce((most, { length }) => Math.max(most, length), 0);
  const definitions = charsets.map(({ label, from, to }) => `  CHARSET ${label} = ${from}-${to};`);
  const forMrBayes = [
    `  PARTITION concepts = ${charsets.length}: ${charsets.map(({ label }) => label).join(', ')};`,
    '  LSET CODING=NOABSENCESITES;',
  ];
  return [
    '#NEXUS',
    comment(`Cognate sets of ${unit}, from Kinword: 1 present, 0 absent, ? unknown`),
    ...languages.flatMap(({ name }, k) => (name === taxa[k] ? [] : comment(`Taxon ${taxa[k]}: ${name}`))),
    ...charsets.map(({ name, from, to, columns: own }) =>
      comment(`Characters ${from}-${to}, ${name}: ${own.map(({ code }) => code).join(', ')}`),
    ),
    'BEGIN DATA;',
    `  DIMENSIONS NTAX=${taxa.length} NCHAR=${count};`,
    `  FORMAT ${FORMATS[program]} MISSING=? GAP=-;`,
    '  MATRIX',
    ...taxa.map((taxon, k) => `    ${taxon.padEnd(width)} ${columns.map(({ states }) => states[k]).join('')}`),
    '  ;',
    'END;',
    `BEGIN ${{ splitstree: 'SETS', mrbayes: 'MRBAYES', beast: 'ASSUMPTIONS' }[program]};`,
    ...definitions,
    ...(program === 'mrbayes' ? forMrBayes : []),
    'END;\n',
  ].join('\n');
}
