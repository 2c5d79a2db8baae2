import { type Command } from 'commander';
import type { Change, TypedWord } from '#core/contract/curation/edits.ts';
import { UserError } from '#core/errors.ts';
import { splitList } from '#core/formats/table/cells.ts';
import { DEFAULTS } from '#core/lexicon/records.ts';
import { each, kind, KINDS, type Kind, knownWord, setNamed } from '../../names.ts';
import { change, define, group, numeric, print, table, withProject } from '../../support.ts';

/** Reads field=value by the field's type. Lists are separated by semicolons, and a spelling table's rows are "ng'>ŋ". */
function fieldValues(defaults: Record<string, unknown>, texts: string[]): Record<string, unknown> {
  const entries = texts.map((text): [string, unknown] => {
    const [, field = '', value = ''] = /^(\w+)=(.*)$/s.exec(text) ?? [];
    if (!(field in defaults))
      throw new UserError(`Give field=value, where the field is one of: ${Object.keys(defaults).join(', ')}.`);
    if (field === 'orthography')
      return [field, splitList(value).map((row) => row.split('>').map((part) => part.trim()))];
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
    .argument('<fields...>', 'field=value')
    .action((project: string, what: Kind, name: string, fields: string[]) =>
      change(project, async (call) => {
        const { table, find } = KINDS[what];
        const id = await find(call, name);
        if (what === 'word' && fields.every((field) => (field.split('=')[0] ?? '') in TYPED))
          return void (await call('words.type', { words: [{ id, ...fieldValues(TYPED, fields) }] }));
        return call('records.update', {
          changes: [{ table, id, values: fieldValues(DEFAULTS[table], fields) } as Change],
        });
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
    .action((project: string, word: string, { from = '' }: { from?: string }) =>
      change(project, async (call) => {
        const donor = from.includes(':') ? { donorWord: await knownWord(call, from) } : { donorLanguage: from };
        return call('borrowings.add', { words: [await knownWord(call, word)], ...donor });
      }),
    );
}

function registerSets(program: Command): void {
  const sets = group(program, 'sets', 'Create, merge and split cognate sets, and move words.');
  define(
    sets,
    'move <project> <words...>',
    'Move words to a set. Moving some of a set’s words to a new one splits it.',
    'sets move romance.kinword it:notte ro:noapte --to new',
  )
    .requiredOption('--to <set>', 'a set, "new" or "none"')
    .option('--morpheme <n>', 'add the words by this morpheme, and keep their other sets', numeric)
    .option('--doubt', 'mark their place there as doubtful')
    .action(
      (project: string, names: string[], { to, morpheme, doubt }: { to: string; morpheme?: number; doubt?: boolean }) =>
        change(project, async (call) => {
          const words = await each(call, names, knownWord);
          let set: string | null = ['new', 'none'].includes(to) ? to : await setNamed(call, to);
          if (morpheme === undefined) set = await call('sets.move', { words, to: set });
          else for (const word of words) set = await call('sets.join', { word, set, morpheme });
          if (doubt) await call('words.doubt', { words, doubt });
          return set;
        }),
    );
  define(
    sets,
    'merge <project> <sets...>',
    'Merge sets into the first.',
    'sets merge romance.kinword nox es:noche',
  ).action((project: string, names: string[]) =>
    change(project, async (call) => call('sets.merge', { sets: await each(call, names, setNamed) })),
  );
  define(sets, 'align <project> <set>', 'Show a set’s alignment.', 'sets align romance.kinword it:notte').action(
    (project: string, name: string) =>
      withProject(project, 'read', async (call) => {
        const detail = await call('set.get', { id: await setNamed(call, name) });
        const rows =
          detail?.members.map(({ word }, i) => ({ form: word.form, alignment: detail.alignment[i] ?? [] })) ?? [];
        print({ rows }, () => table(rows.map(({ form, alignment }) => [form, ...alignment])));
      }),
  );
}

export function register(program: Command): void {
  registerEditing(program);
  registerSets(program);
}
