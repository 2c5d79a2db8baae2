import { Option, type Command } from 'commander';
import { UserError } from '#core/errors.ts';
import { count } from '#core/text/normalise.ts';
import { define, group, print, warn, withProject } from '../../support.ts';

type Of = 'sentence' | 'word';

const ofOption = () =>
  new Option('--of <what>', 'what was recorded (default: the sentence, if the stimulus has one)').choices([
    'sentence',
    'word',
  ]);

export function registerRecordings(program: Command, stimuli: Command): void {
  define(
    group(program, 'import'),
    'recordings <project> <files...>',
    'Give stimuli the sound files that are named after their target, sentence or ID; also from a folder or a zip.',
    'import recordings study.kinword sounds --of word',
  )
    .addOption(ofOption())
    .action(async (project: string, files: string[], { of }: { of?: Of }) => {
      const result = await withProject(project, 'write', (call) =>
        call('recordings.import', { files, field: of && `${of}Recording` }),
      );
      for (const fault of result.skipped) warn(`Skipped ${fault}`);
      print(result, () => `Imported ${count(result.attached.length, 'recording')}.`);
    });

  define(
    stimuli,
    'recording <project> <id> [file]',
    'Give one stimulus a sound file, or remove its recording.',
    'stimuli recording study.kinword 5f0c2a91d3b7e644 take3.wav',
  )
    .addOption(ofOption())
    .option('--remove', 'remove the recording')
    .action((project: string, id: string, file: string | undefined, { of, remove }: { of?: Of; remove?: boolean }) =>
      withProject(project, 'write', async (call) => {
        if (Boolean(file) === Boolean(remove)) throw new UserError('Give either a sound file or --remove.');
        const hasSentence = async () =>
          (await call('stimuli.table', {})).rows.find((row) => row.id === id)?.stimulus.sentence;
        const field = `${of ?? ((await hasSentence()) ? 'sentence' : 'word')}Recording` as const;
        await call('recordings.set', { id, field, files: file ? [file] : undefined });
        print({ id, field }, () => `${file ? 'Added' : 'Removed'} the recording.`);
      }),
    );
}
