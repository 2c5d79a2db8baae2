import { Option, type Command } from 'commander';
import { UserError } from '#core/errors.ts';
import { VERSIONS, type Version } from '#core/comprehension/stimuli/columns.ts';
import { ROLES, splitAnswers, type Role } from '#core/comprehension/stimuli/stimulus.ts';
import { ANSWER_TASKS, MARKS, type Mark } from '#core/lexicon/study-records.ts';
import { count, slug } from '#core/text/normalise.ts';
import {
  assignments,
  choice,
  commaList,
  define,
  group,
  numeric,
  print,
  table,
  warn,
  warnOfEncodings,
  withProject,
} from '../../support.ts';
import { registerDistance } from './distance.ts';
import { registerRecordings } from './recordings.ts';
import { registerResponses } from './responses.ts';
import { registerExperiment } from './experiment.ts';
import { registerStatistics } from './statistics.ts';

function roleNamed(text: string): Role {
  const role = (Object.keys(ROLES) as Role[]).find((name) => slug(name) === slug(text));
  if (!role) throw new UserError(`A stimulus has no field "${text}", only: ${Object.keys(ROLES).join(', ')}.`);
  return role;
}

/** Reads field=value arguments. */
const fieldsFrom = (items: string[]) =>
  Object.fromEntries(
    items.map((item) => {
      const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(item) ?? [];
      if (!name) throw new UserError(`Write field=value, such as target=kot, not "${item}".`);
      const role = roleNamed(name);
      return [
        role,
        role === 'accepted'
          ? splitAnswers(value)
          : /^(context|alone)/.test(role)
            ? value
              ? numeric(value)
              : null
            : value,
      ];
    }),
  );

function registerImport(program: Command): void {
  define(
    group(program, 'import'),
    'stimuli <project> <files...>',
    'Import sentences or words with translations and human scores.',
    'import stimuli study.kinword sentences.xlsx --languages pl,cs',
  )
    .option('--languages <list>', 'the language of the stimuli and that of the readers', commaList)
    .option(
      '--columns <list>',
      `field=header, where a column is not recognised: ${Object.keys(ROLES).join(', ')}`,
      assignments,
    )
    .option('--sheet <name>', 'only this sheet of a workbook')
    .option('--encoding <name>', 'the encoding, where the guess is wrong')
    .option('--replace', 'take the file’s values where they differ from the project’s')
    .option('--dry-run', 'only say what would be imported')
    .action(
      async (
        project: string,
        files: string[],
        {
          columns = [],
          dryRun,
          ...options
        }: { columns?: [string, string][]; dryRun?: boolean; replace?: boolean; encoding?: string },
      ) => {
        const roles = Object.fromEntries(columns.map(([field, header]) => [roleNamed(field), header]));
        const result = await withProject(project, dryRun ? 'read' : 'write', (call) =>
          call(dryRun ? 'stimuli.preview' : 'stimuli.import', { files, roles, ...options }),
        );
        if (result.problem) throw new UserError(result.problem);
        if (!options.encoding) warnOfEncodings(result.tables.map(({ encoding }) => encoding));
        const tables = result.tables.map(({ name, roles, languages }) => ({ name, roles, languages }));
        print({ ...result, tables }, () =>
          [
            `${dryRun ? 'Would add' : 'Added'} ${count(result.added, 'stimulus', 'stimuli')} and ${dryRun ? 'update' : 'updated'} ${result.updated}.`,
            ...tables.map(
              ({ name, roles }) =>
                `${name}: ${Object.entries(roles)
                  .map((entry) => entry.join('='))
                  .join(', ')}`,
            ),
            ...result.skipped.map(({ file, line, reason }) => `Skipped ${file}, line ${line}: ${reason}.`),
            ...result.differences.map(
              ({ target, field, here, there }) =>
                `${target}, ${field}: "${here}" ${options.replace ? 'became' : 'was kept; --replace takes'} "${there}".`,
            ),
          ].join('\n'),
        );
      },
    );
}

export function register(program: Command): void {
  registerImport(program);
  const stimuli = group(program, 'stimuli', 'List, edit and measure the stimuli of an intercomprehension study.');

  define(
    stimuli,
    'list <project>',
    'List the stimuli with their scores and measures. A mark with a question mark is a guess.',
    'stimuli list study.kinword --filter "mark = false-friend"',
  )
    .option('--filter <conditions>', 'only the stimuli that meet these', '')
    .action(async (project: string, { filter }: { filter: string }) => {
      const { rows, data, notes, outdated } = await withProject(project, 'read', (call) => call('stimuli.table', {}));
      for (const note of [...notes, ...outdated.map(({ reason }) => reason)]) warn(note);
      const listed = (await import('#core/stats/filter.ts')).rowsWhere(data, filter).map((i) => {
        const {
          id,
          translation,
          stimulus: { columns, edits, ...fields },
        } = rows[i]!;
        return {
          id,
          ...fields,
          translation,
          values: Object.fromEntries([...data].map(([name, column]) => [name, column[i] ?? null])),
        };
      });
      const shown = ['language', 'mark', 'distance', 'non-cognates', ...ANSWER_TASKS, 'gain'].filter((name) =>
        data.has(name),
      );
      print({ stimuli: listed }, () =>
        table([
          ['id', 'target', 'translation', ...shown],
          ...listed.map((one) => [
            one.id,
            one.target,
            one.translation,
            ...shown.map((name) =>
              name === 'mark' && one.values['guessed'] ? `${one.values[name]}?` : (one.values[name] ?? null),
            ),
          ]),
        ]),
      );
    });

  define(
    stimuli,
    'export <project>',
    'Write the stimuli with every measure as CSV or XLSX.',
    'stimuli export study.kinword --out items.csv',
  )
    .requiredOption('--out <file>', 'the file')
    .action(async (project: string, options: { out: string }) => {
      await withProject(project, 'read', (call) => call('stimuli.export', options));
      print(options, () => `Wrote ${options.out}.`);
    });

  const save = async (project: string, id: string | undefined, items: string[]) => {
    const saved = await withProject(project, 'write', (call) =>
      call('stimuli.save', { id, fields: fieldsFrom(items) }),
    );
    print({ id: saved }, () => `Saved the stimulus ${saved}.`);
  };
  define(
    stimuli,
    'add <project> <fields...>',
    'Add a stimulus.',
    'stimuli add study.kinword foreign=pl native=cs "sentence=To jest kot." "correct=To je kočka."',
  ).action((project: string, items: string[]) => save(project, undefined, items));
  define(
    stimuli,
    'edit <project> <id> <fields...>',
    'Change a stimulus.',
    'stimuli edit study.kinword 5f0c2a91d3b7e644 "accepted=kočka; kocour"',
  ).action(save);

  define(
    stimuli,
    'remove <project> <ids...>',
    'Remove stimuli.',
    'stimuli remove study.kinword 5f0c2a91d3b7e644',
  ).action(async (project: string, ids: string[]) => {
    await withProject(project, 'write', (call) => call('stimuli.remove', { ids }));
    print({ removed: ids }, () => `Removed ${count(ids.length, 'stimulus', 'stimuli')}.`);
  });

  define(
    stimuli,
    'align <project> <id> [word]',
    'Show how a stimulus’s words are aligned, or change one (by its number).',
    'stimuli align study.kinword 5f0c2a91d3b7e644 3 --mark false-friend',
  )
    .option('--to <word>', 'its translation')
    .addOption(new Option('--mark <mark>', 'its mark').choices(MARKS))
    .option('--reset', 'go back to what Kinword finds')
    .action(
      (
        project: string,
        id: string,
        word: string | undefined,
        { to, mark, reset }: { to?: string; mark?: Mark; reset?: boolean },
      ) =>
        withProject(project, word ? 'write' : 'read', async (call) => {
          if (word || to !== undefined || mark || reset) {
            const key = (await call('stimuli.links', { id }))[Number(word) - 1]?.key;
            if (!key) throw new UserError('Give the number of one of the stimulus’s words.');
            await call('stimuli.link', { id, key, edit: reset ? null : { native: to, mark } });
          }
          const links = await call('stimuli.links', { id });
          print({ links }, () =>
            table([
              ['', 'word', 'translation', 'mark', 'from', 'distance'],
              ...links.map((link, i) => [i + 1, link.word, link.native, link.mark, link.source, link.distance]),
            ]),
          );
        }),
    );

  define(
    stimuli,
    'surprisal <project>',
    'Add the surprisal of targets and sentences as columns.',
    'stimuli surprisal study.kinword --model cs.arpa --text correct',
  )
    .requiredOption('--model <model>', 'an installed language model, an ARPA file or a folder')
    .addOption(choice('--text <version>', 'which version of each stimulus it reads', Object.keys(VERSIONS)))
    .option('--filter <conditions>', 'only the stimuli that meet these')
    .action(async (project: string, { text, ...options }: { model: string; text: Version }) => {
      const result = await withProject(project, 'write', (call) =>
        call('stimuli.surprisal', { ...options, version: text }),
      );
      for (const note of result.notes) warn(note);
      print(
        result,
        () =>
          `Scored ${count(result.scored, 'stimulus', 'stimuli')}: see the columns "${result.columns.join('" and "')}".`,
      );
    });

  registerRecordings(program, stimuli);
  registerDistance(program, stimuli);
  registerStatistics(program, stimuli);
  registerExperiment(program);
  registerResponses(program);
}
