import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import * as curation from './commands/curation/edits.ts';
import * as density from './commands/density.ts';
import * as diagnostics from './commands/diagnostics.ts';
import * as divergence from './commands/divergence.ts';
import * as data from './commands/data/index.ts';
import * as list from './list.ts';
import * as models from './commands/models.ts';
import * as project from './commands/project.ts';
import * as reports from './commands/reports.ts';
import * as runs from './commands/runs.ts';
import * as review from './commands/curation/review.ts';
import * as comprehension from './commands/comprehension/stimuli.ts';
import * as intelligibility from './commands/intelligibility/scores.ts';
import * as proposals from './commands/proposals.ts';
import * as languageModels from './commands/language-models.ts';
import * as sounds from './commands/sounds.ts';
import * as team from './commands/team.ts';
import { common } from './support.ts';

export const program = new Command('kinword')
  .description(manifest.description)
  .version(manifest.version)
  .option('--json', 'print the result as one JSON value')
  .option('--annotator <name>', 'who makes the changes (default: the name given in the window, or your login)')
  .configureHelp({ showGlobalOptions: true })
  .showSuggestionAfterError(false)
  .hook('preAction', () => void Object.assign(common, program.opts()));

// `list` comes last, since other features add to what it can show.
const features = [
  project,
  data,
  review,
  curation,
  team,
  proposals,
  sounds,
  intelligibility,
  divergence,
  comprehension,
  languageModels,
  density,
  runs,
  reports,
  models,
  diagnostics,
  list,
];
for (const feature of features) feature.register(program);
