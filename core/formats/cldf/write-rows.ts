import { byId, sameData } from '../../collections.ts';
import { basisOf, glossOf, sensesOf, type Member, type Word } from '../../lexicon/records.ts';
import { BOUNDARY } from '../../phonology/segments.ts';
import { identifyLanguage } from '../../text/languages.ts';
import { readGlosses, writeGlosses } from '../../phonology/boundaries.ts';
import type { Glottolog } from '../../text/glottolog.ts';
import { coordinateColumn, ownCoordinate, placeOf, type Coordinate } from '../../text/places.ts';
import type { ExportedLexicon } from '../exported-lexicon.ts';
import { codesOf } from '../language-codes.ts';
import { assignNames } from '../names.ts';
import { machineBasis, SET_REFERENCES, unwritten, withExportedBases } from '../unwritten.ts';
import { NO_CONCEPT, type Component } from './metadata.ts';
import type { OutputRow } from './tables.ts';

const AXES = ['latitude', 'longitude'] as const;

/** Where a morpheme stands among a word's segments, counted from 1 with the boundaries. */
function sliceOf({ morpheme }: Member, word: Word, lexicon: ExportedLexicon): string {
  const sounds = lexicon.soundsOf(word);
  let at = 0;
  const slices = lexicon.morphemesOf(word).map(({ length }) => {
    while (sounds[at] === BOUNDARY) at++;
    return `${at + 1}:${(at += length)}`;
  });
  return slices[morpheme - 1] ?? '';
}

function namer<T extends { id: string }>(rows: T[], preferred: (row: T) => string): (id: string) => string {
  const names = assignNames(rows, preferred, /^[a-zA-Z0-9_-]+$/);
  return (id) => names.get(id) ?? '';
}

/** CLDF cites by BibTeX key, so references in free text go into the Kinword column. */
export const areCitable = (sources: string[]) => sources.every((source) => /^[\w:.-]+(\[[^;]*\])?$/.test(source));

/** A reader trims a cell, so a text with space at its ends goes into the Kinword column too. */
const exact = (record: object, fields: string[]) =>
  fields.filter((field) => {
    const value: unknown = record[field as keyof object];
    if (field === 'sources') return areCitable(value as string[]);
    return typeof value !== 'string' || (value === value.trim().normalize('NFC') && !value.includes('\r'));
  });

/** The rows of each table. `cite` gives a record's Source cell. */
export function tablesOf(
  lexicon: ExportedLexicon,
  cite: (row: { sources: string[] }) => string,
  glottolog: Glottolog,
): [Component | null, OutputRow[]][] {
  const languageId = namer(lexicon.language, (language) => language.sourceId || language.tag);
  const conceptId = namer(lexicon.concept, (concept) => concept.sourceId);
  const formId = namer(lexicon.word, (word) => word.sourceId);
  const setId = namer(lexicon.cognateSet, (set) => set.name);
  const words = byId(lexicon.word);
  const renamed = ({ sourceId }: { sourceId: string }, id: string) => (sourceId === id ? ['sourceId'] : []);
  const divided = new Set(lexicon.member.flatMap(({ word, morpheme }) => (morpheme ? word : [])));

  const forms = lexicon.word.map((word): OutputRow => {
    // A slice counts the segments as Kinword reads them.
    const isTyped =
      word.segments && (!divided.has(word.id) || word.segments.split(' ').length === lexicon.soundsOf(word).length);
    const segments = isTyped ? word.segments : lexicon.soundsOf(word).join(' ');
    const hasPlainGlosses = sameData(readGlosses(writeGlosses(word.morphemeGlosses)), word.morphemeGlosses);
    const hasPlainSenses = sameData(sensesOf(glossOf(word)), word.senses);
    const written = [
      'language',
      'concept',
      'form',
      'origin',
      'extra',
      ...renamed(word, formId(word.id)),
      ...(isTyped ? ['segments'] : []),
      ...(hasPlainSenses ? ['senses'] : []),
      ...(hasPlainGlosses ? ['morphemeGlosses'] : []),
    ];
    return {
      cells: {
        ID: formId(word.id),
        Language_ID: languageId(word.language),
        Parameter_ID: conceptId(word.concept) || NO_CONCEPT,
        Value: word.original || word.form,
        Form: word.form,
        Segments: segments,
        Comment: word.note,
        Source: cite(word),
        IPA: word.ipa,
        Gloss: glossOf(word),
        Morpheme_Glosses: writeGlosses(word.morphemeGlosses),
      },
      computed: [!isTyped && 'Segments'],
      rest: unwritten('word', word, [...written, ...exact(word, ['original', 'ipa', 'note', 'sources'])]),
      extra: word.extra,
    };
  });

  const languages = lexicon.language.map((language): OutputRow => {
    const isPlace = (name: string) => AXES.some((axis) => coordinateColumn(language, axis) === name);
    const further = Object.fromEntries(Object.entries(language.extra).filter(([name]) => !isPlace(name)));
    const { ISO639P3code: given, ...extra } = further;
    const place = placeOf(language, glottolog);
    const degrees = (axis: Coordinate) => String(Number((place?.[axis] ?? ownCoordinate(language, axis))?.toFixed(6)));
    const [Latitude = '', Longitude = ''] = AXES.map((axis) => degrees(axis).replace('NaN', ''));
    const { iso, glottocode } = codesOf(language);
    const isGiven = /^[a-z]{3}$/.test(given ?? '');
    const written = [
      'name',
      'tag',
      'extra',
      ...AXES,
      ...renamed(language, languageId(language.id)),
      ...(glottocode === language.glottocode ? ['glottocode'] : []),
    ];
    return {
      cells: {
        ID: languageId(language.id),
        Name: language.name,
        Glottocode: glottocode,
        ISO639P3code: isGiven ? given! : iso,
        Latitude,
        Longitude,
      },
      computed: [
        glottocode !== language.glottocode && 'Glottocode',
        !isGiven && 'ISO639P3code',
        ownCoordinate(language, 'latitude') === null && 'Latitude',
        ownCoordinate(language, 'longitude') === null && 'Longitude',
      ],
      rest: {
        ...unwritten('language', language, written),
        ...(identifyLanguage(language.name).tag !== language.tag && { tag: language.tag }),
      },
      extra: isGiven ? extra : further,
    };
  });

  const concepts = lexicon.concept.map((concept): OutputRow => {
    const isLinked = /^\d+$/.test(concept.concepticon);
    return {
      cells: {
        ID: conceptId(concept.id),
        Name: concept.name,
        Description: concept.note,
        Concepticon_ID: isLinked ? concept.concepticon : '',
      },
      rest: unwritten('concept', concept, [
        'name',
        'extra',
        ...exact(concept, ['note']),
        ...renamed(concept, conceptId(concept.id)),
        ...(isLinked ? ['concepticon'] : []),
      ]),
      extra: concept.extra,
    };
  });
  if (lexicon.word.some((word) => !conceptId(word.concept)))
    concepts.push({ cells: { ID: NO_CONCEPT, Name: '(no concept)' } });

  const sets = lexicon.cognateSet.map((set): OutputRow => ({
    cells: {
      ID: setId(set.id),
      Name: set.name,
      Description: set.note,
      Source: cite(set),
      Root_Form: set.etymon,
      Root_Language: set.etymonLanguage,
      Root_Gloss: set.gloss,
    },
    rest: unwritten(
      'cognateSet',
      { ...set, ...Object.fromEntries(SET_REFERENCES.map((field) => [field, setId(set[field])])) },
      exact(set, ['name', 'note', 'sources', 'etymon', 'etymonLanguage', 'gloss', 'extra']),
    ),
    extra: set.extra,
  }));

  const cognates = lexicon.member.map((member, i): OutputRow => {
    const alignment = lexicon.alignmentOf(member);
    const isSaved = alignment === member.alignment;
    return {
      cells: {
        ID: String(i + 1),
        Form_ID: formId(member.word),
        Cognateset_ID: setId(member.cognateSet),
        Segment_Slice: member.morpheme ? sliceOf(member, words.get(member.word)!, lexicon) : '',
        Alignment: alignment,
        Source: cite(member),
        Subset: member.subset,
        Doubt: String(member.doubt),
        Comment: member.note,
        Basis: machineBasis(member.basis),
      },
      computed: [!isSaved && 'Alignment'],
      rest: unwritten('member', member, [
        'word',
        'cognateSet',
        'slot',
        'doubt',
        'basis',
        'extra',
        ...exact(member, ['note', 'sources', 'subset']),
        ...(isSaved ? ['alignment'] : []),
      ]),
      extra: member.extra,
    };
  });

  const loans = lexicon.borrowing.map((loan, i): OutputRow => ({
    cells: {
      ID: String(i + 1),
      Target_Form_ID: formId(loan.word),
      Source_Form_ID: formId(loan.donorWord),
      Comment: loan.note,
      Source: cite(loan),
      Source_Language_ID: languageId(loan.donorLanguage),
      Basis: machineBasis(loan.basis),
    },
    rest: unwritten('borrowing', loan, [
      'word',
      'donorWord',
      'donorLanguage',
      'basis',
      'extra',
      ...exact(loan, ['note', 'sources']),
    ]),
    extra: loan.extra,
  }));

  const pairs = lexicon.pair.map((pair, i): OutputRow => ({
    cells: {
      ID: String(i + 1),
      Form_A: formId(pair.a),
      Form_B: formId(pair.b),
      Relation: pair.relation,
      Meaning: pair.meaning,
      Basis: (['relation', 'meaning'] as const)
        .flatMap((field) =>
          pair[field] && machineBasis(basisOf(pair, field)) ? `${field}: ${basisOf(pair, field)}` : [],
        )
        .join('; '),
    },
    rest: unwritten('pair', withExportedBases(pair), ['a', 'b', 'extra']),
    extra: pair.extra,
  }));

  return [
    ['FormTable', forms],
    ['LanguageTable', languages],
    ['ParameterTable', concepts],
    ['CognatesetTable', sets],
    ['CognateTable', cognates],
    ['BorrowingTable', loans],
    [null, pairs],
  ];
}
