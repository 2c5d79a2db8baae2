import type { Command } from 'commander';
import { MEANINGS, type CaseEvidence, type DivergenceRun, type Meaning } from '#core/contract/divergence.ts';
import { languageLabel } from '#core/text/languages.ts';
import { choice, commaList, define, print, table, warn, withProject } from '../support.ts';

interface Flags {
  languages: string[];
  corpus?: string;
  model?: string;
}

const withScope = (command: Command) =>
  command
    .requiredOption('--languages <list>', 'the two languages', commaList)
    .option('--corpus <name>', 'use only this corpus (default: all that have both languages)')
    .option('--model <name>', 'the encoder, by name or folder');

function describeCases({ cases, model, provider }: DivergenceRun, labels: string[]): string {
  if (!cases.length)
    return 'The project relates no words of these languages. Import a lexicon or a corpus, or give --pairs.';
  const rows = cases.map(({ a, b, form, meaning, dli, score, falseFriend, basis }) => [
    a,
    b,
    form,
    meaning,
    dli,
    score,
    falseFriend ? 'yes' : 'no',
    basis,
  ]);
  const listing = table([[...labels, 'form', 'meaning', 'D_LI', 'score', 'false friend', 'rests on'], ...rows]);
  return model ? `${listing}\nEncoder: ${model} on ${provider}.` : listing;
}

function describeEvidence({ corpora, english, dictionary }: CaseEvidence, words: string[]): string[] {
  const counted = (items: { word: string; count: number }[] = []) =>
    items.map(({ word, count }) => `${word} ${count}`).join(', ') || '–';
  return [
    ...words.flatMap((word, side) =>
      english[side]?.length ? `In English: ${word} ‘${english[side].join(', ')}’` : [],
    ),
    ...words.flatMap((word, side) =>
      dictionary[side]?.length ? `Dictionary: ${word} → ${dictionary[side].join(', ')}` : [],
    ),
    ...corpora.flatMap(({ corpus, frequency, together, translations, collocates }) => [
      `\n${corpus}: ${words.map((word, side) => `${word} ${frequency[side]}`).join(', ')}, together ${together}`,
      ...words.map((word, side) => `  ${word} → ${counted(translations[side])}`),
      ...words.map((word, side) => `  beside ${word}: ${counted(collocates[side])}`),
    ]),
  ];
}

export function register(program: Command): void {
  withScope(
    define(
      program,
      'divergence <project>',
      'Rank related words by how far their meanings have drifted, or score a list of pairs.',
      'divergence romance.kinword --languages es,pt --pairs pairs.tsv',
    ),
  )
    .option('--pairs <file>', 'two tab-separated words a line, each pair answered in order')
    .addOption(choice('--meaning <source>', 'the evidence of meaning; "combined" is all that is at hand', MEANINGS))
    .option('--look-alikes', 'add words that look alike in the corpora to those that the lexicon relates')
    .action(async (project: string, { pairs, ...options }: Flags & { pairs?: string; meaning: Meaning }) => {
      const run = await withProject(project, 'either', async (call) => {
        const given =
          pairs === undefined
            ? undefined
            : await call('divergence.readPairs', { languages: options.languages, files: [pairs] });
        return call('divergence.score', { ...options, pairs: given });
      });
      run.advice.forEach(warn);
      const languages = run.languages.map(languageLabel);
      print({ ...run, languages }, () => describeCases(run, languages));
    });

  withScope(
    define(
      program,
      'case <project> <a> <b>',
      'Show the evidence on two words: frequencies, translations and collocates.',
      'case romance.kinword salir salire --languages es,it',
    ),
  )
    .option('--exact', 'count only these spellings, not all forms with their stems')
    .action((project: string, a: string, b: string, { exact, ...scope }: Flags & { exact?: boolean }) =>
      withProject(project, 'read', async (call) => {
        const run = await call('divergence.score', { ...scope, pairs: [[a, b]] });
        const evidence = await call('divergence.evidence', { ...scope, a, b, exact });
        print({ ...run.cases[0], ...evidence }, () =>
          [describeCases(run, run.languages.map(languageLabel)), ...describeEvidence(evidence, [a, b])].join('\n'),
        );
      }),
    );
}
