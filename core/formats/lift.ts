import { byId } from '../collections.ts';
import type { Lexicon, Sense } from '../lexicon/records.ts';
import { languageLabel } from '../text/languages.ts';
import { tidy } from '../text/normalise.ts';
import type { Draft, DraftWord } from './draft.ts';
import { NamedSets } from './table/read-words.ts';
import { childrenNamed, escapeXml, serialise, textOf, XmlReader, type XmlElement } from './xml.ts';

/** The texts of a multilingual element, by language. */
const formsOf = (element: XmlElement | undefined, name = 'form'): [lang: string, text: string][] =>
  (element ? childrenNamed(element, name) : [])
    .map((form): [string, string] => [form.attributes['lang'] ?? '', tidy(textOf(childrenNamed(form, 'text')[0]))])
    .filter(([, text]) => text);

const firstText = (element: XmlElement | undefined) => formsOf(element)[0]?.[1] ?? '';

const isPhonetic = ([lang]: [string, string]) => /fonipa/i.test(lang);

function readSenses(parent: XmlElement): Sense[] {
  return [...childrenNamed(parent, 'sense'), ...childrenNamed(parent, 'subsense')].flatMap((sense) => {
    const glosses = Map.groupBy(formsOf(sense, 'gloss'), ([lang]) => lang);
    const main = glosses.has('en') ? 'en' : [...glosses.keys()][0];
    const joined = (lang = '') =>
      glosses
        .get(lang)
        ?.map(([, text]) => text)
        .join(', ') ?? '';
    const others = [...glosses.keys()].filter((lang) => lang !== 'en');
    const definition = firstText(childrenNamed(sense, 'definition')[0]);
    const partOfSpeech = childrenNamed(sense, 'grammatical-info')[0]?.attributes['value'];
    const own: Sense = {
      gloss: joined(main),
      ...(definition && { definition }),
      ...(partOfSpeech && { partOfSpeech }),
      ...(others.length > 0 && { translations: Object.fromEntries(others.map((lang) => [lang, joined(lang)])) }),
    };
    return [own, ...readSenses(sense)];
  });
}

/** Where a word keeps the parts of its entry that Kinword has no field for, so that an export gives them back. */
const ENTRY_REST = 'LIFT entry';
const senseRest = (index: number) => `LIFT sense ${index + 1}`;

function restOf(element: XmlElement, isRead: (child: XmlElement) => boolean): string {
  return element.children
    .filter((child) => typeof child !== 'string' && !isRead(child))
    .map(serialise)
    .join('')
    .replace(/>\s*\n\s*</g, '><');
}

const allSenses = (parent: XmlElement): XmlElement[] =>
  [...childrenNamed(parent, 'sense'), ...childrenNamed(parent, 'subsense')].flatMap((sense) => [
    sense,
    ...allSenses(sense),
  ]);

const OUR_TRAITS = ['kinword-concept', 'kinword-set', 'kinword-language'];

export function readLift(xml: string, file: string, draft: Draft): void {
  const sets = new NamedSets(draft);
  const reader = new XmlReader(file, 'lift', ['entry'], (entry) => {
    draft.rows++;
    const child = (name: string) => childrenNamed(entry, name)[0];
    const traits = (name: string) =>
      childrenNamed(entry, 'trait').flatMap(({ attributes }) =>
        attributes['name'] === name ? (attributes['value'] ?? []) : [],
      );
    const stems = formsOf(child('lexical-unit'));
    const written = [...formsOf(child('citation')), ...stems];
    const [lang, form] = written.find((text) => !isPhonetic(text)) ?? written[0] ?? [];
    if (entry.attributes['datedeleted']) return draft.skip(file, entry.line, 'the entry is marked as deleted');
    if (!lang || !form) return draft.skip(file, entry.line, 'the entry has no headword');

    const note = childrenNamed(entry, 'note').find(({ attributes }) => !attributes['type']);
    const isRead = (part: XmlElement) =>
      part === note ||
      ['lexical-unit', 'citation', 'sense'].includes(part.name) ||
      (part.name === 'pronunciation' &&
        part.children.every((inner) => typeof inner === 'string' || inner.name === 'form')) ||
      OUR_TRAITS.includes(part.attributes['name'] ?? '') ||
      part.attributes['type'] === 'kinword';
    const etymology = childrenNamed(entry, 'etymology').filter((part) => !isRead(part));
    const extra: [string, string][] = [
      ['lexical unit', stems[0] && stems[0][1] !== form ? stems[0][1] : ''],
      ['etymology', etymology.map((part) => tidy(textOf(part))).join('; ')],
      [ENTRY_REST, restOf(entry, isRead)],
      ...allSenses(entry).map((sense, i): [string, string] => [
        senseRest(i),
        restOf(sense, ({ name }) => ['gloss', 'definition', 'grammatical-info', 'subsense'].includes(name)),
      ]),
    ];
    const word: DraftWord = draft.word({
      language: draft.language(traits('kinword-language')[0] ?? lang.replace(/-(fonipa|x-).*/i, '')),
      concept: draft.concept(traits('kinword-concept')[0] ?? ''),
      form,
      ipa: firstText(child('pronunciation')) || (written.find(isPhonetic)?.[1] ?? ''),
      senses: readSenses(entry),
      note: firstText(note),
      sourceId: entry.attributes['id'] ?? entry.attributes['guid'] ?? '',
      extra: Object.fromEntries(extra.filter(([, value]) => value)),
      line: entry.line,
    });
    const etyma = childrenNamed(entry, 'etymology').filter(isRead);
    for (const name of traits('kinword-set')) {
      const set = sets.get(name);
      set.etymon ||= firstText(etyma.find(({ attributes }) => attributes['source'] === name));
      draft.members.push({ word, cognateSet: set });
    }
    // FLEx calls every etymology "borrowed" by default, so only one that names a form counts.
    if (etymology.some((part) => part.attributes['type'] === 'borrowed' && firstText(part)))
      draft.borrowings.push({ word });
  });
  reader.write(xml);
  reader.end();
}

/** Kept XML may have been edited since, so it is parsed again instead of being trusted. */
function keptXml(xml: string | undefined): string {
  let safe = '';
  try {
    const reader = new XmlReader('', 'rest', ['rest'], (rest) => (safe = rest.children.map(serialise).join('')));
    reader.write(`<rest>${xml ?? ''}</rest>`);
    reader.end();
  } catch {
    return '';
  }
  return safe;
}

export function writeLift(lexicon: Lexicon, setNames: Map<string, string>): string {
  const [languages, concepts, sets] = [byId(lexicon.language), byId(lexicon.concept), byId(lexicon.cognateSet)];
  const members = Map.groupBy(lexicon.member, (member) => member.word);
  const text = (lang: string, content: string, name = 'form') =>
    `<${name} lang="${escapeXml(lang)}"><text>${escapeXml(content)}</text></${name}>`;
  const wrap = (name: string, lang: string, content: string | undefined, attributes = '') =>
    content ? `<${name}${attributes}>${text(lang, content)}</${name}>` : '';
  const trait = (name: string, value: string | undefined) =>
    value ? `<trait name="${name}" value="${escapeXml(value)}"/>` : '';
  const used = new Set<string>();

  const entries = lexicon.word.map((word) => {
    const language = languages.get(word.language);
    const lang = language?.tag || `qaa-x-${word.language.slice(0, 8)}`;
    const stem = word.extra['lexical unit'];
    const id = word.sourceId && !used.has(word.sourceId) ? word.sourceId : word.id;
    used.add(id);
    const senses = word.senses.map((sense, i) => {
      const glosses = Object.entries(sense.translations ?? {});
      if (sense.gloss && !glosses.some(([, gloss], k) => k === 0 && gloss === sense.gloss))
        glosses.unshift(['en', sense.gloss]);
      const grammar = sense.partOfSpeech ? `<grammatical-info value="${escapeXml(sense.partOfSpeech)}"/>` : '';
      const parts = [
        grammar,
        ...glosses.map(([tag, gloss]) => text(tag, gloss, 'gloss')),
        wrap('definition', 'en', sense.definition),
      ];
      return `<sense>${parts.join('')}${keptXml(word.extra[senseRest(i)])}</sense>`;
    });
    const cognacy = (members.get(word.id) ?? []).flatMap(({ cognateSet }) => {
      const name = setNames.get(cognateSet) ?? '';
      return [
        trait('kinword-set', name),
        wrap('etymology', 'und', sets.get(cognateSet)?.etymon, ` type="kinword" source="${escapeXml(name)}"`),
      ];
    });
    const parts = [
      wrap('lexical-unit', lang, stem ?? word.form),
      wrap('citation', lang, stem && word.form),
      wrap('pronunciation', lang.includes('-x-') ? lang.replace('-x-', '-fonipa-x-') : `${lang}-fonipa`, word.ipa),
      wrap('note', 'en', word.note),
      trait('kinword-language', language && !language.tag ? languageLabel(language) : ''),
      trait('kinword-concept', concepts.get(word.concept)?.name),
      ...cognacy,
      keptXml(word.extra[ENTRY_REST]),
      ...senses,
    ];
    return `<entry id="${escapeXml(id)}">\n${parts.filter(Boolean).join('\n')}\n</entry>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<lift version="0.13" producer="Kinword">\n${entries.join('')}</lift>\n`;
}
