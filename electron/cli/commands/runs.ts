import { Option, type Command } from 'commander';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { INTELLIGIBILITY_RUN } from '#core/intelligibility/index.ts';
import { describeInput, describeMissing, runLabel, type RunSummary } from '#core/runs/index.ts';
import { define, print, when, withProject } from '../support.ts';
import { describeScores } from './intelligibility/scores.ts';

interface Flags {
  kind?: string;
  show?: string;
  repeat?: string;
  rename?: string;
  name?: string;
  remove?: string;
}

const line = (run: RunSummary) =>
  `${run.id}  ${when(run.time)}  ${runLabel(run)}${run.stale ? '  (stale)' : ''}${describeMissing(run) && '  (incomplete)'}`;

const account = (run: RunSummary) =>
  [
    [line(run), ...(run.name ? [run.title] : []), ...run.changes, describeMissing(run)].filter(Boolean).join('\n'),
    run.method.text.join(' '),
    run.used.map(describeInput).join('\n'),
    run.method.references.join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');

/** Without a kind, `runs` in the JSON has the intelligibility runs with their scores, and `otherRuns` the rest. */
async function list(call: Call, kind = ''): Promise<void> {
  const all = await call('runs.list', { kind });
  const scored = !kind || kind === INTELLIGIBILITY_RUN.kind ? await call('intelligibility.runs', {}) : undefined;
  const otherRuns = scored ? all.filter(({ id }) => !scored.some((run) => run.id === id)) : [];
  print({ runs: scored ?? all, otherRuns }, () => all.map(line).join('\n') || 'There are no runs yet.');
}

export function register(program: Command): void {
  const action = (flags: string, description: string) => {
    const option = new Option(flags, description);
    return option.conflicts(['show', 'repeat', 'rename', 'remove'].filter((name) => name !== option.name()));
  };
  define(
    program,
    'runs <project>',
    'List, show, name, repeat or remove saved results.',
    'runs romance.kinword --show ID',
  )
    .option('--kind <analysis>', 'list only one kind, such as intelligibility, divergence or density')
    .addOption(action('--show <id>', 'show a run’s method and inputs and, with --json, its figures'))
    .addOption(action('--repeat <id>', 'work an intelligibility run out again from the words and options kept with it'))
    .addOption(action('--rename <id>', 'give a run the name in --name; reports show the runs that have one'))
    .option('--name <name>', 'with --rename; an empty name takes the name away')
    .addOption(action('--remove <id>', 'remove a run'))
    .action((project: string, { kind, show, repeat, rename, name, remove }: Flags) => {
      if ((rename === undefined) !== (name === undefined)) throw new UserError('--rename and --name go together.');
      return withProject(project, remove || rename ? 'write' : 'read', async (call) => {
        if (show) {
          const run = await call('runs.show', { id: show });
          return print(run, () => account(run));
        }
        if (repeat) {
          const { kind } = await call('runs.show', { id: repeat });
          if (kind !== INTELLIGIBILITY_RUN.kind)
            throw new UserError(
              `Only intelligibility runs keep their words and can be repeated. This is a ${kind} run.`,
            );
          const run = await call('intelligibility.repeat', { run: repeat });
          return print(run, () => `${describeScores(run)}\n\nThe numbers ${run.same ? 'are the same' : 'differ'}.`);
        }
        if (rename) await call('runs.rename', { id: rename, name: name ?? '' });
        if (remove) await call('runs.remove', { id: remove });
        await list(call, kind);
      });
    });
}
