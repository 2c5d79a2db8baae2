import path from 'node:path';
import type { Command } from 'commander';
import { describeChange, shownForm, shownSound } from '#core/comparison/wording.ts';
import type { Descent, Predicted, PredictionRow } from '#core/contract/comparison.ts';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { count } from '#core/text/normalise.ts';
import { each, KINDS, languageNamed, setNamed } from '../../names.ts';
import { change, commaList, define, numeric, positiveCount, print, table, withProject } from '../../support.ts';
import { defineOnSounds, labelsOf, languagesOf } from './support.ts';

interface Options {
  spelling?: boolean;
  language?: string;
  witnesses?: number;
}

const alternativesOf = ({ alternatives }: Predicted) =>
  alternatives.map(({ segments }) => shownForm(segments)).join(', ');

async function listed(call: Call, rows: PredictionRow[]) {
  const { label, word } = await labelsOf(call);
  return rows.map(({ set, language, cognates, present, shifted, ...rest }) => ({
    set: set.id,
    label: set.label,
    concept: set.concept,
    language: label(language),
    ...rest,
    cognates: cognates.map(word),
    present: present.map(word),
    shifted: shifted.map(word),
  }));
}

async function predictTable(call: Call, file: string, { spelling }: Options): Promise<void> {
  const [rows, { label }] = [
    await call('comparison.predictTable', { spelling, files: [path.resolve(file)] }),
    await labelsOf(call),
  ];
  const predictions = rows.map((row) => ({ ...row, language: label(row.language) }));
  print({ predictions }, () =>
    table([
      ['set', 'language', 'segments', 'confidence', 'or'],
      ...predictions.map((row) => [row.set, row.language, row.segments, row.confidence, alternativesOf(row)]),
    ]),
  );
}

function registerPredict(program: Command): void {
  defineOnSounds(
    program,
    'predict <project>',
    'Predict the words that a language lacks in the cognate sets.',
    'predict polynesian.kinword --language Hawaiian --out elicit.xlsx',
  )
    .option('--language <language>', 'predict its word for every set that lacks one')
    .option(
      '--witnesses <number>',
      'only sets with words of so many languages (default: 1, or 2 with --out)',
      positiveCount,
    )
    .option('--out <file>', 'write a list to elicit in the field, as .xlsx, .csv or .tsv')
    .option('--table <file>', 'predict each ? in a table with a set a row and a language a column')
    .action((project: string, { table: file, out, ...options }: Options & { table?: string; out?: string }) =>
      withProject(project, 'read', async (call) => {
        if (file ? options.language || out : !options.language)
          throw new UserError('Give either --language, with --out if you like, or --table.');
        if (file) return predictTable(call, file, options);
        const input = { ...options, language: (await languageNamed(call, options.language!)).id };
        if (out) {
          const { words } = await call('comparison.elicit', { ...input, out: path.resolve(out) });
          return print({ out, words }, () => `Wrote ${count(words, 'predicted word')} to ${out}.`);
        }
        const predictions = await listed(call, await call('comparison.predict', input));
        print({ predictions }, () =>
          table([
            ['set', 'meaning', 'segments', 'confidence', 'or', 'like it'],
            ...predictions.map((row) => [
              row.label,
              row.concept,
              row.segments,
              row.confidence,
              alternativesOf(row),
              row.shifted.map(({ form, concept }) => `${form} ‘${concept}’`).join(', '),
            ]),
          ]),
        );
      }),
    );
}

async function protoLanguage(call: Call, name: string | undefined): Promise<string> {
  if (name) return (await languageNamed(call, name)).id;
  const marked = (await languagesOf(call)).filter(({ proto }) => proto);
  if (marked.length === 1) return marked[0]!.id;
  throw new UserError(
    marked.length ? 'Say which proto-language with --language.' : 'Mark a proto-language first, with "kinword proto".',
  );
}

function registerReconstruct(program: Command): void {
  define(
    program,
    'proto <project> <language>',
    'Mark a language as a proto-language, adding it if the project lacks it.',
    'proto polynesian.kinword "Proto Polynesian"',
  )
    .option('--daughters <list>', 'the languages that descend from it (default: all)', commaList)
    .option('--unmark', 'make it an ordinary language again')
    .action((project: string, name: string, { daughters = [], unmark }: { daughters?: string[]; unmark?: boolean }) =>
      change(project, async (call) =>
        call('comparison.proto', {
          language: name,
          proto: !unmark,
          daughters: await each(call, daughters, KINDS.language.find),
        }),
      ),
    );

  defineOnSounds(
    program,
    'reconstruct <project>',
    'Propose proto-forms for the sets that lack one, or accept them as etyma.',
    'reconstruct polynesian.kinword --accept --threshold 0.8',
  )
    .option('--language <language>', 'the proto-language, if there are several')
    .option('--witnesses <number>', 'only sets with words of so many daughters (default: 2)', positiveCount)
    .option('--threshold <figure>', 'only forms with at least this confidence, or support', numeric)
    .option('--sets <sets...>', 'only these sets')
    .option('--accept', 'make them etyma: one by one with --sets, and otherwise in bulk, tagged as computed')
    .action(
      (
        project: string,
        {
          accept,
          threshold = 0,
          sets,
          ...options
        }: Options & { accept?: boolean; threshold?: number; sets?: string[] },
      ) =>
        withProject(project, accept ? 'write' : 'read', async (call) => {
          const [language, chosen] = [
            await protoLanguage(call, options.language),
            sets && (await each(call, sets, setNamed)),
          ];
          const { rows: all, known, byPatterns } = await call('comparison.reconstruct', { ...options, language });
          const rows = all.filter(
            ({ set, confidence, support }) =>
              (confidence ?? support!) >= threshold && (chosen?.includes(set.id) ?? true),
          );
          if (accept && !rows.length) throw new UserError('No proposed form is left to accept.');
          if (accept)
            await call('comparison.acceptEtyma', {
              language,
              bulk: !sets,
              forms: rows.map(({ set, segments }) => ({ set: set.id, segments })),
            });
          const forms = await listed(call, rows);
          print({ forms, known, accepted: accept ? forms.length : 0 }, () =>
            accept
              ? `Accepted ${count(forms.length, 'proto-form')}.`
              : table([
                  ['set', 'meaning', 'proposed', byPatterns ? 'support' : 'confidence', 'or'],
                  ...forms.map((row) => [
                    row.label,
                    row.concept,
                    `*${shownForm(row.segments)}`,
                    row.confidence ?? row.support,
                    alternativesOf(row),
                  ]),
                ]),
          );
        }),
    );

  defineOnSounds(
    program,
    'changes <project> <daughter>',
    'List the sound changes from the proto-language to a daughter, and the words that disobey them.',
    'changes polynesian.kinword Hawaiian',
  )
    .option('--language <language>', 'the proto-language, if there are several')
    .action((project: string, name: string, options: Options) =>
      withProject(project, 'read', async (call) => {
        const [language, daughter] = [
          await protoLanguage(call, options.language),
          (await languageNamed(call, name)).id,
        ];
        const [rows, { word }] = [
          await call('comparison.changes', { ...options, language, daughter }),
          await labelsOf(call),
        ];
        const labelled = (all: Descent[]) => all.map((own) => ({ ...own, word: word(own.word) }));
        print(
          {
            changes: rows.map((row) => ({
              ...row,
              examples: labelled(row.examples),
              exceptions: labelled(row.exceptions),
            })),
          },
          () =>
            table([
              ['change', 'where', 'proto-sound', 'examples', 'exceptions'],
              ...rows.map((row) => [
                describeChange(row),
                row.environment,
                row.isComputed ? 'proposed' : 'given',
                row.examples.length,
                row.exceptions
                  .filter(({ explanation }) => explanation === null)
                  .map((own) => `${own.word.form} (${shownSound(own.sound)})`)
                  .join(', '),
              ]),
            ]),
        );
      }),
    );
}

export function registerPredictions(program: Command): void {
  registerPredict(program);
  registerReconstruct(program);
}
