import { Option, type Command } from 'commander';
import {
  EXPERIMENT_CHOICES,
  PAGE_TEXTS,
  PUBLISHED_EXPERIMENT,
  type ExperimentOptions,
} from '#core/comprehension/experiment/options.ts';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { count } from '#core/text/normalise.ts';
import { define, group, numeric, print, table, warn, withProject } from '../../support.ts';

function pageText(item: string, texts: Record<string, string> = {}): Record<string, string> {
  const [, name = '', text = ''] = /^(\w+)=(.*)$/s.exec(item) ?? [];
  if (!Object.hasOwn(PAGE_TEXTS, name))
    throw new UserError(`--text takes name=wording, for one of: ${Object.keys(PAGE_TEXTS).join(', ')}.`);
  return { ...texts, [name]: text };
}

type Flags = Partial<ExperimentOptions> & { languages?: string; preset?: 'published'; text?: Record<string, string> };

const oneOf = (name: keyof typeof EXPERIMENT_CHOICES, flags: string, description: string) =>
  new Option(flags, description).choices(Object.keys(EXPERIMENT_CHOICES[name]));

const pageOptions = (command: Command) =>
  command
    .option('--languages <list>', 'the pair, if there are several')
    .addOption(
      new Option(
        '--preset <name>',
        'the design and the exclusions of Jágrová et al. (2021), kept in the project',
      ).choices(['published']),
    )
    .addOption(oneOf('task', '--task <task>', 'with both, each respondent gets one at random'))
    .addOption(
      oneOf('presentation', '--presentation <how>', 'whether the stimuli are read, or heard from their recordings'),
    )
    .option('--plays <n>', 'how often a recording is played (default: once)', numeric)
    .addOption(oneOf('answerBox', '--answer-box <when>', 'when it opens in a sentence'))
    .option('--block-size <n>', 'stimuli in a block (default: about 20)', numeric)
    .option('--seconds <n>', 'the time limit (default: 20 to 30, by length)', numeric)
    .option('--seed <n>', 'for dividing the stimuli into blocks', numeric)
    .addOption(oneOf('platform', '--platform <name>', 'where the answers go; offline sends nothing'))
    .option('--datapipe-id <id>', 'the experiment ID on DataPipe')
    .option('--datapipe-server <url>', 'a DataPipe server other than the public one')
    .option('--completion-link <url>', 'where respondents go at the end, such as back to Prolific')
    .option('--text <name=wording>', 'reword or translate a part of the page; may be repeated', pageText);

/** The project's options with these flags laid over them. */
async function optionsFor(call: Call, { languages: pair, preset, text, ...given }: Flags): Promise<ExperimentOptions> {
  const kept = await call('experiment.options', { pair });
  return { ...kept, ...(preset && PUBLISHED_EXPERIMENT), ...given, texts: { ...kept.texts, ...text } };
}

export function registerExperiment(program: Command): void {
  const experiment = group(program, 'experiment', 'Export a translation experiment and score its answers.');

  pageOptions(
    define(
      experiment,
      'export <project>',
      'Write the experiment as one HTML file that works offline, or for JATOS or DataPipe.',
      'experiment export study.kinword --out experiment.html',
    )
      .requiredOption('--out <file>', 'the file; for JATOS, one ending in .jzip')
      .option('--filter <conditions>', 'only the stimuli that meet these'),
  ).action((project: string, { out, filter, ...flags }: Flags & { out: string; filter?: string }) =>
    withProject(project, flags.preset ? 'write' : 'read', async (call) => {
      const [pair, options] = [flags.languages, await optionsFor(call, flags)];
      const { tasks, leftOut } = await call('experiment.export', { out, pair, filter, options });
      // The preset also says who is left out, which must hold when the answers come back.
      if (flags.preset) await call('experiment.configure', { pair, options });
      for (const { target, task, reason } of leftOut) warn(`Left out of the task "${task}": ${target}, as ${reason}.`);
      const sizes = tasks.map(({ task, items, blocks }) => `${task}: ${items} in ${count(blocks, 'block')}`);
      print({ out, tasks, leftOut }, () => `Wrote ${out} (${sizes.join('; ')}).`);
    }),
  );

  pageOptions(
    define(
      experiment,
      'settings <project>',
      'Show or keep how the experiment is exported and scored.',
      'experiment settings study.kinword --exclude-from few-words',
    ),
  )
    .addOption(
      oneOf(
        'excludeFrom',
        '--exclude-from <knowledge>',
        'the least knowledge of the language that leaves a respondent out',
      ),
    )
    .addOption(oneOf('scores', '--scores <which>', 'the score of a stimulus that has both an imported one and answers'))
    .action((project: string, flags: Flags) => {
      const changes = Object.keys(flags).some((name) => name !== 'languages');
      return withProject(project, changes ? 'write' : 'read', async (call) => {
        const options = await optionsFor(call, flags);
        if (changes) await call('experiment.configure', { pair: flags.languages, options });
        const { texts, ...plain } = options;
        print(options, () =>
          table([...Object.entries(plain), ...Object.entries(texts).map(([name, text]) => [`text ${name}`, text])]),
        );
      });
    });
}
