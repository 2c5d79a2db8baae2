import { Option, type Command } from 'commander';
import { UserError } from '#core/errors.ts';
import { EXPERIMENT_TASKS, PAGE_TEXTS, type ExperimentOptions } from '#core/comprehension/experiment/plan.ts';
import { TASKS, wording, type Task } from '#core/comprehension/stimuli/stimulus.ts';
import { count } from '#core/text/normalise.ts';
import { define, group, numeric, print, table, warn, withProject } from '../../support.ts';

function pageText(item: string, texts: Record<string, string> = {}): Record<string, string> {
  const [, name = '', text = ''] = /^(\w+)=(.*)$/s.exec(item) ?? [];
  if (!Object.hasOwn(PAGE_TEXTS, name))
    throw new UserError(`--text takes name=wording, for one of: ${Object.keys(PAGE_TEXTS).join(', ')}.`);
  return { ...texts, [name]: text };
}

type ExportFlags = Partial<ExperimentOptions> & {
  out: string;
  languages?: string;
  filter?: string;
  text?: Record<string, string>;
};

export function registerExperiment(program: Command): void {
  const experiment = group(program, 'experiment', 'Export a translation experiment and score its answers.');

  define(
    experiment,
    'export <project>',
    'Write the experiment as one HTML file that works offline.',
    'experiment export study.kinword --out experiment.html',
  )
    .requiredOption('--out <file>', 'the file')
    .option('--languages <list>', 'the pair, if there are several')
    .option('--filter <conditions>', 'only the stimuli that meet these')
    .addOption(new Option('--task <task>', 'with both, each respondent gets one at random').choices(EXPERIMENT_TASKS))
    .option('--block-size <n>', 'stimuli in a block (default: about 20)', numeric)
    .option('--seconds <n>', 'the time limit (default: 20 to 30, by length)', numeric)
    .option('--seed <n>', 'for dividing the stimuli into blocks', numeric)
    .option('--text <name=wording>', 'reword or translate a part of the page; may be repeated', pageText)
    .action((project: string, { out, languages: pair, filter, text, ...given }: ExportFlags) =>
      withProject(project, 'read', async (call) => {
        const kept = await call('experiment.options', { pair });
        const options = { ...kept, ...given, texts: { ...kept.texts, ...text } };
        const tasks = await call('experiment.export', { out, pair, filter, options });
        print(
          { out, tasks },
          () =>
            `Wrote ${out} (${tasks.map(({ task, items, blocks }) => `${task}: ${items} in ${count(blocks, 'block')}`).join('; ')}).`,
        );
      }),
    );

  define(
    group(program, 'import'),
    'responses <project> <files...>',
    'Import an experiment’s response files, a zip of them, or a table of answers.',
    'import responses study.kinword responses-*.json',
  )
    .option('--encoding <name>', 'the encoding, where the guess is wrong')
    .action(async (project: string, files: string[], options: object) => {
      const result = await withProject(project, 'write', (call) => call('responses.import', { files, ...options }));
      if (result.unmatched) warn(`This project has no stimulus for ${count(result.unmatched, 'answer')}.`);
      print(result, () => `Added ${count(result.added, 'respondent')}; ${result.known} had been imported before.`);
    });

  define(
    experiment,
    'answers <project>',
    'List the answers with their classes (for intelligibility by item: stimuli list).',
    'experiment answers study.kinword --doubtful',
  )
    .option('--doubtful', 'only those that wait for a verdict')
    .action(async (project: string, { doubtful }: { doubtful?: boolean }) => {
      const listed = await withProject(project, 'read', (call) => call('responses.list', {}));
      const answers = listed.answers.filter((answer) => !doubtful || answer.doubtful);
      print({ answers }, () =>
        table([
          ['stimulus', 'task', 'answer', 'given', 'class', 'counts as'],
          ...answers.map((one) => [
            one.stimulus,
            one.task,
            one.text,
            one.count,
            one.class,
            `${one.right ? 'right' : 'wrong'}${one.doubtful ? '?' : ''}`,
          ]),
        ]),
      );
    });

  define(
    experiment,
    'judge <project> <stimulus> <answer>',
    'Decide an answer, for everyone who gave it.',
    'experiment judge study.kinword 5f0c2a91d3b7e644 kocour --as right',
  )
    .addOption(
      new Option('--as <verdict>', 'the verdict').choices(['right', 'wrong', 'undecided']).makeOptionMandatory(),
    )
    .addOption(new Option('--task <task>', 'only in this task').choices(TASKS))
    .action((project: string, stimulus: string, answer: string, options: { as: string; task?: Task }) =>
      withProject(project, 'write', async (call) => {
        const { answers } = await call('responses.list', {});
        const found = answers.filter(
          (one) =>
            one.stimulus === stimulus && one.text === wording(answer, '') && one.task === (options.task ?? one.task),
        );
        if (!found.length) throw new UserError(`Nobody answered "${answer}" to the stimulus ${stimulus}.`);
        for (const { task, text } of found)
          await call('responses.judge', {
            stimulus,
            task,
            text,
            right: options.as === 'undecided' ? null : options.as === 'right',
          });
        print({ judged: found.length }, () => `"${answer}" is now ${options.as}.`);
      }),
    );

  define(
    experiment,
    'respondents <project>',
    'List the respondents, or leave one out or in.',
    'experiment respondents study.kinword --exclude k3v9x0q2ab',
  )
    .option('--exclude <name>', 'leave this respondent’s answers out')
    .option('--include <name>', 'count them, whatever the questionnaire says')
    .action((project: string, { exclude, include }: { exclude?: string; include?: string }) =>
      withProject(project, exclude || include ? 'write' : 'read', async (call) => {
        for (const name of [exclude, include].filter(Boolean)) {
          const [found, other] = (await call('responses.list', {})).respondents.filter(
            (one) => one.name === name || one.id === name,
          );
          if (!found || other)
            throw new UserError(
              found ? `Several respondents are called "${name}": give the ID.` : `There is no respondent "${name}".`,
            );
          await call('responses.exclude', { id: found.id, excluded: name === exclude });
        }
        const { respondents } = await call('responses.list', {});
        print({ respondents }, () =>
          table([
            ['id', 'name', 'answers', 'right', ''],
            ...respondents.map((one) => [one.id, one.name, one.answers, one.right, one.exclusion]),
          ]),
        );
      }),
    );
}
