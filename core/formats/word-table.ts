import { byId, range, unique } from '../collections.ts';
import { glossOf, type Lexicon } from '../lexicon/records.ts';
import { orthographies } from '../phonology/orthography.ts';
import { morphemes } from '../phonology/segments.ts';
import { identifyLanguage, languageKey, languageLabel } from '../text/languages.ts';
import { keepApostrophe } from './grid.ts';
import { assignNames, numberSets } from './names.ts';
import { roleOfHeader } from './table/mapping.ts';

/**
 * The lexicon as a word a row, under EDICTOR's headers. `forLingPy` keeps to what LingPy can load:
 * every word has a concept, segments and one whole number for its set.
 */
export function wordTable(lexicon: Lexicon, forLingPy: boolean): string[][] {
  const [languages, concepts, sets] = [byId(lexicon.language), byId(lexicon.concept), byId(lexicon.cognateSet)];
  const members = Map.groupBy(
    lexicon.member.toSorted((a, b) => a.slot - b.slot),
    (member) => member.word,
  );
  const loans = new Map(lexicon.borrowing.map((loan) => [loan.word, loan]));
  const ids = assignNames(lexicon.word, (word) => word.sourceId, forLingPy ? /^[1-9]\d*$/ : /./);
  const codesOf = (partial: boolean) => {
    const used = new Set(
      lexicon.member.filter(({ morpheme }) => morpheme > 0 === partial).map(({ cognateSet }) => cognateSet),
    );
    return numberSets(lexicon.cognateSet.filter(({ id }) => used.has(id)));
  };
  const [codes, partialCodes] = [codesOf(false), codesOf(true)];
  const orthographyOf = orthographies(lexicon.language);
  const nameOf = (id: string) => {
    const language = languages.get(id);
    return !language
      ? ''
      : languageKey(identifyLanguage(language.name)) === languageKey(language)
        ? language.name
        : languageLabel(language);
  };

  const rows = lexicon.word.map((word): Record<string, string> => {
    const own = members.get(word.id) ?? [];
    const whole = own.filter(({ morpheme }) => !morpheme);
    const partial = own.filter(({ morpheme }) => morpheme);
    const set = sets.get(whole[0]?.cognateSet ?? '');
    const sounds = orthographyOf(word.language).sounds(word);
    const slots = range(
      partialCodes.size ? Math.max(morphemes(sounds).length, ...partial.map(({ morpheme }) => morpheme)) : 0,
    ).map((i) => partial.find(({ morpheme }) => morpheme === i + 1));
    const wholeCodes = whole.map(({ cognateSet }) => codes.get(cognateSet) ?? '');
    const loan = loans.get(word.id);
    const partsAligned = partial.some(({ alignment }) => alignment)
      ? slots.map((member) => member?.alignment ?? '').join(' + ')
      : '';
    return {
      ID: ids.get(word.id) ?? '',
      DOCULECT: nameOf(word.language),
      CONCEPT: concepts.get(word.concept)?.name ?? (forLingPy ? set?.gloss || glossOf(word) || set?.etymon || '?' : ''),
      FORM: word.form,
      IPA: word.ipa,
      TOKENS: word.segments || (forLingPy ? sounds.join(' ') : ''),
      COGID: forLingPy ? (wholeCodes[0] ?? '0') : wholeCodes.join('; '),
      COGIDS: slots.map((member) => partialCodes.get(member?.cognateSet ?? '') ?? '0').join(' '),
      ALIGNMENT: whole[0]?.alignment || partsAligned || (word.extra['ALIGNMENT'] ?? ''),
      DOUBT: whole[0]?.doubt ? '1' : '',
      LOAN: loan && !wholeCodes[0]?.startsWith('-') ? '1' : '',
      DONOR: nameOf(loan?.donorLanguage ?? ''),
      ETYMON: set?.etymon ?? '',
      ETYMON_LANGUAGE: set?.etymonLanguage ?? '',
      SET_GLOSS: set?.gloss ?? '',
      SET_NOTE: set?.note ?? '',
      SENSES: glossOf(word),
      NOTE: word.note,
      TAGS: word.tags.join('; '),
      SOURCES: word.sources.join('; '),
      ORIGINAL: word.original,
    };
  });

  const always = ['ID', 'DOCULECT', 'CONCEPT', 'FORM', 'COGID'];
  const ours = unique([...always.slice(0, 4), ...Object.keys(rows[0] ?? {}), 'COGID']).filter(
    (name) => always.includes(name) || rows.some((row) => row[name]),
  );
  // An unknown column must not come back as one of ours.
  const clashes = (name: string) => {
    const role = roleOfHeader(name)?.role;
    return (
      ours.some((header) => header === name.toUpperCase()) ||
      (role !== undefined && !ours.some((header) => roleOfHeader(header)?.role === role))
    );
  };
  const extras = unique(lexicon.word.flatMap((word) => Object.keys(word.extra))).filter((name) => name !== 'ALIGNMENT');
  return [
    [...ours, ...extras.map((name) => (clashes(name) ? `EXTRA_${name}` : name))],
    ...rows.map((row, i) => [
      ...ours.map((name) => row[name] ?? ''),
      ...extras.map((name) => lexicon.word[i]?.extra[name] ?? ''),
    ]),
  ];
}

export function writeEdictor(lexicon: Lexicon): string {
  const lines = wordTable(lexicon, true).map((cells) =>
    cells.map((cell) => keepApostrophe(cell).replace(/[\t\r\n]+/g, ' ')).join('\t'),
  );
  return `# Wordlist\n${lines.join('\n')}\n`;
}
