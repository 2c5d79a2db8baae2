import type { Command } from 'commander';
import type { WordBrief } from '#core/contract/curation/queries.ts';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { glossOf, type Member } from '#core/lexicon/records.ts';
import { showGlosses } from '#core/phonology/boundaries.ts';
import { labeller } from '../../list.ts';
import { kind, knownWord, languageNamed, setDetail } from '../../names.ts';
import { define, print, table, withProject } from '../../support.ts';

/** A record for --json, and its lines for the terminal. */
type Show = (
  call: Call,
  name: string,
  label: (language: string) => string,
) => Promise<[object, Record<string, string>]>;

const listed = (items: string[]) => items.join('; ');
const doubted = (text: string, doubt: boolean) => (doubt ? `${text} (doubtful)` : text);
function placed(text: string, { morpheme, subset, doubt }: Member): string {
  const remarks = [morpheme && `morpheme ${morpheme}`, subset && `subset ${subset}`, doubt && 'doubtful'].filter(
    Boolean,
  );
  return remarks.length ? `${text} (${remarks.join(', ')})` : text;
}
const named = (word: WordBrief, label: (language: string) => string) => `${label(word.language)}:${word.form}`;

const SHOWS: Record<'word' | 'set' | 'language', Show> = {
  async word(call, name, label) {
    const detail = await call('word.get', { id: await knownWord(call, name) });
    if (!detail) throw new UserError(`The lexicon has no word ${name}.`);
    const { word, memberships, borrowings, loans, relatives } = detail;
    const verdictOf = ({ verdict }: (typeof relatives)[number]) =>
      `${verdict?.relation ?? ''} ${verdict?.meaning ?? ''}`.trim();
    const lines = {
      word: named({ ...word, gloss: '' }, label),
      ipa: word.ipa,
      segments: word.segments,
      'morpheme glosses': showGlosses(word.morphemeGlosses),
      concept: word.conceptName,
      meanings: glossOf(word),
      sets: listed(memberships.map((member) => placed(member.label, member))),
      'borrowed from': listed(
        borrowings.map(({ donor, donorLanguage, doubt }) =>
          doubted(donor ? named(donor, label) : label(donorLanguage) || 'an unknown donor', doubt),
        ),
      ),
      'borrowed into': listed(loans.map((loan) => named(loan, label))),
      relatives: listed(relatives.map((pair) => named(pair.b, label) + (verdictOf(pair) && ` (${verdictOf(pair)})`))),
      note: word.note,
      tags: listed(word.tags),
      sources: listed(word.sources),
    };
    return [detail, lines];
  },
  async set(call, name, label) {
    const detail = await setDetail(call, name);
    const { set, members } = detail;
    const lines = {
      set: detail.label,
      etymon: `${set.etymonLanguage} ${set.etymon}`.trim(),
      meaning: set.gloss,
      words: listed(members.map(({ word, member }) => placed(named(word, label), member))),
      note: set.note,
      tags: listed(set.tags),
      sources: listed(set.sources),
    };
    return [detail, lines];
  },
  async language(call, name) {
    const language = await languageNamed(call, name);
    const resources = await call('language.resources', { id: language.id });
    const lines = {
      language: language.name,
      tag: language.tag,
      glottocode: language.glottocode,
      words: String(resources.words),
      voice: resources.voice ?? '',
      'matched by': resources.stemming,
      'stop words': resources.stopWords.join(' '),
      affixes: language.affixes.join(' '),
      spelling: listed(language.orthography.map((row) => row.join('>'))),
    };
    return [{ language, ...resources }, lines];
  },
};

export function register(program: Command): void {
  define(
    program,
    'show <project>',
    'Show all that is recorded about a word, a set or a language.',
    'show romance.kinword word it:notte',
  )
    .addArgument(kind('word', 'set', 'language'))
    .argument('<name>', 'its name or ID')
    .action((project: string, what: keyof typeof SHOWS, name: string) =>
      withProject(project, 'read', async (call) => {
        const label = labeller((await call('project.info', {}))?.languages ?? []);
        const [record, lines] = await SHOWS[what](call, name, label);
        const withTags = JSON.stringify(record, (field, value: unknown) =>
          ['language', 'donorLanguage'].includes(field) && typeof value === 'string' ? label(value) : value,
        );
        print(JSON.parse(withTags), () => table(Object.entries(lines).filter(([, text]) => text)));
      }),
    );

  define(
    program,
    'pronounce <project> <language> <forms...>',
    'Generate IPA with a language’s spelling table or voice.',
    'pronounce romance.kinword it notte sera',
  ).action((project: string, name: string, forms: string[]) =>
    withProject(project, 'read', async (call) => {
      const { id: language } = await languageNamed(call, name);
      const words: { form: string; ipa: string; note: string }[] = [];
      for (const form of forms) words.push({ form, ...(await call('word.pronounce', { language, form })) });
      print({ words }, () => table(words.map(({ form, ipa, note }) => [form, ipa, note])));
    }),
  );
}
