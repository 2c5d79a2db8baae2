import type { Command } from 'commander';
import { EXPORT_FORMATS, type ExportFormat } from '#core/contract/data.ts';
import { identifyLanguage } from '#core/text/languages.ts';
import { describeBytes } from '#core/text/describe.ts';
import { count } from '#core/text/normalise.ts';
import {
  choice,
  commaList,
  define,
  group,
  print,
  warn,
  warnOfEncodings,
  withEngine,
  withProject,
} from '../../support.ts';
import { registerGlottolog } from './glottolog.ts';
import { registerLexicon } from './lexicon.ts';
import { registerResources } from './resources.ts';

export function register(program: Command): void {
  const importing = group(program, 'import', 'Import a lexicon, a corpus or other data.');
  registerLexicon(importing);
  registerResources(program);
  registerGlottolog(program);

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
