import { Option, type Command } from 'commander';
import { unique } from '#core/collections.ts';
import type { Call, Input } from '#core/contract/index.ts';
import {
  BOUNDARY_THRESHOLD,
  LOAN_THRESHOLD,
  MINING_THRESHOLD,
  SEARCHED,
  SORTS,
  STATUSES,
  type AuditWord,
  type Sort,
} from '#core/contract/proposals.ts';
import { plainText } from '#core/corpus/concordance.ts';
import { leftWaiting } from '#core/proposals/wording.ts';
import { UserError } from '#core/errors.ts';
import type { Language } from '#core/lexicon/records.ts';
import { requireLanguage } from '#core/text/languages.ts';
import { count } from '#core/text/normalise.ts';
import { plain, whole } from '#core/text/numbers.ts';
import { each, knownWord } from '../names.ts';
import { choice, commaList, define, numeric, print, table, withProject } from '../support.ts';
import { labeller, LISTINGS } from '../list.ts';

interface QueueOptions {
  status?: (typeof STATUSES)[number];
  sort?: Sort;
  languages?: string[];
  search?: string;
  threshold?: number;
}

const languagesOf = async (call: Call) => (await call('project.info', {}))?.languages ?? [];

const withIds = (options: QueueOptions, languages: Language[]) => ({
  ...options,
  languages: options.languages?.map((text) => requireLanguage(languages, text).id),
});

async function listProposals(call: Call, options: QueueOptions, languages: Language[]) {
  const label = labeller(languages);
  const items = (await call('proposals.queue', withIds(options, languages))).items.map((proposal) => {
    const words = proposal.words.map((word) => ({ ...word, language: label(word.language) }));
    const pair = proposal.kind === 'pair' && { a: words[0]?.form, b: words[1]?.form };
    return {
      ...proposal,
      ...pair,
      languages: words.map(({ language }) => language),
      words,
      status: proposal.status || 'pending',
    };
  });
  const rows = items.map(({ id, confidence, sort, status, words }) => [
    id,
    plain(confidence),
    sort,
    status,
    words
      .map(
        ({ language, form, morpheme, segments, isDonor }) =>
          `${isDonor ? '< ' : ''}${language}${form && ':'}${form}${morpheme || segments ? `[${morpheme ?? segments}]` : ''}`,
      )
      .join(' '),
  ]);
  return { items, rows: [['id', 'confidence', 'sort', 'status', 'words'], ...rows] };
}

const withFilters = (command: Command) =>
  command
    .addOption(new Option('--sort <sort>', 'only proposals of this sort').choices(SORTS))
    .option('--languages <list>', 'only proposals with a word of each of these languages', commaList)
    .option('--search <text>', 'only proposals with this text in a word')
    .option('--threshold <confidence>', 'only proposals with at least this confidence', numeric);

function registerSearch(program: Command): void {
  define(
    program,
    'suggest <project>',
    'Propose cognates from a word list, a parallel corpus or vocabularies, or word families, morpheme boundaries or loans.',
    'suggest romance.kinword --corpus bible',
  )
    .option('--corpus <name>', 'mine pairs from this corpus')
    .addOption(
      new Option(
        '--from <source>',
        'what to search (default: the first of wordlist, corpus and vocabulary that the project has)',
      ).choices(SEARCHED),
    )
    .option('--languages <list>', 'only these languages', commaList)
    .option('--partial', 'group the morphemes of a word list, not its whole words')
    .option('--across-concepts', 'also join the sets of different concepts that have one root')
    .addOption(new Option('--families', 'find word families within each language').conflicts(['from', 'boundaries']))
    .addOption(new Option('--boundaries', 'find morpheme boundaries').conflicts('from'))
    .addOption(new Option('--loans', 'find loans').conflicts(['from', 'families', 'boundaries']))
    .option('--donors <list>', 'with --loans: the dominant languages, whose loans are found across concepts', commaList)
    .option('--ignore-existing', 'search as if nothing were linked yet')
    .option(
      '--threshold <confidence>',
      `the least confidence (default: ${MINING_THRESHOLD} for pairs, ${BOUNDARY_THRESHOLD} for boundaries, ${LOAN_THRESHOLD} for loans, 0 for sets)`,
      numeric,
    )
    .option('--accept', 'accept them all, marked as accepted in bulk')
    .action(
      (
        project: string,
        {
          families,
          boundaries,
          loans,
          ...options
        }: Input<'proposals.find'> & Record<'families' | 'boundaries' | 'loans', unknown>,
      ) =>
        withProject(project, 'write', async (call) => {
          const result = await call('proposals.find', {
            ...(families ? { from: 'families' } : boundaries ? { from: 'boundaries' } : loans ? { from: 'loans' } : {}),
            ...options,
          });
          print(result, () => {
            const sorts = Object.entries(result.sorts).map(([sort, n]) => `${sort}: ${whole(n)}`);
            const left = [
              result.numbers && count(result.numbers, 'number'),
              result.unreadable && `${count(result.unreadable, 'word')} with no sounds`,
            ].filter(Boolean);
            const waiting = options.accept ? result.proposals - result.accepted : 0;
            return [
              `${options.accept && !waiting ? 'Accepted' : 'Made'} ${count(result.proposals, 'proposal')}${sorts.length ? ` (${sorts.join(', ')})` : ''}.`,
              ...(waiting ? [`Accepted ${result.accepted}. ${leftWaiting(waiting)}`] : []),
              ...(left.length ? [`Left out ${left.join(' and ')}.`] : []),
            ].join(' ');
          });
        }),
    );
}

function registerReview(program: Command): void {
  withFilters(
    define(
      program,
      'proposals <project>',
      'List proposals, the most confident first.',
      'proposals romance.kinword --sort look-alike',
    ),
  )
    .addOption(choice('--status <status>', 'which proposals', STATUSES))
    .action((project: string, options: QueueOptions) =>
      withProject(project, 'read', async (call) => {
        const { items, rows } = await listProposals(call, options, await languagesOf(call));
        print({ proposals: items }, () => table(rows));
      }),
    );

  withFilters(
    define(
      program,
      'accept <project> [ids...]',
      'Accept proposals one by one or, with --threshold, in bulk as one undo step.',
      'accept romance.kinword --threshold 0.9',
    ),
  )
    .option('--without <words...>', 'leave these words, as language:form, out of the sets that are accepted')
    .action((project: string, ids: string[], { without = [], ...options }: QueueOptions & { without?: string[] }) =>
      withProject(project, 'write', async (call) => {
        if (without.length && !ids.length) throw new UserError('--without goes with the IDs of proposals.');
        if (ids.length ? Object.keys(options).length : options.threshold === undefined)
          throw new UserError('Give either the IDs of proposals or --threshold with any filters.');
        const result = ids.length
          ? await call('proposals.judge', {
              ids: unique(ids),
              accept: true,
              without: await each(call, without, knownWord),
            }).then(() => ({
              accepted: unique(ids).length,
              left: 0,
            }))
          : await call('proposals.acceptAll', withIds(options, await languagesOf(call)));
        print(result, () => `Accepted ${count(result.accepted, 'proposal')}. ${leftWaiting(result.left)}`.trim());
      }),
    );

  define(
    program,
    'reject <project> <ids...>',
    'Reject proposals. They are not made again.',
    'reject romance.kinword 3fa4c1d09b27e655',
  ).action((project: string, given: string[]) =>
    withProject(project, 'write', async (call) => {
      const ids = unique(given);
      await call('proposals.judge', { ids, accept: false });
      print({ rejected: ids.length }, () => `Rejected ${count(ids.length, 'proposal')}.`);
    }),
  );

  define(
    program,
    'reasons <project> <id>',
    'Show the evidence for a proposal.',
    'reasons romance.kinword 3fa4c1d09b27e655',
  ).action((project: string, id: string) =>
    withProject(project, 'read', async (call) => {
      const reasons = await call('proposals.reasons', { id });
      print(reasons, () =>
        [
          table(reasons.rows.map(({ sounds, gloss }) => [...sounds, gloss])),
          ...reasons.notes,
          ...reasons.correspondences.map(
            ({ sounds, count: n, examples }) =>
              `${sounds.join(' : ')} in ${count(n, 'other pair')}, such as ${examples.join(', ')}`,
          ),
          ...reasons.examples.map(
            ({ line, first, second }) => `Line ${line}: ${plainText(first)} | ${plainText(second)}`,
          ),
        ].join('\n'),
      );
    }),
  );
}

function registerChecks(program: Command): void {
  define(
    program,
    'evaluate <project>',
    'Score detection, blind to the curated sets, against them.',
    'evaluate romance.kinword',
  ).action((project: string) =>
    withProject(project, 'read', async (call) => {
      const result = await call('proposals.evaluate', {});
      const rows = {
        Detection: result,
        'One set a concept': result.baseline,
        Morphemes: result.partial,
        'Morphemes, joined across concepts': result.partialAcrossConcepts,
      };
      print(result, () =>
        table([
          [`B-cubed, ${count(result.words, 'word')}`, 'precision', 'recall', 'F'],
          ...Object.entries(rows).flatMap(([name, scores]) =>
            scores ? [[name, ...[scores.precision, scores.recall, scores.f].map((n) => plain(n, 3))]] : [],
          ),
        ]),
      );
    }),
  );

  define(
    program,
    'audit <project>',
    'List curated links that the evidence contradicts.',
    'audit romance.kinword',
  ).action((project: string) =>
    withProject(project, 'read', async (call) => {
      const label = labeller(await languagesOf(call));
      const labelled = (word: AuditWord) => ({ ...word, language: label(word.language) });
      const { checked, findings: found } = await call('proposals.audit', {});
      const findings = found.map((finding) => ({
        ...finding,
        word: labelled(finding.word),
        linked: finding.linked.map(labelled),
        better: finding.better.map(labelled),
      }));
      const shown = (words: AuditWord[]) =>
        words
          .slice(0, 3)
          .map(({ language, form }) => `${language}:${form}`)
          .join(' ');
      print({ checked, findings }, () =>
        findings.length
          ? table([
              ['word', 'concept', 'linked with', 'support', 'fits better', 'reason'],
              ...findings.map(({ word, concept, linked, support, better, reason }) => [
                shown([word]),
                concept,
                shown(linked),
                plain(support),
                shown(better),
                reason,
              ]),
            ])
          : `The evidence contradicts none of the ${count(checked, 'link')} checked.`,
      );
    }),
  );
}

export function register(program: Command): void {
  registerSearch(program);
  registerReview(program);
  registerChecks(program);
  LISTINGS['proposals'] = (call, { search, language }, languages) =>
    listProposals(call, { search, languages: language ? [language] : undefined }, languages);
}
