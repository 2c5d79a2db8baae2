import { Argument, type Command } from 'commander';
import type { WordRef } from '#core/contract/curation/edits.ts';
import type { Call, Input } from '#core/contract/index.ts';
import { QUEUES } from '#core/contract/curation/queries.ts';
import { UserError } from '#core/errors.ts';
import { type Fields } from '#core/lexicon/records.ts';
import { findLanguage, languageLabel } from '#core/text/languages.ts';
import { twoLanguages, wordNamed } from '../../names.ts';
import { change, choice, commaList, define, numeric, print, table, warn, withProject } from '../../support.ts';

/** Divergence also lists words of languages that only a corpus or the dictionary has. Judging one adds its language. */
async function judgedWord(call: Call, text: string): Promise<WordRef> {
  const [, label = '', form = ''] = /^([^:]+):(.+)$/.exec(text) ?? [];
  const isNew = form && !findLanguage((await call('project.info', {}))?.languages ?? [], label);
  const offered = isNew && findLanguage(await call('divergence.languages', {}), label);
  return offered ? { language: languageLabel(offered), form } : wordNamed(call, text);
}

const VERDICTS: Record<string, Partial<Fields<'pair'>>> = {
  accept: { relation: 'related' },
  reject: { relation: 'unrelated' },
  unsure: { relation: 'unsure' },
  equivalent: { meaning: 'equivalent' },
  partial: { meaning: 'partial' },
  'false-friend': { meaning: 'false-friend' },
  clear: { relation: '', meaning: '' },
};

export function register(program: Command): void {
  define(
    program,
    'judge <project> <a> <b>',
    'Record a verdict or a note on two words.',
    'judge romance.kinword es:salir it:salire false-friend --note "go out, go up"',
  )
    .addArgument(
      new Argument('[verdicts...]', 'one on kinship, one on meaning, or both').choices(Object.keys(VERDICTS)),
    )
    .option('--note <text>', 'a note')
    .option('--shift <kind>', 'how the meanings drifted apart, such as narrowing')
    .option('--sense-a <gloss>', 'what the first word means')
    .option('--sense-b <gloss>', 'what the second word means')
    .option('--instead-a <word>', 'what to say in the second language for the first word')
    .option('--instead-b <word>', 'what to say in the first language for the second word')
    .option('--override <score>', 'your own meaning similarity, from 0 to 1', numeric)
    .option('--tags <list>', 'tags', commaList)
    .action((project: string, a: string, b: string, verdicts: string[], fields: Partial<Fields<'pair'>>) =>
      change(project, async (call) => {
        const values = Object.assign(
          {},
          ...verdicts.map((verdict) => VERDICTS[verdict]),
          fields,
        ) as Input<'pairs.judge'>['values'];
        if (!Object.keys(values).length)
          throw new UserError(`Give a verdict (${Object.keys(VERDICTS).join(', ')}) or a note.`);
        const words = { a: await judgedWord(call, a), b: await judgedWord(call, b) };
        const result = await call('pairs.judge', { ...words, values });
        for (const word of Object.values(words))
          if ('form' in word) warn(`The lexicon did not have "${word.form}", so it was added.`);
        return result;
      }),
    );

  define(
    program,
    'queue <project>',
    'List the pairs to review, the most frequent first.',
    'queue romance.kinword --languages ro,it --corpus UDHR',
  )
    .requiredOption('--languages <a,b>', 'two languages', commaList)
    .addOption(choice('--queue <queue>', 'which pairs', QUEUES))
    .option('--corpus <name>', 'the corpus to count in')
    .action((project: string, { languages, ...options }: { languages: string[]; queue: (typeof QUEUES)[number] }) =>
      withProject(project, 'read', async (call) => {
        const result = await call('pairs.queue', { ...(await twoLanguages(call, languages)), ...options });
        print(result, () =>
          table([
            [...languages, 'frequency'],
            ...result.items.map(({ a, b, frequency }) => [a.form, b.form, frequency]),
          ]),
        );
      }),
    );
}
