import type { Command } from 'commander';
import fs from 'node:fs';
import { DEFAULT_MODEL } from '#core/contract/models.ts';
import { describeBytes } from '#core/text/describe.ts';
import { count } from '#core/text/normalise.ts';
import { define, group, print, table, warn, withEngine, withProject } from '../support.ts';
import { registerCuda } from './models/cuda.ts';
import { registerStorage } from './models/storage.ts';

export function register(program: Command): void {
  registerStorage(program);
  const models = group(program, 'models', 'List, add and remove neural models.');
  registerCuda(models);
  define(models, 'list', 'List the models on this computer.', 'models list').action(async () => {
    const all = await withEngine((call) => call('models.list', {}));
    const rows = all.map(({ name, kind, bytes, licence, isDefault }) => [
      kind,
      describeBytes(bytes),
      licence,
      isDefault ? `${name} (default)` : name,
    ]);
    print({ models: all }, () =>
      all.length
        ? table([['kind', 'size', 'licence', 'name'], ...rows])
        : 'No model is installed. For the recommended one, run: kinword models add default',
    );
  });

  define(
    models,
    'add <name>',
    'Download a model from the Hugging Face hub, or add a folder. "default" is the recommended encoder.',
    'models add default',
  )
    .option('--dry-run', 'only show its size and licence')
    .action((name: string, { dryRun }: { dryRun?: boolean }) =>
      withEngine(async (call) => {
        const isPath = name !== 'default' && (fs.existsSync(name) || /^(\.{0,2}[\\/]|[a-z]:)/i.test(name));
        const wanted = name === 'default' ? DEFAULT_MODEL.name : name;
        const known = (await call('models.list', {})).find((model) => model.name === wanted);
        if (known && !isPath) return print(known, () => `${known.name} is already installed.`);
        if (!isPath) {
          const offer = await call('models.inspect', { name });
          const terms = `${offer.name}: ${describeBytes(offer.bytes)}. Licence: ${offer.licence}.`;
          if (dryRun) return print(offer, () => terms);
          warn(terms);
        } else if (dryRun) return print({ name }, () => `${name} would be used where it lies.`);
        const model = await (isPath ? call('models.addFolder', { files: [name] }) : call('models.download', { name }));
        print(model, () => `Added ${model.name}.`);
      }),
    );

  define(
    models,
    'remove <name>',
    'Delete a downloaded model, or forget an added folder.',
    'models remove LaBSE',
  ).action(async (name: string) => {
    await withEngine((call) => call('models.remove', { name }));
    print({ removed: name }, () => `Removed ${name}.`);
  });

  define(
    models,
    'check [name]',
    'Try a model on each device, and give its speed there or the reason why it cannot be used.',
    'models check',
  ).action(async (name: string = 'default') => {
    const report = await withEngine((call) => call('models.check', { name }));
    const speed = (words: number) => `about ${count(words, 'word')} a second`;
    const lines = report.devices.map(({ device, wordsPerSecond, reason, cure }) =>
      [`  ${device}:`, wordsPerSecond !== null && `${speed(wordsPerSecond)}.`, reason, cure].filter(Boolean).join(' '),
    );
    print(report, () =>
      [`Runs on ${report.provider} in ${report.precision}, at ${speed(report.wordsPerSecond)}.`, ...lines].join('\n'),
    );
  });

  define(
    group(program, 'import'),
    'vectors <project> <file>',
    'Import aligned word vectors (.vec, or gzipped) for one language.',
    'import vectors romance.kinword wiki.it.align.vec --language it',
  )
    .requiredOption('--language <language>', 'the language of the words')
    .option('--encoding <name>', 'the encoding, where the guess is wrong')
    .action(async (project: string, file: string, options: { language: string; encoding?: string }) => {
      const result = await withProject(project, 'write', (call) =>
        call('vectors.import', { files: [file], ...options }),
      );
      if (result.missing) warn(`The header promises ${count(result.missing, 'more word')}: the file may be cut short.`);
      print(result, () => `Imported ${count(result.words, 'vector')} of ${result.dimensions} dimensions.`);
    });
}
