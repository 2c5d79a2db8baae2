import { type Command } from 'commander';
import type { Change, TypedWord } from '#core/contract/curation/edits.ts';
import { UserError } from '#core/errors.ts';
import { splitList } from '#core/formats/table/cells.ts';
import { DEFAULTS } from '#core/lexicon/records.ts';
import { degreesIn } from '#core/text/places.ts';
import { each, kind, KINDS, type Kind, knownWord, languageNamed } from '../../names.ts';
import { change, define } from '../../support.ts';
import * as catalogues from './catalogues.ts';
import * as coding from './coding.ts';
import * as morphemes from './morphemes.ts';
import * as sets from './sets.ts';
import * as show from './show.ts';

function sensesIn(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new UserError('Give senses as JSON, such as [{"gloss":"night","partOfSpeech":"noun"}], or use gloss=.');
  }
}

/** Reads field=value by the field's type. Lists are separated by semicolons, and a spelling table's rows are "ng'>ŋ". */
function fieldValues(defaults: Record<string, unknown>, texts: string[]): Record<string, unknown> {
  const entries = texts.map((text): [string, unknown] => {
    const [, field = '', value = ''] = /^(\w+)=(.*)$/s.exec(text) ?? [];
    if (!(field in defaults))
      throw new UserError(`Give field=value, where the field is one of: ${Object.keys(defaults).join(', ')}.`);
    if (field === 'orthography')
      return [field, splitList(value).map((row) => row.split('>').map((part) => part.trim()))];
    if (field === 'latitude' || field === 'longitude') return [field, degreesIn(value, field)];
    if (field === 'senses') return [field, sensesIn(value)];
    if (field === 'stopWords' && value === 'built-in') return [field, null];
    const type = typeof defaults[field];
    return [field, type === 'string' ? value : type === 'boolean' ? /^(yes|true|1)$/i.test(value) : splitList(value)];
  });
  return Object.fromEntries(entries);
}

const TYPED: Required<TypedWord> = { language: '', form: '', ipa: '', concept: '', gloss: '', note: '', tags: '' };

function registerEditing(program: Command): void {
  define(
    program,
    'add <project>',
    'Add a word, a language or a concept.',
    'add romance.kinword word it:sera gloss=evening',
  )
    .addArgument(kind('word', 'language', 'concept'))
    .argument('<name>', 'its name; for a word, language:form')
    .argument('[fields...]', 'for a word: ipa=, concept=, gloss=, note=, tags=')
    .action((project: string, what: 'word' | 'language' | 'concept', name: string, fields: string[]) =>
      change(project, async (call) => {
        if (what !== 'word') return call(`${what}s.add`, { name });
        const [language, ...form] = name.split(':');
        return (
          await call('words.type', { words: [{ language, form: form.join(':'), ...fieldValues(TYPED, fields) }] })
        )[0];
      }),
    );

  define(
    program,
    'edit <project>',
    'Change fields of a word, a set, a language or a concept.',
    'edit romance.kinword word it:notte ipa=ˈnɔtte',
  )
    .addArgument(kind())
    .argument('<name>', 'its name or ID')
    .argument('<fields...>', 'field=value; lists have semicolons, senses are JSON, and stopWords can be built-in')
    .action((project: string, what: Kind, name: string, fields: string[]) =>
      change(project, async (call) => {
        const { table, find } = KINDS[what];
        const id = await find(call, name);
        const given = Object.entries(fieldValues({ ...DEFAULTS[table], ...(what === 'word' && TYPED) }, fields));
        // A word's language and concept are named, as in the table of words, and its other fields are set as they are.
        const { typed, other } = Object.groupBy(given, ([field]) =>
          what === 'word' && field in TYPED ? 'typed' : 'other',
        );
        if (other)
          await call('records.update', { changes: [{ table, id, values: Object.fromEntries(other) } as Change] });
        if (typed) await call('words.type', { words: [{ id, ...Object.fromEntries(typed) }] });
      }),
    );

  define(
    program,
    'delete <project>',
    'Delete words, sets, languages or concepts.',
    'delete romance.kinword word it:sera',
  )
    .addArgument(kind())
    .argument('<names...>', 'their names or IDs')
    .action((project: string, what: Kind, names: string[]) =>
      change(project, async (call) =>
        call('records.remove', { table: KINDS[what].table, ids: await each(call, names, KINDS[what].find) }),
      ),
    );

  define(
    program,
    'borrow <project> <word>',
    'Mark a word as borrowed.',
    'borrow romance.kinword ro:libertate --from fr:liberté',
  )
    .option('--from <donor>', 'the donor word, or just its language')
    .option('--doubt', 'mark the borrowing as doubtful')
    .option('--sure', 'take that mark away')
    .option('--remove', 'delete the word’s borrowings, or the one from that donor')
    .action((project: string, name: string, options: { from?: string; doubt?: true; sure?: true; remove?: true }) =>
      change(project, async (call) => {
        const { from = '', doubt = false, sure, remove } = options;
        const word = await knownWord(call, name);
        const donorWord = from.includes(':') ? await knownWord(call, from) : '';
        if (!remove) await call('borrowings.add', { words: [word], donorWord, donorLanguage: donorWord ? '' : from });
        if (!doubt && !sure && !remove) return;
        const language = from && !donorWord && (await languageNamed(call, from)).id;
        const ids = ((await call('word.get', { id: word }))?.borrowings ?? [])
          .filter((loan) => !from || (donorWord ? loan.donorWord === donorWord : loan.donorLanguage === language))
          .map(({ id }) => id);
        if (!ids.length) throw new UserError(`${name} is not marked as borrowed${from && ` from ${from}`}.`);
        if (remove) await call('records.remove', { table: 'borrowing', ids });
        else
          await call('records.update', {
            changes: ids.map((id) => ({ table: 'borrowing' as const, id, values: { doubt } })),
          });
      }),
    );
}

export function register(program: Command): void {
  registerEditing(program);
  for (const part of [show, coding, morphemes, sets, catalogues]) part.register(program);
}
