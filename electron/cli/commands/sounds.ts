import type { Command } from 'commander';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { count } from '#core/text/normalise.ts';
import { labeller } from '../list.ts';
import { each, KINDS, twoLanguages } from '../names.ts';
import { commaList, define, print, table, warn, withProject } from '../support.ts';

const SPELLING = [
  '--spelling',
  'for words without a transcription, take letters and not a generated pronunciation',
] as const;

interface Options {
  languages?: string[];
  spelling?: boolean;
}

const idsOf = (call: Call, languages: string[] = []) => each(call, languages, KINDS.language.find);
const labelsOf = async (call: Call) => labeller((await call('project.info', {}))?.languages ?? []);

function registerCounts(program: Command): void {
  define(
    program,
    'correspondences <project>',
    'Count the sound correspondences of two languages.',
    'correspondences romance.kinword --languages ro,it',
  )
    .requiredOption('--languages <a,b>', 'two languages', commaList)
    .option('--doubtful', 'include doubtful links')
    .option(...SPELLING)
    .action((project: string, { languages = [], ...options }: Options & { doubtful?: boolean }) =>
      withProject(project, 'read', async (call) => {
        const input = { ...(await twoLanguages(call, languages)), ...options };
        const { pairs, examples, notes } = await call('sounds.correspondences', input);
        const correspondences = pairs.map(({ a, b, uses }) => ({
          a,
          b,
          count: uses.length,
          examples: uses.map(([i]) => `${examples[i]?.a.form} – ${examples[i]?.b.form}`),
        }));
        print({ correspondences, notes }, () => {
          notes.forEach(warn);
          return table([
            [...languages, 'count', 'examples'],
            ...correspondences.map((row) => [row.a, row.b, row.count, row.examples.slice(0, 3).join(', ')]),
          ]);
        });
      }),
    );

  define(
    program,
    'inventory <project>',
    'List the sounds of each language.',
    'inventory romance.kinword --languages ro',
  )
    .option('--languages <list>', 'only these languages', commaList)
    .option(...SPELLING)
    .action((project: string, { languages, spelling }: Options) =>
      withProject(project, 'read', async (call) => {
        const label = await labelsOf(call);
        const found = await call('sounds.inventories', { languages: await idsOf(call, languages), spelling });
        const inventories = found.map(({ language, sounds, notes }) => ({
          language: label(language),
          sounds: sounds.map((sound) => ({ ...sound, examples: sound.examples.slice(0, 3).map(({ form }) => form) })),
          notes,
        }));
        print({ inventories }, () => {
          inventories.flatMap(({ notes }) => notes).forEach(warn);
          return table([
            ['language', 'sound', 'count', 'name', 'examples'],
            ...inventories.flatMap(({ language, sounds }) =>
              sounds.map((own) => [language, own.sound, own.count, own.name || 'unknown', own.examples.join(', ')]),
            ),
          ]);
        });
      }),
    );
}

function replacementOf(text: string): [string, string] {
  const [, segment, replacement] = /^(.+?)=(.*)$/s.exec(text) ?? [];
  if (!segment) throw new UserError(`--replace takes segment=replacement, such as "a+=a +", not "${text}".`);
  return [segment, replacement ?? ''];
}

function registerFaults(program: Command): void {
  define(
    program,
    'segments <project>',
    'List unknown or malformed segments, or replace segments in all their words.',
    'segments romance.kinword --replace @=ə',
  )
    .option('--languages <list>', 'only in these languages', commaList)
    .option('--replace <segment=replacement...>', 'replace these segments, as one undo step')
    .option('--fix', 'also make every fix that the list offers')
    .action((project: string, { replace = [], fix, ...options }: Options & { replace?: string[]; fix?: boolean }) =>
      withProject(project, fix || replace.length ? 'write' : 'read', async (call) => {
        const languages = await idsOf(call, options.languages);
        const faults = fix || !replace.length ? await call('sounds.faults', { languages }) : [];
        if (fix || replace.length) {
          const offered = faults.flatMap((fault): [string, string][] =>
            fault.fix === null ? [] : [[fault.segment, fault.fix]],
          );
          const replacements = [...offered, ...replace.map(replacementOf)];
          const result = replacements.length ? await call('sounds.replace', { replacements, languages }) : { words: 0 };
          return print(result, () => `Changed ${count(result.words, 'word')}.`);
        }
        const label = await labelsOf(call);
        const segments = faults.map((fault) => ({
          ...fault,
          languages: fault.languages.map(label),
          examples: fault.examples.slice(0, 3).map(({ language, form }) => `${label(language)}:${form}`),
        }));
        const offer = (fixed: string | null) => (fixed === '' ? '(remove)' : (fixed ?? ''));
        print({ segments }, () =>
          segments.length
            ? table([
                ['segment', 'words', 'problem', 'fix', 'examples'],
                ...segments.map((own) => [own.segment, own.words, own.problem, offer(own.fix), own.examples.join(' ')]),
              ])
            : 'Every segment is a sound that CLTS knows.',
        );
      }),
    );
}

export function register(program: Command): void {
  registerCounts(program);
  registerFaults(program);
}
