import { byId, commonest } from '../collections.ts';
import { UserError } from '../errors.ts';
import type { Lexicon } from '../lexicon/records.ts';
import { numberSets } from './names.ts';

const quoted = (name: string) => `'${name.replace(/\s+/g, ' ').replaceAll("'", "''")}'`;

/** A binary matrix with a character for each set: present, absent, or unknown where a language lacks the concept. */
export function writeNexus(lexicon: Lexicon): string {
  const [words, concepts] = [byId(lexicon.word), byId(lexicon.concept)];
  const codes = numberSets(lexicon.cognateSet);
  const coded = lexicon.member.flatMap((member) => {
    const word = words.get(member.word);
    return word ? { set: member.cognateSet, word } : [];
  });
  const attested = new Set(coded.map(({ word }) => `${word.language} ${word.concept}`));
  const characters = [...Map.groupBy(coded, ({ set }) => set)].map(([set, members]) => ({
    concept: commonest(members.map(({ word }) => word.concept)) ?? '',
    code: codes.get(set) ?? '',
    languages: new Set(members.map(({ word }) => word.language)),
  }));
  if (!characters.length) throw new UserError('NEXUS holds cognate sets, and this project has none.');
  const ordered = [...Map.groupBy(characters, ({ concept }) => concept).values()].flat();
  const taxa = lexicon.language.filter(({ id }) => ordered.some(({ languages }) => languages.has(id)));
  const label = ({ concept, code }: (typeof ordered)[number]) => `${concepts.get(concept)?.name ?? 'set'}_${code}`;
  const states = (id: string) =>
    ordered
      .map(({ concept, languages }) => (languages.has(id) ? '1' : attested.has(`${id} ${concept}`) ? '0' : '?'))
      .join('');
  return [
    '#NEXUS',
    'BEGIN DATA;',
    `  DIMENSIONS NTAX=${taxa.length} NCHAR=${ordered.length};`,
    '  FORMAT DATATYPE=STANDARD SYMBOLS="01" MISSING=? GAP=-;',
    '  CHARSTATELABELS',
    ordered.map((character, i) => `    ${i + 1} ${quoted(label(character))}`).join(',\n'),
    '  ;',
    '  MATRIX',
    ...taxa.map(({ id, name }) => `    ${quoted(name)} ${states(id)}`),
    '  ;',
    'END;\n',
  ].join('\n');
}
