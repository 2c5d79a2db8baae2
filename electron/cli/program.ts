import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { common } from './support.ts';

// `list` comes last, since other features add to what it can show.
const FEATURES: (() => Promise<{ register(program: Command): void }>)[] = [
  () => import('./commands/project.ts'),
  () => import('./commands/data/index.ts'),
  () => import('./commands/curation/review.ts'),
  () => import('./commands/curation/edits.ts'),
  () => import('./commands/team.ts'),
  () => import('./commands/proposals.ts'),
  () => import('./commands/sounds.ts'),
  () => import('./commands/intelligibility/scores.ts'),
  () => import('./commands/divergence.ts'),
  () => import('./commands/comprehension/stimuli.ts'),
  () => import('./commands/language-models.ts'),
  () => import('./commands/density.ts'),
  () => import('./commands/comparison/index.ts'),
  () => import('./commands/runs.ts'),
  () => import('./commands/reports.ts'),
  () => import('./commands/models.ts'),
  () => import('./commands/diagnostics.ts'),
  () => import('./list.ts'),
];

/** Whether the first words name a command that is no group of others. */
function isCommand(parent: Command, [word, ...rest]: string[]): boolean {
  const command = parent.commands.find((command) => command.name() === word);
  return command !== undefined && (!command.commands.length || isCommand(command, rest));
}

/** The program that runs these arguments. To start quickly, it stops loading features once it has their command. */
export async function programFor(args: string[]): Promise<Command> {
  const program = new Command('kinword')
    .description(manifest.description)
    .version(manifest.version)
    .option('--json', 'print the result as one JSON value')
    .option('--annotator <name>', 'who makes the changes (default: the name given in the window, or your login)')
    .configureHelp({ showGlobalOptions: true })
    .showSuggestionAfterError(false)
    .hook('preAction', () => void Object.assign(common, program.opts()));
  for (const load of FEATURES) {
    (await load()).register(program);
    if (isCommand(program, args)) break;
  }
  return program;
}
