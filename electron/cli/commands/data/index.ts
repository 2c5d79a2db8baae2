import type { Command } from 'commander';
import { identifyLanguage } from '#core/text/languages.ts';
import { describeBytes } from '#core/text/describe.ts';
import { commaList, define, group, print, warn, withEngine } from '../../support.ts';
import { registerCorpora } from './corpora.ts';
import { registerExport } from './export.ts';
import { registerGlottolog } from './glottolog.ts';
import { registerLexicon } from './lexicon.ts';
import { registerResources } from './resources.ts';

export function register(program: Command): void {
  const importing = group(program, 'import', 'Import a lexicon, a corpus or other data.');
  registerLexicon(importing);
  registerResources(program);
  registerCorpora(program);
  registerGlottolog(program);
  registerExport(program);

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
