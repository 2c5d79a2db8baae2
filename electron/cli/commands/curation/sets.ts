import type { Command } from 'commander';
import { each, knownPart, knownWord, setNamed } from '../../names.ts';
import { change, define, group, numeric, print, table, warn, withProject } from '../../support.ts';
import { registerAlign } from './align.ts';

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
    'Move words, or morphemes named as it:mezzanotte[2], to a set. Moving some of a set’s words to a new one splits it.',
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
        const words = await each(call, names, morpheme === undefined ? knownPart : knownWord);
        let set: string | null = ['new', 'none'].includes(to) ? to : await setNamed(call, to);
        if (morpheme === undefined)
          set = await call('sets.move', { words, to: set, from: from && (await setNamed(call, from)) });
        else
          for (const [i, word] of (words as string[]).entries()) {
            set = await call('sets.join', { word, set, morpheme });
            if (morpheme > ((await call('word.get', { id: word }))?.morphemes.length ?? 0))
              warn(
                `${names[i]} has no morpheme ${morpheme} yet. All of it is aligned until you split it with "morphemes split".`,
              );
          }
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
          words: await each(call, names, knownPart),
          doubt: !sure,
          set: set && (await setNamed(call, set)),
        }),
      ),
    );

  define(
    sets,
    'subset <project> <name> <words...>',
    'Put words or morphemes in a subset of their set. The name "" takes them out of it.',
    'sets subset romance.kinword diminutive fr:soleil',
  )
    .option('--set <set>', 'the set, for words that are in several')
    .action((project: string, name: string, names: string[], { set }: { set?: string }) =>
      change(project, async (call) =>
        call('sets.subset', {
          words: await each(call, names, knownPart),
          name,
          set: set && (await setNamed(call, set)),
        }),
      ),
    );

  define(
    sets,
    'alike <project> <words...>',
    'List the sets of other concepts that these words or morphemes could join, the most alike first.',
    'sets alike romance.kinword it:mezzanotte[2]',
  )
    .option('--search <text>', 'only sets with this etymon, meaning or word')
    .action((project: string, names: string[], { search }: { search?: string }) =>
      withProject(project, 'read', async (call) => {
        const found = await call('sets.alike', { words: await each(call, names, knownPart), search });
        const rows = found.map(({ id, label, elsewhere, forms }) => [id, label, elsewhere.join(', '), forms.join(' ')]);
        print({ sets: found }, () => table([['id', 'set', 'concepts', 'forms'], ...rows]));
      }),
    );

  registerAlign(sets);
}
