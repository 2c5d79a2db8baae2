import { Argument, Option, type Command } from 'commander';
import type { Change, TypedWord } from '#core/contract/curation.ts';
import type { Call, Input } from '#core/contract/index.ts';
import { QUEUES } from '#core/contract/lexicon.ts';
import { UserError } from '#core/errors.ts';
import { splitList } from '#core/formats/table/cells.ts';
import { DEFAULTS, type Fields } from '#core/model/records.ts';
import { knownWord, languageNamed, setNamed, wordNamed } from '../names.ts';
import { choice, commaList, define, group, numeric, print, table, when, withProject } from '../support.ts';

const VERDICTS: Record<string, Partial<Fields<'pair'>>> = {
  accept: { relation: 'related' },
  reject: { relation: 'unrelated' },
  unsure: { relation: 'unsure' },
  equivalent: { meaning: 'equivalent' },
  partial: { meaning: 'partial' },
  'false-friend': { meaning: 'false-friend' },
  clear: { relation: '', meaning: '' },
};

/** Makes one change and says what it was. */
const change = (project: string, work: (call: Call) => Promise<unknown>) =>
  withProject(project, 'write', async (call) => {
    const result = await work(call);
    print({ result: result ?? null }, () => `Done.${typeof result === 'string' ? ` ID: ${result}` : ''}`);
  });

const each = (call: Call, texts: string[], find: (call: Call, text: string) => Promise<string>) =>
  Promise.all(texts.map((text) => find(call, text)));

const KINDS = {
  word: { table: 'word', find: knownWord },
  set: { table: 'cognateSet', find: setNamed },
  language: { table: 'language', find: async (call: Call, text: string) => (await languageNamed(call, text)).id },
  concept: {
    table: 'concept',
    async find(call: Call, text: string) {
      const found = (await call('concepts.list', {})).find(({ id, name }) => name === text || id === text);
      if (!found) throw new UserError(`There is no concept "${text}".`);
      return found.id;
    },
  },
} as const;
type Kind = keyof typeof KINDS;

const kind = (...kinds: Kind[]) =>
  new Argument('<kind>', 'what kind of thing').choices(kinds.length ? kinds : Object.keys(KINDS));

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

async function twoLanguages(call: Call, labels: string[]) {
  if (labels.length !== 2) throw new UserError('Give two languages, such as --languages ro,it.');
  const [a = '', b = ''] = await each(call, labels, KINDS.language.find);
  return { a, b };
}

function registerReview(program: Command): void {
  define(
    program,
    'judge <project> <a> <b>',
    'Record a verdict or a note on two words.',
    'judge romance.kinword es:salir it:salire false-friend --note "go out, go up"',
  )
    .addArgument(
      new Argument('[verdicts...]', 'one on kinship, one on meaning, or both').choices(Object.keys(VERDICTS)),
    )
    .option('--note <text>', 'a note')
    .option('--shift <kind>', 'how the meanings drifted apart, such as narrowing')
    .option('--sense-a <gloss>', 'what the first word means')
    .option('--sense-b <gloss>', 'what the second word means')
    .option('--override <score>', 'your own meaning similarity, from 0 to 1', numeric)
    .option('--tags <list>', 'tags', commaList)
    .action((project: string, a: string, b: string, verdicts: string[], fields: Partial<Fields<'pair'>>) =>
      change(project, async (call) => {
        const values = Object.assign(
          {},
          ...verdicts.map((verdict) => VERDICTS[verdict]),
          fields,
        ) as Input<'pairs.judge'>['values'];
        if (!Object.keys(values).length)
          throw new UserError(`Give a verdict (${Object.keys(VERDICTS).join(', ')}) or a note.`);
        return call('pairs.judge', { a: await wordNamed(call, a), b: await wordNamed(call, b), values });
      }),
    );

  define(
    program,
    'queue <project>',
    'List the pairs to review, the most frequent first.',
    'queue romance.kinword --languages ro,it --corpus UDHR',
  )
    .requiredOption('--languages <a,b>', 'two languages', commaList)
    .addOption(choice('--queue <queue>', 'which pairs', QUEUES))
    .option('--corpus <name>', 'the corpus to count in')
    .action((project: string, { languages, ...options }: { languages: string[]; queue: (typeof QUEUES)[number] }) =>
      withProject(project, 'read', async (call) => {
        const result = await call('pairs.queue', { ...(await twoLanguages(call, languages)), ...options });
        print(result, () =>
          table([
            [...languages, 'frequency'],
            ...result.items.map(({ a, b, frequency }) => [a.form, b.form, frequency]),
          ]),
        );
      }),
    );

  define(
    program,
    'correspondences <project>',
    'Count the sound correspondences of two languages.',
    'correspondences romance.kinword --languages ro,it',
  )
    .requiredOption('--languages <a,b>', 'two languages', commaList)
    .addOption(new Option('--doubtful', 'include doubtful links'))
    .action((project: string, { languages, doubtful }: { languages: string[]; doubtful?: boolean }) =>
      withProject(project, 'read', async (call) => {
        const { pairs, examples } = await call('sounds.correspondences', {
          ...(await twoLanguages(call, languages)),
          doubtful,
        });
        const correspondences = pairs.map(({ a, b, uses }) => ({
          a,
          b,
          count: uses.length,
          examples: uses.map(([i]) => `${examples[i]?.a.form} – ${examples[i]?.b.form}`),
        }));
        print({ correspondences }, () =>
          table([
            [...languages, 'count', 'examples'],
            ...correspondences.map((row) => [row.a, row.b, row.count, row.examples.slice(0, 3).join(', ')]),
          ]),
        );
      }),
    );
}

function registerTeam(program: Command): void {
  define(
    program,
    'history <project>',
    'Show the history and comments of a word or a set, or add a comment.',
    'history romance.kinword word it:notte',
  )
    .addArgument(kind('word', 'set'))
    .argument('<name>', 'its name or ID')
    .option('--comment <text>', 'add this comment first')
    .action((project: string, what: Kind, name: string, { comment }: { comment?: string }) =>
      withProject(project, comment ? 'write' : 'read', async (call) => {
        const id = await KINDS[what].find(call, name);
        if (comment) await call('comments.add', { target: id, text: comment });
        const [history, comments] = [
          await call('history.of', { table: KINDS[what].table, id }),
          await call('comments.list', { target: id }),
        ];
        print({ history, comments }, () =>
          table([
            ...history.map((entry) => [
              when(entry.time),
              entry.annotator,
              `${entry.changes.join('; ')}${entry.undone ? ' (undone)' : ''}`,
            ]),
            ...comments.map(({ time, author, text }) => [when(time), author, `“${text}”`]),
          ]),
        );
      }),
    );

  define(
    program,
    'resolve <project> <number> <side>',
    'Settle a conflict, by its number in the list, for one side: 1, 2 or an annotator.',
    'resolve romance.kinword 1 Ana',
  ).action((project: string, number: string, side: string) =>
    change(project, async (call) => {
      const conflict = (await call('conflicts.list', {}))[Number(number) - 1];
      const chosen = conflict?.sides.find(({ annotator }, i) => annotator === side || String(i + 1) === side);
      if (!conflict || !chosen) throw new UserError(`There is no conflict ${number} with a side "${side}".`);
      return call('conflicts.resolve', {
        table: conflict.table,
        id: conflict.id,
        field: conflict.field,
        key: chosen.key,
      });
    }),
  );

  define(program, 'agreement <project>', 'Measure how well the annotators agree.', 'agreement romance.kinword').action(
    async (project: string) => {
      const result = await withProject(project, 'read', (call) => call('team.agreement', {}));
      print(result, () =>
        table([
          ['annotators', 'kinship', 'n', 'meaning', 'n', 'sets (B-cubed F)', 'n'],
          ...result.pairs.map(({ a, b, relation, meaning, sets }) => [
            `${a}, ${b} (kappa)`,
            relation.kappa,
            relation.n,
            meaning.kappa,
            meaning.n,
            sets?.f ?? null,
            sets?.n ?? 0,
          ]),
          ['all (alpha)', result.relation.alpha, result.relation.n, result.meaning.alpha, result.meaning.n],
        ]),
      );
    },
  );
}

export function register(program: Command): void {
  for (const part of [registerReview, registerEditing, registerSets, registerTeam]) part(program);
}
