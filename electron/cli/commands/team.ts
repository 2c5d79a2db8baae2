import { type Command } from 'commander';
import { BOTH, CURRENT, type ConflictSide } from '#core/contract/team.ts';
import { UserError } from '#core/errors.ts';
import { kind, KINDS, type Kind } from '../names.ts';
import { change, define, print, table, when, withProject } from '../support.ts';

export function register(program: Command): void {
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
    'Settle a conflict, by its number in the list, for one side: 1, 2 or an annotator. "both" keeps all the texts, and "current" keeps a concept as it is grouped now.',
    'resolve romance.kinword 1 Ana',
  ).action((project: string, number: string, side: string) =>
    change(project, async (call) => {
      const conflict = (await call('conflicts.list', {}))[Number(number) - 1];
      const isMeant = ({ annotator }: ConflictSide, i: number) =>
        [String(i + 1), annotator, ...annotator.split(' and ')].includes(side);
      const [chosen, rival] = conflict?.sides.filter(isMeant) ?? [];
      if (rival) throw new UserError(`Several sides of conflict ${number} are by ${side}. Give the side’s number.`);
      const key =
        chosen?.key ?? ((side === BOTH && conflict?.joinable) || (side === CURRENT && conflict?.coding) ? side : '');
      if (!conflict || !key) throw new UserError(`There is no conflict ${number} with a side "${side}".`);
      return call('conflicts.resolve', { table: conflict.table, id: conflict.id, field: conflict.field, key });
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
