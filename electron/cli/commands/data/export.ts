import type { Command } from 'commander';
import { EXPORT_FORMATS, type ExportFormat } from '#core/contract/exports.ts';
import { choice, commaList, define, print, withProject } from '../../support.ts';

export function registerExport(program: Command): void {
  define(
    program,
    'export <project>',
    'Write the lexicon, or a review sheet, to a file.',
    'export romance.kinword --format cldf --out romance-cldf',
  )
    .addOption(choice('--format <format>', 'the format', EXPORT_FORMATS))
    .requiredOption('--out <path>', 'the file; for CLDF a folder or a .zip')
    .option('--languages <list>', 'only these languages', commaList)
    .action(async (project: string, options: { format: ExportFormat; out: string }) => {
      await withProject(project, 'read', (call) => call('lexicon.export', options));
      print(options, () => `Wrote ${options.out}.`);
    });
}
