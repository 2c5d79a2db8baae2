import { Option, type Command } from 'commander';
import type { Call } from '#core/contract/index.ts';
import { isPublished, PUBLISHED, scoreOptions, type ScoreOptions } from '#core/intelligibility/options.ts';
import { choice, commaList, numeric, warn } from '../../support.ts';

export type Flags = ScoreOptions & { preset?: 'published' };

/** Every command that scores takes the same options. */
export function scoring(command: Command): Command {
  const option = (flags: string, name: 'form' | 'meaning' | 'index' | 'matching' | 'stopList', description: string) =>
    choice(flags, description, scoreOptions.shape[name].unwrap().options);
  return command
    .option('--corpus <name>', 'the corpus, if the project has several')
    .option('--languages <list>', 'only these languages', commaList)
    .addOption(option('--form <kind>', 'form', 'what D_LI compares; the listener index always listens'))
    .addOption(option('--meaning <source>', 'meaning', 'where meaning similarity comes from'))
    .addOption(option('--index <name>', 'index', 'the score'))
    .option('--model <name>', 'the encoder for contextual meaning, by name or folder')
    .addOption(option('--matching <kind>', 'matching', 'exact form, then lemma, then stem; or stem alone'))
    .addOption(option('--stop-list <name>', 'stopList', 'the stop words; the published ones are spaCy’s'))
    .option('--inflected', 'compare the token as it stands, not its dictionary form')
    .option('--no-doubtful', 'leave out doubtful links')
    .option('--no-proposals', 'leave out proposals that were accepted in bulk')
    .option('--names', 'count proper names')
    .option('--numbers', 'count numbers')
    .option('--seed <number>', 'for the intervals', numeric)
    .addOption(
      new Option('--preset <name>', 'the published method, with static meaning unless --meaning is contextual')
        .choices(['published'])
        .implies(PUBLISHED),
    );
}

export function score(call: Call, flags: Flags) {
  const options = scoreOptions.parse(flags);
  if (flags.preset && !isPublished(options)) warn('With these other options, this is not the published method.');
  return call('intelligibility.score', options);
}
