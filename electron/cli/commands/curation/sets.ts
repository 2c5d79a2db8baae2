import type { Command } from 'commander';
import type { Call } from '#core/contract/index.ts';
import type { SetDetail } from '#core/contract/curation/queries.ts';
import { UserError } from '#core/errors.ts';
import { separateAffixes, writeRows } from '#core/phonology/alignment/marks.ts';
import { GAP } from '#core/phonology/segments.ts';
import { each, knownWord, setNamed } from '../../names.ts';
import { change, define, group, numeric, print, table, withProject } from '../../support.ts';

export async function setDetail(call: Call, name: string): Promise<SetDetail> {
  const detail = await call('set.get', { id: await setNamed(call, name) });
  if (!detail) throw new UserError(`There is no set "${name}".`);
  return detail;
}

/** The set's alignment as it is saved, with some rows replaced, each given as "language:form=n o - t e". */
async function realigned(call: Call, { members, alignment, marks }: SetDetail, texts: string[]): Promise<string[]> {
  const rows = [...alignment];
  const soundsOf = (row: string[]) => row.filter((sound) => sound !== GAP).join(' ');
  for (const text of texts) {
    const [, name, cells] = /^(.+)=([^=]+)$/.exec(text) ?? [];
    if (!name || !cells) throw new UserError(`Give a row as "it:notte=n ɔ - t t e", not as "${text}".`);
    const id = await knownWord(
      call,
      name,
      members.map(({ word }) => word.id),
    );
    const index = members.findIndex(({ word }) => word.id === id);
    if (index < 0) throw new UserError(`${name} is not in this set.`);
    const [row, sounds] = [cells.normalize('NFC').trim().split(/\s+/), soundsOf(alignment[index]!)];
    if (soundsOf(row) !== sounds.normalize('NFC'))
      throw new UserError(`The sounds of ${name} are "${sounds}". An alignment only puts gaps among them.`);
    rows[index] = row;
  }
  const width = Math.max(...rows.map(({ length }) => length));
  const padded = rows.map((row) => [...row, ...Array<string>(width - row.length).fill(GAP)]);
  return writeRows(separateAffixes({ rows: padded, marks }));
}

function registerAlign(sets: Command): void {
  define(
    sets,
    'align <project> <set> [rows...]',
    'Show a set’s alignment, or save it with the rows given. Short rows end in gaps.',
    'sets align romance.kinword it:notte "it:notte=n ɔ - t t e"',
  )
    .option('--compute', 'forget the saved alignment')
    .action((project: string, name: string, texts: string[], { compute }: { compute?: boolean }) =>
      withProject(project, texts.length || compute ? 'write' : 'read', async (call) => {
        let detail = await setDetail(call, name);
        if (texts.length || compute) {
          const saved = compute ? [] : await realigned(call, detail, texts);
          const changes = detail.members.map(({ member: { id } }, i) => ({
            table: 'member' as const,
            id,
            values: { alignment: saved[i] ?? '' },
          }));
          await call('records.update', { changes });
          detail = await setDetail(call, detail.set.id);
        }
        const rows = detail.members.map(({ word }, i) => ({ form: word.form, alignment: detail.alignment[i] ?? [] }));
        print({ rows, saved: detail.saved.includes(true) }, () =>
          table(rows.map(({ form, alignment }) => [form, ...alignment])),
        );
      }),
    );
}

interface MoveOptions {
  to: string;
  from?: string;
  morpheme?: number;
  doubt?: boolean;
}

export function register(program: Command): void {
  const sets = group(program, 'sets', 'Create, merge, split and align cognate sets, and move words.');
  define(
    sets,
    'move <project> <words...>',
    'Move words to a set. Moving some of a set’s words to a new one splits it.',
    'sets move romance.kinword it:notte ro:noapte --to new',
  )
    .requiredOption('--to <set>', 'a set, "new" or "none"')
    .option('--from <set>', 'the set to leave, for words that are in several')
    .option(
      '--morpheme <n>',
      'add the words by this morpheme (0 is the whole word), and keep their other sets',
      numeric,
    )
    .option('--doubt', 'mark their place there as doubtful')
    .action((project: string, names: string[], { to, from, morpheme, doubt }: MoveOptions) =>
      change(project, async (call) => {
        const words = await each(call, names, knownWord);
        let set: string | null = ['new', 'none'].includes(to) ? to : await setNamed(call, to);
        if (morpheme === undefined)
          set = await call('sets.move', { words, to: set, from: from && (await setNamed(call, from)) });
        else for (const word of words) set = await call('sets.join', { word, set, morpheme });
        if (doubt) await call('words.doubt', { words, doubt, set: set ?? undefined });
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

  define(
    sets,
    'doubt <project> <words...>',
    'Mark words’ places in their sets as doubtful.',
    'sets doubt romance.kinword it:notte',
  )
    .option('--sure', 'take the mark away')
    .option('--set <set>', 'only their places in this set')
    .action((project: string, names: string[], { sure, set }: { sure?: boolean; set?: string }) =>
      change(project, async (call) =>
        call('words.doubt', {
          words: await each(call, names, knownWord),
          doubt: !sure,
          set: set && (await setNamed(call, set)),
        }),
      ),
    );

  registerAlign(sets);
}
