import type { Command } from 'commander';
import type { Call, Input } from '#core/contract/index.ts';
import { UNIT_NAMES } from '#core/contract/language-models.ts';
import { UserError } from '#core/errors.ts';
import type { Perplexity, ScoredSentence, Unit } from '#core/language-models/model.ts';
import { KINDS, PRESETS, SIZE_LABELS, type Kind, type Preset, type Sizes } from '#core/language-models/training.ts';
import { count } from '#core/text/normalise.ts';
import { plain } from '#core/text/numbers.ts';
import { choice, define, group, numeric, print, table, withEngine, withProject } from '../support.ts';

interface TextOptions {
  encoding?: string;
  pretokenised?: boolean;
}

interface TrainOptions extends TextOptions, Partial<Sizes> {
  kind: Kind;
  order?: number;
  characters?: boolean;
  preset: Preset;
  heldOut?: string;
  out?: string;
  name?: string;
}

interface ScoreOptions extends TextOptions {
  model: string;
  unit: Unit;
  reader?: string;
  letters?: string;
  project?: string;
  pieces?: boolean;
  startToken: boolean;
}

const MODEL = ['--model <model>', 'an ARPA file, a model folder or an installed model'] as const;

const readsText = (command: Command) =>
  command
    .option('--pretokenised', 'split at spaces only, and keep case and punctuation as they are')
    .option('--encoding <name>', "the text's encoding (default: guessed)");

const describePerplexity = ({ perplexity, knownPerplexity, wordPerplexity, tokens, unknown, unscored }: Perplexity) =>
  `Perplexity ${plain(perplexity)} over ${tokens} tokens` +
  (unknown ? `, or ${plain(knownPerplexity)} without the ${unknown} unknown ones` : '') +
  `; ${plain(wordPerplexity)} per word.` +
  (unscored ? ` The model has no <unk>, so ${count(unscored, 'unknown token')} could not be scored.` : '');

async function train(files: string[], options: TrainOptions): Promise<void> {
  const { kind, order, characters, pretokenised, encoding, preset, heldOut, out, name, ...sizes } = options;
  if (out && name) throw new UserError('Give either --out or --name, not both.');
  const misplaced = kind === 'ngram' ? Object.keys(sizes)[0] : characters && 'characters';
  if (misplaced) throw new UserError(`--${misplaced} does not apply to --kind ${kind}.`);
  const text = { files: heldOut ? [...files, heldOut] : files, lastHeldOut: Boolean(heldOut), encoding, pretokenised };
  const result = await withEngine((call) =>
    call('lm.train', { ...text, kind, order, characters, preset, sizes, out, name }),
  );
  const measured = { file: heldOut, sample: 'sentences held out of the text', training: 'the only sentence' };
  print(result, () =>
    [
      `Trained ${result.out} on ${result.sentences} sentences.`,
      `Tested on ${measured[result.measuredOn]}. ${describePerplexity(result)}`,
      ...(result.unigramPerplexity
        ? [`A unigram model of the same subwords has ${plain(result.unigramPerplexity)}.`]
        : []),
    ].join('\n'),
  );
}

async function lettersFor(call: Call, { reader, letters }: ScoreOptions): Promise<Input<'surprisal.score'>['letters']> {
  if (reader === undefined && !letters) return [];
  const found = await call('reader.letters', { reader, files: letters ? [letters] : undefined });
  if (found) return found;
  const presets = Object.keys((await import('#core/language-models/reader.ts')).READER_PRESETS).join(', ');
  throw new UserError(`There is no letter map for ${reader}, only for ${presets}. Give your own with --letters.`);
}

function rowsOf(sentences: ScoredSentence[], { unit, pieces }: ScoreOptions) {
  const rows = sentences.flatMap(({ words, total, unscored }, s) => [
    ...words.map((word) => [
      s + 1,
      word.word,
      word.surprisal,
      [
        word.seen && `seen as ${word.seen}`,
        word.unknown && 'unknown',
        pieces && word.pieces.map(({ text, surprisal }) => `${text} ${plain(surprisal, 3)}`).join(' | '),
      ]
        .filter(Boolean)
        .join('; '),
    ]),
    [s + 1, '(total)', total, unscored ? `without ${count(unscored, 'word')}` : ''],
  ]);
  return [['sentence', 'word', unit, ''], ...rows];
}

async function score(file: string, options: ScoreOptions): Promise<void> {
  const { model, unit, pretokenised, encoding, startToken, project, pieces = false } = options;
  const work = async (call: Call) => {
    const letters = await lettersFor(call, options);
    return call('surprisal.score', { files: [file], model, unit, letters, pretokenised, encoding, startToken, pieces });
  };
  const { sentences } = await (project ? withProject(project, 'read', work) : withEngine(work));
  print({ unit, sentences }, () => table(rowsOf(sentences, options)));
}

function registerUpkeep(lm: Command): void {
  define(lm, 'import <file>', 'Install a copy of an ARPA file.', 'lm import czech.arpa').action(
    async (file: string) => {
      const model = await withEngine((call) => call('lm.import', { files: [file] }));
      print(model, () => `Installed ${model.name}.`);
    },
  );

  define(lm, 'export <model>', 'Write an installed n-gram model as an ARPA file.', 'lm export czech --out czech.arpa')
    .requiredOption('--out <file>', 'the file')
    .action(async (model: string, { out }: { out: string }) => {
      await withEngine((call) => call('lm.export', { model, out }));
      print({ out }, () => `Wrote ${out}.`);
    });

  define(
    lm,
    'python',
    'Say whether neural models can be trained here, and if not, what is needed.',
    'lm python',
  ).action(async () => {
    const status = await withEngine((call) => call('lm.python', {}));
    print(status, () =>
      status.python
        ? `Training uses ${status.python}.`
        : [status.problem, 'To get PyTorch, run:', ...status.commands].join('\n'),
    );
  });

  define(
    lm,
    'letters <project>',
    'Show or set how a project’s readers see foreign letters.',
    'lm letters study.kinword --reader pl:cs',
  )
    .requiredOption('--reader <pair>', "the text's language and the reader's, as in pl:cs")
    .option('--letters <file>', 'keep this table of what is written and what is seen')
    .option('--reset', 'go back to the preset')
    .action(
      (project: string, { reader, letters: file, reset }: { reader: string; letters?: string; reset?: boolean }) =>
        withProject(project, file || reset ? 'write' : 'read', async (call) => {
          if (file || reset)
            await call('reader.save', {
              reader,
              letters: file ? await call('reader.letters', { reader, files: [file] }) : null,
            });
          const letters = (await call('reader.letters', { reader })) ?? [];
          print({ letters }, () => table([['written', 'seen'], ...letters]));
        }),
    );
}

export function register(program: Command): void {
  const lm = group(program, 'lm', 'Train and test language models.');
  const training = readsText(
    define(
      lm,
      'train <files...>',
      'Train a language model on text with a sentence a line.',
      'lm train czech.txt --kind ngram --order 3 --out czech.arpa',
    ),
  )
    .addOption(choice('--kind <kind>', 'the architecture; all but ngram need PyTorch', Object.keys(KINDS)))
    .option('--out <model>', 'a folder or, for an n-gram model, a file ending in .arpa or .arpa.gz')
    .option('--name <name>', 'install the model under this name instead')
    .option('--held-out <file>', 'text for the perplexity (default: a sample of the training text)')
    .option('--order <n>', 'n-gram: the longest n-gram (default: 3)', numeric)
    .option('--characters', 'n-gram: model characters, not words')
    .addOption(choice('--preset <name>', 'neural: the sizes to start from', PRESETS));
  for (const [size, { help }] of Object.entries(SIZE_LABELS))
    training.option(`--${size} <n>`, `neural: ${help}`, numeric);
  training.action(train);

  readsText(
    define(
      lm,
      'perplexity <files...>',
      'Measure a model’s perplexity on held-out text.',
      'lm perplexity test.txt --model czech.arpa',
    ),
  )
    .requiredOption(...MODEL)
    .action(async (files: string[], options: TextOptions & { model: string }) => {
      const result = await withEngine((call) => call('lm.perplexity', { files, ...options }));
      print(result, () => describePerplexity(result));
    });

  readsText(
    define(
      program,
      'surprisal <file>',
      'Score the surprisal of each word, in text with a sentence a line.',
      'surprisal polish.txt --model czech.arpa --reader pl:cs',
    ),
  )
    .requiredOption(...MODEL)
    .addOption(choice('--unit <unit>', 'the unit of surprisal', UNIT_NAMES))
    .option('--reader <pair>', "map letters as a reader sees them: the text's language and the reader's, as in pl:cs")
    .option('--letters <file>', 'your own letter map: a table of what is written and what is seen')
    .option('--project <file>', "take the reader's letter map from this project")
    .option('--pieces', 'also give the surprisal of each token or subword')
    .option('--no-start-token', 'read without a start token; the first word then has no score (neural models)')
    .action(score);

  registerUpkeep(lm);
}
