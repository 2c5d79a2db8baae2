import { Option, type Command } from 'commander';
import { pairLabel, wording } from '#core/comprehension/stimuli/stimulus.ts';
import { MADE_UP } from '#core/comprehension/made-up.ts';
import { UserError } from '#core/errors.ts';
import { ANSWER_TASKS, type AnswerTask } from '#core/lexicon/study-records.ts';
import { count } from '#core/text/normalise.ts';
import { define, group, print, table, warn, withProject } from '../../support.ts';

async function summarise(project: string): Promise<void> {
  const { describeRespondents } = await import('#core/comprehension/method.ts');
  const { pairs, notes } = await withProject(project, 'read', (call) => call('stimuli.summary', {}));
  const parts = pairs.map((pair) =>
    [
      `${pairLabel(pair.pair)}: ${count(pair.stimuli, 'stimulus', 'stimuli')}. ${describeRespondents(pair)}`,
      table([
        ['task', 'stimuli', 'mean score', 'respondents', 'answers', 'out of time', 'median seconds'],
        ...pair.tasks.map((one) => [
          one.task,
          one.scored,
          one.share,
          one.respondents,
          one.answers,
          one.timedOut,
          one.seconds,
        ]),
      ]),
    ].join('\n'),
  );
  print({ pairs, notes }, () => [...parts, ...notes].join('\n\n') || 'The project has no stimuli.');
}

export function registerResponses(program: Command): void {
  const experiment = group(program, 'experiment');

  define(
    group(program, 'import'),
    'responses <project> <files...>',
    'Import an experiment’s response files, a zip of them, JATOS’s results, or a table of answers.',
    'import responses study.kinword responses-*.json',
  )
    .option('--encoding <name>', 'the encoding, where the guess is wrong')
    .action(async (project: string, files: string[], options: object) => {
      const result = await withProject(project, 'write', (call) => call('responses.import', { files, ...options }));
      if (result.unmatched) warn(`This project has no stimulus for ${count(result.unmatched, 'answer')}.`);
      for (const fault of result.skipped) warn(`Skipped ${fault}`);
      const more = result.updated ? `, and further answers of ${result.updated}` : '';
      print(
        result,
        () => `Added ${count(result.added, 'respondent')}${more}; ${result.known} had been imported before.`,
      );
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
      const notes = listed.respondents.some(({ madeUp, exclusion }) => madeUp && !exclusion) ? [MADE_UP] : [];
      for (const note of notes) warn(note);
      print({ answers, notes }, () =>
        table([
          ['stimulus', 'task', 'answer', 'given', 'seconds', 'class', 'counts as'],
          ...answers.map((one) => [
            one.stimulus,
            one.task,
            one.text,
            one.count,
            one.seconds,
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
    .addOption(new Option('--task <task>', 'only in this task').choices(ANSWER_TASKS))
    .action((project: string, stimulus: string, answer: string, options: { as: string; task?: AnswerTask }) =>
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
          const [found, other] = (await call('responses.list', {})).respondents.filter((one) =>
            [one.name, one.id, one.participant].includes(name!),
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
            ['id', 'name', 'participant', 'answers', 'right', 'seconds', ''],
            ...respondents.map((one) => [
              one.id,
              one.name,
              one.participant,
              one.answers,
              one.right,
              one.seconds,
              one.exclusion,
            ]),
          ]),
        );
      }),
    );

  define(
    experiment,
    'table <project>',
    'Write the answers that count, one a row, with their times and measures, as CSV or XLSX.',
    'experiment table study.kinword --out answers.csv',
  )
    .requiredOption('--out <file>', 'the file')
    .action(async (project: string, { out }: { out: string }) => {
      const { answers } = await withProject(project, 'read', (call) => call('responses.export', { out }));
      print({ out, answers }, () => `Wrote ${count(answers, 'answer')} to ${out}.`);
    });

  define(
    experiment,
    'summary <project>',
    'Sum up the respondents, exclusions, scores and times, as a report does.',
    'experiment summary study.kinword',
  ).action(summarise);
}
