import path from 'node:path';
import type { Command } from 'commander';
import {
  METHOD_NAMES,
  METHODS,
  type Density,
  type Efficiency,
  type Method,
  type ScoredSentence,
} from '#core/density/run.ts';
import type { Call, Output } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { identifyLanguage } from '#core/text/languages.ts';
import { count } from '#core/text/normalise.ts';
import { percent, plain, whole } from '#core/text/numbers.ts';
import { choice, commaList, common, define, numeric, print, table, warn, withEngine, withProject } from '../support.ts';

interface ReferenceFlags {
  corpus?: string;
  genre?: string;
  builtIn?: boolean;
  save?: boolean;
}

interface DensityFlags extends ReferenceFlags {
  language?: string;
  method: Method;
  project?: string;
  model?: string;
  encoding?: string;
}

const withReference = (command: Command) =>
  command
    .option('--corpus <name>', 'the corpus to use (default: all of the project’s)')
    .option('--genre <name>', 'use the corpora of this genre')
    .option('--built-in', 'use the Universal Declaration of Human Rights, as with no project');

const withSaving = (command: Command) =>
  withReference(command).option('--save', 'keep the result in the project, for reports');

const referenceOf = ({ corpus, genre, builtIn }: ReferenceFlags) => ({ corpus, genre, builtIn });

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

interface TextsFlags extends ReferenceFlags {
  languages?: string[];
  methods: Method[];
  translation?: boolean;
}

async function compareTexts(call: Call, files: string[], { languages, methods, translation, ...flags }: TextsFlags) {
  if (translation && files.length !== 2) throw new UserError('--translation takes two files.');
  if (languages && languages.length !== files.length) throw new UserError('--languages takes one for each file.');
  const { comparePassage, measureAgreement, syllablesByParagraph } = await import('#core/density/comparison.ts');
  const results: Partial<Record<Method, Density>>[] = files.map(() => ({}));
  for (const [i, file] of files.entries()) {
    const request = {
      text: await call('density.open', { files: [file] }),
      language: languages?.[i],
      source: referenceOf(flags),
    };
    for (const method of methods) results[i]![method] = await call('density.analyse', { ...request, method });
  }
  const first = results.map((own) => own[methods[0]!]!);
  const texts = first.map(({ language, syllables, warning }, i) => {
    if (warning) warn(`${files[i]}: ${warning}`);
    const percentiles = Object.fromEntries(methods.map((method) => [method, results[i]![method]!.percentile]));
    return { file: files[i]!, language, syllables, percentiles };
  });
  const [source, target] = first.map(syllablesByParagraph);
  const aligned = translation ? await call('density.align', { source: source!, target: target! }) : [];
  const passages = aligned.map((passage) => comparePassage(first[0]!, first[1]!, passage));
  const agreement = measureAgreement(results, methods);
  const rows = texts.map(({ file, language, syllables, percentiles }) => [
    file,
    language,
    syllables,
    ...Object.values(percentiles),
  ]);
  print({ texts, agreement, passages }, () =>
    [
      table([['text', 'language', 'syllables', ...methods.map((method) => `${method} percentile`)], ...rows]),
      ...agreement.map(({ name, r, n }) => `${name}: Spearman ${plain(r)} over ${count(n, 'sentence')}.`),
      ...passages.map(
        ({ gain, text, translated }) => `\n${plain(gain, 1).padStart(6)}  ${text}\n        ${translated}`,
      ),
    ].join('\n'),
  );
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

  withSaving(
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
          await call('density.analyse', { text, language, method, model, keep, source: referenceOf(flags) }),
        );
      };
      return project ? withProject(project, flags.save ? 'write' : 'read', work) : withEngine(work);
    });

  withReference(
    define(
      program,
      'texts <files...>',
      'Compare texts under several density measures.',
      'texts story.en.txt story.es.txt --translation',
    ),
  )
    .option('--languages <list>', 'the language of each file (default: found from the text)', commaList)
    .option('--methods <list>', `from: ${METHODS.join(', ')}`, commaList, ['forest', 'shannon'])
    .option('--project <file>', 'the project whose corpora are the reference')
    .option('--translation', 'pair the passages of two texts, of which the second translates the first')
    .action((files: string[], { project, ...flags }: TextsFlags & { project?: string }) => {
      if (!project && (flags.corpus || flags.genre)) throw new UserError('--corpus and --genre need --project.');
      const work = (call: Call) => compareTexts(call, files, flags);
      return project ? withProject(project, 'read', work) : withEngine(work);
    });

  withSaving(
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
        }: ReferenceFlags & { languages?: string[]; base?: string; shortest?: number },
      ) =>
        withProject(project, flags.save ? 'write' : 'read', async (call) => {
          const result = await call('density.efficiency', {
            source: referenceOf(flags),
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
