import { Option, type Command } from 'commander';
import { COST_PRESETS, FORMS, presetNamed, type Form } from '#core/comprehension/distance/costs.ts';
import { plain, significant } from '#core/text/numbers.ts';
import {
  choice,
  commaList,
  define,
  print,
  table,
  warn,
  warnOfEncodings,
  withEngine,
  withProject,
} from '../../support.ts';
import { describeModel, tableOptions, type TableFlags } from './tables.ts';

interface CompareFlags extends TableFlags {
  languages: string[];
  form: Form;
  /** A preset's name or a file. */
  costs?: string;
  human?: string;
  vocabulary?: string;
}

export function registerDistance(program: Command, stimuli: Command): void {
  tableOptions(
    define(
      program,
      'distance <file>',
      'Distances, adaptation surprisal and conditional entropy of word pairs (foreign word, native word).',
      'distance pairs.tsv --languages bg,ru --costs costs.xlsx',
    ),
  )
    .requiredOption('--languages <list>', 'the foreign language and the reader’s', commaList)
    .option('--costs <table>', `a file, or one of: ${Object.keys(COST_PRESETS).join(', ')}`)
    .addOption(choice('--form <form>', 'what is compared', FORMS))
    .option('--human <column>', 'the column of human scores, where it is not recognised')
    .option('--vocabulary <file>', 'a text or frequency list in the reader’s language, for rival words')
    .action(async (file: string, { costs, vocabulary, ...options }: CompareFlags) => {
      const preset = presetNamed(costs);
      const others = Object.entries({ costs: preset ? '' : costs, vocabulary }).filter(([, name]) => name);
      const files = {
        files: [file, ...others.map(([, name]) => name!)],
        also: others.map(([role]) => role as 'costs' | 'vocabulary'),
      };
      const { pairs, encoding, notes, validation, ...result } = await withEngine((call) =>
        call('distance.compare', { ...options, ...files, costs: preset }),
      );
      if (!options.encoding) warnOfEncodings([encoding]);
      for (const { line, reason } of result.skipped) warn(`Skipped line ${line}: ${reason}.`);
      for (const note of [...notes, ...(validation?.model.notes ?? [])]) warn(note);
      print({ pairs, ...result, validation }, () =>
        [
          table([
            ['foreign', 'native', 'distance', 'normalised', 'was', 'modified was'],
            ...pairs.map((pair) => [
              ...[0, 1].map((side) => pair.steps.map((step) => step[side] || '_').join('')),
              pair.distance,
              pair.normalised,
              pair.was,
              pair.modifiedWas,
            ]),
          ]),
          `Compared as ${result.units}. Conditional entropy ${significant(result.entropy)} bits; in reverse ${significant(result.reverseEntropy)}.`,
          ...(validation
            ? [
                `\nHuman scores, binomial model:\n${describeModel(validation.model)}`,
                `\nDistance and surprisal alone:\n${describeModel(validation.baseline)}`,
              ]
            : []),
        ].join('\n'),
      );
    });

  define(
    stimuli,
    'costs <project>',
    'Show or set how a language pair’s distances are measured, with its entropies.',
    'stimuli costs study.kinword --costs costs.xlsx',
  )
    .option('--languages <list>', 'the pair, if there are several', '')
    .option('--costs <table>', `a file, or one of: ${Object.keys(COST_PRESETS).join(', ')}`)
    .addOption(new Option('--form <form>', 'what is compared').choices(FORMS))
    .action((project: string, { languages: pair, costs, form }: { languages: string; costs?: string; form?: Form }) =>
      withProject(project, costs || form ? 'write' : 'read', async (call) => {
        const preset = presetNamed(costs);
        if (costs || form)
          await call('distance.configure', {
            pair,
            form,
            costs: preset,
            files: costs && !preset ? [costs] : undefined,
          });
        const summary = await call('distance.summary', { pair });
        const rows = (await import('#core/comprehension/distance/cost-file.ts')).costRows(summary.costs);
        print(
          summary,
          () =>
            `${table(rows)}\nCompared as ${summary.units}. Conditional entropy ${plain(summary.entropy, 3)} bits; in reverse ${plain(summary.reverseEntropy, 3)}.`,
        );
      }),
    );

  define(
    stimuli,
    'compare <project> <foreign> <native>',
    'Align any two words with a project’s costs.',
    'stimuli compare study.kinword szkoła škola',
  )
    .option('--languages <list>', 'the pair, if there are several', '')
    .action(async (project: string, a: string, b: string, { languages: pair }: { languages: string }) => {
      const alignment = await withProject(project, 'read', (call) => call('distance.try', { pair, a, b }));
      const rows = [0, 1, 2].map((part) => alignment.steps.map((step) => (step[part] === '' ? '_' : step[part]!)));
      print(
        alignment,
        () =>
          `${table(rows)}\nDistance ${significant(alignment.distance)}; normalised ${significant(alignment.normalised)}.`,
      );
    });
}
