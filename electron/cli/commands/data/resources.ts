import type { Command } from 'commander';
import type { ResourceInfo } from '#core/contract/data.ts';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { languageLabel } from '#core/text/languages.ts';
import { fold } from '#core/text/normalise.ts';
import { LISTINGS } from '../../list.ts';
import { change, define, group, positiveCount, print, withProject } from '../../support.ts';

/** The most lines that the engine gives at once. */
const PAGE = 500;

function resourceNamed(resources: ResourceInfo[], text: string): ResourceInfo {
  const [found, other] = resources.filter(({ id, name }) => id === text || fold(name) === fold(text));
  if (other) throw new UserError(`Several resources are called "${text}". Give the ID that "list" shows.`);
  if (found) return found;
  throw new UserError(`There is no "${text}" here, only: ${resources.map(({ name }) => name).join(', ') || 'none'}.`);
}

async function corpusLines(call: Call, name: string, from: number, count: number) {
  const corpora = (await call('resources.list', {})).filter(({ kind }) => kind === 'corpus');
  const corpus = resourceNamed(corpora, name);
  if (from > corpus.size) throw new UserError(`The corpus ${corpus.name} ends at line ${corpus.size}.`);
  const end = Math.min(from + count, corpus.size + 1);
  const lines: { line: number; texts: string[] }[] = [];
  for (let start = from; start < end; start += PAGE) {
    const page = await call('corpus.lines', { corpus: corpus.name, from: start, count: Math.min(PAGE, end - start) });
    lines.push(...page.map((texts, i) => ({ line: start + i, texts })));
  }
  return { languages: corpus.languages.map(languageLabel), lines };
}

export function registerResources(program: Command): void {
  LISTINGS['resources'] = async (call) => {
    const items = await call('resources.list', {});
    const rows = items.map((item) => [
      item.id,
      item.kind,
      item.name,
      item.languages.map(languageLabel).join(' '),
      item.size,
      item.licence,
      item.summary?.misaligned.map(({ language, from, to }) => `${language} ${from}–${to}`).join(', ') ?? '',
      item.present ? '' : 'not on this computer',
    ]);
    return { items, rows: [['id', 'kind', 'name', 'languages', 'size', 'licence', 'misaligned', ''], ...rows] };
  };

  const resources = group(
    program,
    'resources',
    'Read, describe and remove corpora, dictionaries, vectors and sources.',
  );
  define(
    resources,
    'lines <project> <corpus>',
    'Show lines of a corpus in all its languages.',
    'resources lines romance.kinword news --from 101 --count 5',
  )
    .option('--from <line>', 'the first line, counted from 1', positiveCount, 1)
    .option('--count <number>', 'how many lines', positiveCount, 20)
    .action(async (project: string, name: string, { from, count }: { from: number; count: number }) => {
      const result = await withProject(project, 'read', (call) => corpusLines(call, name, from, count));
      print(result, () =>
        result.lines
          .map(({ line, texts }) => texts.map((text, i) => `${line}\t${result.languages[i]}\t${text}`).join('\n'))
          .join('\n\n'),
      );
    });

  define(
    resources,
    'edit <project> <name>',
    'Set the licence or the genre of a resource.',
    'resources edit romance.kinword news --licence "CC BY 4.0"',
  )
    .option('--licence <text>', 'its licence, for reports')
    .option('--genre <name>', 'the genre of a corpus, such as news')
    .action((project: string, name: string, values: { licence?: string; genre?: string }) =>
      change(project, async (call) => {
        if (!Object.keys(values).length) throw new UserError('Give --licence or --genre.');
        const { id } = resourceNamed(await call('resources.list', {}), name);
        await call('records.update', { changes: [{ table: 'resource', id, values }] });
      }),
    );

  define(
    resources,
    'remove <project> <name>',
    'Remove a corpus, a dictionary or vectors by name, or a source by its key. Undo brings it back.',
    'resources remove romance.kinword news',
  )
    .option('--source', 'the name is the key of a source in the bibliography')
    .action((project: string, name: string, options: { source?: boolean }) =>
      change(project, async (call) => {
        if (!options.source)
          return call('resources.remove', { id: resourceNamed(await call('resources.list', {}), name).id });
        const source = (await call('sources.list', {})).find(({ key }) => key === name);
        if (!source) throw new UserError(`There is no source "${name}" here.`);
        return call('records.remove', { table: 'source', ids: [source.id] });
      }),
    );
}
