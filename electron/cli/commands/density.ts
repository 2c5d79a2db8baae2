import path from 'node:path';
import type { Command } from 'commander';
import { METHOD_NAMES, METHODS, type Efficiency, type Method, type ScoredSentence } from '#core/density/run.ts';
import type { Call, Output } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { identifyLanguage } from '#core/text/languages.ts';
import { count } from '#core/text/normalise.ts';
import { percent, plain, whole } from '#core/text/numbers.ts';
import { choice, commaList, common, define, numeric, print, table, warn, withEngine, withProject } from '../support.ts';

interface SourceFlags {
  corpus?: string;
  genre?: string;
  builtIn?: boolean;
  save?: boolean;
}

interface DensityFlags extends SourceFlags {
  language?: string;
  method: Method;
  project?: string;
  model?: string;
  encoding?: string;
}

const withSource = (command: Command) =>
  command
    .option('--corpus <name>', 'the corpus to use (default: all of the project’s)')
    .option('--genre <name>', 'use the corpora of this genre')
    .option('--built-in', 'use the Universal Declaration of Human Rights, as with no project')
    .option('--save', 'keep the result in the project, for reports');

const sourceOf = ({ corpus, genre, builtIn }: SourceFlags) => ({ corpus, genre, builtIn });

const NO_VOICE = 'This language has no voice, so its syllables were estimated from its letters.';
const REPLACED = 'This replaces the result that was kept under the same title. "kinword undo" brings that back.';

async function printDensity(density: Output<'density.analyse'>): Promise<void> {
  const { describeReference, extremesOf, isDoubtful } = await import('#core/density/summary.ts');
  const { method, score, percentile, syllables, words, sentences, reference } = density;
  const { densest, loosest } = extremesOf(sentences, 3);
  const list = (title: string, items: ScoredSentence[]) =>
    items.length ? ['', title, ...items.map(({ score, text }) => `${plain(score).padStart(6)}  ${text}`)] : [];
  if (density.warning) warn(density.warning);
  if (density.replaced) warn(REPLACED);
  if (density.counting === 'letters') warn(NO_VOICE);
  if (common.json && isDoubtful(reference)) warn(describeReference(reference));
  print(density, () =>
    [
      `${identifyLanguage(density.language).name}: ${count(syllables, 'syllable')}, ${count(words, 'word')}, ${count(sentences.length, 'sentence')}.`,
      `${METHOD_NAMES[method]}: ${plain(score, 3)}${method === 'shannon' ? ' nats a character' : ''}, denser than ${percent(percentile)} of the reference.`,
      describeReference(reference),
      ...list('Densest:', densest),
      ...list('Least dense:', loosest),
    ].join('\n'),
  );
}

function describeEfficiency({ languages, lines, totalLines, base }: Efficiency): string {
  const header = [
    'language',
    'syllables',
    `÷ ${base}`,
    'low',
    'high',
    'published',
    'Coupé',
    'characters',
    'words',
    'sentences',
  ];
  const rows = languages.map(({ language, syllables, published, coupe, characters, words, sentences }) => [
    ...[language, syllables.total, syllables.ratio, syllables.low, syllables.high, published, coupe],
    ...[characters.total, words.total, sentences.total],
  ]);
  return `${table([header, ...rows])}\nOver ${whole(lines)} of ${count(totalLines, 'line')}.`;
}

export function register(program: Command): void {
  define(
    program,
    'syllables <file>',
    'Count the syllables of each line of a file.',
    'syllables words.txt --language fr',
  )
    .requiredOption('--language <language>', 'the language of the words')
    .option('--encoding <name>', 'the file’s encoding, if it is guessed wrong')
    .action((file: string, flags: { language: string; encoding?: string }) =>
      withEngine(async (call) => {
        const result = await call('density.syllables', { files: [file], ...flags });
        if (result.counting === 'letters') warn(NO_VOICE);
        const rows = result.words.map(({ word, syllables, baseline }) => [word, syllables, baseline]);
        print(result, () => table([['word', 'syllables', 'letter rules'], ...rows]));
      }),
    );

  withSource(
    define(
      program,
      'density <file>',
      'Measure how much a text says per syllable.',
      'density essay.txt --language en --project p.kinword',
    ),
  )
    .option('--language <language>', 'the language of the text (default: found from the text)')
    .addOption(choice('--method <method>', 'the measure', METHODS))
    .option('--project <file>', 'the project whose corpora are the reference')
    .option('--model <name>', 'the encoder for --method vectors, in place of imported vectors or the default one')
    .option('--encoding <name>', 'the file’s encoding, if it is guessed wrong')
    .action((file: string, { project, language, method, model, encoding, ...flags }: DensityFlags) => {
      if (!project && (flags.corpus || flags.genre || flags.save))
        throw new UserError('--corpus, --genre and --save need --project.');
      const work = async (call: Call) => {
        const text = await call('density.open', { files: [file], encoding });
        const keep = flags.save ? path.parse(file).name : '';
        await printDensity(
          await call('density.analyse', { text, language, method, model, keep, source: sourceOf(flags) }),
        );
      };
      return project ? withProject(project, flags.save ? 'write' : 'read', work) : withEngine(work);
    });

  withSource(
    define(
      program,
      'efficiency <project>',
      'Compare what languages spend on the same content.',
      'efficiency p.kinword --corpus europarl',
    ),
  )
    .option('--languages <list>', 'compare only these', commaList)
    .option('--base <language>', 'the language that ratios are to (default: English, or the first)')
    .option('--shortest <characters>', 'leave out shorter lines; the published study used 100', numeric)
    .action(
      (
        project: string,
        {
          languages,
          base,
          shortest,
          ...flags
        }: SourceFlags & { languages?: string[]; base?: string; shortest?: number },
      ) =>
        withProject(project, flags.save ? 'write' : 'read', async (call) => {
          const result = await call('density.efficiency', {
            source: sourceOf(flags),
            languages,
            base,
            shortest,
            keep: flags.save,
          });
          if (result.replaced) warn(REPLACED);
          print(result, () => describeEfficiency(result));
        }),
    );
}
