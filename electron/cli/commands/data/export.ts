import path from 'node:path';
import { Option, type Command } from 'commander';
import { EXPORT_FORMATS, NEXUS_LOANS, NEXUS_PROGRAMS, NEXUS_UNITS } from '#core/contract/exports.ts';
import type { Input } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { choice, commaList, define, print, warn, withProject } from '../../support.ts';

type Options = Input<'lexicon.losses'> & { out?: string; dryRun?: boolean };

/** The endings that no EDICTOR file has. */
const FORMAT_OF: Record<string, Options['format']> = {
  '.xlsx': 'xlsx',
  '.lift': 'lift',
  '.nex': 'nexus',
  '.nexus': 'nexus',
  '.zip': 'cldf',
};

export function registerExport(program: Command): void {
  define(
    program,
    'export <project>',
    'Write the lexicon, or a review sheet, to a file. It first says what the format cannot hold.',
    'export romance.kinword --format cldf --out romance-cldf',
  )
    .addOption(choice('--format <format>', 'the format, where the ending of --out does not say', EXPORT_FORMATS))
    .option('--out <path>', 'the file; for CLDF a folder or a .zip')
    .option('--languages <list>', 'only these languages', commaList)
    .option('--dry-run', 'only say what the format cannot hold')
    .addOption(new Option('--for <program>', 'NEXUS: the program that will read it').choices(NEXUS_PROGRAMS))
    .addOption(
      new Option('--unit <unit>', 'NEXUS: sets of words or of morphemes; by default, whichever codes more').choices(
        NEXUS_UNITS,
      ),
    )
    .addOption(
      new Option(
        '--loans <as>',
        'NEXUS: leave loans out (the default), give each its own character, or count them as cognate',
      ).choices(NEXUS_LOANS),
    )
    .option('--doubtful', 'NEXUS: count doubtful links as certain')
    .action(async (project: string, { out, dryRun, ...chosen }: Options, command: Command) => {
      if (out && command.getOptionValueSource('format') === 'default')
        chosen.format = FORMAT_OF[path.extname(out).toLowerCase()] ?? chosen.format;
      if (!out && !dryRun) throw new UserError('Say where to write it, with --out.');
      const misplaced =
        chosen.format !== 'nexus' && ['for', 'unit', 'loans', 'doubtful'].find((name) => name in chosen);
      if (misplaced) throw new UserError(`--${misplaced} is for --format nexus only.`);
      await withProject(project, 'read', async (call) => {
        const losses = await call('lexicon.losses', chosen);
        const said = ['The export will not hold:', ...losses.map(({ text }) => `- ${text}`)].join('\n');
        if (dryRun || !out)
          return print({ ...chosen, losses }, () => (losses.length ? said : 'The export will hold the whole lexicon.'));
        if (losses.length) warn(said);
        await call('lexicon.export', { out, ...chosen });
        print({ ...chosen, out, losses }, () => `Wrote ${out}.`);
      });
    });
}
