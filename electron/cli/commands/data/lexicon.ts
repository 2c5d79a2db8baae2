import { Option, type Command } from 'commander';
import { IMPORT_AS, type ImportAs, type LexiconOptions, type LexiconSummary } from '#core/contract/data.ts';
import { UserError } from '#core/errors.ts';
import { LAYOUTS } from '#core/formats/table/mapping.ts';
import { describeImport, nameLanguages } from '#core/text/describe.ts';
import { count } from '#core/text/normalise.ts';
import { assignments, commaList, common, define, print, table, warnOfEncodings, withProject } from '../../support.ts';

interface LexiconFlags extends LexiconOptions {
  as?: ImportAs;
  header: boolean;
  correct?: boolean;
  restore?: boolean;
  reviewer?: string;
  dryRun?: boolean;
}

function describeLexicon(summary: LexiconSummary, dryRun: boolean): string {
  const differences = summary.differences.map(({ subject, line, field, here, there, applied }) => [
    line,
    subject,
    field,
    here,
    there,
    applied ? 'corrected' : '',
  ]);
  return [
    `${dryRun ? 'Would add' : 'Added'} ${describeImport(summary)} (${nameLanguages(summary.languages) || 'no words'}).`,
    ...(summary.repeats ? [`${count(summary.repeats, 'pair')} repeated an earlier one.`] : []),
    ...summary.skipped.map(({ file, line, reason }) => `Skipped ${file}, line ${line}: ${reason}.`),
    ...(differences.length ? [table([['line', 'differs', 'field', 'project', 'file', ''], ...differences])] : []),
    ...(summary.differences.some(({ applied, field }) => !applied && field !== 'missing')
      ? ['Use --correct to take the file’s values.']
      : []),
  ].join('\n');
}

export function registerLexicon(importing: Command): void {
  define(
    importing,
    'lexicon <project> <files...>',
    'Import word lists, pairs, CLDF, LIFT, BibTeX or a review sheet.',
    'import lexicon romance.kinword pairs.csv --languages ro,it',
  )
    .option('--languages <list>', 'the languages of the word columns, left to right', commaList)
    .option('--columns <list>', 'field=header or language=header, where a column is not recognised', assignments)
    .addOption(
      new Option('--as <kind>', 'what the list holds (default: judgements; proposals if it has scores)').choices(
        IMPORT_AS,
      ),
    )
    .addOption(
      new Option('--layout <layout>', 'what a row is, where that is not recognised').choices(Object.keys(LAYOUTS)),
    )
    .option('--transposed', 'languages run down the side')
    .option('--no-header', 'the first row is data')
    .option('--sheet <name>', 'the sheet of a workbook')
    .option('--encoding <name>', 'the encoding, where the guess is wrong')
    .option('--correct', 'take the file’s values where it differs from an earlier import')
    .option('--restore', 'bring back words that were deleted by hand')
    .option('--reviewer <name>', 'who filled in a review sheet that names nobody')
    .option('--dry-run', 'only say what would change')
    .action(
      (
        project: string,
        files: string[],
        { as, header, correct, restore, reviewer, dryRun = false, ...options }: LexiconFlags,
      ) =>
        withProject(project, dryRun ? 'read' : 'write', async (call) => {
          const request = {
            files,
            as,
            correct,
            restore,
            reviewer: reviewer ?? common.annotator,
            options: { ...options, hasHeader: header ? undefined : false },
          };
          const summary: LexiconSummary & { problem?: string } = await call(
            dryRun ? 'lexicon.preview' : 'lexicon.import',
            request,
          );
          if (summary.problem) throw new UserError(summary.problem);
          if (!options.encoding) warnOfEncodings(summary.files.map(({ encoding }) => encoding));
          const read = summary.files.map(({ table, ...file }) => ({ ...file, layout: table?.mapping.layout }));
          print({ ...summary, files: read }, () => describeLexicon(summary, dryRun));
        }),
    );
}
