import { Option, type Command } from 'commander';
import type { Call } from '#core/contract/index.ts';
import { LOOK_ALIKES_FROM, MEANINGS, type LookAlikesFrom, type Meaning } from '#core/divergence/run.ts';
import { describeMissing } from '#core/runs/index.ts';
import { languageLabel } from '#core/text/languages.ts';
import { count } from '#core/text/normalise.ts';
import { choice, commaList, define, positiveCount, print, warn, withProject } from '../support.ts';
import {
  describeCases,
  describeClusters,
  describeEvidence,
  describeExamples,
  describeNeighbours,
} from './divergence/wording.ts';

interface Flags {
  languages: string[];
  corpus?: string;
  model?: string;
}

interface ListFlags extends Flags {
  pairs?: string;
  meaning: Meaning;
  lookAlikes?: boolean;
  lookAlikesFrom?: LookAlikesFrom;
}

type CaseFlags = Flags & { exact?: boolean };

const withScope = (command: Command) =>
  command
    .requiredOption('--languages <list>', 'the two languages', commaList)
    .option('--corpus <name>', 'use only this corpus (default: all that have both languages)')
    .option('--model <name>', 'the encoder, by name or folder');

const withList = (command: Command) =>
  withScope(command)
    .option('--pairs <file>', 'two tab-separated words a line, each pair answered in order')
    .addOption(choice('--meaning <source>', 'the evidence of meaning; "combined" is all that is at hand', MEANINGS))
    .addOption(
      new Option(
        '--look-alikes-from <where>',
        'where to seek words that only look alike (default: the corpora; else the dictionary, unless the lexicon relates words)',
      ).choices(LOOK_ALIKES_FROM),
    )
    .option('--look-alikes', 'the same as --look-alikes-from corpus');

const withWords = (command: Command) =>
  withScope(command).option('--exact', 'count only these spellings, not all their forms');

async function listRequest(call: Call, { pairs, lookAlikes, lookAlikesFrom, ...options }: ListFlags) {
  const given =
    pairs === undefined
      ? undefined
      : await call('divergence.readPairs', { languages: options.languages, files: [pairs] });
  return { ...options, pairs: given, lookAlikes: lookAlikesFrom ?? (lookAlikes ? ('corpus' as const) : undefined) };
}

function registerList(program: Command): void {
  withList(
    define(
      program,
      'divergence <project>',
      'List the cognates and false friends of two languages, the most worth teaching first, or score a list of pairs.',
      'divergence new.kinword --languages en,de',
    ),
  ).action(async (project: string, flags: ListFlags) => {
    const run = await withProject(project, 'either', async (call) => {
      const request = await listRequest(call, flags);
      return call('divergence.score', { ...request, save: request.pairs?.length !== 1 });
    });
    const advice = [describeMissing(run) || [], run.advice].flat();
    advice.forEach(warn);
    print({ ...run, advice, languages: run.languages.map(languageLabel) }, () => describeCases(run));
  });

  withList(
    define(
      program,
      'cards <project>',
      'Write the false friends that are on record as flash cards that Anki imports.',
      'cards romance.kinword --languages es,it --flagged 50 --out cards.txt',
    ),
  )
    .requiredOption('--out <file>', 'the text file to write')
    .option('--flagged <number>', 'add this many flagged pairs that nobody has judged', positiveCount)
    .action((project: string, { out, flagged, ...flags }: ListFlags & { out: string; flagged?: number }) =>
      withProject(project, 'read', async (call) => {
        const written = await call('divergence.cards', { ...(await listRequest(call, flags)), out, flagged });
        if (written.skipped)
          warn(`${count(written.skipped, 'pair lacks', 'pairs lack')} a meaning, and had to be left out.`);
        print(written, () => `Wrote ${count(2 * written.pairs, 'card')} to ${out}.`);
      }),
    );
}

function registerCase(program: Command): void {
  withWords(
    define(
      program,
      'case <project> <a> <b>',
      'Show the evidence on two words: senses, suggestions, frequencies, translations and collocates.',
      'case romance.kinword salir salire --languages es,it',
    ),
  )
    .addOption(choice('--meaning <source>', 'the evidence of meaning; "combined" is all that is at hand', MEANINGS))
    .option('--nearest', 'add the nearest words of the other language, by word vectors or else by the encoder')
    .option('--clusters', 'add the clusters of their occurrences, which needs a corpus and an encoder')
    .action(
      (
        project: string,
        a: string,
        b: string,
        flags: CaseFlags & { meaning: Meaning; nearest?: true; clusters?: true },
      ) =>
        withProject(project, 'read', async (call) => {
          const { exact, meaning, nearest, clusters, ...scope } = flags;
          const subject = { ...scope, a, b, exact };
          const run = await call('divergence.score', { ...scope, meaning, pairs: [[a, b]] });
          const evidence = await call('divergence.evidence', subject);
          let neighbours = nearest && (await call('divergence.neighbours', subject));
          if (neighbours && !neighbours.by)
            neighbours = await call('divergence.neighbours', { ...subject, encoder: true });
          const map = clusters && (await call('divergence.clusters', subject));
          const missing = describeMissing(run);
          if (missing) warn(missing);
          const words = run.languages.map((language, side) => `${language.name} ${side ? b : a}`);
          print({ ...run.cases[0], ...evidence, neighbours, clusters: map, used: run.used }, () =>
            [
              describeCases(run),
              ...describeEvidence(evidence, words),
              ...(neighbours ? describeNeighbours(neighbours, words) : []),
              ...(map ? describeClusters(map, words) : []),
            ].join('\n'),
          );
        }),
    );

  withWords(
    define(
      program,
      'concordance <project> <a> <b>',
      'Show aligned sentences that have both words, or only one of them.',
      'concordance romance.kinword salir salire --languages es,it --showing first',
    ),
  )
    .addOption(
      choice('--showing <which>', 'the sentences with both words, or with only the first or the second', [
        'both',
        'first',
        'second',
      ]),
    )
    .option('--limit <number>', 'how many sentences, up to 2,000', positiveCount, 20)
    .action((project: string, a: string, b: string, flags: CaseFlags & { showing: 'both'; limit: number }) =>
      withProject(project, 'read', async (call) => {
        const found = await call('divergence.concordance', { ...flags, a, b });
        const { both, first, second } = found.counts;
        print(found, () =>
          [
            `${found.corpus}: ${count(both, 'sentence')} with both words, ${first} with only the first, ${second} with only the second.`,
            ...describeExamples(found.examples),
          ].join('\n'),
        );
      }),
    );
}

export function register(program: Command): void {
  registerList(program);
  registerCase(program);
}
