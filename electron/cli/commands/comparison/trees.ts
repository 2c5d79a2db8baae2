import path from 'node:path';
import type { Command } from 'commander';
import { chunks } from '#core/collections.ts';
import { distancesOf } from '#core/comparison/trees/shared.ts';
import { toNewick } from '#core/comparison/trees/tree.ts';
import { describeStanding } from '#core/comparison/wording.ts';
import type { SetOnGroup } from '#core/contract/comparison.ts';
import type { Call } from '#core/contract/index.ts';
import { count } from '#core/text/normalise.ts';
import { percent } from '#core/text/numbers.ts';
import { each, KINDS, twoLanguages } from '../../names.ts';
import { choice, commaList, define, numeric, print, table, warn, withProject } from '../../support.ts';
import { labelsOf } from './support.ts';

interface WordOptions {
  languages?: string[];
  withLoans?: boolean;
}

const defineOnWords = (...parts: Parameters<typeof define>) =>
  define(...parts)
    .option('--languages <list>', 'only these languages (default: all but proto-languages)', commaList)
    .option('--with-loans', 'count the words that are marked as borrowed');

const wordsOf = async (call: Call, { languages = [], withLoans = false }: WordOptions) => ({
  languages: await each(call, languages, KINDS.language.find),
  loans: withLoans,
});

function registerTree(program: Command): void {
  defineOnWords(
    program,
    'tree <project>',
    'Build a tree from the shared cognates, and keep it for reports.',
    'tree polynesian.kinword --out tree.svg',
  )
    .addOption(choice('--method <method>', 'neighbour joining or UPGMA', ['nj', 'upgma']))
    .option('--bootstrap <samples>', 'how many times to resample the concepts (default: 100)', numeric)
    .option('--seed <number>', 'the seed of the resampling (default: 1)', numeric)
    .option('--outgroup <language>', 'root the tree at this language, and not at its midpoint')
    .option('--out <file>', 'write it as .nwk, .svg or .png')
    .action(
      (
        project: string,
        given: WordOptions & {
          method: 'nj' | 'upgma';
          bootstrap?: number;
          seed?: number;
          outgroup?: string;
          out?: string;
        },
      ) =>
        withProject(project, 'either', async (call) => {
          const { method, bootstrap, seed, outgroup, out } = given;
          const options = {
            ...(await wordsOf(call, given)),
            method,
            bootstrap,
            seed,
            outgroup: outgroup && (await KINDS.language.find(call, outgroup)),
          };
          if (out) await call('comparison.export', { ...options, picture: 'tree', out: path.resolve(out) });
          const { newick, languages, classification, concepts, loansLeftOut, notes } = await call('comparison.tree', {
            ...options,
            save: true,
          });
          const names = languages.map(({ name }) => name);
          notes.forEach(warn);
          print(
            {
              newick,
              languages: names,
              glottolog: classification && toNewick(classification, names),
              concepts,
              loansLeftOut,
              notes,
            },
            () => (out ? `Wrote ${out}.` : newick),
          );
        }),
    );

  defineOnWords(
    program,
    'network <project>',
    'Build a NeighborNet from the shared cognates, and list its splits.',
    'network polynesian.kinword --out network.svg',
  )
    .option('--out <file>', 'write it as .svg or .png')
    .action((project: string, given: WordOptions & { out?: string }) =>
      withProject(project, 'read', async (call) => {
        const [options, { label }] = [await wordsOf(call, given), await labelsOf(call)];
        const { languages, order: places, splits: found, fit, notes } = await call('comparison.network', options);
        if (given.out)
          await call('comparison.export', { ...options, picture: 'network', out: path.resolve(given.out) });
        const order = places.map((leaf) => label(languages[leaf]!));
        const splits = found
          .map(({ from, to, weight }) => ({
            weight,
            languages: (to - from) * 2 > order.length ? order.toSpliced(from, to - from) : order.slice(from, to),
          }))
          .sort((a, b) => b.weight - a.weight);
        notes.forEach(warn);
        print({ order, splits, fit, notes }, () =>
          given.out
            ? `Wrote ${given.out}.`
            : `${count(splits.length, 'split')}, with a fit of ${percent(fit, 1)}.\n${table(splits.map((own) => [own.weight, own.languages.join(', ')]))}`,
        );
      }),
    );
}

function registerEvidence(program: Command): void {
  defineOnWords(
    program,
    'shared <project>',
    'Count the cognates that languages share.',
    'shared polynesian.kinword --words Tongan,Samoan',
  )
    .option('--words <two languages>', 'list the words behind one figure', commaList)
    .action((project: string, given: WordOptions & { words?: string[] }) =>
      withProject(project, 'read', async (call) => {
        const options = await wordsOf(call, given);
        if (given.words) {
          const words = await call('comparison.sharedWords', {
            ...(await twoLanguages(call, given.words)),
            loans: options.loans,
          });
          return print({ words }, () =>
            table([
              ['concept', ...given.words!, 'cognate'],
              ...words.map(({ concept, a, b, cognacy }) => [concept, a, b, cognacy]),
            ]),
          );
        }
        const [found, { label }] = [await call('comparison.shared', options), await labelsOf(call)];
        const languages = found.languages.map(label);
        const [compared, cognate, distances] = [found.compared, found.cognate, distancesOf(found)].map((values) => [
          ...chunks([...values], languages.length),
        ]);
        const shares = cognate!.map((row, i) => row.map((n, j) => (compared![i]![j] ? n / compared![i]![j] : null)));
        found.notes.forEach(warn);
        print({ languages, compared, cognate, shares, distances, notes: found.notes }, () =>
          table([['', ...languages], ...shares.map((row, i) => [languages[i]!, ...row])]),
        );
      }),
    );

  defineOnWords(
    program,
    'branch <project> <group>',
    'List the sets that support or contradict a group of languages, given with commas.',
    'branch polynesian.kinword Tongan,Niuean',
  ).action((project: string, group: string, given: WordOptions) =>
    withProject(project, 'read', async (call) => {
      const found = await call('comparison.group', {
        ...(await wordsOf(call, given)),
        group: await each(call, commaList(group), KINDS.language.find),
      });
      const list = (title: string, total: number, sets: SetOnGroup[]) =>
        `${title}: ${count(total, 'set')}\n${table(sets.map(({ set, example, inside, outside }) => [set.label, set.concept, example, `inside ${inside.have} of ${inside.have + inside.lack}`, `outside ${outside.have} of ${outside.have + outside.lack}`]))}`;
      print(found, () =>
        [
          describeStanding(found),
          list('For', found.totals.supporting, found.supporting),
          list('Against', found.totals.contradicting, found.contradicting),
        ]
          .filter(Boolean)
          .join('\n\n'),
      );
    }),
  );
}

export function registerTrees(program: Command): void {
  registerTree(program);
  registerEvidence(program);
}
