import { type Command } from 'commander';
import type { Call } from '#core/contract/index.ts';
import { wordDifferences } from '#core/intelligibility/asymmetry.ts';
import { sum } from '#core/stats/basic.ts';
import { plain } from '#core/text/numbers.ts';
import { define, positiveCount, print, table, withProject } from '../../support.ts';
import { score, scoring, type Flags } from './options.ts';

interface Cell {
  run: string;
  speaker: string;
  listener: string;
}

async function printDifferences(call: Call, cell: Cell, against: string, limit: number): Promise<void> {
  const isReverse = against === 'reverse';
  const other = isReverse ? { ...cell, speaker: cell.listener, listener: cell.speaker } : { ...cell, run: against };
  const all = wordDifferences(
    await call('intelligibility.pairs', cell),
    await call('intelligibility.pairs', other),
    isReverse,
  );
  const [difference, differences] = [sum(all.map((row) => row.difference)), all.slice(0, limit)];
  const rows = differences.map((row) => [
    row.formA,
    row.formB,
    ...[row.first, row.second, row.difference].map((n) => plain(n, 5)),
  ]);
  print(
    { difference, differences },
    () => `${table([['word', 'relative', 'this', 'other', 'difference'], ...rows])}\nIn all: ${plain(difference, 3)}.`,
  );
}

/** A command about one speaker and one listener. */
function forCell<Own>(
  command: Command,
  work: (call: Call, cell: Cell, flags: Own, rest: string[]) => Promise<void>,
): void {
  scoring(command)
    .option('--run <id>', 'use this saved run, not the project as it is now')
    .requiredOption('--speaker <language>', 'the language of the text')
    .requiredOption('--listener <language>', 'the language of its listener')
    .action(() => {
      const [project = '', ...rest] = command.args;
      const flags = command.opts<Flags & { speaker: string; listener: string; run?: string }>();
      const { speaker, listener } = flags;
      return withProject(project, 'read', async (call) => {
        const id = flags.run ?? (await score(call, { ...flags, languages: [speaker, listener] })).id;
        await work(call, { run: id, speaker, listener }, flags as Own, rest);
      });
    });
}

export function registerCellCommands(program: Command): void {
  const example = 'romance.kinword --speaker es --listener ro';
  forCell<{ limit: number; against?: string }>(
    define(program, 'explain <project>', 'List the word pairs behind a score.', `explain ${example}`)
      .option('--limit <n>', 'how many', positiveCount, 50)
      .option('--against <id>', 'list the pairs in which it differs from this run’s score, or from its "reverse"'),
    async (call, cell, { limit, against }) => {
      if (against) return printDifferences(call, cell, against, limit);
      const pairs = (await call('intelligibility.pairs', cell)).slice(0, limit);
      const rows = pairs.map((it) => [
        it.formA,
        it.formB,
        it.tokens,
        it.form,
        it.meaning,
        it.value,
        plain(it.contribution, 5),
      ]);
      print({ pairs }, () =>
        table([['word', 'relative', 'tokens', 'form', 'meaning', 'index', 'contribution'], ...rows]),
      );
    },
  );
  forCell<{ limit: number }>(
    define(program, 'learn <project>', 'List the frequent words that have no relative.', `learn ${example}`).option(
      '--limit <n>',
      'how many',
      positiveCount,
      100,
    ),
    async (call, cell, { limit }) => {
      const words = await call('intelligibility.gaps', { ...cell, limit });
      const rows = words.map(({ forms, translation, tokens, gain }) => [
        forms[0]!,
        translation,
        tokens,
        plain(gain, 5),
      ]);
      print({ words }, () => table([['word', 'usual translation', 'tokens', 'gain'], ...rows]));
    },
  );
  forCell(
    define(
      program,
      'read <project> <file>',
      'Score each sentence of a text for a listener.',
      `read ${example} story.txt`,
    ),
    async (call, cell, _, files) => {
      const reading = await call('intelligibility.read', {
        ...cell,
        text: await call('intelligibility.openText', { files }),
      });
      const line = (score: number | null, text: string) => `${plain(score, 3).padStart(5)}  ${text}`;
      const lines = reading.sentences.map(({ score, pieces }) => line(score, pieces.map(({ text }) => text).join('')));
      print(reading, () => [...lines, line(reading.score, '(the whole text)')].join('\n'));
    },
  );
}
