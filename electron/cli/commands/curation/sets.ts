import type { Command } from 'commander';
import { each, knownWord, setNamed } from '../../names.ts';
import { change, define, group, numeric } from '../../support.ts';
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
