import type { Command } from 'commander';
import { COPY_KINDS, type CopyKind } from '#core/contract/project.ts';
import { UserError } from '#core/errors.ts';
import { describeBackup, describeMerge, lastChangeIn } from '#core/team/index.ts';
import { languageLabel } from '#core/text/languages.ts';
import { count } from '#core/text/normalise.ts';
import { choice, define, print, table, when, withEngine, withProject } from '../support.ts';

interface MergeOptions {
  preview?: boolean;
  backup?: string;
  unrelated?: boolean;
}

export function register(program: Command): void {
  define(program, 'new <project>', 'Make a project.', 'new romance.kinword --sample')
    .option(
      '--sample',
      'fill it with a Romance word list and lexicon, a short corpus, and stimuli with made-up answers',
    )
    .action(async (project: string, { sample = false }: { sample?: boolean }) => {
      await withEngine((call) => call('project.create', { out: project, sample }));
      print(
        { project },
        () =>
          `Made ${project}.${sample ? ' Its word list is from IE-CoR, the rest of its lexicon is model-labelled, and its answers are made up.' : ''}`,
      );
    });

  define(program, 'info <project>', 'Say what a project holds.', 'info romance.kinword').action((project: string) =>
    withProject(project, 'read', async (call) => {
      const [info, counts, resources] = [
        await call('project.info', {}),
        await call('project.counts', {}),
        await call('resources.list', {}),
      ];
      const languages = info?.languages.map(languageLabel) ?? [];
      const {
        word: words,
        cognateSet: sets,
        member: memberships,
        pair: pairs,
        borrowing: borrowings,
        concept: concepts,
      } = counts;
      const numbers = { words, concepts, sets, memberships, pairs, borrowings, conflicts: info?.conflicts ?? 0 };
      const listed = resources.map(({ kind, name, size, present }) => ({ kind, name, size, present }));
      print({ languages, ...numbers, resources: listed }, () =>
        table([
          ['languages', languages.join(' ')],
          ...Object.entries(numbers),
          ...listed.map(({ kind, name, size, present }) => [
            kind,
            `${name} (${present ? size : 'not on this computer'})`,
          ]),
        ]),
      );
    }),
  );

  for (const [direction, done] of [
    ['undo', 'Undid'],
    ['redo', 'Redid'],
  ] as const)
    define(
      program,
      `${direction} <project>`,
      `${direction === 'undo' ? 'Take back the last change' : 'Make an undone change again'}.`,
      `${direction} romance.kinword`,
    ).action(async (project: string) => {
      const step = await withProject(project, 'write', (call) => call(`history.${direction}`, {}));
      if (step === null) throw new UserError(`There is nothing to ${direction}.`);
      print({ step }, () => `${done}: ${step}`);
    });

  define(
    program,
    'copy <project> <out>',
    'Save a copy: whole, without history, or blind for a colleague to code.',
    'copy romance.kinword for-ana.kinword --kind blind',
  )
    .addOption(choice('--kind <kind>', 'what the copy holds', COPY_KINDS))
    .option(
      '--with-data',
      'put its corpora, dictionaries, vectors and recordings into the file, so that only models are needed',
    )
    .action(
      async (project: string, out: string, { kind, withData = false }: { kind: CopyKind; withData?: boolean }) => {
        await withProject(project, 'read', (call) => call('project.copy', { out, kind, withData }));
        print({ out, kind, withData }, () => `Saved ${out}.`);
      },
    );

  define(
    program,
    'merge <project> [other]',
    'Add the work in a colleague’s copy.',
    'merge romance.kinword for-ana.kinword',
  )
    .option('--preview', 'say what the merge would do, and change nothing')
    .option('--backup <name>', 'merge this backup of the project instead of a file')
    .option('--unrelated', 'merge a project that is not a copy of this one, with all its words')
    .action((project: string, other: string | undefined, { preview, backup, unrelated }: MergeOptions) =>
      withProject(project, preview ? 'read' : 'write', async (call) => {
        if (!other === !backup) throw new UserError('Name either a colleague’s copy or, with --backup, a backup.');
        const source = other ? { files: [other] } : { backup };
        if (preview) {
          const result = await call('project.previewMerge', source);
          const warning = result.unrelated ? ['This is not a copy of your project.'] : [];
          return print(result, () => [...warning, ...describeMerge(result)].join('\n'));
        }
        const result = await call('project.merge', { ...source, unrelated });
        const advice = result.conflicts ? ' See them with: kinword list PROJECT conflicts' : '';
        print(result, () => `Added ${count(result.added, 'edit')}; ${count(result.conflicts, 'conflict')}.${advice}`);
      }),
    );

  define(program, 'backups <project>', 'List a project’s backups, or restore one.', 'backups romance.kinword')
    .option('--restore <name>', 'put this backup in the project’s place; the project becomes a backup')
    .action((project: string, { restore }: { restore?: string }) =>
      withEngine(async (call) => {
        if (restore) {
          await call('backups.restore', { files: [project], name: restore });
          return print({ restored: restore }, () => `Restored ${restore}.`);
        }
        const backups = await call('backups.list', { files: [project] });
        print({ backups }, () =>
          table([
            ['name', 'time', 'bytes', 'holds', 'last change'],
            ...backups.map((backup) => [
              backup.name,
              when(backup.time),
              backup.bytes,
              describeBackup(backup),
              lastChangeIn(backup),
            ]),
          ]),
        );
      }),
    );
}
