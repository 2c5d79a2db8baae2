import { Option, type Command } from 'commander';
import { ALIGN, type AlignedRow, type Correction } from '#core/contract/corpora.ts';
import { describeImport } from '#core/corpus/describe.ts';
import { corrected } from '#core/corpus/sentence-alignment/corrections.ts';
import { UserError } from '#core/errors.ts';
import { identifyLanguage, requireLanguage } from '#core/text/languages.ts';
import { count } from '#core/text/normalise.ts';
import { commaList, define, group, positiveCount, print, warnOfEncodings, withProject } from '../../support.ts';

/** Lines with their numbers. A bar parts the sentences of a cell. */
const linesOf = (rows: AlignedRow[], isShown: (index: number) => boolean) =>
  rows.flatMap(({ cells, doubtful }, i) => (isShown(i) ? { line: i + 1, doubtful, sentences: cells } : []));

const shown = (lines: ReturnType<typeof linesOf>, languages: string[]) =>
  lines
    .map(({ line, doubtful, sentences }) =>
      sentences.map((own, k) => `${line}${doubtful ? '?' : ''}\t${languages[k]}\t${own.join(' | ')}`).join('\n'),
    )
    .join('\n\n');

interface RealignOptions
  extends Partial<Record<'up' | 'down' | 'detach', string>>, Partial<Record<'join' | 'split' | 'confirm', boolean>> {
  line: number[];
}

function correctionsOf({ line: lines, ...options }: RealignOptions, languages: string[]): Correction[] {
  const [action, other] = (['up', 'down', 'detach', 'join', 'split', 'confirm'] as const).filter(
    (name) => options[name],
  );
  if (!action || other) throw new UserError('Give one of --up, --down, --detach, --join, --split and --confirm.');
  const known = languages.map(identifyLanguage);
  // From the last line back, so that no correction renumbers the lines of the next.
  return lines
    .toSorted((a, b) => b - a)
    .map((line) =>
      action === 'up' || action === 'down' || action === 'detach'
        ? { action, line, column: known.indexOf(requireLanguage(known, options[action]!)) }
        : { action, line },
    );
}

export function registerCorpora(program: Command): void {
  define(
    group(program, 'import'),
    'corpus <project> <files...>',
    'Import translations, a table, TMX, subtitles, ELAN, CoNLL-U, OPUS or CES XML, or documents.',
    'import corpus romance.kinword news.ro news.it --name news',
  )
    .requiredOption('--name <name>', 'what to call the corpus')
    .option('--languages <list>', 'the language of each file, column or tier, in order; - leaves one out', commaList)
    .addOption(
      new Option('--align [what]', 'align translations that do not match line by line: their sentences, or whole lines')
        .choices(ALIGN)
        .preset('sentences'),
    )
    .option('--encoding <name>', 'the encoding, where the guess is wrong')
    .option('--licence <text>', 'its licence, for reports')
    .option('--genre <name>', 'its genre, such as news')
    .option('--replace', 'let it take the place of a corpus with this name')
    .action(async (project: string, files: string[], options: { name: string; encoding?: string }) => {
      const result = await withProject(project, 'write', (call) => call('corpus.import', { files, ...options }));
      if (!options.encoding) warnOfEncodings(result.encodings);
      print(result, () =>
        [
          describeImport(result),
          ...(result.doubtful
            ? [`To see ${count(result.doubtful, 'doubtful place')}, use "kinword resources doubtful".`]
            : []),
          ...result.misaligned.map(
            ({ language, from, to }) =>
              `Lines ${from}–${to} look misaligned in ${language} and are no evidence of meaning.`,
          ),
          ...(result.misaligned.length && result.join === 'line' && files.length > 1
            ? ['To align the texts anew, import them with --align --replace.']
            : []),
        ].join('\n'),
      );
    });

  const resources = group(program, 'resources');
  define(
    resources,
    'doubtful <project> <corpus>',
    'Show the doubtful lines of an aligned corpus, marked ?, with the lines around them.',
    'resources doubtful romance.kinword novel',
  )
    .option('--all', 'show every line')
    .action(async (project: string, corpus: string, { all }: { all?: boolean }) => {
      const { languages, rows } = await withProject(project, 'read', (call) => call('corpus.alignment', { corpus }));
      const lines = linesOf(rows, (i) => all || [i - 1, i, i + 1].some((near) => rows[near]?.doubtful));
      print({ languages, lines }, () => shown(lines, languages) || 'No line is doubtful.');
    });

  define(
    resources,
    'realign <project> <corpus>',
    'Correct or confirm lines of an aligned corpus. Later lines may get other numbers, so work from the end.',
    'resources realign romance.kinword novel --line 12 --down it',
  )
    .requiredOption('--line <numbers>', 'the line, or several with commas', (text) =>
      commaList(text).map(positiveCount),
    )
    .option('--up <language>', 'move its first sentence in this language to the line before')
    .option('--down <language>', 'move its last sentence in this language to the line after')
    .option('--detach <language>', 'give its last sentence in this language a line of its own, with no translation')
    .option('--join', 'join it with the line after')
    .option('--split', 'move the last sentence of each language that has several to a new line')
    .option('--confirm', 'say that it is right')
    .action((project: string, corpus: string, options: RealignOptions) =>
      withProject(project, 'write', async (call) => {
        const { hash, languages, rows } = await call('corpus.alignment', { corpus });
        const corrections = correctionsOf(options, languages);
        const result = await call('corpus.correct', { corpus, hash, corrections });
        const lines = linesOf(
          corrections.reduce(corrected, rows),
          (i) => Math.abs(i + 1 - corrections.at(-1)!.line) <= 1,
        );
        print(
          { ...result, languages, lines },
          () => `${shown(lines, languages)}\n\nLeft to check: ${count(result.doubtful, 'doubtful place')}.`,
        );
      }),
    );
}
