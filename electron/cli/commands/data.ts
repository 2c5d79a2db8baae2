import { Option, type Command } from 'commander';
import {
  EXPORT_FORMATS,
  IMPORT_AS,
  type ExportFormat,
  type ImportAs,
  type LexiconOptions,
  type LexiconSummary,
} from '#core/contract/data.ts';
import { UserError } from '#core/errors.ts';
import { LAYOUTS } from '#core/formats/table/mapping.ts';
import { identifyLanguage } from '#core/text/languages.ts';
import { describeBytes, describeImport, nameLanguages } from '#core/text/describe.ts';
import { count } from '#core/text/normalise.ts';
import {
  assignments,
  choice,
  commaList,
  common,
  define,
  group,
  print,
  table,
  warn,
  warnOfEncodings,
  withEngine,
  withProject,
} from '../support.ts';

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

export function register(program: Command): void {
  const importing = group(program, 'import', 'Import a lexicon, a corpus or other data.');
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

  define(
    importing,
    'corpus <project> <files...>',
    'Import line-aligned files, a table, TMX, CoNLL-U or plain text.',
    'import corpus romance.kinword news.ro news.it --name news',
  )
    .requiredOption('--name <name>', 'what to call the corpus')
    .option('--languages <list>', 'the language of each file or column, in order; - leaves one out', commaList)
    .option('--encoding <name>', 'the encoding, where the guess is wrong')
    .option('--licence <text>', 'its licence, for reports')
    .option('--genre <name>', 'its genre, such as news')
    .option('--replace', 'let it take the place of a corpus with this name')
    .action(async (project: string, files: string[], options: { name: string; encoding?: string }) => {
      const result = await withProject(project, 'write', (call) => call('corpus.import', { files, ...options }));
      if (!options.encoding) warnOfEncodings(result.encodings);
      print(result, () =>
        [
          `Imported ${count(result.sentences, 'line')} in ${result.languages.join(', ')}.`,
          ...result.misaligned.map(
            ({ language, from, to }) =>
              `Lines ${from}–${to} look misaligned in ${language} and are no evidence of meaning.`,
          ),
        ].join('\n'),
      );
    });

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

  define(
    program,
    'catalogue [entry]',
    'List public resources, or show one’s licence and size and download it.',
    'catalogue ntrex --languages ro,it --download --out ntrex',
  )
    .option('--languages <list>', 'the languages to get', commaList)
    .option('--download', 'download it, or resume')
    .option('--out <folder>', 'where the files go')
    .action(
      (
        entry: string | undefined,
        { languages = [], download, out }: { languages?: string[]; download?: boolean; out?: string },
      ) =>
        withEngine(async (call) => {
          const entries = await call('catalogue.list', {});
          if (!entry)
            return print({ entries }, () =>
              entries
                .map(({ id, name, licence, description }) => `${id}: ${name} (${licence})\n  ${description}`)
                .join('\n'),
            );
          const chosen = { entry, parts: languages.map((label) => identifyLanguage(label).tag) };
          const bytes = await call('catalogue.size', chosen);
          const { name, licence } = entries.find(({ id }) => id === entry)!;
          const terms = `${name}: ${bytes === null ? 'size not stated' : describeBytes(bytes)}. Licence: ${licence}.`;
          if (!download) return print({ name, licence, bytes }, () => `${terms} Add --download to get it.`);
          warn(terms);
          const { files } = await call('catalogue.download', { ...chosen, out });
          print({ name, licence, bytes, files }, () => files.join('\n'));
        }),
    );
}
