import { Option, type Command } from 'commander';
import {
  IMPORT_AS,
  type ImportAs,
  type LexiconOptions,
  type LexiconSummary,
  type ReadFile,
} from '#core/contract/data.ts';
import { UserError } from '#core/errors.ts';
import { quoted } from '#core/formats/notes.ts';
import { LAYOUTS, ROLES } from '#core/formats/table/mapping.ts';
import { describeImport, nameLanguages } from '#core/text/describe.ts';
import { count } from '#core/text/normalise.ts';
import {
  assignments,
  commaList,
  common,
  define,
  positiveCount,
  print,
  warnOfEncodings,
  withProject,
} from '../../support.ts';

interface LexiconFlags extends Omit<LexiconOptions, 'confirmed'> {
  as?: ImportAs;
  header: boolean;
  confirm?: boolean;
  correct?: boolean;
  take?: string[];
  restore?: boolean;
  reviewer?: string;
  dryRun?: boolean;
}

/** Says what each column of a table was read as. */
function describeTable({ name, table }: ReadFile): string[] {
  if (!table) return [];
  const { layout, transposed, columns } = table.mapping;
  const byRole = Map.groupBy(columns.keys(), (i) => columns[i]!.role);
  const header = (i: number) => table.headers[i] || `column ${i + 1}`;
  return [
    `${name}${table.sheets.length > 1 ? `, sheet ${table.sheet}` : ''}: ${LAYOUTS[layout].toLowerCase()}${transposed ? ', after turning the table round' : ''}.`,
    ...[...byRole].map(([role, own]) => `  ${ROLES[role][0]}: ${quoted(own.map(header))}`),
  ];
}

function describeCodings(codings: LexiconSummary['codings']): string[] {
  const names = (chosen: boolean) =>
    quoted(codings.filter((coding) => coding.chosen === chosen).map(({ name }) => name));
  return codings.every(({ chosen }) => chosen)
    ? []
    : [
        `The file codes its words in several ways. The sets are those of ${names(true)}; --coding takes ${names(false)} instead.`,
      ];
}

/** A long list of skipped rows would bury the rest; --json has them all. */
const MOST_SKIPPED = 50;

function describeLexicon(summary: LexiconSummary, dryRun: boolean): string {
  const { skipped, differences } = summary;
  return [
    ...summary.files.flatMap(describeTable),
    ...summary.notes,
    ...describeCodings(summary.codings),
    ...summary.questions.map((question) => `Please check: ${question}`),
    `${dryRun ? 'Would add' : 'Added'} ${describeImport(summary)}${summary.languages.length ? ` (${nameLanguages(summary.languages)})` : ''}.`,
    ...(summary.repeats ? [`${count(summary.repeats, 'pair')} repeated an earlier one.`] : []),
    ...skipped.slice(0, MOST_SKIPPED).map(({ file, line, reason }) => `Skipped ${file}, line ${line}: ${reason}.`),
    ...(skipped.length > MOST_SKIPPED
      ? [`Skipped ${count(skipped.length - MOST_SKIPPED, 'more row')}; --json lists them all.`]
      : []),
    ...differences.map(({ line, sentence, applied, byHand, key }) =>
      [line && `Line ${line}:`, sentence, applied ? 'Corrected.' : byHand && `(--take ${key})`]
        .filter(Boolean)
        .join(' '),
    ),
    ...(differences.some(({ applied, byHand, field }) => !applied && !byHand && field !== 'missing')
      ? ['Use --correct to take the file’s values.']
      : []),
  ].join('\n');
}

export function registerLexicon(importing: Command): void {
  define(
    importing,
    'lexicon <project> <files...>',
    'Import word lists, pairs, CLDF, LIFT, Toolbox, Wiktionary extracts, BibTeX or a review sheet.',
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
    .option('--no-transposed', 'languages run along the top')
    .option('--no-header', 'the first row is data')
    .option('--header-rows <number>', 'how many rows the header takes, where that is not recognised', positiveCount)
    .option('--sheet <name>', 'only this sheet of a workbook')
    .option(
      '--coding <name>',
      'which of several codings of the same words gives the sets; "both" takes COGID and COGIDS',
    )
    .option('--confirm', 'import the table as it is read, in spite of doubts')
    .option('--encoding <name>', 'the encoding, where the guess is wrong')
    .option('--correct', 'take the file’s values where it differs from an earlier import')
    .option(
      '--take <keys>',
      'take the file’s values for these differences only, even over a change made by hand',
      commaList,
    )
    .option('--restore', 'bring back words that were deleted by hand')
    .option('--reviewer <name>', 'who filled in a review sheet that names nobody')
    .option('--dry-run', 'only say what would change')
    .action(
      (
        project: string,
        files: string[],
        { as, header, confirm, correct, take, restore, reviewer, dryRun = false, ...options }: LexiconFlags,
      ) =>
        withProject(project, dryRun ? 'read' : 'write', async (call) => {
          const request = {
            files,
            as,
            correct: take ?? correct,
            restore,
            reviewer: reviewer ?? common.annotator,
            options: { ...options, confirmed: confirm, hasHeader: header ? undefined : false },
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
